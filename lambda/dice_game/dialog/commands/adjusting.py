"""Adjusting a total, which adds a line to the sheet."""

from msgspec.structs import replace

from dice_game.dialog.commands.answers import Answer, Confirm
from dice_game.dialog.commands.queries import Score
from dice_game.dialog.commands.seating import Seating
from dice_game.dialog.parsing import Count
from dice_game.dialog.protocol import Aside, Changed, Command, Context, Outcome, Said
from dice_game.dialog.refusals import Reason
from dice_game.dialog.rescoring import Effects, effects, rescored
from dice_game.dialog.routes import intent
from dice_game.dialog.table import Table, names
from dice_game.dialog.table.sheet import Kind, Line
from dice_game.games.game import Event, Events, Played, Refusal, Won
from dice_game.games.values import AnyOf

_MOST_POINTS = 50_000  # more than this was misheard


class NotEntered(Aside, tag="not_entered"):
    """Follows the refusal of an entry, so that a correction can try that entry again."""

    entry: AnyOf[Command]


class SheetKept(Event, tag="sheet_kept"):
    pass


class Adjusted(Played, tag="adjusted"):
    undone_as = "score"
    total: int
    by: int = 0  # if the players gave the difference, and not the total


@intent("SetScoreIntent")
class SetScore(Seating):
    """With nobody named, it is for the only person playing."""

    needs_game = True
    sign = 0  # of `number`, where that is a difference
    number: Count = None

    def carry_out(self, table: Table, context: Context) -> Outcome:
        try:
            return self._adjusted(table, context)
        except Refusal as refusal:
            return Said(refusal.event, NotEntered(self))

    def _adjusted(self, table: Table, context: Context) -> Outcome:
        if not isinstance(self.number, int):
            raise Refusal(Reason.COUNT_UNHEARD)
        named = self.who and names.find_owner(table, self.who, context.parser)
        player = named or self.speaker_or_named(table, context)
        was, by = table.require_game().seat(player.id).total, self.sign * self.number
        total = was + by if self.sign else self.number
        if total == was:
            return Said(Score(seat=player.id))
        if total > _MOST_POINTS:
            raise Refusal(Reason.TOO_MANY_POINTS, _MOST_POINTS)
        line = Line(table.sheet.last_round, player.id, Kind.ADJUSTMENT, total - was)
        sheet = table.sheet.with_more([replace(line, reported=table.keeps_score)])
        after = rescored(table, sheet, player.id)
        ConfirmScore(self, effects(table, after, player.id)).require(context)
        return amended(after, Adjusted(player.id, total, by))


@intent("AddPointsIntent")
class AddPoints(SetScore):
    sign = 1


@intent("DeductPointsIntent")
class DeductPoints(SetScore):
    sign = -1


def amended(table: Table, event: Played) -> Changed:
    return Changed(table, event, *([Won()] if table.require_game().winners else []))


class ConfirmChange(Confirm):
    """About a change to the sheet."""

    effects: Effects

    def dropped(self) -> Events:
        return (SheetKept(),)


class ConfirmScore(ConfirmChange):
    pending: AnyOf[SetScore]

    def interpret(self, command: Command, table: Table) -> Command:
        """A number here is that number again, and not the next player's turn."""
        if isinstance(command, Answer) and command.number is not None:
            return replace(self.pending, number=command.number)
        return super().interpret(command, table)
