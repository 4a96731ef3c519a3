"""Saved tables in a SQLite file, under the same contract as DynamoDB."""

import logging
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from threading import Lock
from typing import Any

from ask_sdk_core.attributes_manager import AbstractPersistenceAdapter
from ask_sdk_model import RequestEnvelope

from dice_game.storage.persistence import (
    EXPIRES,
    RECORD,
    REVISION,
    StaleSave,
    erases_account,
    new_revision,
    owner,
)

_SCHEMA = """CREATE TABLE IF NOT EXISTS tables (
    account TEXT, device TEXT, record TEXT, expires INTEGER, revision TEXT,
    PRIMARY KEY (account, device))"""
_ONE_DEVICE = "WHERE account = ? AND device = ?"
_COLUMNS = "record, expires, revision, account, device"


def complaint(path: str, cause: Exception) -> str:
    return f"dice-game: cannot keep games in {path}: {cause}. Mend it, or choose another with --db."


class SqliteTables(AbstractPersistenceAdapter):
    def __init__(self, path: str = ":memory:") -> None:
        if path != ":memory:":
            Path(path).parent.mkdir(parents=True, exist_ok=True)
        self._path, self._lock = path, Lock()
        self._db = sqlite3.connect(path, timeout=2, isolation_level=None, check_same_thread=False)
        self._db.execute("PRAGMA secure_delete = ON")
        self._db.execute(_SCHEMA)

    def check(self) -> None:
        """Raises sqlite3.Error if the file is damaged, or cannot be written."""
        if self._db.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
            raise sqlite3.DatabaseError("the file is damaged")
        self._db.execute("BEGIN")
        try:
            self._db.execute(f"INSERT INTO tables ({_COLUMNS}) VALUES ('', 0, '', '', '')")
        finally:
            self._db.rollback()

    @contextmanager
    def _access(self) -> Iterator[None]:
        """The skill only apologises, so the cause is given here."""
        with self._lock:
            try:
                yield
            except sqlite3.Error as error:
                logging.getLogger(__name__).error("%s", complaint(self._path, error))
                raise

    def get_attributes(self, request_envelope: RequestEnvelope) -> dict[str, object]:
        query = f"SELECT record, expires, revision FROM tables {_ONE_DEVICE}"
        with self._access():
            row = self._db.execute(query, owner(request_envelope)).fetchone()
        return dict(zip((RECORD, EXPIRES, REVISION), row, strict=True)) if row else {}

    def save_attributes(
        self, request_envelope: RequestEnvelope, attributes: dict[str, object]
    ) -> Any:
        revision = new_revision()
        values = [attributes.get(RECORD), attributes.get(EXPIRES), revision]
        values += owner(request_envelope)
        query = f"INSERT OR IGNORE INTO tables ({_COLUMNS}) VALUES (?, ?, ?, ?, ?)"
        if REVISION in attributes:
            query = (
                "UPDATE tables SET record = ?, expires = ?, "
                f"revision = ? {_ONE_DEVICE} AND revision IS ?"
            )
            values.append(attributes[REVISION])
        with self._access():
            if not self._db.execute(query, values).rowcount:
                raise StaleSave("The table has changed since it was read.")
        return revision

    def copy_from(self, other: AbstractPersistenceAdapter, envelope: RequestEnvelope) -> None:
        """One device's table, into a store that has none for it yet."""
        if item := other.get_attributes(envelope):
            self.save_attributes(envelope, {RECORD: item[RECORD]})

    def delete_attributes(self, request_envelope: RequestEnvelope) -> None:
        account, device = owner(request_envelope)
        with self._access():
            if erases_account(request_envelope):
                self._db.execute("DELETE FROM tables WHERE account = ?", (account,))
            else:
                self._db.execute(f"DELETE FROM tables {_ONE_DEVICE}", (account, device))
