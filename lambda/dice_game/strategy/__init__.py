"""Best moves and odds, for the computer player and for hints. Nothing is solved until asked."""

from enum import StrEnum, auto


class Level(StrEnum):
    EASY = auto()
    NORMAL = auto()
    HARD = auto()
