"""Who is being spoken to, and how."""

from typing import NamedTuple

from dice_game.dialog.names import is_numbered
from dice_game.dialog.replies import Ask
from dice_game.dialog.table import ANYONE, Table
from dice_game.games.game import Event

_THIRD_PERSON = {"have": "has", "are": "is"}


class Voice(NamedTuple):
    table: Table
    new_session: bool = False  # nobody has just heard whose turn it is
    asking: Ask | None = None  # how this reply will end
    recap: bool = False  # telling of a computer player's move, or of an earlier one
    previous: Event | None = None  # what this reply told just before

    @property
    def brief(self) -> bool:
        return self.table.expert

    @property
    def alone(self) -> bool:
        return len(self.table.lineup) < 2 or not self.table.kind.has_players

    def name(self, seat: int) -> str:
        """The only person at the table, if nameless, is just "You"."""
        player = self.table.player(seat)
        people = sum(not other.level for other in self.table.seated)
        return "You" if player is ANYONE or (is_numbered(player) and people == 1) else player.name

    def does(self, seat: int, verb: str) -> str:
        name = self.name(seat)
        return f"You {verb}" if name == "You" else f"{name} {_THIRD_PERSON.get(verb, verb + 's')}"

    def thrower(self, seat: int) -> str:
        return self.name(seat) if self.new_session or self.recap else "You"

    def label(self, seat: int) -> str:
        """What expert mode puts before a throw, when the thrower needs naming."""
        return "" if self.thrower(seat) == "You" else f"{self.name(seat)}:"

    def vary(self, *wordings: str) -> str:
        return wordings[self.table.moves % len(wordings)]
