"""What can happen in Scorecard, and why a move can be refused."""

from enum import StrEnum, auto

from dice_game.games.game import Dice, Played, Thrown
from dice_game.games.scorecard.rules import Mark


class Tossed(Thrown, tag="tossed"):
    kept: Dice = ()
    reported: bool = False  # these are the final faces of real dice


class Filled(Played, tag="filled"):
    undone_as = "box"
    mark: Mark
    gain: int  # with anything more that it earned
    total: int
    bonus: bool = False  # it earned the bonus


class Illegal(StrEnum):
    """Each comment lists the numbers that the refusal carries."""

    BOX_FILLED = auto()  # its points
    NAME_A_BOX = auto()
    NO_THROWS_LEFT = auto()
    KEEPS_ALL_FIVE = auto()
    KEEP_OR_REROLL = auto()
    JOKER_GOES_UP = auto()  # its face
    JOKER_GOES_DOWN = auto()
    FIVE_DICE_WANTED = auto()
    NOT_FOR_THAT_BOX = auto()  # the points; its name is the box
    NO_BOX_FOR_THAT = auto()  # the points
    OTHER_POINTS = auto()  # what the dice score
    WOULD_SCORE = auto()  # the points
    DICE_ARE_OURS = auto()
    BOX_STANDS = auto()
    NO_CARD = auto()
