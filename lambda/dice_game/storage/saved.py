"""One request's access to its device's saved table."""

import time
from decimal import Decimal
from typing import Any

from ask_sdk_core.attributes_manager import AbstractPersistenceAdapter
from ask_sdk_model import RequestEnvelope

from dice_game.dialog.table import Table
from dice_game.play import BLANK_TABLE
from dice_game.storage import record
from dice_game.storage.persistence import EXPIRES, RECORD, REVISION

KEEP_SECONDS = 365 * 24 * 60 * 60
_KEEP_ERASURE_SECONDS = 24 * 60 * 60


class SavedTable:
    """Goes to the adapter itself, because the SDK's attributes manager cannot read twice."""

    def __init__(self, adapter: AbstractPersistenceAdapter, envelope: RequestEnvelope) -> None:
        self._adapter: Any = adapter
        self._envelope = envelope
        self._revision: dict[str, object] = {}

    def load(self) -> Table:
        item = self._adapter.get_attributes(self._envelope)
        self._revision = {REVISION: item[REVISION]} if item and REVISION in item else {}
        if not item or _expired(item.get(EXPIRES)):
            return BLANK_TABLE
        return record.loads(item.get(RECORD))

    def save(self, table: Table, keep_seconds: int = KEEP_SECONDS) -> object:
        """Gives the new revision, if any. Raises StaleSave if another request has written first."""
        item = {RECORD: record.dumps(table), EXPIRES: int(time.time()) + keep_seconds}
        return self._adapter.save_attributes(self._envelope, item | self._revision)

    def forget(self, blank: Table) -> None:
        """Where writes are conditional, a blank table stays a while to turn late requests away."""
        if not (self.save(blank, _KEEP_ERASURE_SECONDS) or self._revision):
            self._adapter.delete_attributes(self._envelope)


def _expired(when: object) -> bool:
    """DynamoDB may take days to delete an item that is past its time."""
    return isinstance(when, int | Decimal) and when < time.time()
