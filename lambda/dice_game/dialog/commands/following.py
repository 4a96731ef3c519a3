"""Making the move that a hint has just advised."""

from dice_game.dialog.commands.explaining import WhyAdvised
from dice_game.dialog.commands.moves import Pass, Roll
from dice_game.dialog.commands.queries import Hint
from dice_game.dialog.parsing import EVERYTHING, Pick
from dice_game.dialog.playing import make_move
from dice_game.dialog.protocol import Command, Context, Outcome
from dice_game.dialog.refusals import Reason
from dice_game.dialog.routes import intent, tap
from dice_game.dialog.table import Table
from dice_game.games.game import Action, Events, Move, Refusal
from dice_game.strategy import Level


def is_hint(events: Events, table: Table) -> bool:
    return (Hint() in events or WhyAdvised() in events) and _has_hints(table)


def _has_hints(table: Table) -> bool:
    return table.game_type.has_players and table.game_type.has_robot


def hinted(events: Events, table: Table) -> Move | None:
    """What these events advise doing with the dice that are showing. A screen marks it."""
    game = table.live_game
    if game and game.dice and is_hint(events, table):
        return table.game_type.robot_move(game, Level.HARD)
    return None


def followers(move: Move | None) -> dict[str, Command]:
    """What a plain "roll" or "pass" is, while a screen marks a hint's dice.

    A roll keeps the marked dice. A pass against the hint banks all that it can.
    """
    if move is None or not (move.keep or move.places):
        return {}
    if move.action is Action.PASS:
        return {"roll": _roll_keeping(move), "pass": DoThat()}
    return {"roll": DoThat(), **({"pass": Pass(EVERYTHING)} if move.keep else {})}


def _roll_keeping(move: Move) -> Roll:
    return Roll(tuple(map(Pick, move.keep)))


@intent("DoThatIntent")
@tap
class DoThat(Command):
    """Said after anything but a hint, it is a yes."""

    changes_game = is_move = True

    def carry_out(self, table: Table, context: Context) -> Outcome:
        game = table.require_unfinished()
        if not _has_hints(table):
            raise Refusal(Reason.NO_SUCH_MOVE)
        move = table.game_type.robot_move(game, Level.HARD)
        if table.keeps_score and move.action is not Action.PASS:  # they throw for themselves
            return _roll_keeping(move)
        return make_move(table, move, context.throw)
