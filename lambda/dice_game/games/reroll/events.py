"""What can happen in a reroll game, and why a move can be refused."""

from enum import StrEnum, auto

from dice_game.games.game import Dice, Played, Thrown


class Dealt(Thrown, tag="dealt"):
    """All the dice were thrown."""


class Rerolled(Thrown, tag="rerolled"):
    places: tuple[int, ...]
    was: Dice  # the faces that those places showed


class Checked(Played, tag="checked"):
    dice: Dice
    points: int
    total: int
    round: int


class Illegal(StrEnum):
    """Each comment lists the numbers that the refusal carries."""

    ALREADY_THROWN = auto()
    NOTHING_TO_REROLL = auto()
    TOO_FEW_REROLLS = auto()  # dice asked for, rerolls left
