"""Giving a player points before they have scored any."""

from msgspec.structs import replace

from dice_game.dialog.beginning import may_get_head_start, with_head_starts
from dice_game.dialog.commands.answers import Answer, FollowUp
from dice_game.dialog.commands.seating import Seating, TurnDropped
from dice_game.dialog.commands.starting import Arranged, Arranging
from dice_game.dialog.parsing import Count
from dice_game.dialog.protocol import Changed, Command, Context, NeedsAnswer, Outcome
from dice_game.dialog.refusals import Reason
from dice_game.dialog.routes import intent, tap
from dice_game.dialog.table import Table, names
from dice_game.dialog.table.parts import HeadStart
from dice_game.dialog.table.sheet import Kind
from dice_game.games.game import Event, Played, Refusal
from dice_game.games.values import AnyOf


class HeadStartGiven(Played, Arranged, tag="head_start_given"):
    undone_as = "head_start"
    points: int


class HeadStartTaken(Played, tag="head_start_taken"):
    undone_as = "head_start"


class HeadStartsTaken(Event, tag="head_starts_taken"):
    undone_as = "head_start"


class FromNextGame(Event, tag="from_next_game"):
    pass


def head_start_of(seat: int, table: Table) -> int | None:
    """For the game on the table."""
    given = table.roster.head_starts
    return next((g.points for g in given if (g.game_id, g.seat) == (table.game_id, seat)), None)


@intent("HeadStartIntent")
@tap
class GiveHeadStart(Arranging, Seating):
    number: Count = None

    def carry_out(self, table: Table, context: Context) -> Outcome:
        if not isinstance(self.number, int):
            raise NeedsAnswer(HowBigAStart(self))
        if context.touched is not None and table.game:  # a tap never replaces a finished game
            return self.arranged(table, context)
        return super().carry_out(table, context)

    def arranged(self, table: Table, context: Context) -> Changed:
        game, seat = table.require_game(), self.speaker_or_named(table, context).id
        if not (game.winners or may_get_head_start(table, table.game_id, seat)):
            raise Refusal(Reason.HEAD_START_TOO_LATE, seat)
        allowed, points = table.game_type.head_starts(game), self.points(seat, table)
        if points not in allowed:
            reason = Reason.HEAD_START_IN_STEPS if allowed.step > 1 else Reason.HEAD_START_TOO_BIG
            raise Refusal(reason, allowed[-1], allowed.step)
        others = (
            g for g in table.roster.head_starts if (g.game_id, g.seat) != (table.game_id, seat)
        )
        table = table.with_roster(head_starts=(*others, HeadStart(table.game_id, seat, points)))
        if game.winners:
            return Changed(table, HeadStartGiven(seat, points), FromNextGame())
        table = with_head_starts(table, table.game_id)
        dropped = [TurnDropped()] if game.dice and not table.require_game().dice else []
        return Changed(table, HeadStartGiven(seat, points), *dropped)

    def points(self, seat: int, table: Table) -> int:
        assert isinstance(self.number, int)
        return self.number


@intent("LetInIntent")
class LetIn(GiveHeadStart):
    """As in "Poppy doesn't need to get in". Any head start does that."""

    number: Count = 0

    def points(self, seat: int, table: Table) -> int:
        return table.require_game().seat(seat).total


class HowBigAStart(FollowUp):
    id = "head_start"
    pending: AnyOf[GiveHeadStart]

    def interpret(self, command: Command, table: Table) -> Command:
        if isinstance(command, Answer) and command.number is not None:
            return replace(self.pending, number=command.number)
        return super().interpret(command, table)


@intent("NoHeadStartIntent")
@tap
class TakeHeadStart(Seating):
    """With nobody named, everyone's. Whoever has scored keeps theirs for this game."""

    def carry_out(self, table: Table, context: Context) -> Outcome:
        seat = names.find_owner(table, self.who, context.parser).id if self.who else None
        kept = tuple(given for given in table.roster.head_starts if seat not in (None, given.seat))
        table = table.with_roster(head_starts=kept)
        told = HeadStartsTaken() if seat is None else HeadStartTaken(seat)
        if table.live_game is None:
            return Changed(table, told)
        table = with_head_starts(table, table.game_id)
        left = (line.seat for line in table.sheet.lines if line.kind is Kind.HEAD_START)
        stands = any(seat in (None, each) for each in left)
        return Changed(table, told, *([FromNextGame()] if stands else []))
