"""What the view asks of each family of games."""

from abc import ABC, abstractmethod
from typing import Any, Generic, NamedTuple, TypeVar

from dice_game.dialog.protocol import Command
from dice_game.dialog.table import Kind
from dice_game.games.game import Game
from dice_game.speech.voice import Voice

G = TypeVar("G", bound=Game)


class Die(NamedTuple):
    face: int  # 0 for a die that is yet to be thrown
    scoring: bool = False
    tap: Command | None = None


class Board(NamedTuple):
    headline: str
    detail: str
    dice: list[Die]
    goal: int  # the total that fills a bar of the scoreboard
    aside: tuple[int, ...] = ()  # faces that scored earlier in the turn


class Family(ABC, Generic[G]):
    @abstractmethod
    def subtitle(self, game: G, voice: Voice) -> str: ...

    @abstractmethod
    def board(self, game: G, voice: Voice) -> Board: ...


def family_of(kind: Kind) -> Family[Any]:
    family: Family[Any] = kind.part(__name__)
    return family
