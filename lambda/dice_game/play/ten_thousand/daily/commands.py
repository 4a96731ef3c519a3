"""Suggesting and starting the daily challenge, and what comes after it."""

from collections.abc import Mapping
from dataclasses import replace

from dice_game.dialog.beginning import begin
from dice_game.dialog.commands.answers import GoOn, No, Yes
from dice_game.dialog.commands.leaving import Stop
from dice_game.dialog.commands.moves import Roll
from dice_game.dialog.commands.starting import Start
from dice_game.dialog.commands.switching import Play, Switched
from dice_game.dialog.protocol import (
    Changed,
    Command,
    Context,
    NeedsAnswer,
    Note,
    Outcome,
    Question,
    Said,
)
from dice_game.dialog.questions import AnotherGame
from dice_game.dialog.table import IDLE_SECONDS, Table
from dice_game.dialog.table.players import ANYONE
from dice_game.dialog.table.story import Story
from dice_game.games.frozen import frozen
from dice_game.games.game import Event, Events, Forbidden, Refused, Won
from dice_game.games.ten_thousand.daily import Challenge
from dice_game.play.ten_thousand.daily.results import DAILY, results, today


class AlreadyPlayed(Note):
    pass


class ChallengeWaits(Event):
    pass


class EarlierTry(Event):
    pass


@frozen
class Streak(Event):
    count: int  # days


class PlayDaily(Command):
    tap = "daily"

    def carry_out(self, table: Table, context: Context) -> Outcome:
        saved = table.saved_game(DAILY).game
        if saved and saved.started and not saved.winners:
            table = table.switched_to(DAILY)
            return Changed(table, Switched(), *earlier_try(table, context))
        if results(table).day >= today(context):
            instead = None if table.live_game else AfterChallenge(table.next_game_id)
            return Said(AlreadyPlayed(), question=instead)
        started = begin(table, DAILY, (ANYONE.id,))
        return Changed(dated(started.table, context).with_story(Story()), *started.events)


def dated(table: Table, context: Context) -> Table:
    """A try belongs to the day of its first throw."""
    game = table.game
    if not isinstance(game, Challenge) or game.started:
        return table
    return table.with_game(replace(game, day=max(game.day, today(context))))


def earlier_try(table: Table, context: Context) -> Events:
    game = table.live_game
    earlier = isinstance(game, Challenge) and game.started and game.day < today(context)
    return (EarlierTry(),) if earlier else ()


def is_due(table: Table, context: Context) -> bool:
    """For a lone player who has come back, but not to a game that they have only just left."""
    saved, game, last = table.saved_game(DAILY).game, table.live_game, results(table)
    alone = len(table.people) == 1 or (not table.people and saved is not None)
    just_left = game and game.started and context.now - table.history.played_at < IDLE_SECONDS
    at_it = saved and not saved.winners and (saved.started or table.game_id == DAILY)
    return alone and not (just_left or at_it) and max(last.day, last.offered) < today(context)


@frozen
class AfterChallenge(AnotherGame):
    """Offers an ordinary game. A saved one is taken up again, and never replaced."""

    id = "ordinary_game"
    help_topic = "after_challenge"
    game: str

    def interpret(self, command: Command, table: Table) -> Command:
        if isinstance(command, No):
            return Stop()
        return Play(self.game) if isinstance(command, Yes | GoOn) else command

    def after(self, events: Events, table: Table, context: Context) -> Question:
        """On a later day, the new challenge is offered instead, where that would not nag."""
        wanted = isinstance(context.asked, TodaysChallenge) or any(
            isinstance(event, ChallengeWaits | Won) or event == Refused(Forbidden.GAME_OVER)
            for event in events
        )
        return TodaysChallenge() if wanted and results(table).day < today(context) else self

    def buttons(self, table: Table) -> Mapping[str, Command]:
        return {"ordinary_game": Yes()}


class TodaysChallenge(AnotherGame):
    id = "todays_challenge"
    help_topic = "after_challenge"

    def interpret(self, command: Command, table: Table) -> Command:
        if isinstance(command, No):
            raise NeedsAnswer(AfterChallenge(table.main_game_id))
        wanted = isinstance(command, Yes | GoOn) or command in (Roll(), Start())
        return PlayDaily() if wanted else command

    def buttons(self, table: Table) -> Mapping[str, Command]:
        return {"daily": PlayDaily(), "no": No()}
