"""Starting the daily challenge, and what comes after it."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from dice_game.dialog.commands.answers import No, Yes
from dice_game.dialog.commands.leaving import Stop
from dice_game.dialog.commands.opening import ChallengeWaits
from dice_game.dialog.commands.switching import Play, Switched
from dice_game.dialog.families.playing import begin
from dice_game.dialog.protocol import Changed, Command, Moment, NeedsAnswer, Outcome, Question, Said
from dice_game.dialog.table import Kind, Table
from dice_game.dialog.table.kinds import MAIN_GAME
from dice_game.dialog.table.players import ANYONE
from dice_game.dialog.table.story import Story
from dice_game.games.game import Event, Events
from dice_game.games.ten_thousand.daily import Challenge


class AlreadyPlayed(Event):
    pass


class EarlierTry(Event):
    pass


@dataclass(frozen=True)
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

    def after(self, events: Events) -> Question:
        return TodaysChallenge() if any(isinstance(e, ChallengeWaits) for e in events) else self


class TodaysChallenge(Question):
    id = "todays_challenge"

    def yes(self) -> Command:
        return PlayDaily()

    def no(self) -> Command:
        raise NeedsAnswer(AfterChallenge())

    carry_on = yes

    def buttons(self, table: Table) -> Mapping[str, Command]:
        return {"daily": PlayDaily(), "no": No()}


class PlayDaily(Command):
    intents = ("DailyIntent",)
    tap = "daily"

    def carry_out(self, table: Table, moment: Moment) -> Outcome:
        saved = table.games.get(Kind.DAILY)
        if isinstance(saved, Challenge) and saved.started and not saved.winners:
            earlier = [EarlierTry()] if saved.day < moment.today else []
            return Changed(table.switched_to(Kind.DAILY), Switched(), *earlier)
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
