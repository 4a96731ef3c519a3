"""What a device is taught once."""

from enum import IntFlag, auto


class Lesson(IntFlag):
    """A set of these is saved as one number, so a new one goes last."""

    WAY_BACK = auto()
    PACE = auto()
    GOAL = auto()
    SINGLES = auto()
    SETS = auto()
    BANKING = auto()
    BUST = auto()
    GETTING_IN = auto()
    HOT_DICE = auto()
    OFFER = auto()
    OVERSHOOT = auto()
    KEEPING = auto()
    ROUNDS = auto()
    REROLLING = auto()
    BUST_SCORES = auto()
    SMALLEST_BANK = auto()
    TELLING = auto()
    MENDING = auto()


NO_LESSON = Lesson(0)
