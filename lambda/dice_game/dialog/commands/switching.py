"""Switching between games, and ending one."""

from dataclasses import replace

from dice_game.dialog.commands.answers import Confirm, YesOrNo
from dice_game.dialog.commands.leaving import Stop
from dice_game.dialog.commands.starting import Starting, confirm_replacing, under_own_rules
from dice_game.dialog.families import family_of
from dice_game.dialog.families.playing import advance, begin
from dice_game.dialog.hearing import Count
from dice_game.dialog.protocol import (
    Answer,
    Changed,
    Command,
    Farewell,
    Moment,
    Outcome,
    Said,
    Standing,
)
from dice_game.dialog.refusals import Problem, Unclear
from dice_game.dialog.table import Kind, Table
from dice_game.dialog.table.kinds import MAIN_GAME
from dice_game.dialog.table.players import ANYONE
from dice_game.games.frozen import frozen
from dice_game.games.game import Action, Event, Refusal

_PRACTICE: dict[Count, Kind] = {2: Kind.PRACTICE_TWO, 3: Kind.PRACTICE_THREE}
_BY_DICE: dict[Count, Kind] = {3: Kind.THREE_DICE, 5: Kind.FIVE_DICE, 6: Kind.TEN_THOUSAND}


class Switched(Event):
    pass


class StartByName(Starting):
    def start(self, table: Table, moment: Moment) -> Changed:
        return under_own_rules(self.game, super().start(table, moment))


class Play(StartByName):
    """Switch to a game: resume it if it is saved, and otherwise begin it."""

    intents = ("PlayIntent",)

    def carry_out(self, table: Table, moment: Moment) -> Outcome:
        elsewhere = table.kind is not MAIN_GAME and table.has_progress(MAIN_GAME)
        if self.game is MAIN_GAME and table.own_rules and not elsewhere:
            return self.start(table, moment)
        return self.resume_or_start(table, moment)

    def resume_or_start(self, table: Table, moment: Moment) -> Outcome:
        kind = self.game
        if kind is None:
            raise Refusal(Unclear.UNKNOWN_GAME)
        if self.names or self.number is not None:
            return self.start(table, moment)
        saved = table.games.get(kind)
        if saved and not saved.winners:
            return Changed(table.switched_to(kind), Switched())
        return self.start(table, moment) if kind.has_players else begin(table, kind, (ANYONE.id,))


@frozen
class Practice(Command):
    intents = ("PracticeIntent",)
    number: Count = 2

    def carry_out(self, table: Table, moment: Moment) -> Outcome:
        if self.number not in _PRACTICE:
            raise Refusal(Problem.PRACTICE_DICE)
        return Play(_PRACTICE[self.number]).carry_out(table, moment)


@frozen
class DiceCount(Command):
    """A bare "five dice" names a game, unless it counts the dice about to be thrown."""

    intents = ("DiceCountIntent",)
    number: Count = None

    def carry_out(self, table: Table, moment: Moment) -> Outcome:
        game = table.live_game
        about_to_throw = game and (game.dice or game.allows(Action.CONTINUE))
        in_hand = family_of(table.kind).in_hand(game) if about_to_throw else None
        if self.number == in_hand or self.number not in _BY_DICE:
            return Answer().carry_out(table, moment)
        return Play(_BY_DICE[self.number]).carry_out(table, moment)


@frozen
class PlayInstead(YesOrNo):
    id = "play_instead"
    game: Kind

    def yes(self) -> Command:
        return Play(self.game)

    def no(self) -> Command:
        return Standing()


class Discarded(Event):
    pass


@frozen
class NewGame(Command):
    intents = ("NewGameIntent", "AMAZON.StartOverIntent")
    game: Kind | None = None

    def carry_out(self, table: Table, moment: Moment) -> Outcome:
        if self.game:
            return StartByName(self.game).start(table, moment)
        if table.game is None:
            return Said()
        if table.kind is Kind.DAILY:  # there is one try a day
            return Starting().start(table, moment)
        if not table.contest:
            return begin(table, table.kind, (ANYONE.id,))
        confirm_replacing(self, table.kind, table, moment)
        return Changed(table.without_game(), Discarded())


class Ended(Farewell):
    pass


class ConfirmEnd(Confirm):
    pass


class EndGame(Command):
    intents = ("EndGameIntent",)

    def carry_out(self, table: Table, moment: Moment) -> Outcome:
        table.require_game()
        if table.kind is Kind.DAILY:  # a try cannot be thrown away
            return Stop().carry_out(table, moment)
        if table.has_progress(table.kind):
            ConfirmEnd(self).require(moment)
        return Changed(replace(table.without_game(), kind=table.next_kind), Ended())


class FinishedEarly(Event):
    pass


@frozen
class ConfirmFinish(Confirm):
    leaders: tuple[int, ...]


class FinishNow(Command):
    """The leader wins. With nobody to beat, or no points yet, it only ends the game."""

    intents = ("FinishNowIntent",)

    def carry_out(self, table: Table, moment: Moment) -> Outcome:
        game = table.require_unfinished()
        if len(game.seats) == 1 or not game.top_total:
            return EndGame().carry_out(table, moment)
        ConfirmFinish(self, game.leaders).require(moment)
        return advance(replace(table, undo=None), *game.finish()).after(FinishedEarly())
