"""Putting right what was reported with real dice."""

from dataclasses import replace

from dice_game.dialog.commands.answers import Confirm, FollowUp
from dice_game.dialog.commands.moves import taken_back
from dice_game.dialog.commands.reporting import NotEntered, Report, UpNext, scored_game
from dice_game.dialog.hearing import Count
from dice_game.dialog.protocol import Answer, Changed, Command, Moment, NeedsAnswer, Outcome, Said
from dice_game.dialog.refusals import Problem, Unclear
from dice_game.dialog.table import Table, names
from dice_game.dialog.table.players import Name
from dice_game.games.frozen import frozen
from dice_game.games.game import Event, Refusal
from dice_game.games.ten_thousand.events import TotalSet


class Corrected(Event):
    pass


class ConfirmRethrow(Confirm):
    pass


class Correct(Report):
    """Takes the place of whatever was said last: a report, a refused one, or a total."""

    intents = ("CorrectIntent",)

    def carry_out(self, table: Table, moment: Moment) -> Outcome:
        if not table.keeps_score:
            raise Refusal(Unclear.NOT_UNDERSTOOD)
        asked = moment.asked
        match moment.memory.events if moment.memory and asked else ():
            case (*_, NotEntered(Report(who=who))):
                return Report(self.number, self.dice, who or self.who).carry_out(table, moment)
            case (*_, NotEntered(SetScore(who=who))):
                return SetScore(self.number, who).carry_out(table, moment)
        if isinstance(asked, UpNext) and asked.keyed:
            return Report(self.number, self.dice, self.who).carry_out(table, moment)
        if isinstance(asked, ConfirmScore):
            return SetScore(self.number, table.player(asked.seat).name).carry_out(table, moment)
        if total := next((e for e in table.last if isinstance(e, TotalSet)), None):
            return SetScore(self.number, table.player(total.seat).name).carry_out(table, moment)
        before = taken_back(table)
        try:
            changed = self.entered(before, moment)
        except Refusal as refusal:
            raise NeedsAnswer(WhatInstead(), refusal.event) from None
        if table.undo and table.undo.overtaken:
            ConfirmRethrow(self).require(moment)
        return changed.after(Corrected())


class WhatInstead(FollowUp):
    """After a correction that was refused. The first report still stands."""

    id = "correction"

    def interpret(self, command: Command) -> Command:
        if isinstance(command, Report) and not command.who:
            return Correct(command.number, command.dice)
        return command


@frozen
class CorrectToBust(Correct):
    intents = ("CorrectToBustIntent",)
    number: Count = 0


@frozen
class SetScore(Command):
    """With nobody named, it is for the only person playing."""

    intents = ("SetScoreIntent",)
    changes_game = True
    number: Count = None
    who: Name = ""

    def carry_out(self, table: Table, moment: Moment) -> Outcome:
        try:
            return self._set(table, moment)
        except Refusal as refusal:
            return Said(refusal.event, NotEntered(self))

    def _set(self, table: Table, moment: Moment) -> Changed:
        game = scored_game(table)
        if not isinstance(self.number, int):
            raise Refusal(Unclear.COUNT_UNHEARD)
        if not self.who and len(table.people) > 1:
            raise Refusal(Problem.WHOSE_SCORE)
        player = names.find(table, self.who, moment.hearing) if self.who else table.people[0]
        game, events = game.with_total(player.id, self.number)
        ConfirmScore(self, player.id, self.number).require(moment)
        return Changed(replace(table.with_game(game), undo=None), *events)


@frozen
class ConfirmScore(Confirm):
    pending: SetScore
    seat: int
    total: int

    def fill_in(self, answer: Answer) -> Command | None:
        """A number here is the total again, and not the next player's turn."""
        return replace(self.pending, number=answer.number) if answer.number is not None else None
