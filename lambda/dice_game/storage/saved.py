"""One request's access to its device's saved table."""

import time
from decimal import Decimal

from ask_sdk_core.attributes_manager import AbstractPersistenceAdapter
from ask_sdk_model import RequestEnvelope

from dice_game.dialog.table import Table
from dice_game.storage import record
from dice_game.storage.persistence import EXPIRES, RECORD, REVISION

KEEP_SECONDS = 365 * 24 * 60 * 60


class SavedTable:
    """Goes to the adapter itself: the SDK's attributes manager cannot read a second time."""

    def __init__(self, adapter: AbstractPersistenceAdapter, envelope: RequestEnvelope) -> None:
        self._adapter, self._envelope = adapter, envelope
        self._revision: dict[str, object] = {}

    def load(self) -> Table:
        item = self._adapter.get_attributes(self._envelope)
        self._revision = {REVISION: item[REVISION]} if item and REVISION in item else {}
        if not item or _expired(item.get(EXPIRES)):
            return Table()
        return record.loads(item.get(RECORD))

    def save(self, table: Table) -> None:
        item = {RECORD: record.within_limit(table), EXPIRES: int(time.time()) + KEEP_SECONDS}
        self._adapter.save_attributes(self._envelope, {**item, **self._revision})

    def erase(self) -> None:
        self._adapter.delete_attributes(self._envelope)


def _expired(when: object) -> bool:
    """DynamoDB may take days to delete an item that is past its time."""
    return isinstance(when, int | Decimal) and when < time.time()
