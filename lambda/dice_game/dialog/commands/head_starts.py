"""Giving a player points before the first throw."""

from msgspec.structs import replace

from dice_game.dialog.beginning import with_head_starts
from dice_game.dialog.commands.answers import Answer, FollowUp
from dice_game.dialog.commands.seating import Seating
from dice_game.dialog.commands.starting import Arranged, Arranging
from dice_game.dialog.parsing import Count
from dice_game.dialog.protocol import Changed, Command, Context, NeedsAnswer, Outcome
from dice_game.dialog.refusals import Reason
from dice_game.dialog.routes import intent, tap
from dice_game.dialog.table import Table, names
from dice_game.dialog.table.parts import HeadStart
from dice_game.games.game import Event, Played, Refusal
from dice_game.games.values import AnyOf


class HeadStartGiven(Played, Arranged, tag="head_start_given"):
    points: int


class HeadStartTaken(Played, tag="head_start_taken"):
    pass


class HeadStartsTaken(Event, tag="head_starts_taken"):
    pass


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
        return super().carry_out(table, context)

    def arranged(self, table: Table, context: Context) -> Changed:
        game, seat = table.require_game(), self.speaker_or_named(table, context).id
        if game.started:
            raise Refusal(Reason.HEAD_START_TOO_LATE)
        allowed, points = table.game_type.head_starts(game), self.points(seat, table)
        if points not in allowed:
            reason = Reason.HEAD_START_IN_STEPS if allowed.step > 1 else Reason.HEAD_START_TOO_BIG
            raise Refusal(reason, allowed[-1], allowed.step)
        others = (
            g for g in table.roster.head_starts if (g.game_id, g.seat) != (table.game_id, seat)
        )
        table = table.with_roster(head_starts=(*others, HeadStart(table.game_id, seat, points)))
        return Changed(with_head_starts(table, table.game_id), HeadStartGiven(seat, points))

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
    """With nobody named, everyone's. A game that has begun keeps its lines."""

    def carry_out(self, table: Table, context: Context) -> Outcome:
        seat = names.find_owner(table, self.who, context.parser).id if self.who else None
        kept = tuple(given for given in table.roster.head_starts if seat not in (None, given.seat))
        table, game = table.with_roster(head_starts=kept), table.live_game
        told = HeadStartsTaken() if seat is None else HeadStartTaken(seat)
        if game and game.started:
            return Changed(table, told, FromNextGame())
        return Changed(with_head_starts(table, table.game_id) if game else table, told)
