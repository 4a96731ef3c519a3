"""One request's access to its device's saved table."""

import time
from collections import deque
from contextlib import suppress
from decimal import Decimal
from typing import Any, NamedTuple

from ask_sdk_core.attributes_manager import AbstractPersistenceAdapter
from ask_sdk_model import RequestEnvelope

from dice_game.dialog.table import Table
from dice_game.storage import record
from dice_game.storage.persistence import EXPIRES, RECORD, REVISION

KEEP_SECONDS = 365 * 24 * 60 * 60
_KEEP_ERASURE_SECONDS = 24 * 60 * 60


class Copy(NamedTuple):
    """An item as it once was. Only a write on its revision can show that it still is."""

    record: str
    revision: str


class Recent:
    """What this process has lately written, which spares it work and never decides anything."""

    def __init__(self) -> None:
        self.overwritten = deque[object](maxlen=64)  # revisions
        self.latest: tuple[Copy | None, Table] = None, Table()


class SavedTable:
    """Goes to the adapter itself: the SDK's attributes manager cannot read a second time.

    `copy` follows the item, where the adapter has revisions.
    """

    def __init__(
        self,
        adapter: AbstractPersistenceAdapter,
        envelope: RequestEnvelope,
        copy: Copy | None = None,
        recent: Recent | None = None,
    ) -> None:
        self._adapter: Any = adapter
        self._envelope, self.copy, self._recent = envelope, copy, recent or Recent()
        self._revision: dict[str, object] = {}

    def load_copy(self) -> Table | None:
        """None if there is none, or it is already known to be of no use."""
        if self.copy and self.copy.revision not in self._recent.overwritten:
            self._revision = {REVISION: self.copy.revision}
            copy, table = self._recent.latest
            with suppress(record.DamagedRecord, record.NewerRecord):
                return table if copy == self.copy else record.loads(self.copy.record)
        return None

    def load(self) -> Table:
        self.copy = None
        item = self._adapter.get_attributes(self._envelope)
        self._revision = {REVISION: item[REVISION]} if item and REVISION in item else {}
        if not item or _expired(item.get(EXPIRES)):
            return Table()
        table = record.loads(item.get(RECORD))
        self._keep_copy(item[RECORD], item.get(REVISION))
        return table

    def save(self, table: Table, keep_seconds: int = KEEP_SECONDS) -> None:
        text = record.within_limit(table)
        item = {RECORD: text, EXPIRES: int(time.time()) + keep_seconds, **self._revision}
        self._keep_copy(text, self._adapter.save_attributes(self._envelope, item))
        self._recent.overwritten.extend(self._revision.values())
        self._recent.latest = self.copy, table

    def forget(self, blank: Table) -> None:
        """Where writes are conditional, a blank table stays a while to turn late requests away."""
        self.save(blank, _KEEP_ERASURE_SECONDS)
        if not (self._revision or self.copy):
            self.erase()

    def erase(self) -> None:
        self._adapter.delete_attributes(self._envelope)

    def _keep_copy(self, text: str, revision: object) -> None:
        self.copy = Copy(text, revision) if isinstance(revision, str) else None


def _expired(when: object) -> bool:
    """DynamoDB may take days to delete an item that is past its time."""
    return isinstance(when, int | Decimal) and when < time.time()
