"""The versioned text in which a table is saved."""

import lzma
import zlib
from typing import Any

import msgspec
from msgspec.structs import asdict

from dice_game.dialog.table import Remembered, Table
from dice_game.games.values import by_tag
from dice_game.play import BLANK_TABLE

VERSION = 7
MOST_BYTES = 16_000  # every part of a table is bounded, and a test shows that the fullest fits
_PACK_FROM = 850  # bytes; with its keys, an item then nears DynamoDB's write unit of 1 KB
# `undoable` repeats parts of the table, and zlib finds a repeat only this many bytes back.
_ZLIB_WINDOW = 32 * 1024
_LZMA = [{"id": lzma.FILTER_LZMA2, "preset": 3, "dict_size": 4 * _ZLIB_WINDOW}]
_GAMES = {name for game in BLANK_TABLE.game_types.values() for name in game.presets}


class DamagedRecord(Exception):
    pass


class NewerRecord(Exception):
    """Written by a later release, and perhaps perfectly good."""


class _Versioned(msgspec.Struct):
    version: Any


class _Record(_Versioned, omit_defaults=True):
    check: int  # a CRC-32 of the table's text
    table: msgspec.Raw = msgspec.Raw()
    packed: bytes = b""  # that text, through zlib, in place of the table
    packed_long: bytes = b""  # or through LZMA, which is slower


def dumps(table: Table) -> str:
    saved = Remembered(*(getattr(table, name) for name in Remembered.__struct_fields__))
    body = msgspec.json.encode(saved, order="sorted")
    if len(body) < _PACK_FROM:
        record = _Record(VERSION, zlib.crc32(body), msgspec.Raw(body))
    elif len(body) < _ZLIB_WINDOW:
        record = _Record(VERSION, zlib.crc32(body), packed=zlib.compress(body))
    else:
        record = _Record(VERSION, zlib.crc32(body), packed_long=lzma.compress(body, filters=_LZMA))
    return msgspec.json.encode(record).decode()


def loads(text: object) -> Table:
    """Only the checksum can show damage. What is sound, yet unknown, is from a later release."""
    version, body = _checked(text)
    if version not in range(1, VERSION + 1):
        raise NewerRecord
    try:
        data = msgspec.json.decode(body)
        if version < VERSION:
            from dice_game.storage.migrations import upgraded  # which few requests need

            data = upgraded(data, version)
        saved = _remembered(data)
    except (ValueError, TypeError, LookupError, AttributeError) as error:
        raise NewerRecord from error
    if not {saved.game_id, *saved.saved, *saved.records.bests} <= _GAMES:
        raise NewerRecord
    return Table(**asdict(saved), game_types=BLANK_TABLE.game_types)


def _checked(text: Any) -> tuple[Any, bytes]:
    try:
        version = msgspec.json.decode(text, type=_Versioned).version
        if isinstance(version, int) and version > VERSION:
            raise NewerRecord  # which may be checked in some other way
        record = msgspec.json.decode(text, type=_Record)
        body = zlib.decompress(record.packed) if record.packed else bytes(record.table)
        body = lzma.decompress(record.packed_long) if record.packed_long else body
    except (ValueError, TypeError, RecursionError, zlib.error, lzma.LZMAError) as error:
        raise DamagedRecord from error
    if not body or record.check != zlib.crc32(body):
        raise DamagedRecord
    return version, body


def _remembered(data: Any) -> Remembered:
    """The latest events are only for retelling. Half a story could mislead, so all of them go."""
    try:
        return msgspec.convert(data, Remembered, dec_hook=by_tag)
    except ValueError:
        del data["history"]["last"]
        return msgspec.convert(data, Remembered, dec_hook=by_tag)
