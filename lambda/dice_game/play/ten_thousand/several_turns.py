"""Up to four turns with real dice, given in one breath. They are made all, or not at all."""

from dice_game.dialog.commands.entries import Turn
from dice_game.dialog.playing import robots_play
from dice_game.dialog.protocol import Changed, Command, Context, Outcome, Said, Several
from dice_game.dialog.refusals import Reason
from dice_game.dialog.routes import intent
from dice_game.dialog.table import Table
from dice_game.games.game import Event, Refusal, Refused
from dice_game.games.ten_thousand.engine import TenThousand
from dice_game.games.ten_thousand.events import Illegal
from dice_game.games.ten_thousand.rules import STEP
from dice_game.play.ten_thousand.real_dice import Report, scored_game


class NoneEntered(Event, tag="none_entered"):
    pass


class OutOfOrder(Event, tag="out_of_order"):
    """Each is a person's own id."""

    after: int
    up: int
    named: int


@intent("SeveralTurnsIntent")
class ReportTurns(Command):
    changes_game = is_move = True

    turns: tuple[Turn, ...] = ()

    def carry_out(self, table: Table, context: Context) -> Outcome:
        if len(self.turns) < 2:
            raise Refusal(Reason.NOT_UNDERSTOOD)
        if table.keeps_score and not isinstance(table.require_game(), TenThousand):
            raise Refusal(Illegal.ONE_TURN_AT_A_TIME)
        scored_game(table)
        changed, last = Changed(table, Several(len(self.turns))), None
        for turn in self.turns:
            changed = robots_play(changed, context.throw)
            if (game := changed.table.live_game) is None:
                return Said(Refused(Illegal.ENDS_SOONER), NoneEntered())
            try:
                changed = _entered(turn, changed.table, context).after(*changed.events)
            except Refusal as refusal:
                refused: Event = refusal.event
                if last is not None and refusal.event.reason == Reason.NOT_THEIR_TURN:
                    refused = OutOfOrder(last, game.current.up, refusal.event.numbers[1])
                return Said(refused, NoneEntered())
            last = game.current.up
        return changed


def _entered(turn: Turn, table: Table, context: Context) -> Changed:
    if isinstance(turn.points, int) and turn.points % STEP:  # alone, that could be a throw
        raise Refusal(Illegal.NOT_A_SCORE, turn.points)
    return Report(turn.points, who=turn.who).entered(table, context)
