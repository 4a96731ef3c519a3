"""What can happen in Ten Thousand, and why a move can be refused."""

from enum import StrEnum, auto

from dice_game.games.frozen import frozen
from dice_game.games.game import Dice, Played, Thrown


@frozen
class Rolled(Thrown):
    scoring: Dice
    points: int  # of this throw
    turn_points: int  # this throw included


@frozen
class Kept(Played):
    dice: Dice


@frozen
class Continued(Played):
    points: int


class Declined(Played):
    pass


@frozen
class Busted(Played):
    lost: int


@frozen
class Overshot(Played):
    points: int
    needed: int


@frozen
class Banked(Played):
    points: int
    total: int


@frozen
class Held(Played):
    """Dice were chosen, and the player has yet to roll or pass."""

    dice: Dice
    turn_points: int


@frozen
class Penalised(Played):
    points: int  # less than the penalty, if the total ran out
    total: int


@frozen
class TotalSet(Played):
    total: int


class LastRoundBegan(Played):
    pass


class Illegal(StrEnum):
    """Each comment lists the numbers that the refusal carries."""

    OFFER_STANDING = auto()
    HOT_DICE = auto()
    NOT_IN = auto()  # turn points, points to get in
    NO_CHOOSING = auto()
    NO_REROLLS = auto()
    DOES_NOT_SCORE = auto()  # face
    WOULD_OVERSHOOT = auto()  # points, points needed, then the faces
    LAST_ROUND = auto()
    BANK_TOO_SMALL = auto()  # turn points, the smallest bank
    NOT_A_SCORE = auto()  # points
    BELOW_TURN_SO_FAR = auto()  # points, the turn's points already
    BAD_SETTING = auto()
    NOT_REAL_DICE = auto()
    REAL_DICE_ELSEWHERE = auto()
    WRONG_DICE_COUNT = auto()  # dice in hand, any other number on offer or 0, then the faces
    NEITHER_POINTS_NOR_DICE = auto()  # the number
    ON_YOUR_OWN = auto()
    PAST_TARGET = auto()  # the target
    TURN_IS_OVER = auto()
    NO_SET_VALUE = auto()
    OTHER_VALUE = auto()  # a combination's own, then the one that was said with it
