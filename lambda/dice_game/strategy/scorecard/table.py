"""What best play still scores from each position, as tools/build_tables.py writes it.

A position is the boxes filled, the upper total up to 63, and whether five of a kind holds 50. The
zip has a member for each state of the lower boxes, and loads it when it is first needed. In it, by
the upper boxes filled and then the upper total, are little-endian 16-bit values, in
128ths of a point.
"""

import struct
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple
from zipfile import ZipFile

from dice_game.games.scorecard.rules import BONUS_AT, BOXES, FIXED, UPPER, Box, Card

PATH = Path(__file__).with_name("values.zip")
SCALE = 128
UPPER_TOTALS, UPPER_SETS = BONUS_AT + 1, 2 ** len(UPPER)
BITS = {box: 1 << at for at, box in enumerate(BOXES)}


class Position(NamedTuple):
    filled: int  # a bit for each box
    upper: int
    fifty: bool

    @classmethod
    def of(cls, card: Card) -> "Position":
        filled = card.filled
        fifty = filled.get(Box.FIVE_OF_A_KIND) == FIXED[Box.FIVE_OF_A_KIND]
        return cls(sum(map(BITS.__getitem__, filled)), min(card.upper, BONUS_AT), fifty)


def member_name(filled: int, fifty: bool) -> str:
    return f"{filled // UPPER_SETS}{'+' * fifty}"


@cache
def _archive() -> ZipFile:
    return ZipFile(PATH)


@lru_cache(maxsize=200)
def _member(name: str) -> bytes:
    return _archive().read(name)


def still_to_score(position: Position) -> float:
    filled, upper, fifty = position
    at = filled % UPPER_SETS * UPPER_TOTALS + upper
    value: int = struct.unpack_from("<H", _member(member_name(filled, fifty)), 2 * at)[0]
    return value / SCALE
