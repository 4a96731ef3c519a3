"""The rules as data. A game keeps the rules it began with.

A house rule is a field of `Rules`, added last with a default, and a row of `HOUSE_RULES`.
"""

from dataclasses import dataclass
from typing import NamedTuple

DICE = 6
STEP = 50  # every score and every limit is a multiple of this
SINGLES = {1: 100, 5: 50}
TRIPLES = {1: 1000, 2: 200, 3: 300, 4: 400, 5: 500, 6: 600}  # each further die doubles these
SIX_ONES = (1,) * DICE

QUICK_TARGET = 3000
COMBINATION_POINTS = 1500  # what a combination is worth when it is simply turned on


@dataclass(frozen=True)
class Rules:
    target: int = 10_000
    entry: int = 600
    last_round: bool = False  # otherwise the target must be hit exactly
    choosing: bool = False  # otherwise every scoring die is set aside
    hot_dice_may_pass: bool = False
    continuing: bool = True
    six_ones_win: bool = True
    straight: int = 0
    three_pairs: int = 0
    four_and_pair: int = 0


STANDARD = Rules()
CLASSIC = Rules(
    entry=500,
    last_round=True,
    choosing=True,
    hot_dice_may_pass=True,
    continuing=False,
    six_ones_win=False,
    straight=COMBINATION_POINTS,
    three_pairs=COMBINATION_POINTS,
    four_and_pair=COMBINATION_POINTS,
)
RULE_SETS = {"standard": STANDARD, "classic": CLASSIC}


class Switch(NamedTuple):
    id: str  # its field in Rules
    on: bool = True
    off: bool = False


class Amount(NamedTuple):
    id: str
    least: int
    most: int
    on: int | None = None  # what turning it on makes it; None if it cannot be turned on or off
    off: int = 0

    def allows(self, points: int) -> bool:
        return self.least <= points <= self.most and points % STEP == 0


_ROWS: list[Switch | Amount] = [
    Amount("target", 1000, 20_000),
    Amount("entry", 0, 1000, on=STANDARD.entry),
    Switch("last_round"),
    Switch("choosing"),
    Switch("hot_dice_may_pass"),
    Switch("continuing"),
    Switch("six_ones_win"),
    Amount("straight", 0, 3000, on=COMBINATION_POINTS),
    Amount("three_pairs", 0, 3000, on=COMBINATION_POINTS),
    Amount("four_and_pair", 0, 3000, on=COMBINATION_POINTS),
]
HOUSE_RULES = {rule.id: rule for rule in _ROWS}
LIMITS = {rule.id: (rule.least, rule.most) for rule in _ROWS if isinstance(rule, Amount)}
