"""The games. Each is declared here, once, and saved apart from the others."""

from enum import StrEnum, auto
from importlib import import_module
from typing import Any, Self

from dice_game.games.reroll import rules as reroll


class Kind(StrEnum):
    """A game's id, its family, its settings for that family, and whether it has players.

    A family is one engine. It has a module of its name in the `families` folder of `dialog`,
    `speech` and `screens`: those are its parts.
    """

    TEN_THOUSAND = "ten_thousand", "ten_thousand"
    THREE_DICE = "three_dice", "reroll", reroll.THREE_DICE
    FIVE_DICE = "five_dice", "reroll", reroll.FIVE_DICE
    PRACTICE_TWO = "practice_two", "reroll", reroll.PRACTICE_TWO, False
    PRACTICE_THREE = "practice_three", "reroll", reroll.PRACTICE_THREE, False
    DAILY = "daily", "daily", None, False  # it is the device that has the try

    family: str
    settings: Any
    has_players: bool

    def __new__(
        cls, id: str, family: str = "", settings: Any = None, has_players: bool = True
    ) -> Self:
        kind = str.__new__(cls, id)
        kind._value_ = id
        kind.family, kind.settings, kind.has_players = family, settings, has_players
        return kind

    def part(self, package: str) -> Any:
        """The family's part in one layer. It is found by name, as the layers lie above this one."""
        return import_module(f"{package}.{self.family}").FAMILY


MAIN_GAME = Kind.TEN_THOUSAND


class Variant(StrEnum):
    """A game by another name."""

    FARKLE = auto()
    ZILCH = auto()
    FIVE_THOUSAND = auto()
    TEN_THOUSAND = auto()  # just as it is
    FIVE_DICE = auto()  # only the nearest that we have
