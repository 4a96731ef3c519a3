"""What a session remembers from one request to the next."""

import json
from contextlib import suppress
from typing import Any

from ask_sdk_core.handler_input import HandlerInput

from dice_game.dialog.protocol import Memory
from dice_game.dialog.trouble import Recover
from dice_game.storage import codec
from dice_game.storage.saved import Copy

MEMORY = "memory"
COPY = "copy"  # of the saved item, from which the next move can be written without a read
# Alexa ignores these two. They are for the local Echo and its page.
WANTS_NAMES = "wantsNames"  # any word may be a name
BLANK = "blank"  # the device remembers nothing, so neither should a transcript

_MOST_RESPONSE_BYTES = 24_000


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


def carried_copy(handler_input: HandlerInput) -> Copy | None:
    with suppress(ValueError):
        return codec.decode(
            Copy, (handler_input.attributes_manager.session_attributes or {}).get(COPY)
        )
    return None


def carry(handler_input: HandlerInput, copy: Copy | None) -> None:
    attributes = handler_input.attributes_manager.session_attributes
    if copy and attributes and MEMORY in attributes:
        attributes[COPY] = list(copy)


def drop_copy_if_too_big(response: dict[str, Any]) -> None:
    """Letters outside ASCII are counted as escapes, which is the most that they can take."""
    attributes = response["sessionAttributes"]
    if COPY in attributes and len(json.dumps(response)) >= _MOST_RESPONSE_BYTES:
        del attributes[COPY]
