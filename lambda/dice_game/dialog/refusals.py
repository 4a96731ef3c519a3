"""Why the dialog refuses a command. The rules' own reasons are with each game."""

from enum import StrEnum, auto


class Unclear(StrEnum):
    """The words were not understood. The log counts these, to show where the model falls short."""

    NOT_UNDERSTOOD = auto()
    STILL_NOT_UNDERSTOOD = auto()
    NOT_ASKED = auto()
    COUNT_UNHEARD = auto()
    NAME_UNHEARD = auto()
    DICE_UNHEARD = auto()
    NO_SUCH_PLAYER = auto()
    UNKNOWN_GAME = auto()
    UNKNOWN_LEVEL = auto()
    UNKNOWN_RULE = auto()
    UNKNOWN_TOPIC = auto()


class Problem(StrEnum):
    """The words were understood, but the table cannot do it. Comments list the numbers carried."""

    NOT_YES_OR_NO = auto()
    NO_GAME = auto()
    NO_PLAYERS = auto()
    NO_SUCH_MOVE = auto()
    PRACTICE_DICE = auto()
    COUNT_OUT_OF_RANGE = auto()  # the most
    NAME_TAKEN = auto()
    NAME_IS_PRONOUN = auto()
    NAME_IS_COMMAND = auto()
    NAME_IS_WAKE_WORD = auto()
    NAME_TOO_LONG = auto()
    NAME_UNSPEAKABLE = auto()
    NOT_THEIR_TURN = auto()  # their seat
    LAST_PERSON = auto()
    TOO_MANY_ROBOTS = auto()  # the most
    ROBOT_KEEPS_NAME = auto()
    NO_ROBOT = auto()
    ONLY_ROBOTS_HAVE_LEVELS = auto()
    TOO_MANY_DICE = auto()  # the most
    NO_SUCH_FACE = auto()  # face
    NO_SUCH_PLACE = auto()  # how many dice there are
    NOTHING_TO_UNDO = auto()
    BAD_SETTING = auto()
    STALE_TAP = auto()
    MOVED_ON = auto()
    BEFORE_ERASURE = auto()
    NOT_REAL_DICE = auto()
    REAL_DICE_ELSEWHERE = auto()
    WRONG_DICE_COUNT = (
        auto()
    )  # how many are in hand, any other number on offer or 0, then the faces
    NEITHER_POINTS_NOR_DICE = auto()  # the number
    NOTHING_TO_MEND = auto()
    ROBOT_HAS_THROWN = auto()
    ON_YOUR_OWN = auto()
    NO_REVIEW_OF_ROBOTS = auto()
    NOT_REVIEWABLE = auto()
    NOT_FOLLOWED = auto()  # how many people are
    WHOSE_SCORE = auto()
