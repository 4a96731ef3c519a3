"""Putting right a line of the sheet that was reported with real dice."""

from collections.abc import Mapping
from typing import Annotated

from msgspec import Meta
from msgspec.structs import replace

from dice_game.dialog.changes import before_move
from dice_game.dialog.commands.adjusting import (
    Adjusted,
    ConfirmChange,
    ConfirmScore,
    NotEntered,
    SetScore,
    amended,
)
from dice_game.dialog.commands.answers import Answer, FollowUp, No
from dice_game.dialog.commands.entries import Correction
from dice_game.dialog.commands.reading import LinesRead
from dice_game.dialog.commands.undoing import Undo
from dice_game.dialog.last_game import of_last_game, unwrapped, with_last_game
from dice_game.dialog.protocol import (
    Changed,
    Command,
    Context,
    Corrected,
    NeedsAnswer,
    Outcome,
    Said,
    Undone,
)
from dice_game.dialog.refusals import Reason
from dice_game.dialog.rescoring import effects, rescored
from dice_game.dialog.routes import intent, tap
from dice_game.dialog.table import Table, names
from dice_game.dialog.table.parts import after_key
from dice_game.dialog.table.sheet import Kind, Line
from dice_game.games.game import Refusal, Refused, Seat
from dice_game.games.ten_thousand.engine import TenThousand
from dice_game.games.ten_thousand.events import Illegal, Overshot
from dice_game.play.ten_thousand.real_dice import KEYS, Keyed, LineCorrected, Report, as_report
from dice_game.play.ten_thousand.rescoring import busts_running, is_in


@intent("CorrectIntent")
@intent("CorrectToBustIntent", number=0)
@intent("CorrectBustIntent", was=0)
@tap
class Correct(Report, Correction):
    """For the line that it names. With none named, it is for whatever was said last."""

    lone_slots = ()
    line: int | None = None  # its place on the sheet, once that is known

    @property
    def names_a_turn(self) -> bool:
        return self.describes_a_turn or self.line is not None

    def carry_out(self, table: Table, context: Context) -> Outcome:
        if not self.names_a_turn and (again := self._said_last(table, context)):
            return again
        return of_last_game(lambda its_table: self._corrected(its_table, context), table)

    def _corrected(self, table: Table, context: Context) -> Outcome:
        if not (table.keeps_score or self.who or self.names_a_turn):
            raise Refusal(Reason.NOT_UNDERSTOOD)
        game, before = table.require_game(), before_move(table) if table.keeps_score else None
        at = self._place(table, before, context)
        try:
            if before and (at is None or at >= len(before.sheet.lines)):
                changed = self.entered(before, context).after(Corrected())  # so it may be a throw
            else:
                changed = self._rewritten(table, at or 0)
        except Refusal as refusal:
            raise NeedsAnswer(WhatInstead(at), refusal.event) from None
        if at is None:
            return changed
        if changed.table.sheet == table.sheet:
            return Said(LinesRead(table.sheet.entry_at(at)))
        is_latest = at == table.sheet.place_of_last_entry and not game.dice
        plain = is_latest and not (self.describes_a_turn or _is_about_other_lines(context))
        if game.winners or context.touched or not plain:
            old, sheet = table.sheet.entry_at(at), changed.table.sheet
            new = sheet.entry_at(at) if sheet.lines[at:] else ()
            told = effects(table, changed.table, old[0].seat)
            ConfirmCorrection(replace(self, line=at), told, at, old, new).require(context)
        return changed

    def _said_last(self, table: Table, context: Context) -> Command | None:
        """Where that was not an entry on the sheet, the same thing with the new number."""
        asked, game = context.asked, table.game
        entry = Report(self.number, self.dice, self.who, self.combination, self.plus)
        match context.memory.events if context.memory and asked else None:
            case (LinesRead((turn, *_)) as read,) if read.is_one_turn and not self.who:
                return replace(self, who=table.player(turn.seat).name, round=turn.round)
            case (*_, Refused(Reason.NOT_THEIR_TURN), NotEntered(Report(who=who))) if not self.who:
                return replace(self, who=who, turn=-1)
            case (*_, NotEntered(Report(who=who))) if game and (
                not self.who or names.find(table, self.who, context.parser).id == game.current.id
            ):
                return replace(entry, who=self.who or who)
            case (*_, NotEntered(SetScore() as adjustment)):
                return replace(adjustment, number=self.number, who=self.who or adjustment.who)
            case () if table.recent.keyed and not self.who:
                return entry
        if self.who:
            return None
        if isinstance(asked, ConfirmScore):
            return replace(asked.pending, number=self.number)
        match unwrapped(table.history.last):
            case (Adjusted(seat, total, by), *_) if isinstance(self.number, int):
                total = (
                    total - by + (self.number if by > 0 else -self.number) if by else self.number
                )
                return SetScore(table.player(seat).name, number=total)
            case (LineCorrected(_, line), *_):
                return replace(self, line=line)
        return None

    def _place(self, table: Table, before: Table | None, context: Context) -> int | None:
        """None for a throw of the turn under way, which has no line yet."""
        lines, seat = table.sheet.lines, self._seat(table, context)
        mid_turn = before and before.sheet == table.sheet and not self.names_a_turn
        if mid_turn and seat in (None, table.require_game().current.id):
            return None
        places = [at for at, line in enumerate(lines) if self._may_mean(line, seat)]
        if self.line is not None:
            places = [self.line] if self.line in places else []
        elif self.turn and seat is not None:
            places = [at for at in places if at == table.sheet.place_of_turn(seat, self.turn)]
        if not places:
            named = self.names_a_turn or self.who
            raise Refusal(Reason.NO_SUCH_LINE if named else Reason.NOTHING_TO_CORRECT)
        if not lines[places[-1]].reported:
            raise Refusal(Reason.NOT_REPORTED)
        return places[-1]

    def _seat(self, table: Table, context: Context) -> int | None:
        if self.who:
            return names.find_owner(table, self.who, context.parser).id
        if self.line is not None or (self.turn in (None, -1) and self.round is None):
            return None
        if len(table.people) != 1:
            raise Refusal(Reason.WHOSE_LINE)
        return table.people[0].id

    def _may_mean(self, line: Line, seat: int | None) -> bool:
        if seat is None and self.line is None and (not line.reported or line.kind is Kind.SKIP):
            return False
        as_said = self.was in (None, line.gain) and self.round in (None, line.round)
        return line.is_turn and as_said and seat in (None, line.seat)

    def _rewritten(self, table: Table, at: int) -> Changed:
        """The new points must be ones that could have been entered then."""
        game, sheet = table.game, table.sheet
        assert isinstance(game, TenThousand)
        points, old = self.points(game.rules), sheet.lines[at]
        if points is None:
            raise Refusal(Illegal.TURN_IS_OVER)
        own = [line for line in sheet.lines[:at] if line.seat == old.seat]
        seat = Seat(old.seat, sum(line.gain for line in own))
        got_in, busts = (seat.id,) * is_in(own), (seat.id,) * busts_running(own, sheet)
        then = TenThousand(seats=(seat,), rules=game.rules, got_in=got_in, busts=busts)
        later = sheet.lines[at + len(sheet.entry_at(at)) :]
        kind = Kind.BANK if points else Kind.BUST
        if any(isinstance(event, Overshot) for event in then.report(points)[1]):
            if any(line.reported for line in later):
                raise Refusal(Illegal.PAST_TARGET, game.rules.target)
            kind = Kind.OVERSHOOT  # the latest entry may have been one, and misheard
        if game.offered and not any(line.is_turn for line in later):  # points make no offer
            table = table.with_game(game.at_start_of_turn(game.current.id))
        entry = [replace(old, kind=kind, points=points)]
        if kind is Kind.BUST and then.penalty_due:
            entry.append(replace(old, kind=Kind.PENALTY, points=-then.penalty_due))
        after = rescored(table, sheet.rewritten([*sheet.lines[:at], *entry, *later]), seat.id)
        total = after.require_game().seat(seat.id).total
        return amended(after, LineCorrected(seat.id, at, total))


def _is_about_other_lines(context: Context) -> bool:
    """Whether the last reply was, so that a bare "no, 450" may not mean the latest entry."""
    told = context.memory.events if context.memory else ()
    lost = {Refused(Reason.NO_SUCH_LINE), Refused(Reason.WHOSE_LINE)}
    return any(isinstance(event, LinesRead) or event in lost for event in told)


def _as_correction(command: Command, table: Table, line: int | None) -> Command:
    """While a line is being talked about, points are for that line and not the next turn."""
    report = as_report(command, table)
    if isinstance(command, Answer) and command.number is not None:
        report = Report(command.number)  # even where the game is over
    if not isinstance(report, Report) or (isinstance(report, Correct) and report.names_a_turn):
        return command
    if report.who and not isinstance(report, Correct) and line is not None:
        return Correct(report.number, report.dice, report.who, report.combination, report.plus)
    if report.who:
        return command
    return Correct(report.number, report.dice, "", report.combination, report.plus, line=line)


class ConfirmCorrection(ConfirmChange):
    line: int
    old: tuple[Line, ...]  # with any penalty
    new: tuple[Line, ...]  # none if the turn would go on

    def interpret(self, command: Command, table: Table) -> Command:
        return super().interpret(_as_correction(command, table, self.line), table)


class WhatInstead(FollowUp):
    """After a correction that was refused, or a tap on a line. That line still stands."""

    id = "correction"
    line: int | None = None
    shown: tuple[int, ...] = ()  # by the keypad, after each key

    @property
    def keyed(self) -> int:
        return self.shown[-1] if self.shown else 0

    def interpret(self, command: Command, table: Table) -> Command:
        if isinstance(command, Undo) and self.shown:
            raise NeedsAnswer(replace(self, shown=self.shown[:-1]), Undone("key"))
        return super().interpret(_as_correction(command, table, self.line), table)

    def keys(self, table: Table) -> Mapping[int, Command]:
        keyed = {**{points: self.keyed + points for points in KEYS}, 0: 0}
        return {points: PickLine(self.line, total) for points, total in keyed.items()}

    def buttons(self, table: Table) -> Mapping[str, Command]:
        if self.keyed:
            return {"correct": Correct(self.keyed, line=self.line), "to_bust": self._to_bust}
        return {"keep_line": No(), "to_bust": self._to_bust}

    @property
    def _to_bust(self) -> Command:
        return Correct(0, line=self.line)


@tap
class PickLine(Command):
    """A tap on a line of the sheet, or on the keypad that corrects it."""

    line: Annotated[int, Meta(ge=0)] | None
    keyed: Keyed = 0

    def carry_out(self, table: Table, context: Context) -> Outcome:
        lines = with_last_game(table).sheet.lines
        if self.line is not None and not any(ln.reported for ln in lines[self.line :][:1]):
            raise Refusal(Reason.NO_SUCH_LINE)
        shown = context.asked.shown if isinstance(context.asked, WhatInstead) else ()
        return Said(question=WhatInstead(self.line, after_key(shown, self.keyed)))
