"""Just throwing some dice, for a board game or for fun."""

from dice_game.dialog.beginning import begin, first_roll
from dice_game.dialog.commands.moves import Roll, practice_with
from dice_game.dialog.parsing import Count
from dice_game.dialog.protocol import Command, Context, Outcome, Said
from dice_game.dialog.routes import intent
from dice_game.dialog.setup import Setup
from dice_game.dialog.table import Table
from dice_game.games.game import Dice, Event


@intent("RollADieIntent")
class RollADie(Command):
    """In a game, these words are only a roll."""

    def carry_out(self, table: Table, context: Context) -> Outcome:
        return Roll() if table.live_game and not table.game_type.practises else Roll(number=1)


class ThrownForFun(Event, tag="thrown_for_fun"):
    dice: Dice


@intent("RollForFunIntent")
class RollForFun(Command):
    """Leaves any game as it was."""

    number: Count = 1

    def carry_out(self, table: Table, context: Context) -> Outcome:
        practice = table.game_types[practice_with(self.number, table)]
        if table.game is None or table.game_type.practises:
            return first_roll(begin(table, Setup(practice.id)), context)
        return Said(ThrownForFun(tuple(context.throw(practice.practises or 1))))
