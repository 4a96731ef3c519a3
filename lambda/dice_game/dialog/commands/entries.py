"""What players with real dice tell the scorekeeper. Each game reads these in its own way."""

from dice_game.dialog.commands.explaining import Combination
from dice_game.dialog.parsing import Count, Picks, Unheard
from dice_game.dialog.protocol import Command
from dice_game.dialog.table.players import Name
from dice_game.games.values import Value


class Entry(Command):
    changes_game = is_move = True
    number: Count = None
    dice: Picks = ()
    who: Name = ""
    combination: Combination | None = None
    plus: tuple[int | Unheard, ...] = ()  # more points, to add to the number or the combination


class Turn(Value):
    """One of several that are given in one breath."""

    who: Name
    points: int | Unheard  # 0 is a bust


class Correction(Entry):
    turn: int | None = None  # that player's, counted from 1; -1 is their latest
    round: Count = None
    was: Count = None  # what the line says now; 0 is a bust

    @property
    def describes_a_turn(self) -> bool:
        return (self.turn, self.round, self.was) != (None, None, None)
