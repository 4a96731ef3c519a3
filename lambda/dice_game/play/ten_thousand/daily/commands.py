"""Suggesting and starting the daily challenge, and what comes after it."""

from collections.abc import Mapping

from msgspec.structs import replace

from dice_game.dialog.beginning import begin
from dice_game.dialog.commands.answers import GoAhead, GoOn, No, Resume, Yes
from dice_game.dialog.commands.leaving import Stop
from dice_game.dialog.commands.moves import Roll
from dice_game.dialog.commands.opening import Welcome
from dice_game.dialog.commands.queries import Help
from dice_game.dialog.commands.reviewing import Review
from dice_game.dialog.commands.starting import Start
from dice_game.dialog.commands.switching import Play, Switched, TakeUp
from dice_game.dialog.protocol import (
    Changed,
    Command,
    Context,
    NeedsAnswer,
    Note,
    Outcome,
    Query,
    Question,
    Said,
)
from dice_game.dialog.questions import AnotherGame
from dice_game.dialog.routes import intent, tap
from dice_game.dialog.setup import Setup
from dice_game.dialog.table import IDLE_SECONDS, Table
from dice_game.dialog.table.story import Story
from dice_game.games.game import Event, Events, Forbidden, Refused, Won
from dice_game.games.ten_thousand.daily import Challenge, rules_on
from dice_game.play.ten_thousand.daily.calendar import turnover
from dice_game.play.ten_thousand.daily.results import DAILY, is_played, results, today


@intent("DailyReviewIntent")
class ReviewDaily(Review):
    of_game: str = DAILY


class AlreadyPlayed(Note, tag="already_played"):
    pass


class ChallengeWaits(Event, tag="challenge_waits"):
    pass


class EarlierTry(Event, tag="earlier_try"):
    pass


@intent("TwistIntent")
class TodaysTwist(Query, tag="todays_twist"):
    pass


@intent("DailyIntent")
@tap
class PlayDaily(Command):
    def carry_out(self, table: Table, context: Context) -> Outcome:
        saved = table.saved_game(DAILY).game
        if saved and saved.started and not saved.winners:
            table = table.switched_to(DAILY)
            return Changed(table, Switched(), *earlier_try(table, context))
        if is_played(table, context):
            unasked = not (table.live_game or isinstance(context.asked, AnotherGame))
            instead = AfterChallenge(table.next_game_id) if unasked else None
            return Said(AlreadyPlayed(), question=instead)
        started = begin(table, Setup(DAILY))
        return Changed(dated(started.table, context).with_story(Story()), *started.events)


def dated(table: Table, context: Context) -> Table:
    """Until its first throw, a try moves on with the days, and takes each one's rules."""
    game, day = table.game, today(table, context)
    if not isinstance(game, Challenge) or game.started or game.day == day:
        return table
    if is_played(table, context):  # so this try was opened for tomorrow
        return table
    return table.with_game(replace(game, day=day, rules=rules_on(day)))


def with_first_throw_noted(table: Table, context: Context) -> Table:
    noted = replace(results(table), began=context.now, turnover=turnover(context.locale))
    return table.with_saved(DAILY, data=noted)


def earlier_try(table: Table, context: Context) -> Events:
    game = table.live_game
    earlier = isinstance(game, Challenge) and game.started and game.day < today(table, context)
    return (EarlierTry(),) if earlier else ()


def is_due(table: Table, context: Context) -> bool:
    """For a lone player who has come back, but not to a game that they have only just left."""
    saved, game = table.saved_game(DAILY).game, table.live_game
    alone = len(table.people) == 1 or (not table.people and saved is not None)
    just_left = game and game.started and context.now - table.history.played_at < IDLE_SECONDS
    at_it = saved and not saved.winners and (saved.started or table.game_id == DAILY)
    offered = results(table).offered - today(table, context) in (0, 1)
    return alone and not (just_left or at_it or offered or is_played(table, context))


class AfterChallenge(AnotherGame):
    """Offers an ordinary game. A saved one is taken up again, and never replaced."""

    id = "ordinary_game"
    help_topic = "after_challenge"
    game: str

    def interpret(self, command: Command, table: Table) -> Command:
        if isinstance(command, No):
            return Stop()
        return Play(called=self.game) if isinstance(command, Yes | GoOn) else command

    def buttons(self, table: Table) -> Mapping[str, Command]:
        return {"ordinary_game": Yes()}


class AnythingElse(AnotherGame):
    """Follows the answer to a question, so that the offer of a game is not made again."""

    id = "anything_else"
    help_topic = "after_challenge"
    game: str

    def interpret(self, command: Command, table: Table) -> Command:
        if isinstance(command, Yes | No):
            return Help() if isinstance(command, Yes) else Stop()
        return Play(called=self.game) if isinstance(command, Resume | GoAhead) else command

    def after(self, events: Events, table: Table, context: Context) -> Question:
        """A game is offered when a try ends, on opening, and to someone who tries to move."""
        kinds = {type(event) for event in events}
        to_play = kinds & {Won, Welcome} or Refused(Forbidden.GAME_OVER) in events
        again = isinstance(context.asked, TodaysChallenge)
        nagging = Welcome in kinds and not (again or ChallengeWaits in kinds)
        if (to_play or again) and not (nagging or is_played(table, context)):
            return TodaysChallenge(again)
        return AfterChallenge(self.game) if to_play else self

    def buttons(self, table: Table) -> Mapping[str, Command]:
        return {"ordinary_game": TakeUp(self.game)}


class TodaysChallenge(AnotherGame):
    id = "todays_challenge"
    help_topic = "after_challenge"
    again: bool = False

    def interpret(self, command: Command, table: Table) -> Command:
        if isinstance(command, No):
            raise NeedsAnswer(AfterChallenge(table.main_game_id))
        wanted = isinstance(command, Yes | GoOn) or command in (Roll(), Start())
        return PlayDaily() if wanted else command

    def buttons(self, table: Table) -> Mapping[str, Command]:
        return {"daily": PlayDaily(), "no": No()}
