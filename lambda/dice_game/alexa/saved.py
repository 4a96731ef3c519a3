"""One request's access to the saved table, and to the session's memory."""

import time
from decimal import Decimal

from ask_sdk_core.attributes_manager import AbstractPersistenceAdapter
from ask_sdk_core.handler_input import HandlerInput

from dice_game.dialog.replies import Ask, Memory, Question
from dice_game.dialog.table import Table
from dice_game.storage import codec, record
from dice_game.storage.persistence import EXPIRES, RECORD, REVISION

KEEP_SECONDS = 365 * 24 * 60 * 60
MEMORY = "memory"


class SavedTable:
    """Goes to the adapter itself: the SDK's attributes manager cannot read a second time."""

    def __init__(self, handler_input: HandlerInput, adapter: AbstractPersistenceAdapter) -> None:
        self._adapter = adapter
        self._envelope = handler_input.request_envelope
        self._revision: dict[str, object] = {}

    def load(self) -> Table:
        item = self._adapter.get_attributes(self._envelope)
        self._revision = {REVISION: item[REVISION]} if item and REVISION in item else {}
        if not item or _expired(item.get(EXPIRES)):
            return Table()
        return record.loads(item.get(RECORD))

    def save(self, table: Table) -> None:
        item = {RECORD: record.dumps(table), EXPIRES: int(time.time()) + KEEP_SECONDS}
        self._adapter.save_attributes(self._envelope, {**item, **self._revision})

    def erase(self) -> None:
        self._adapter.delete_attributes(self._envelope)


def _expired(when: object) -> bool:
    """DynamoDB may take days to delete an item that is past its time."""
    return isinstance(when, int | Decimal) and when < time.time()


def recall(handler_input: HandlerInput) -> Memory | None:
    attributes = handler_input.attributes_manager.session_attributes or {}
    try:
        return codec.decode(Memory, attributes[MEMORY]) if MEMORY in attributes else None
    except ValueError:
        # From another release, perhaps. Whatever it asked, a yes must now do no harm.
        return Memory((), Question(Ask.RECOVER), None)


def remember(handler_input: HandlerInput, memory: Memory | None) -> None:
    attributes = {MEMORY: codec.encode(memory)} if memory else {}
    handler_input.attributes_manager.session_attributes = attributes
