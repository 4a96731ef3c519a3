"""Why the dialog refuses a command. Each engine lists its own reasons."""

from enum import StrEnum, auto


class Reason(StrEnum):
    """Each comment lists the numbers that the refusal carries."""

    NOT_UNDERSTOOD = auto()
    STILL_NOT_UNDERSTOOD = auto()
    MISSED_AGAIN = auto()
    NOT_ASKED = auto()
    COUNT_UNHEARD = auto()
    NAME_UNHEARD = auto()
    DICE_UNHEARD = auto()
    NO_SUCH_PLAYER = auto()
    UNKNOWN_GAME = auto()
    UNKNOWN_LEVEL = auto()
    UNKNOWN_RULE = auto()
    UNKNOWN_TOPIC = auto()
    NOT_YES_OR_NO = auto()
    NO_GAME = auto()
    NO_LAST_GAME = auto()
    NO_PLAYERS = auto()
    NO_SUCH_MOVE = auto()
    PRACTICE_DICE = auto()
    OTHER_DICE_COUNT = auto()  # how many the throw has
    COUNT_OUT_OF_RANGE = auto()  # the most
    NAME_TAKEN = auto()
    NAME_IS_PRONOUN = auto()
    NAME_IS_COMMAND = auto()
    NAME_IS_WAKE_WORD = auto()
    NO_QUICK_GAME = auto()
    NO_SUCH_TARGET = auto()  # those that there are
    NO_REAL_DICE = auto()
    START_FIRST = auto()
    NOT_IN_SET_UP = auto()
    NAME_TOO_LONG = auto()
    NAME_UNSPEAKABLE = auto()
    NOT_THEIR_TURN = auto()  # their seat, their own id
    LAST_PERSON = auto()
    TOO_MANY_ROBOTS = auto()  # the most
    ROBOT_KEEPS_NAME = auto()
    NO_ROBOT = auto()
    ROBOT_CANNOT_PLAY = auto()
    ONLY_ROBOTS_HAVE_LEVELS = auto()
    TOO_MANY_DICE = auto()  # the most
    NO_SUCH_FACE = auto()  # face
    NO_SUCH_PLACE = auto()  # how many dice there are
    NOTHING_TO_UNDO = auto()
    STALE_TAP = auto()
    MOVED_ON = auto()
    BEFORE_ERASURE = auto()
    NOTHING_TO_CORRECT = auto()
    ROBOT_HAS_THROWN = auto()
    NO_SUCH_LINE = auto()
    NOT_REPORTED = auto()
    WHOSE_LINE = auto()
    TOTAL_BELOW_ZERO = auto()
    TOO_MANY_POINTS = auto()  # the most
    SITTING_OUT = auto()  # their own id
    HEAD_START_TOO_LATE = auto()  # their seat
    HEAD_START_TOO_BIG = auto()  # the most
    HEAD_START_IN_STEPS = auto()  # the most, the step
    ROUND_HAS_PASSED = auto()  # the round under way
    ALREADY_LAST_ROUND = auto()
    TOO_MANY_ROUNDS = auto()  # the most
    MATCH_LENGTH = auto()
    MATCH_ALONE = auto()
    MATCH_TOO_SHORT = auto()
    TWO_TEAMS = auto()
    TOO_FEW_FOR_TEAMS = auto()
    ROBOT_ON_ITS_OWN = auto()
    NO_REVIEW_OF_ROBOTS = auto()
    NOT_REVIEWABLE = auto()
    NOTHING_TO_REVIEW = auto()
    NOT_FOLLOWED = auto()  # how many people are


# These say that the words were not understood. The log counts them apart.
UNCLEAR = frozenset(
    {
        Reason.NOT_UNDERSTOOD,
        Reason.STILL_NOT_UNDERSTOOD,
        Reason.MISSED_AGAIN,
        Reason.NOT_ASKED,
        Reason.COUNT_UNHEARD,
        Reason.NAME_UNHEARD,
        Reason.DICE_UNHEARD,
        Reason.NO_SUCH_PLAYER,
        Reason.UNKNOWN_GAME,
        Reason.UNKNOWN_LEVEL,
        Reason.UNKNOWN_RULE,
        Reason.UNKNOWN_TOPIC,
    }
)
