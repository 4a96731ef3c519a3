"""The versioned text in which a table is saved."""

import json
import zlib
from base64 import b64decode, b64encode
from dataclasses import fields, replace
from typing import Any

from dice_game.dialog.table import Table
from dice_game.dialog.table.parts import History
from dice_game.play import BLANK_TABLE
from dice_game.storage import codec, migrations

VERSION = len(migrations.CHAIN) + 1
MOST_BYTES = 16_000  # every part of a table is bounded, and a test shows that the fullest fits
_PACK_FROM = 850  # bytes; with its keys, an item then nears DynamoDB's write unit of 1 KB
_COMPACT = json.JSONEncoder(separators=(",", ":"), ensure_ascii=False, check_circular=False)
_HISTORY = [field.name for field in fields(Table)].index("history")
_LAST = History._fields.index("last")


class DamagedRecord(Exception):
    pass


class NewerRecord(Exception):
    """Written by a later release, and perhaps perfectly good."""


def dumps(table: Table) -> str:
    body = _text(codec.encode(table)).encode()
    head = f'"version":{VERSION},"check":{zlib.crc32(body)}'
    if len(body) < _PACK_FROM:
        return f'{{{head},"table":{body.decode()}}}'
    return f'{{{head},"packed":"{b64encode(zlib.compress(body)).decode()}"}}'


def loads(text: object) -> Table:
    """Only the checksum can show damage. What is sound, yet unknown, is from a later release."""
    version, data = _checked(text)
    if version not in range(1, VERSION + 1):
        raise NewerRecord
    try:
        table = _table(data if version == VERSION else migrations.upgraded(data, version))
    except (ValueError, TypeError, LookupError, AttributeError) as error:
        raise NewerRecord from error
    if not {table.game_id, *table.saved, *table.records.bests} <= BLANK_TABLE.game_types.keys():
        raise NewerRecord
    return replace(table, game_types=BLANK_TABLE.game_types)


def _checked(text: Any) -> tuple[Any, Any]:
    try:
        record = json.loads(text)
        if isinstance(record["version"], int) and record["version"] > VERSION:
            raise NewerRecord  # which may be checked in some other way
        if "packed" in record:
            record["table"] = json.loads(zlib.decompress(b64decode(record["packed"])))
        if record["check"] != zlib.crc32(_text(record["table"]).encode()):
            raise DamagedRecord
    except (ValueError, TypeError, LookupError, RecursionError, zlib.error) as error:
        raise DamagedRecord from error
    return record["version"], record["table"]


def _table(data: Any) -> Table:
    """The latest events are only for retelling. Half a story could mislead, so all of them go."""
    try:
        return codec.decode(Table, data)
    except ValueError:
        data[_HISTORY][_LAST].clear()
        return codec.decode(Table, data)


def _text(data: object) -> str:
    return _COMPACT.encode(data)
