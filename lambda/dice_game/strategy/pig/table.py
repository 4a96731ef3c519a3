"""Pig's solution, as tools/solvers/pig.py writes it. The zip has little-endian 32-bit floats:

- `chances`: the mover's chance to win from the start of a turn, by own and then rival's total.
- `alone`: the turns that a lone player needs on average, by total.
"""

import struct
from functools import cache
from pathlib import Path
from zipfile import ZipFile

from dice_game.games.pig import TARGET

PATH = Path(__file__).with_name("chances.zip")


@cache
def _member(name: str) -> list[float]:
    with ZipFile(PATH) as archive:
        return [value for (value,) in struct.iter_unpack("<f", archive.read(name))]


def chance_at_start(own: int, rival: int) -> float:
    return _member("chances")[own * TARGET + rival]


def turns_alone(total: int) -> float:
    return _member("alone")[total] if total < TARGET else 0
