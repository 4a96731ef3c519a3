"""Putting right what was reported with real dice."""

from dataclasses import replace

from dice_game.dialog.commands.answers import Answer, Confirm, FollowUp
from dice_game.dialog.commands.moves import taken_back
from dice_game.dialog.parsing import Count
from dice_game.dialog.protocol import Changed, Command, Context, NeedsAnswer, Outcome, Said
from dice_game.dialog.refusals import Reason
from dice_game.dialog.table import Table, names
from dice_game.dialog.table.players import Name
from dice_game.games.frozen import frozen
from dice_game.games.game import Event, Refusal
from dice_game.games.ten_thousand.events import Illegal, TotalSet
from dice_game.play.ten_thousand.real_dice import NotEntered, Report, UpNext, as_report, scored_game


class Corrected(Event):
    pass


class ConfirmRethrow(Confirm):
    pass


class Correct(Report):
    """Takes the place of whatever was said last: a report, a refused one, or a total."""

    def carry_out(self, table: Table, context: Context) -> Outcome:
        if not table.keeps_score:
            raise Refusal(Reason.NOT_UNDERSTOOD)
        asked = context.asked
        match context.memory.events if context.memory and asked else ():
            case (*_, NotEntered(Report(who=who))):
                return Report(self.number, self.dice, self.who or who).carry_out(table, context)
            case (*_, NotEntered(SetScore(who=who))):
                return SetScore(self.number, self.who or who).carry_out(table, context)
        if isinstance(asked, UpNext) and asked.keyed:
            return Report(self.number, self.dice, self.who).carry_out(table, context)
        if isinstance(asked, ConfirmScore):
            return SetScore(self.number, table.player(asked.seat).name).carry_out(table, context)
        if total := next((e for e in table.history.last if isinstance(e, TotalSet)), None):
            return SetScore(self.number, table.player(total.seat).name).carry_out(table, context)
        before = taken_back(table)
        try:
            changed = self.entered(before, context)
        except Refusal as refusal:
            raise NeedsAnswer(WhatInstead(), refusal.event) from None
        if table.recent.undo and table.recent.undo.overtaken:
            ConfirmRethrow(self).require(context)
        return changed.after(Corrected())


class WhatInstead(FollowUp):
    """After a correction that was refused. The first report still stands."""

    id = "correction"

    def interpret(self, command: Command, table: Table) -> Command:
        report = as_report(command, table)
        if isinstance(report, Report) and not report.who:
            return Correct(report.number, report.dice)
        return super().interpret(command, table)


@frozen
class SetScore(Command):
    """With nobody named, it is for the only person playing."""

    changes_game = True
    number: Count = None
    who: Name = ""

    def carry_out(self, table: Table, context: Context) -> Outcome:
        try:
            return self._set(table, context)
        except Refusal as refusal:
            return Said(refusal.event, NotEntered(self))

    def _set(self, table: Table, context: Context) -> Changed:
        game = scored_game(table)
        if not isinstance(self.number, int):
            raise Refusal(Reason.COUNT_UNHEARD)
        if not self.who and len(table.people) > 1:
            raise Refusal(Illegal.WHOSE_SCORE)
        player = names.find_owner(table, self.who, context.parser) if self.who else table.people[0]
        game, events = game.with_total(player.id, self.number)
        ConfirmScore(self, player.id, self.number).require(context)
        return Changed(table.with_game(game).with_undo(None), *events)


@frozen
class ConfirmScore(Confirm):
    pending: SetScore
    seat: int
    total: int

    def interpret(self, command: Command, table: Table) -> Command:
        """A number here is the total again, and not the next player's turn."""
        if isinstance(command, Answer) and command.number is not None:
            return replace(self.pending, number=command.number)
        return super().interpret(command, table)
