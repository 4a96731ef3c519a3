"""Giving a turn on a card other points, or another box. The bonus and the jokers follow."""

from itertools import pairwise
from typing import Annotated, NoReturn

from msgspec import Meta
from msgspec.structs import replace

from dice_game.dialog.commands import moves
from dice_game.dialog.commands.adjusting import ConfirmChange, amended
from dice_game.dialog.commands.answers import Confirm
from dice_game.dialog.commands.reading import LinesRead
from dice_game.dialog.last_game import of_last_game
from dice_game.dialog.protocol import Changed, Command, Context, NeedsAnswer, Outcome, Said
from dice_game.dialog.refusals import Reason
from dice_game.dialog.rescoring import effects, rescored
from dice_game.dialog.routes import intent, tap
from dice_game.dialog.table import Table, names
from dice_game.dialog.table.sheet import Line
from dice_game.games.game import Refusal
from dice_game.games.scorecard import marking
from dice_game.games.scorecard.engine import Scorecard
from dice_game.games.scorecard.events import Illegal
from dice_game.games.scorecard.rules import FIXED, Box, Card, Mark, can_hold
from dice_game.games.values import AnyOf
from dice_game.play.scorecard import review
from dice_game.play.scorecard.given import BoxEntry, Lacking, with_more
from dice_game.play.scorecard.lines import marks_by_line
from dice_game.play.scorecard.moves import Fill, WhichBox, scorecard
from dice_game.play.scorecard.queries import InBox
from dice_game.play.scorecard.real_dice import Enter, MarkChanged

Place = Annotated[int, Meta(ge=0)]  # of a line, on the sheet


@intent("OtherBoxIntent")
@intent("OtherCrossOutIntent", number=0)
@tap
class Amend(BoxEntry):
    """For the turn that it describes. With none described, it is for whatever was said last."""

    old_box: Box | None = None
    line: Place | None = None

    @property
    def describes_a_turn(self) -> bool:
        return super().describes_a_turn or (self.old_box, self.line) != (None, None)

    def carry_out(self, table: Table, context: Context) -> Outcome:
        meant = self._about_what_was_read(table, context)
        return of_last_game(lambda its_table: meant._amended(its_table, context), table)

    def _about_what_was_read(self, table: Table, context: Context) -> "Amend":
        match context.just_heard:
            case _ if self.who or self.describes_a_turn:
                return self
            case (InBox(seat=int(seat), box=box),) if box in scorecard(table).card_of(seat).filled:
                return replace(self, who=table.player(seat).name, old_box=box)
            case (LinesRead((line, *_)) as read,) if read.is_one_turn:
                return replace(self, who=table.player(line.seat).name, round=line.round)
        return self

    def _amended(self, table: Table, context: Context) -> Outcome:
        game, seat = scorecard(table), self._seat(table, context)
        if self._is_about_turn_under_way(seat, table, context):
            return self._for_turn_under_way(table)
        marks = marks_by_line(table)
        line = self._line(marks, seat, table)
        if not line.reported:
            self._require_movable(line, table)
        at, old = table.sheet.lines.index(line), marks[line]
        pending = Amend(self.number, self.dice, was=self.was, box=self.box, line=at)
        try:
            new = self._instead_of(old, game.card_of(line.seat), line.reported)
        except Refusal as refusal:
            if not line.reported:
                raise
            raise NeedsAnswer(WhatInBox(pending, line.seat, old), refusal.event) from None
        if new is None:
            raise NeedsAnswer(WhatInBox(pending, line.seat, old))
        if new == old:
            return Said(LinesRead((line,)))
        changed = _rewritten(table, line, new)
        is_latest = line == _by_people(marks, table)[-1] and not (game.dice or game.winners)
        was_reading = any(isinstance(event, LinesRead) for event in context.just_heard)
        if self.describes_a_turn or was_reading or not is_latest:
            ConfirmMark(pending, effects(table, changed.table, line.seat), old, new).require(
                context
            )
        return changed

    def _seat(self, table: Table, context: Context) -> int | None:
        if self.who and not context.parser.is_speaker(str(self.who)):  # "I" may be anyone
            return names.find_owner(table, self.who, context.parser).id
        if len(table.people) > 1 and (self.round or self.turn not in (None, -1)):
            raise Refusal(Reason.WHOSE_LINE)
        return table.people[0].id if len(table.people) == 1 else None

    def _is_about_turn_under_way(self, seat: int | None, table: Table, context: Context) -> bool:
        """A box alone may be for the player before, unless one has just been asked for."""
        game, played = scorecard(table), _by_people(marks_by_line(table), table)
        if not game.dice or self.describes_a_turn or seat not in (None, game.current.id):
            return False
        if seat is not None or table.keeps_score or isinstance(context.asked, WhichBox):
            return True
        if not played or played[-1].seat == game.current.id:
            return True
        return self.box not in game.card_of(played[-1].seat).open

    def _for_turn_under_way(self, table: Table) -> Outcome:
        box, points, dice = self.given()
        if box and points is None and not dice:  # it may have been meant for the turn before
            _ask_about_these_dice(box, table)
        return Enter(self.number, self.dice, box=self.box, alike=self.alike)

    def _line(self, marks: dict[Line, Mark], seat: int | None, table: Table) -> Line:
        sheet = table.sheet
        lines = _by_people(marks, table) if seat is None else [*marks]
        lines = [
            line
            for line in lines
            if seat in (None, line.seat) and self.round in (None, line.round)
            if self.was in (None, marks[line].points) and self.old_box in (None, marks[line].box)
            if self.line in (None, at := sheet.lines.index(line))
            if not self.turn or at == sheet.place_of_turn(line.seat, self.turn)
        ]
        if not lines:
            named = self.describes_a_turn or self.who
            raise Refusal(Reason.NO_SUCH_LINE if named else Reason.NOTHING_TO_CORRECT)
        # New points for a box that is filled are for the turn that filled it.
        box, points, dice = self.given()
        own = (ln for ln in lines if ln.seat == lines[-1].seat and marks[ln].box is box)
        return next(own, lines[-1]) if dice or points is not None else lines[-1]

    def _require_movable(self, line: Line, table: Table) -> None:
        """With the skill's dice, only the box can change, until that player's next throw."""
        game, (box, points, dice) = scorecard(table), self.given()
        if box is None or points is not None or dice or table.player(line.seat).level:
            raise Refusal(Reason.NOT_REPORTED)
        latest = table.sheet.place_of_turn(line.seat, -1) == table.sheet.lines.index(line)
        has_thrown = game.dice and game.current.id == line.seat
        if has_thrown or not (latest and marks_by_line(table)[line].dice):
            raise Refusal(Illegal.BOX_STANDS)

    def _instead_of(self, old: Mark, card: Card, reported: bool) -> Mark | None:
        """One that could have been written then. None if its points have yet to be given."""
        (box, points, dice), then = self.given(), _before(old, card)
        box = box or old.box
        if box is not old.box:
            marking.require_open(card, box)
        if dice:
            return marking.by_dice(then, box, dice)
        if box is old.box and points in (None, old.points):
            return old if self.box or points is not None else None
        if points is not None:
            return marking.by_points(then, box, points)
        # "Jim's 12 should be in threes" keeps its points, whatever dice were heard.
        keeps_points = reported and self.was in can_hold(box) and not old.alike
        if old.dice and not keeps_points:
            return marking.by_dice(then, box, old.dice)
        points = old.points if old.points in can_hold(box) else FIXED.get(box)
        return None if points is None else marking.by_points(then, box, points)


def _by_people(marks: dict[Line, Mark], table: Table) -> list[Line]:
    return [line for line in marks if not table.player(line.seat).level]


def _before(mark: Mark, card: Card) -> Card:
    return Card(card.seat, card.marks[: card.marks.index(mark)])


def _rewritten(table: Table, line: Line, new: Mark) -> Changed:
    """Each of that player's lines is then what its turn adds to the card."""
    game, marks, seat = scorecard(table), marks_by_line(table), line.seat
    was = game.card_of(seat)
    card = Card(seat, tuple(new if mark == marks[line] else mark for mark in was.marks))
    totals = [Card(seat, card.marks[:count]).total for count in range(len(card.marks) + 1)]
    gains = {mark: b - a for mark, (a, b) in zip(was.marks, pairwise(totals), strict=True)}
    lines = [
        replace(each, points=gains[marks[each]]) if each in marks and each.seat == seat else each
        for each in table.sheet.lines
    ]
    story = table.story
    if story and not line.reported and (journal := story.journal_of(seat)):
        story = story.with_journal(review.with_box_moved(journal, card))
    table = table.with_game(game.with_card(card)).with_story(story)
    table = rescored(table, table.sheet.rewritten(lines), seat)
    return amended(table, MarkChanged(seat, new, table.require_game().seat(seat).total))


class ConfirmMark(ConfirmChange):
    pending: AnyOf[Amend]
    old: Mark
    new: Mark

    def interpret(self, command: Command, table: Table) -> Command:
        """Points here are for that turn again, and not for the next player's."""
        again = with_more(self.pending, command, table) if table.keeps_score else None
        return again or super().interpret(command, table)


class ConfirmTheseDice(Confirm):
    mark: Mark


def _ask_about_these_dice(box: Box, table: Table) -> NoReturn:
    game = scorecard(table)
    raise NeedsAnswer(ConfirmTheseDice(Fill(box=box), marking.by_dice(game.card, box, game.dice)))


class WhatInBox(Lacking):
    """After a correction that lacked something, or a tap on a line. That line still stands."""

    seat: int
    old: Mark


@intent("TakeTheChanceIntent")
class TakeTheChance(Command):
    """In any other game, these words are a roll."""

    changes_game = is_move = True

    def carry_out(self, table: Table, context: Context) -> Outcome:
        if not (isinstance(table.game, Scorecard) and table.game.dice):
            return moves.Roll()
        _ask_about_these_dice(Box.CHANCE, table)
