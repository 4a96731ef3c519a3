"""The one place where the dialog tells the game families apart."""

from collections.abc import Iterator
from typing import Any, Protocol, TypeVar

from dice_game.dialog import reroll, ten_thousand
from dice_game.dialog.commands import Command
from dice_game.dialog.replies import Ask
from dice_game.dialog.table import Kind
from dice_game.games.game import Event, Events, Game, Move, Seat
from dice_game.games.ten_thousand.rules import Rules
from dice_game.strategy import Level

G = TypeVar("G", bound=Game)


class Family(Protocol[G]):
    def new_game(self, kind: Kind, seats: tuple[Seat, ...], rules: Rules, /) -> G: ...
    def question(self, game: G) -> Ask: ...
    def move_for(self, game: G, command: Command) -> Move: ...
    def robot_move(self, game: G, level: Level) -> Move: ...
    def hint(self, game: G) -> Event: ...
    def odds(self, game: G) -> Event: ...
    def record_attempts(self, game: G, events: Events) -> Iterator[tuple[int, int]]:
        """The seats, with their points, that these events put up for the game's record."""


FAMILIES: dict[Kind, Family[Any]] = {
    Kind.TEN_THOUSAND: ten_thousand,
    **dict.fromkeys(reroll.VARIANTS, reroll),
}
