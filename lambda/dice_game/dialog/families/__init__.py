"""What the shared commands ask of each family of games."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from functools import cache
from typing import Any, Generic, TypeVar

from dice_game.dialog.hearing import Count, Picks
from dice_game.dialog.protocol import Outcome, Question
from dice_game.dialog.refusals import Problem
from dice_game.dialog.table import Kind, Table
from dice_game.dialog.table.journal import Journal
from dice_game.dialog.table.lessons import NO_LESSON, Lesson
from dice_game.dialog.table.story import TurnEnd
from dice_game.games.game import Action, Event, Events, Game, Move, Refusal, Seat
from dice_game.strategy import Level

G = TypeVar("G", bound=Game)


class Family(ABC, Generic[G]):
    """The moves as written here suit a game in which no die is ever named."""

    @abstractmethod
    def new_game(self, kind: Kind, seats: tuple[Seat, ...], table: Table) -> G: ...

    @abstractmethod
    def question(self, game: G, table: Table) -> Question:
        """What the current player is asked."""

    @abstractmethod
    def robot_move(self, game: G, level: Level) -> Move: ...

    @abstractmethod
    def hint(self, game: G) -> Event: ...

    @abstractmethod
    def odds(self, game: G) -> Event: ...

    @abstractmethod
    def tries_for_best(self, game: G, events: Events) -> Iterator[tuple[int, int]]:
        """The seats, with their points, that these events put up for the game's best."""

    @abstractmethod
    def turn_end(self, events: Events) -> TurnEnd | None:
        """What the turn came to, if the events of one move ended it."""

    @abstractmethod
    def far_behind(self, game: G) -> list[int]:
        """After a turn, the seats for which taking the lead would be a comeback."""

    @abstractmethod
    def noted(self, journal: Journal, before: G, events: Events) -> Journal:
        """With whatever choice and luck a person's move had. This must load no solver."""

    @abstractmethod
    def judged(self, journal: Journal, game: G) -> Journal: ...

    @abstractmethod
    def luck(self, journal: Journal, game: G) -> tuple[float, float]:
        """For a judged journal: the points that the dice gave above the usual, and their spread."""

    def most_unjudged(self, game: G) -> int:
        """In characters. A longer journal is judged at once, to keep a review quick."""
        return 540

    def at_end(self, table: Table, game: G) -> Table:
        """What else a finished game changes."""
        return table

    def totals_compare(self, game: G) -> bool:
        """Between turns, whether the highest total means a lead."""
        return True

    def lessons_in(self, event: Event, game: G) -> Lesson:
        """What a newcomer would need explained about it."""
        return NO_LESSON

    def lessons_before_moving(self, game: G) -> Lesson:
        """What a newcomer would need explained about the game's question."""
        return NO_LESSON

    def instead_of(self, move: Move, table: Table, *, only_keeping: bool) -> Outcome | None:
        """What happens in place of a move, if it must wait for more from the player."""
        return None

    def forced_move(self, game: G) -> Move | None:
        """What auto roll does in mid-turn, if the player has no choice."""
        return None

    def in_hand(self, game: G) -> int:
        """In mid-turn, how many dice the player might throw next."""
        return len(game.dice)

    def roll(self, game: G, dice: Picks, number: Count) -> Move:
        return Move(Action.ROLL)

    def bank(self, game: G, dice: Picks) -> Move:
        return Move(Action.PASS)

    def keep(self, game: G, dice: Picks) -> Move:
        raise Refusal(Problem.NO_SUCH_MOVE)

    def reroll(self, game: G, dice: Picks) -> Move:
        raise Refusal(Problem.NO_SUCH_MOVE)


@cache
def family_of(kind: Kind) -> Family[Any]:
    family: Family[Any] = kind.part(__name__)
    return family
