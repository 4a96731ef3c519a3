"""The versioned text in which a table is saved."""

import json
from zlib import crc32

import dice_game.dialog.families  # noqa: F401  (defines every game and event that may be saved)
from dice_game.dialog.table import Table
from dice_game.storage import codec

VERSION = 1


class DamagedRecord(Exception):
    pass


class NewerRecord(Exception):
    """Written by a later release, and perhaps perfectly good."""


def dumps(table: Table) -> str:
    body = _text(codec.encode(table))
    return f'{{"version":{VERSION},"check":{crc32(body.encode())},"table":{body}}}'


def loads(text: object) -> Table:
    """The checksum catches damage that still has the right shape, such as a turn with no seat."""
    try:
        if isinstance(text, str):
            record = json.loads(text)
            if record["version"] > VERSION:
                raise NewerRecord
            intact = record["check"] == crc32(_text(record["table"]).encode())
            if intact and record["version"] == VERSION:
                return codec.decode(Table, record["table"])
    except (ValueError, TypeError, LookupError, RecursionError) as error:
        raise DamagedRecord from error
    raise DamagedRecord


def _text(data: object) -> str:
    return json.dumps(data, separators=(",", ":"), ensure_ascii=False)
