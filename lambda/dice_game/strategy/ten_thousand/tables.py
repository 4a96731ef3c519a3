"""The solved standard game, as tools/build_tables.py writes it. Members load when first needed.

Totals and turn points are in steps. The zip holds:

- `choices/A`, for the mover's total A: two planes, "roll on" and then "continue". Each has a byte
  for every turn score and rival's total, in which bit n - 1 answers for n dice in hand.
- `chances`: the mover's chance to win from the start of a turn, by own and then rival's total, as
  little-endian 16-bit fractions.
- `alone`: a lone player's expected turns by distance from the target, as little-endian doubles.
"""

import struct
from functools import cache, lru_cache
from pathlib import Path
from zipfile import ZipFile

from dice_game.games.ten_thousand.rules import STANDARD, STEP

PATH = Path(__file__).with_name("standard.zip")
GOAL = STANDARD.target // STEP
CERTAIN = 0xFFFF


@cache
def _archive() -> ZipFile:
    return ZipFile(PATH)


@lru_cache(maxsize=100)
def _member(name: str) -> bytes:
    return _archive().read(name)


def _choice(plane: int, own: int, rival: int, steps: int, dice: int) -> bool:
    row = plane * (GOAL - own) + steps
    return bool(_member(f"choices/{own}")[row * GOAL + rival] >> (dice - 1) & 1)


def rolls_on(own: int, rival: int, steps: int, dice: int) -> bool:
    return _choice(0, own, rival, steps, dice)


def continues(own: int, rival: int, steps: int, dice: int) -> bool:
    """False, too, where no offer would be made."""
    return own + steps < GOAL and _choice(1, own, rival, steps, dice)


def chance_at_start(own: int, rival: int) -> float:
    fraction: int = struct.unpack_from("<H", _member("chances"), 2 * (own * GOAL + rival))[0]
    return fraction / CERTAIN


def turns_alone() -> tuple[float, ...]:
    return struct.unpack(f"<{GOAL + 1}d", _member("alone"))
