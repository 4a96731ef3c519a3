"""What can happen in Ten Thousand, and why a move can be refused."""

from enum import StrEnum, auto

from dice_game.games.game import Dice, Played, Thrown


class Rolled(Thrown, tag="rolled"):
    scoring: Dice
    points: int  # of this throw
    turn_points: int  # this throw included


class Kept(Played, tag="kept"):
    dice: Dice


class Continued(Played, tag="continued"):
    points: int


class Declined(Played, tag="declined"):
    pass


class Busted(Played, tag="busted"):
    lost: int


class Overshot(Played, tag="overshot"):
    points: int
    needed: int


class Banked(Played, tag="banked"):
    undone_as = "pass"
    points: int
    total: int


class Held(Played, tag="held"):
    """Dice were chosen, and the player has yet to roll or pass."""

    dice: Dice
    turn_points: int


class Penalised(Played, tag="penalised"):
    points: int  # less than the penalty, if the total ran out
    total: int


class LastRoundBegan(Played, tag="last_round_began"):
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
    ONE_TURN_AT_A_TIME = auto()
    ENDS_SOONER = auto()
    OTHER_VALUE = auto()  # a combination's own, then the one that was said with it
