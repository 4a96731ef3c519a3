"""The variants, and what a hand is worth in each."""

from enum import Enum, auto

from dice_game.games.game import Dice
from dice_game.games.values import Value


class Hand(Enum):
    NOTHING = auto()
    PAIR = auto()
    TWO_PAIRS = auto()
    THREE_OF_A_KIND = auto()
    FULL_HOUSE = auto()
    STRAIGHT = auto()
    FOUR_OF_A_KIND = auto()
    FIVE_OF_A_KIND = auto()


# By the number of dice. Other numbers make no hands.
MULTIPLIERS = {
    2: {},
    3: {Hand.NOTHING: 1, Hand.PAIR: 2, Hand.THREE_OF_A_KIND: 3},
    5: {
        Hand.NOTHING: 1,
        Hand.PAIR: 2,
        Hand.TWO_PAIRS: 4,
        Hand.THREE_OF_A_KIND: 6,
        Hand.FULL_HOUSE: 8,
        Hand.STRAIGHT: 10,
        Hand.FOUR_OF_A_KIND: 15,
        Hand.FIVE_OF_A_KIND: 20,
    },
}

_STRAIGHTS = ({1, 2, 3, 4, 5}, {2, 3, 4, 5, 6})
_BY_MATCHING_DICE: dict[tuple[int, ...], Hand] = {
    (): Hand.NOTHING,
    (2,): Hand.PAIR,
    (2, 2): Hand.TWO_PAIRS,
    (3,): Hand.THREE_OF_A_KIND,
    (2, 3): Hand.FULL_HOUSE,
    (4,): Hand.FOUR_OF_A_KIND,
    (5,): Hand.FIVE_OF_A_KIND,
}


class Variant(Value):
    dice: int
    rerolls: int | None = None  # None: no limit
    rounds: int | None = None  # None: practice, where nothing is scored


THREE_DICE = Variant(dice=3, rerolls=3, rounds=10)
FIVE_DICE = Variant(dice=5, rerolls=5, rounds=10)
PRACTICE_TWO = Variant(dice=2)


def hand(dice: Dice) -> Hand:
    if set(dice) in _STRAIGHTS:
        return Hand.STRAIGHT
    return _BY_MATCHING_DICE[tuple(sorted(n for n in map(dice.count, set(dice)) if n > 1))]


def points(dice: Dice) -> int:
    multipliers = MULTIPLIERS.get(len(dice))
    return sum(dice) * (multipliers[hand(dice)] if multipliers else 1)
