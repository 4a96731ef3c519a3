"""Putting right what was reported with real dice."""

from dataclasses import dataclass

from dice_game.dialog.commands.answers import Confirm
from dice_game.dialog.commands.moves import Undo
from dice_game.dialog.commands.reporting import Report, scored_game
from dice_game.dialog.families.playing import undoable
from dice_game.dialog.hearing import Count
from dice_game.dialog.protocol import Changed, Command, Moment, NeedsAnswer, Outcome
from dice_game.dialog.refusals import Problem, Unclear
from dice_game.dialog.table import Table, names
from dice_game.dialog.table.players import Name
from dice_game.games.game import Event, Refusal
from dice_game.games.ten_thousand.events import Banked, Busted, Overshot


class Corrected(Event):
    pass


class RobotHasThrown(Event):
    pass


class Correct(Report):
    """Takes the place of the latest report. If it is refused, that one stands."""

    intents = ("CorrectIntent",)

    def carry_out(self, table: Table, moment: Moment) -> Outcome:
        if not table.keeps_score:
            raise Refusal(Unclear.NOT_UNDERSTOOD)
        if table.undo is None and (instead := self._as_total(table)):
            raise NeedsAnswer(instead.question(table, moment), RobotHasThrown())
        return self.entered(Undo().carry_out(table, moment).table, moment).after(Corrected())

    def _as_total(self, table: Table) -> "SetScore | None":
        """Once Robot has thrown, the turn stands, but its total can be mended."""
        ends = (event for event in table.last if isinstance(event, Banked | Busted | Overshot))
        end = next(ends, None)
        if not (end and isinstance(self.number, int) and "0" in str(self.number)):
            return None
        player, game = table.player(end.seat), scored_game(table)
        before = game.seat(end.seat).total - (end.points if isinstance(end, Banked) else 0)
        return None if player.level else SetScore(before + self.number, player.name)


@dataclass(frozen=True)
class CorrectToBust(Correct):
    intents = ("CorrectToBustIntent",)
    number: Count = 0


@dataclass(frozen=True)
class ConfirmScore(Confirm):
    seat: int
    total: int


@dataclass(frozen=True)
class SetScore(Command):
    """With nobody named, it is for the only person playing."""

    intents = ("SetScoreIntent",)
    changes_game = True
    number: Count = None
    who: Name = ""

    def carry_out(self, table: Table, moment: Moment) -> Outcome:
        question = self.question(table, moment)
        question.require(moment)
        game, events = scored_game(table).with_total(question.seat, question.total)
        return Changed(undoable(table, table.with_game(game)), *events)

    def question(self, table: Table, moment: Moment) -> ConfirmScore:
        game = scored_game(table)
        if not isinstance(self.number, int):
            raise Refusal(Unclear.COUNT_UNHEARD)
        if not self.who and len(table.people) > 1:
            raise Refusal(Problem.WHOSE_SCORE)
        player = names.find(table, self.who, moment.hearing) if self.who else table.people[0]
        game.with_total(player.id, self.number)  # refuses, before anything is asked
        return ConfirmScore(self, player.id, self.number)
