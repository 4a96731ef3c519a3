"""Making the move that a hint has just advised."""

from dice_game.dialog.commands.explaining import WhyAdvised
from dice_game.dialog.commands.moves import Roll
from dice_game.dialog.commands.queries import Hint
from dice_game.dialog.parsing import Pick
from dice_game.dialog.playing import make_move
from dice_game.dialog.protocol import Command, Context, Outcome
from dice_game.dialog.routes import intent
from dice_game.dialog.table import Table
from dice_game.games.game import Action
from dice_game.strategy import Level


def follows_hint(table: Table, context: Context) -> bool:
    advised = Hint() in context.just_heard or WhyAdvised() in context.just_heard
    return advised and table.game_type.has_players and table.game_type.has_robot


@intent("DoThatIntent")
class DoThat(Command):
    """After anything but a hint, it is a yes."""

    changes_game = is_move = True

    def carry_out(self, table: Table, context: Context) -> Outcome:
        move = table.game_type.robot_move(table.require_unfinished(), Level.HARD)
        if table.keeps_score and move.action is not Action.PASS:  # they throw for themselves
            return Roll(tuple(map(Pick, move.keep)))
        return make_move(table, move, context.throw)
