"""The rules as data. A game keeps the rules it began with.

A house rule is a field of `Rules` with a default, and a row of `HOUSE_RULES`.
"""

from enum import StrEnum, auto
from typing import NamedTuple

from msgspec.structs import replace

from dice_game.games.values import Value

DICE = 6  # the most, and the usual number
STEP = 50  # every score and every limit is a multiple of this
SINGLES = {1: 100, 5: 50}
TRIPLES = {1: 1000, 2: 200, 3: 300, 4: 400, 5: 500, 6: 600}
FLAT_SETS = {4: 1000, 5: 2000, 6: 3000}
_LOW, _HIGH = (1, 2, 3, 4, 5), (2, 3, 4, 5, 6)
SHORT_STRAIGHTS = {_LOW: 500, _HIGH: 750}
SIX_ONES = (1,) * DICE
BUSTS_RUNNING = 3  # that bring the penalty

COMBINATION_POINTS = 1500  # what a combination is worth when it is simply turned on


class Sets(StrEnum):
    """What each die past the third does for a set."""

    DOUBLE = auto()
    ADD = auto()
    FLAT = auto()


class Called(StrEnum):
    """The table's word for a bust, and so its name for the game."""

    BUST = auto()
    FARKLE = auto()
    ZILCH = auto()


class Rules(Value):
    target: int = 10_000
    entry: int = 600
    last_round: bool = False
    choosing: bool = False  # otherwise every scoring die is set aside
    hot_dice_may_pass: bool = False
    continuing: bool = True
    six_ones_win: bool = True
    straight: int = 0
    three_pairs: int = 0
    four_and_pair: int = 0
    three_ones: int = TRIPLES[1]
    sets: Sets = Sets.DOUBLE
    two_triplets: int = 0
    full_house: int = 0
    short_straights: bool = False
    no_score: int = 0  # for six dice that would otherwise bust
    smallest_bank: int = 0
    penalty: int = 0
    first_past: bool = False  # the first bank at or over the target wins
    dice: int = DICE
    keep_asks: bool = False  # naming dice to keep does not throw the rest, if a pass is allowed
    called: Called = Called.BUST
    set_of_4: int = 0  # whatever the face; 0 leaves it to `sets`
    set_of_5: int = 0
    set_of_6: int = 0
    low_straight: int = SHORT_STRAIGHTS[_LOW]
    high_straight: int = SHORT_STRAIGHTS[_HIGH]
    all_alike_win: bool = False

    @property
    def exact(self) -> bool:
        """Whether the target must be hit exactly."""
        return not (self.last_round or self.first_past)

    @property
    def all_ones(self) -> tuple[int, ...]:
        return (1,) * self.dice

    @property
    def set_values(self) -> dict[int, int]:
        """By the size of the set, for those whose face makes no difference."""
        own = {4: self.set_of_4, 5: self.set_of_5, 6: self.set_of_6}
        flat = FLAT_SETS if self.sets is Sets.FLAT else {}
        return flat | {size: points for size, points in own.items() if points}

    @property
    def short_straight_values(self) -> dict[tuple[int, ...], int]:
        return {_LOW: self.low_straight, _HIGH: self.high_straight} if self.short_straights else {}

    def wins_outright(self, dice: tuple[int, ...]) -> bool:
        all_alike = len(dice) == self.dice and len(set(dice)) == 1
        return all_alike and (self.all_alike_win or (self.six_ones_win and dice[0] == 1))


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
FARKLE = replace(
    CLASSIC, three_ones=300, sets=Sets.FLAT, two_triplets=2500, keep_asks=True, called=Called.FARKLE
)
ZILCH = replace(
    CLASSIC,
    entry=0,
    no_score=500,
    smallest_bank=300,
    penalty=500,
    keep_asks=True,
    called=Called.ZILCH,
)
RULE_SETS = {"standard": STANDARD, "classic": CLASSIC, "farkle": FARKLE, "zilch": ZILCH}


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


class OneOf(NamedTuple):
    id: str
    values: tuple[int | str, ...]


_ROWS: list[Switch | Amount | OneOf] = [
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
    OneOf("three_ones", (STANDARD.three_ones, FARKLE.three_ones)),
    OneOf("sets", tuple(Sets)),
    Amount("two_triplets", 0, 3000, on=FARKLE.two_triplets),
    Amount("full_house", 0, 3000, on=COMBINATION_POINTS),
    Switch("short_straights"),
    Amount("no_score", 0, 1000, on=ZILCH.no_score),
    Amount("smallest_bank", 0, 1000, on=ZILCH.smallest_bank),
    Amount("penalty", 0, 1000, on=ZILCH.penalty),
    Switch("first_past"),
    OneOf("dice", (DICE, DICE - 1)),
    Switch("keep_asks"),
    OneOf("called", tuple(Called)),
    *(Amount(f"set_of_{size}", STEP, 10_000) for size in FLAT_SETS),
    Amount("low_straight", STEP, 3000),
    Amount("high_straight", STEP, 3000),
    Switch("all_alike_win"),
]
HOUSE_RULES = {rule.id: rule for rule in _ROWS}
