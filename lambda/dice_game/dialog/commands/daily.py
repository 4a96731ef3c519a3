"""Starting the daily challenge, and what comes after it."""

from collections.abc import Mapping
from dataclasses import replace

from dice_game.dialog.commands.answers import No, Yes
from dice_game.dialog.commands.leaving import Stop
from dice_game.dialog.commands.moves import Roll
from dice_game.dialog.commands.opening import ChallengeWaits, earlier_try
from dice_game.dialog.commands.starting import Start
from dice_game.dialog.commands.switching import Play, Switched
from dice_game.dialog.families.playing import begin
from dice_game.dialog.protocol import Changed, Command, Moment, NeedsAnswer, Outcome, Question, Said
from dice_game.dialog.table import Kind, Table
from dice_game.dialog.table.kinds import MAIN_GAME
from dice_game.dialog.table.players import ANYONE
from dice_game.dialog.table.story import Story
from dice_game.games.frozen import frozen
from dice_game.games.game import Event, Events, Forbidden, Refused, Won
from dice_game.games.ten_thousand.daily import Challenge


class AlreadyPlayed(Event):
    pass


@frozen
class AfterChallenge(Question):
    """Offers an ordinary game. A saved one is taken up again, and never replaced."""

    id = "ordinary_game"
    game: Kind = MAIN_GAME

    def yes(self) -> Command:
        return Play(self.game)

    def no(self) -> Command:
        return Stop()

    carry_on = yes

    def buttons(self, table: Table) -> Mapping[str, Command]:
        return {"ordinary_game": Yes()}


class TodaysChallenge(Question):
    id = "todays_challenge"

    def yes(self) -> Command:
        return PlayDaily()

    def no(self) -> Command:
        raise NeedsAnswer(AfterChallenge())

    carry_on = yes

    def interpret(self, command: Command) -> Command:
        return PlayDaily() if command in (Roll(), Start()) else command

    def buttons(self, table: Table) -> Mapping[str, Command]:
        return {"daily": PlayDaily(), "no": No()}


def after_challenge(table: Table) -> AfterChallenge:
    saved = [kind for kind in Kind if table.has_progress(kind)]
    return AfterChallenge(saved[0] if saved else MAIN_GAME)


def offers_todays(table: Table, events: Events, moment: Moment) -> bool:
    """With an earlier day's try finished and on the table. Only opening the skill could nag."""
    wanted = isinstance(moment.asked, TodaysChallenge) or any(
        isinstance(event, ChallengeWaits | Won) or event == Refused(Forbidden.GAME_OVER)
        for event in events
    )
    finished = table.kind is Kind.DAILY and not table.live_game
    return wanted and finished and table.daily.day < moment.today


def up_to_date(table: Table, today: int) -> Table:
    """A try belongs to the day of its first throw."""
    waiting = table.games.get(Kind.DAILY)
    if not isinstance(waiting, Challenge) or waiting.started or waiting.day >= today:
        return table
    return replace(table, games={**table.games, Kind.DAILY: replace(waiting, day=today)})


class PlayDaily(Command):
    intents = ("DailyIntent",)
    tap = "daily"

    def carry_out(self, table: Table, moment: Moment) -> Outcome:
        saved = table.games.get(Kind.DAILY)
        if isinstance(saved, Challenge) and saved.started and not saved.winners:
            table = table.switched_to(Kind.DAILY)
            return Changed(table, Switched(), *earlier_try(table, moment))
        if table.daily.day >= moment.today:
            return Said(
                AlreadyPlayed(),
                question=None if table.live_game else AfterChallenge(table.next_kind),
            )
        started = begin(table, Kind.DAILY, (ANYONE.id,))
        game = started.table.require_game()
        assert isinstance(game, Challenge)
        table = started.table.with_game(replace(game, day=moment.today)).with_story(Story())
        return Changed(table, *started.events)
