"""Scorecard with real dice: a player gives the five final faces, and then the box."""

import re
from collections.abc import Mapping
from itertools import pairwise

from msgspec.structs import replace

from dice_game.dialog.changes import before_move
from dice_game.dialog.commands import moves
from dice_game.dialog.commands.adjusting import Adjusted, ConfirmChange, amended
from dice_game.dialog.commands.entries import Correction, Entry
from dice_game.dialog.commands.preferences import RealDiceSet
from dice_game.dialog.commands.queries import Score
from dice_game.dialog.last_game import of_last_game
from dice_game.dialog.picks import faces_named
from dice_game.dialog.playing import advance
from dice_game.dialog.protocol import (
    Changed,
    Command,
    Context,
    Corrected,
    Noted,
    Outcome,
    Question,
    Said,
    Started,
)
from dice_game.dialog.refusals import Reason
from dice_game.dialog.rescoring import effects, rescored
from dice_game.dialog.routes import intent, tap
from dice_game.dialog.table import Table, names
from dice_game.dialog.table.parts import after_key
from dice_game.dialog.table.sheet import Kind
from dice_game.games.game import Dice, Events, Refusal, Skipped, all_throws
from dice_game.games.scorecard.events import Filled, Illegal
from dice_game.games.scorecard.rules import DICE, Box, Card, Mark, points
from dice_game.play.scorecard.moves import Fill, scorecard


class AwaitDice(Question):
    id = "five_faces"
    for_player = True

    def after(self, events: Events, table: Table, context: Context) -> Question:
        """A real turn outlasts the microphone, so there is no point in waiting for it."""
        news = Started | RealDiceSet | Filled | Skipped | Adjusted
        return NextToThrow() if any(isinstance(event, news) for event in events) else self

    def buttons(self, table: Table) -> Mapping[str, Command]:
        return {"clear": KeyDie(0)} if table.recent.keyed else {}


class NextToThrow(AwaitDice):
    listens = False


@intent("DiceAndBoxIntent")
class ReportDice(Entry):
    """Until the box is named, these replace any dice that were given before."""

    box: Box | None = None

    def carry_out(self, table: Table, context: Context) -> Outcome:
        game = scorecard(table)
        if not table.keeps_score:
            raise Refusal(Illegal.DICE_ARE_OURS)
        moves.require_turn(self.who, table, context)
        game, events = game.report(self.faces())
        table = table.with_story(table.story and replace(table.story, reported=True))
        entered = advance(table.with_recent(thrown=None), game, events)
        if self.box is None:
            return entered
        filled = Fill(box=self.box).carry_out(entered.table, context)
        assert isinstance(filled, Changed)
        return filled.after(*entered.events)

    def faces(self) -> Dice:
        if self.dice:
            return faces_named(self.dice)
        return (
            tuple(sorted(map(int, str(abs(self.number))))) if isinstance(self.number, int) else ()
        )


class CorrectDice(ReportDice):
    """For the turn under way, or else for the latest, which keeps its box."""

    def carry_out(self, table: Table, context: Context) -> Outcome:
        return of_last_game(lambda its_table: self._corrected(its_table, context), table)

    def _corrected(self, table: Table, context: Context) -> Outcome:
        game = scorecard(table)
        if game.dice or not table.keeps_score:
            return super().carry_out(table, context)
        if (before := before_move(table)) is None or before.sheet == table.sheet:
            raise Refusal(Illegal.GIVE_THE_POINTS)
        seat = scorecard(before).current.id
        if self.who and names.find_owner(table, self.who, context.parser).id != seat:
            raise Refusal(Illegal.GIVE_THE_POINTS)
        box = game.card_of(seat).marks[-1].box
        outcome = ReportDice(self.number, self.dice, box=box).carry_out(before, context)
        return outcome.after(Corrected()) if isinstance(outcome, Changed) else outcome


@tap
class KeyDie(Command):
    """The faces tapped so far, as the digits of a number. The fifth enters them."""

    changes_game = True
    keyed: int

    def __post_init__(self) -> None:
        if not re.fullmatch(r"0|[1-6]{1,5}", str(self.keyed)):
            raise ValueError("These are not faces.")

    def carry_out(self, table: Table, context: Context) -> Outcome:
        if len(str(self.keyed)) == DICE or not table.keeps_score:
            return ReportDice(self.keyed).carry_out(table, context)
        scorecard(table)
        keys = after_key(table.recent.keys, self.keyed)
        return Noted(table.with_recent(keys=keys), Said(question=NextToThrow()))


class ConfirmMark(ConfirmChange):
    old: Mark
    points: int


class CorrectPoints(Correction):
    """Gives a box that was filled other points. The bonus and the jokers follow them."""

    def carry_out(self, table: Table, context: Context) -> Outcome:
        return of_last_game(lambda its_table: self._corrected(its_table, context), table)

    def _corrected(self, table: Table, context: Context) -> Outcome:
        game, lines, at = scorecard(table), [*table.sheet.lines], self._place(table, context)
        card = game.card_of(lines[at].seat)
        own = [
            n for n, line in enumerate(lines) if (line.seat, line.kind) == (card.seat, Kind.BANK)
        ]
        if len(own) != len(card.marks):  # some have been brought forward
            raise Refusal(Reason.NO_SUCH_LINE)
        marks, old = [*card.marks], card.marks[own.index(at)]
        if not isinstance(self.number, int):
            raise Refusal(Reason.COUNT_UNHEARD)
        if self.number == old.points:
            return Said(Score(seat=card.seat))
        if self.number not in {points(old.box, dice) for dice, _ in all_throws(DICE)}:
            raise Refusal(Illegal.NOT_FOR_THAT_BOX, self.number)
        marks[own.index(at)] = old.with_points(self.number)
        totals = [Card(card.seat, tuple(marks[:count])).total for count in range(len(marks) + 1)]
        for n, (before, after) in zip(own, pairwise(totals), strict=True):
            lines[n] = replace(lines[n], points=after - before)
        changed = table.with_game(game.with_card(Card(card.seat, tuple(marks))))
        changed = rescored(changed, table.sheet.rewritten(lines), card.seat)
        told = effects(table, changed, card.seat)
        ConfirmMark(self, told, old, self.number).require(context)
        return amended(changed, Adjusted(card.seat, told.total))

    def _place(self, table: Table, context: Context) -> int:
        sheet = table.sheet
        seat = names.find_owner(table, self.who, context.parser).id if self.who else None
        if seat is None and (self.round or self.turn not in (None, -1)):
            if len(table.people) != 1:
                raise Refusal(Reason.WHOSE_LINE)
            seat = table.people[0].id
        places = [
            at
            for at, line in enumerate(sheet.lines)
            if line.kind is Kind.BANK and self.round in (None, line.round)
            if (line.reported if seat is None else line.seat == seat)
            if not (self.turn and seat) or at == sheet.place_of_turn(seat, self.turn)
        ]
        if not places:
            raise Refusal(Reason.NO_SUCH_LINE)
        if not sheet.lines[places[-1]].reported:
            raise Refusal(Reason.NOT_REPORTED)
        return places[-1]
