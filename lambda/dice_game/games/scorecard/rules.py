"""The boxes, what dice score in them, and one player's card."""

from enum import StrEnum, auto
from functools import cache

from dice_game.games.game import Dice, all_throws
from dice_game.games.values import Value

DICE, THROWS = 5, 3
BONUS, BONUS_AT = 35, 63
EXTRA = 100  # for five alike again


class Box(StrEnum):
    ONES = auto()
    TWOS = auto()
    THREES = auto()
    FOURS = auto()
    FIVES = auto()
    SIXES = auto()
    THREE_OF_A_KIND = auto()
    FOUR_OF_A_KIND = auto()
    FULL_HOUSE = auto()
    SMALL_STRAIGHT = auto()
    LARGE_STRAIGHT = auto()
    FIVE_OF_A_KIND = auto()
    CHANCE = auto()

    @property
    def face(self) -> int:
        """0 for a lower box."""
        return UPPER.index(self) + 1 if self in UPPER else 0


BOXES = tuple(Box)
UPPER, LOWER = BOXES[:6], BOXES[6:]
FIXED = {Box.FULL_HOUSE: 25, Box.SMALL_STRAIGHT: 30, Box.LARGE_STRAIGHT: 40, Box.FIVE_OF_A_KIND: 50}
# Roughly what good play gets in each box.
USUAL = dict(zip(BOXES, (2, 5, 9, 12, 16, 19, 22, 13, 23, 29, 33, 17, 22), strict=True))


def longest_run(dice: Dice) -> Dice:
    """Such as 1, 2, 3 and 4, of 1 2 2 3 4."""
    runs = (tuple(range(low, high + 1)) for low in dice for high in dice)
    return max((run for run in runs if set(run) <= set(dice)), key=len)


def fits(box: Box, dice: Dice) -> bool:
    counts = sorted(map(dice.count, set(dice)))
    match box:
        case Box.THREE_OF_A_KIND:
            return counts[-1] >= 3
        case Box.FOUR_OF_A_KIND:
            return counts[-1] >= 4
        case Box.FIVE_OF_A_KIND:
            return counts == [5]
        case Box.FULL_HOUSE:
            return counts == [2, 3]
        case Box.SMALL_STRAIGHT | Box.LARGE_STRAIGHT:
            return len(longest_run(dice)) >= (4 if box is Box.SMALL_STRAIGHT else 5)
    return True


def points(box: Box, dice: Dice, *, joker: bool = False) -> int:
    if box.face:
        return box.face * dice.count(box.face)
    return FIXED.get(box, sum(dice)) if joker or fits(box, dice) else 0


@cache
def can_hold(box: Box) -> tuple[int, ...]:
    return tuple(sorted({points(box, dice) for dice, _ in all_throws(DICE)}))


class Mark(Value):
    box: Box
    points: int
    alike: bool = False  # the dice were five alike
    dice: Dice = ()  # unless only the points were given


class Card(Value):
    seat: int
    marks: tuple[Mark, ...] = ()  # in the order in which they were made

    @property
    def filled(self) -> dict[Box, int]:
        return {mark.box: mark.points for mark in self.marks}

    @property
    def open(self) -> tuple[Box, ...]:
        filled = self.filled
        return tuple(box for box in BOXES if box not in filled)

    @property
    def upper(self) -> int:
        return sum(mark.points for mark in self.marks if mark.box in UPPER)

    @property
    def bonus(self) -> int:
        return BONUS if self.upper >= BONUS_AT else 0

    @property
    def extra(self) -> int:
        """For each five alike that came after that box had its 50."""
        boxes = [mark.box for mark in self.marks]
        if not self.filled.get(Box.FIVE_OF_A_KIND):
            return 0
        return EXTRA * sum(mark.alike for mark in self.marks[boxes.index(Box.FIVE_OF_A_KIND) + 1 :])

    @property
    def total(self) -> int:
        return self.bonus + self.extra + sum(mark.points for mark in self.marks)

    def is_joker(self, dice: Dice) -> bool:
        return len(set(dice)) == 1 and Box.FIVE_OF_A_KIND in self.filled

    def earns_extra(self, dice: Dice) -> bool:
        return self.is_joker(dice) and self.filled[Box.FIVE_OF_A_KIND] > 0

    def choices(self, dice: Dice) -> dict[Box, int]:
        """The boxes that the dice may go in, each with its points."""
        boxes, joker = self.open, self.is_joker(dice)
        if joker and UPPER[dice[0] - 1] in boxes:
            boxes = (UPPER[dice[0] - 1],)
        elif joker:
            boxes = tuple(box for box in boxes if box in LOWER) or boxes
        return {box: points(box, dice, joker=joker) for box in boxes}

    def with_mark(self, mark: Mark) -> "Card":
        return Card(self.seat, (*self.marks, mark))
