"""Reading the score sheet back, and the questions that it answers."""

from msgspec.structs import replace

from dice_game.dialog.commands.answers import GoOn, No, Yes, YesOrNo
from dice_game.dialog.commands.queries import LastThrow, NoMore
from dice_game.dialog.last_game import OfLastGame, with_finished_game
from dice_game.dialog.parsing import Count
from dice_game.dialog.protocol import Command, Context, Outcome, Query, Said
from dice_game.dialog.refusals import Reason
from dice_game.dialog.routes import intent
from dice_game.dialog.table import Table, names
from dice_game.dialog.table.players import Name
from dice_game.dialog.table.sheet import Kind, Line
from dice_game.games.game import Event, Refusal
from dice_game.games.values import AnyOf

_LINES_AT_A_TIME = 6


class SheetEmpty(Event, tag="sheet_empty"):
    pass


class LinesRead(Event, tag="lines_read"):
    lines: tuple[Line, ...]

    @property
    def is_one_turn(self) -> bool:
        return self.lines[0].is_turn and all(line.kind is Kind.PENALTY for line in self.lines[1:])


class TurnsRead(LinesRead, tag="turns_read"):
    """They are all one player's."""

    to_the_end: bool


@intent("ReadSheetIntent")
class ReadSheet(Command):
    """All of it; or a player's lines, a round's, or both."""

    needs_game = only_asks = True
    who: Name = ""
    round: Count = None
    turn: int | None = None  # as in "first": counted from 1, and -1 is the last
    start: int = 0  # the lines that have been read already

    def carry_out(self, table: Table, context: Context) -> Outcome:
        if not table.sheet.rows:
            return Said(SheetEmpty())
        seat, end = self.seat(table, context), self.start + _LINES_AT_A_TIME
        lines = [line for line in self.lines(table, seat) if seat in (None, line.seat)]
        if not lines:
            raise Refusal(Reason.NO_SUCH_LINE)
        more = ReadOn(replace(self, start=end)) if lines[end:] else None
        read = tuple(lines[self.start : end])
        all_theirs = seat is not None and lines == table.sheet.of(seat) and len(lines) > 1
        return Said(TurnsRead(read, not more) if all_theirs else LinesRead(read), question=more)

    def seat(self, table: Table, context: Context) -> int | None:
        if not (self.who and table.contest):
            return None
        return names.find_owner(table, self.who, context.parser).id

    def lines(self, table: Table, seat: int | None) -> list[Line]:
        lines, round = table.sheet.lines, self.round or self.turn
        if round == -1:  # mid-round, that may be either this one or the one before
            first = table.round - 1 if table.live_game else table.round
            return [line for line in lines if line.round >= first]
        return [line for line in lines if round in (None, line.round)]


@intent("ReadLastGameIntent")
class ReadLastGame(ReadSheet):
    needs_game = False

    def carry_out(self, table: Table, context: Context) -> Outcome:
        read = super().carry_out(with_finished_game(table), context)
        assert isinstance(read, Said)
        return Said(OfLastGame(read.events), question=read.question)


@intent("LastGameIntent")
class LastScores(Query):
    def carry_out(self, table: Table, context: Context) -> Outcome:
        with_finished_game(table)
        return Said(OfLastGame((self,)))


@intent("ReadMyTurnsIntent")
class ReadOwnTurns(ReadSheet):
    """For whoever is most likely to be speaking."""

    def seat(self, table: Table, context: Context) -> int | None:
        return speaker(table)


@intent("ReadThisRoundIntent")
class ReadThisRound(ReadSheet):
    def lines(self, table: Table, seat: int | None) -> list[Line]:
        return [line for line in table.sheet.lines if line.round == table.sheet.last_round]


@intent("ReadEntryIntent")
class ReadEntry(ReadSheet):
    """The latest, or the one that is named."""

    def carry_out(self, table: Table, context: Context) -> Outcome:
        game, seat = table.require_game(), self.seat(table, context)
        if game.dice and seat == game.current.id and self.turn is self.round is None:
            return Said(LastThrow(seat=seat))
        return super().carry_out(table, context)

    def lines(self, table: Table, seat: int | None) -> list[Line]:
        sheet = table.sheet
        if self.round is not None:
            return super().lines(table, seat)
        if seat is None and self.turn in (None, -1):
            return [*sheet.entry_at(sheet.place_of_last_entry)]
        at = sheet.place_of_turn(speaker(table) if seat is None else seat, self.turn or -1)
        if at is None:
            return [] if self.turn or seat is None else sheet.of(seat)[-1:]
        return [*sheet.entry_at(at)]


def speaker(table: Table) -> int:
    people = table.people if table.contest else ()
    return people[0].id if len(people) == 1 else table.require_game().current.id


class ReadOn(YesOrNo):
    id = "read_on"
    pending: AnyOf[ReadSheet]

    def interpret(self, command: Command, table: Table) -> Command:
        if isinstance(command, Yes | GoOn):
            return self.pending
        return NoMore() if isinstance(command, No) else command


@intent("RoundIntent")
class WhichRound(Query):
    needs_game = True
