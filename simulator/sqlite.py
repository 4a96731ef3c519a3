"""Saved tables in a SQLite file, under the same contract as DynamoDB."""

import sqlite3
from pathlib import Path
from threading import Lock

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


class SqliteTables(AbstractPersistenceAdapter):
    def __init__(self, path: str = ":memory:") -> None:
        if path != ":memory:":
            Path(path).parent.mkdir(parents=True, exist_ok=True)
        self._lock = Lock()
        self._db = sqlite3.connect(path, timeout=2, isolation_level=None, check_same_thread=False)
        self._db.execute("PRAGMA secure_delete = ON")
        self._db.execute(_SCHEMA)

    def get_attributes(self, request_envelope: RequestEnvelope) -> dict[str, object]:
        query = f"SELECT record, expires, revision FROM tables {_ONE_DEVICE}"
        with self._lock:
            row = self._db.execute(query, owner(request_envelope)).fetchone()
        return dict(zip((RECORD, EXPIRES, REVISION), row, strict=True)) if row else {}

    def save_attributes(
        self, request_envelope: RequestEnvelope, attributes: dict[str, object]
    ) -> None:
        values = [attributes.get(RECORD), attributes.get(EXPIRES), new_revision()]
        values += owner(request_envelope)
        query = (
            "INSERT OR IGNORE INTO tables (record, expires, revision, account, "
            "device) VALUES (?, ?, ?, ?, ?)"
        )
        if REVISION in attributes:
            query = (
                "UPDATE tables SET record = ?, expires = ?, "
                f"revision = ? {_ONE_DEVICE} AND revision IS ?"
            )
            values.append(attributes[REVISION])
        with self._lock:
            if not self._db.execute(query, values).rowcount:
                raise StaleSave("The table has changed since it was read.")

    def delete_attributes(self, request_envelope: RequestEnvelope) -> None:
        account, device = owner(request_envelope)
        with self._lock:
            if erases_account(request_envelope):
                self._db.execute("DELETE FROM tables WHERE account = ?", (account,))
            else:
                self._db.execute(f"DELETE FROM tables {_ONE_DEVICE}", (account, device))
