"""Switching between games, and ending one."""

from dice_game.dialog.beginning import begin
from dice_game.dialog.commands.answers import Answer, Confirm, No, Yes, YesOrNo
from dice_game.dialog.commands.starting import Starting, as_named, confirm_replacing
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
from dice_game.dialog.table import Table
from dice_game.dialog.table.players import ANYONE
from dice_game.games.game import Action, Event, Refusal
from dice_game.games.values import AnyOf


class Switched(Event, tag="switched"):
    pass


class StartByName(Starting):
    def start(self, table: Table, context: Context) -> Changed:
        return as_named(self.game, super().start(table, context))


class Play(StartByName):
    """Switch to a game: resume it if it is saved, and otherwise begin it."""

    def carry_out(self, table: Table, context: Context) -> Outcome:
        if self.game and table.game_types[self.game].when_named(table) is not table:
            saved_elsewhere = table.game_id != self.game and table.has_progress(self.game)
            if not saved_elsewhere:  # its own rules come back, and they need a new game
                return self.start(table, context)
        return self.resume_or_start(table, context)

    def resume_or_start(self, table: Table, context: Context) -> Outcome:
        game_id = self.game
        if game_id is None:
            raise Refusal(Reason.UNKNOWN_GAME)
        if self.names or self.number is not None:
            return self.start(table, context)
        saved = table.games.get(game_id)
        if saved and not saved.winners:
            return Changed(table.switched_to(game_id), Switched())
        if table.game_types[game_id].has_players:
            return self.start(table, context)
        return begin(table, game_id, (ANYONE.id,))


class DiceCount(Command):
    """A bare "five dice" names a game, unless it counts the dice about to be thrown."""

    number: Count = None

    def carry_out(self, table: Table, context: Context) -> Outcome:
        game = table.live_game
        about_to_throw = game and (game.dice or game.allows(Action.CONTINUE))
        named = [each for each in table.game_types.values() if each.dice == self.number]
        if not (self.number and named) or (game and about_to_throw and self.number == game.in_hand):
            return Answer().carry_out(table, context)
        return Play(named[0].id).carry_out(table, context)


class PlayInstead(YesOrNo):
    id = "play_instead"
    game: str

    def interpret(self, command: Command, table: Table) -> Command:
        if isinstance(command, Yes):
            return Play(self.game)
        return Standing() if isinstance(command, No) else command


class RulesDiffer(Event, tag="rules_differ"):
    name: str


class PlayAlike(Command):
    """One of our games, asked for by the name of another that is like it."""

    name: str
    start: AnyOf[Command]
    bare: bool = False  # the name was all that was said

    def carry_out(self, table: Table, context: Context) -> Outcome:
        try:
            outcome = self.start.carry_out(table, context)
        except NeedsAnswer as needed:
            raise NeedsAnswer(needed.question, RulesDiffer(self.name), *needed.events) from None
        return outcome.after(RulesDiffer(self.name)) if isinstance(outcome, Changed) else outcome


class Discarded(Event, tag="discarded"):
    pass


class NewGame(Command):
    game: str | None = None

    def carry_out(self, table: Table, context: Context) -> Outcome:
        if self.game:
            return StartByName(self.game).start(table, context)
        if table.game is None:
            return Said()
        if not table.contest:
            return begin(table, table.game_id, (ANYONE.id,))
        confirm_replacing(self, table.game_id, table, context)
        return Changed(table.without_game(), Discarded())


class Ended(Farewell, tag="ended"):
    pass


class ConfirmEnd(Confirm):
    pass


class EndGame(Command):
    def carry_out(self, table: Table, context: Context) -> Outcome:
        table.require_game()
        if table.has_progress(table.game_id):
            ConfirmEnd(self).require(context)
        return Changed(table.without_game().switched_to(table.next_game_id), Ended())


class FinishedEarly(Event, tag="finished_early"):
    pass


class ConfirmFinish(Confirm):
    leaders: tuple[int, ...]


class FinishNow(Command):
    """The leader wins. With nobody to beat, or no points yet, it only ends the game."""

    def carry_out(self, table: Table, context: Context) -> Outcome:
        game = table.require_unfinished()
        if len(game.seats) == 1 or not game.top_total:
            return EndGame().carry_out(table, context)
        ConfirmFinish(self, game.leaders).require(context)
        return advance(table.with_undo(None), *game.finish()).after(FinishedEarly())
