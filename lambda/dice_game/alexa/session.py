"""What a session remembers from one request to the next."""

from ask_sdk_core.handler_input import HandlerInput

from dice_game.dialog.protocol import Memory
from dice_game.dialog.trouble import Recover
from dice_game.storage import codec

MEMORY = "memory"
WANTS_NAMES = "wantsNames"  # Alexa ignores this; the local Echo then takes any word for a name


def recall(handler_input: HandlerInput) -> Memory | None:
    attributes = handler_input.attributes_manager.session_attributes or {}
    try:
        return codec.decode(Memory, attributes[MEMORY]) if MEMORY in attributes else None
    except ValueError:
        # From another release, perhaps. Whatever it asked, a yes must now do no harm.
        return Memory((), Recover(), None)


def remember(handler_input: HandlerInput, memory: Memory | None) -> None:
    attributes = {MEMORY: codec.encode(memory)} if memory else {}
    if memory and memory.question.wants_names:
        attributes[WANTS_NAMES] = True
    handler_input.attributes_manager.session_attributes = attributes
