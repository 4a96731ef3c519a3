"""What the view asks of each family of games."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from typing import Any, Generic, NamedTuple, TypeVar

from dice_game.dialog.protocol import Command
from dice_game.dialog.table import Kind
from dice_game.games.game import Event, Events, Game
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
    aside: tuple[int, ...] = ()  # faces that scored earlier in the turn


class Step(NamedTuple):
    """One throw, or how a turn ended: something to show on the way to the board."""

    seat: int
    headline: str
    dice: list[Die]
    gain: int | None = None  # to the seat's total, if the turn ends here


class Family(ABC, Generic[G]):
    @abstractmethod
    def subtitle(self, game: G, voice: Voice) -> str: ...

    @abstractmethod
    def board(self, game: G, voice: Voice) -> Board:
        """Once the game is won, it has dice only if they won it."""

    @abstractmethod
    def goal(self, game: G) -> int:
        """The total that fills a bar of the scoreboard."""

    @abstractmethod
    def usual_moves(self, voice: Voice) -> tuple[str, str]:
        """The labels that keep their two places, whether or not they may be pressed."""

    def steps(self, events: Events, game: G, voice: Voice) -> Iterator[Step]:
        """Without these, the board jumps to the end of a robot's turn."""
        yield from ()

    def is_advice(self, event: Event) -> bool:
        """If so, the board shows its words."""
        return False


def family_of(kind: Kind) -> Family[Any]:
    family: Family[Any] = kind.part(__name__)
    return family
