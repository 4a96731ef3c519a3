"""Switching between games, and ending one."""

from msgspec.structs import replace

from dice_game.dialog.beginning import begin
from dice_game.dialog.commands.answers import Answer, Confirm, No, Yes, YesOrNo
from dice_game.dialog.commands.preferences import RealDiceSet
from dice_game.dialog.commands.starting import (
    Start,
    confirm_replacing,
    with_chosen,
)
from dice_game.dialog.parsing import Count
from dice_game.dialog.playing import advance
from dice_game.dialog.protocol import (
    Changed,
    Command,
    Context,
    Farewell,
    NeedsAnswer,
    Outcome,
    Said,
    Standing,
)
from dice_game.dialog.refusals import Reason
from dice_game.dialog.routes import intent, tap
from dice_game.dialog.setup import QUICK, Setup
from dice_game.dialog.table import Table
from dice_game.games.game import Action, Event, Refusal


class Switched(Event, tag="switched"):
    undone_as = "switch"


@tap
class TakeUp(Command):
    """Goes back to a saved game, as it was set up; or else begins it."""

    game: str
    real_dice: bool | None = None  # if players have said

    def carry_out(self, table: Table, context: Context) -> Outcome:
        setup = Setup(self.game)
        game_type, saved = table.game_types[setup.game_id(table)], table.games.get(self.game)
        if game_type.starter:
            return game_type.starter
        if saved is None or saved.winners:
            return Start(setup) if game_type.has_players else begin(table, setup)
        table = table.switched_to(self.game)
        if self.real_dice in (None, table.real_dice):
            return Changed(table, Switched())
        return Changed(table.with_real_dice(bool(self.real_dice)), Switched(), RealDiceSet())


class RulesDiffer(Event, tag="rules_differ"):
    name: str


@intent("PlayIntent")
@intent("PlayRobotIntent", setup=Setup(robots=(None,)))
@intent("SoloRobotIntent", setup=Setup(number=1, robots=(None,)))
@intent("QuickGameIntent", setup=Setup(target=QUICK))
@intent("NewGameIntent", afresh=True)
class Play(Start):
    """Asks for a game by one of its names, or by how it is to be played."""

    lone_slots = ("nearest",)
    called: str | None = None
    bare: bool = False  # the name was all that was said
    afresh: bool = False  # even if it is saved

    def carry_out(self, table: Table, context: Context) -> Outcome:
        own = self.setup.plus(preset(self.called, table)) if self.called else self.setup
        game_type = table.game_types[with_chosen(own, context).game_id(table)]
        if own.target and not game_type.short_targets:
            raise Refusal(Reason.NO_QUICK_GAME)
        if own.real_dice and not game_type.takes_real_dice:
            raise Refusal(Reason.NO_REAL_DICE)
        if self.called in game_type.offered_for:
            return Said(question=PlayInstead(replace(self, called=game_type.id)))
        command: Command = Start(own, self.doubtful, self.replacing, self.wish)
        if self._names_saved_game(with_chosen(own, context), table):
            command = TakeUp(game_type.id, own.real_dice)
        told = [RulesDiffer(self.called)] if self.called in game_type.played_for else []
        try:
            outcome = command.carry_out(table, context)
        except NeedsAnswer as needed:
            raise NeedsAnswer(needed.question, *told, *needed.events) from None
        return outcome.after(*told) if isinstance(outcome, Changed) else outcome

    def _names_saved_game(self, setup: Setup, table: Table) -> bool:
        """Anything more than its name and its dice asks for a new one."""
        if self.afresh or not self.called or not setup.game:
            return False
        saved, named = table.games.get(setup.game), any(setup.names or ())
        only_that = setup == Setup(setup.game, setup.rules, setup.names, real_dice=setup.real_dice)
        fits = saved and table.game_types[setup.game].is_saved_with(setup.rules, table)
        return bool(saved and not saved.winners and fits and only_that and not named)


def preset(name: str, table: Table) -> Setup:
    """What a game's name gives of its set-up."""
    return table.game_called(name).presets[name]


def play_to(target: Count, game_id: str, table: Table) -> Play:
    """In a race that has only its full target and its short ones."""
    full, short = table.game_types[game_id].full_target, table.game_types[game_id].short_targets
    if not (isinstance(target, int) and target in (full, *short)):
        raise Refusal(Reason.NO_SUCH_TARGET, full, *short)
    return Play(Setup(game_id, target=0 if target == full else target))


class PlayInstead(YesOrNo):
    id = "play_instead"
    pending: Play

    def interpret(self, command: Command, table: Table) -> Command:
        if isinstance(command, Yes):
            return self.pending
        return Standing() if isinstance(command, No) else command


class Simplest(Event, tag="simplest"):
    game: str


@intent("EasierGameIntent")
class EasierGame(Command):
    only_asks = True

    def carry_out(self, table: Table, context: Context) -> Outcome:
        game_id = next(id for id, each in table.game_types.items() if each.is_simplest)
        is_on = table.live_game and table.game_id == game_id
        return Said(
            Simplest(game_id), question=None if is_on else ShallWePlay(Play(called=game_id))
        )


class ShallWePlay(PlayInstead):
    pass


@intent("DiceCountIntent")
class DiceCount(Command):
    """A bare "five dice" names a game, unless it counts the dice about to be thrown."""

    number: Count = None

    def carry_out(self, table: Table, context: Context) -> Outcome:
        game = table.live_game
        about_to_throw = game and (game.dice or game.allows(Action.CONTINUE))
        named = [each for each in table.game_types.values() if each.dice == self.number]
        if not (self.number and named) or (game and about_to_throw and self.number == game.in_hand):
            return Answer().carry_out(table, context)
        return Play(called=named[0].id)


class Discarded(Event, tag="discarded"):
    undone_as = "end"


@intent("AMAZON.StartOverIntent")
class NewGame(Command):
    def carry_out(self, table: Table, context: Context) -> Outcome:
        if table.game is None:
            return Said()
        if not table.contest:
            return begin(table, Setup(table.game_id))
        confirm_replacing(self, table.game_id, table, context)
        return Changed(table.without_game(), Discarded())


class Ended(Farewell, tag="ended"):
    undone_as = "end"


class ConfirmEnd(Confirm):
    pass


@intent("EndGameIntent")
class EndGame(Command):
    def carry_out(self, table: Table, context: Context) -> Outcome:
        table.require_game()
        if table.has_progress(table.game_id):
            ConfirmEnd(self).require(context)
        return Changed(table.without_game().switched_to(table.next_game_id), Ended())


class FinishedEarly(Event, tag="finished_early"):
    undone_as = "end"


class ConfirmFinish(Confirm):
    leaders: tuple[int, ...]


@intent("FinishNowIntent")
class FinishNow(Command):
    """The leader wins. With nobody to beat, or no points yet, it only ends the game."""

    def carry_out(self, table: Table, context: Context) -> Outcome:
        game = table.require_unfinished()
        if len(game.seats) == 1 or not game.top_total:
            return EndGame().carry_out(table, context)
        ConfirmFinish(self, game.leaders).require(context)
        return advance(table, *game.finish()).after(FinishedEarly())
