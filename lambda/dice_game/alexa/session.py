"""What a session remembers from one request to the next."""

from ask_sdk_core.handler_input import HandlerInput

from dice_game.dialog.protocol import Memory
from dice_game.dialog.trouble import Recover
from dice_game.storage import codec

MEMORY = "memory"
# Alexa ignores these two. They are for the local Echo and its page.
WANTS_NAMES = "wantsNames"  # any word may be a name
BLANK = "blank"  # the device remembers nothing, so neither should a transcript


def recall(handler_input: HandlerInput) -> Memory | None:
    attributes = handler_input.attributes_manager.session_attributes or {}
    try:
        return codec.decode(Memory, attributes[MEMORY]) if MEMORY in attributes else None
    except ValueError:
        # From another release, perhaps. Whatever it asked, a yes must now do no harm.
        return Memory((), Recover(), None)


def remember(handler_input: HandlerInput, memory: Memory | None, *, blank: bool) -> None:
    attributes = {MEMORY: codec.encode(memory)} if memory else {}
    if memory and memory.question.wants_names:
        attributes[WANTS_NAMES] = True
    if blank:
        attributes[BLANK] = True
    handler_input.attributes_manager.session_attributes = attributes
