"""Questions that players ask. None of them changes anything."""

from enum import StrEnum, auto

from dice_game.dialog.families import family_of
from dice_game.dialog.protocol import Command, Moment, Outcome, Query, Question, Remark, Said
from dice_game.dialog.refusals import Unclear
from dice_game.dialog.table import Table, names
from dice_game.dialog.table.players import Name, Player
from dice_game.games.frozen import frozen
from dice_game.games.game import Event, Played, Refusal, Refused


class Options(Query):
    intents = ("OptionsIntent",)


class Players(Query):
    intents = ("PlayersIntent",)


class Games(Query):
    intents = ("GamesIntent",)


@frozen
class Streak(Event):
    count: int  # days


class HonoursBoard(Query):
    intents = ("RecordsIntent",)

    def carry_out(self, table: Table, moment: Moment) -> Outcome:
        streak = [Streak(table.daily.streak_on(moment.today))] if table.daily.day else []
        return Said(self, *streak)


class ThrowsOf(Played):
    pass


@frozen
class LastThrow(Query):
    intents = ("LastThrowIntent",)
    who: Name = ""

    def carry_out(self, table: Table, moment: Moment) -> Outcome:
        player = _asked_about(self.who, table, moment)
        return Said(ThrowsOf(player.id) if player else self)


class Help(Remark):
    intents = ("AMAZON.HelpIntent",)


class Unknown(Command):
    intents = ("AMAZON.FallbackIntent",)

    def carry_out(self, table: Table, moment: Moment) -> Outcome:
        return Said(Refused(Unclear.NOT_UNDERSTOOD), question=moment.asked)


@frozen
class Misheard(Command):
    """Takes the place of a command that named a game, a level or the like which does not exist."""

    reason: Unclear

    def meaning(self, asked: Question | None) -> Command:
        return Unknown() if self.reason is Unclear.NOT_UNDERSTOOD else self

    def carry_out(self, table: Table, moment: Moment) -> Outcome:
        raise Refusal(self.reason)


class GameQuery(Query):
    def carry_out(self, table: Table, moment: Moment) -> Outcome:
        table.require_game()
        return Said(self)


class AllScores(GameQuery):
    intents = ("AllScoresIntent",)


class Needed(GameQuery):
    intents = ("NeededIntent",)


class Scores(Event):
    pass


class ScoreAsked(Played):
    pass


@frozen
class Score(Command):
    intents = ("ScoreIntent",)
    who: Name = ""

    def carry_out(self, table: Table, moment: Moment) -> Outcome:
        table.require_game()
        player = _asked_about(self.who, table, moment)
        return Said(ScoreAsked(player.id) if player else Scores())


class GotIn(Played):
    pass


@frozen
class AmIIn(Command):
    intents = ("AmIInIntent",)
    who: Name = ""

    def carry_out(self, table: Table, moment: Moment) -> Outcome:
        game = table.require_game()
        player = _asked_about(self.who, table, moment)
        return Said(GotIn(player.id if player else game.current.id))


class Place(StrEnum):
    FIRST = auto()
    SECOND = auto()
    THIRD = auto()
    LAST = auto()

    @property
    def index_in_order(self) -> int:
        return -1 if self is Place.LAST else list(Place).index(self)


@frozen
class Placing(GameQuery):
    intents = ("WinnerIntent",)
    place: Place | None = None  # None asks for the result


class Leaderboard(Query):
    intents = ("LeaderboardIntent",)


class OwnHonours(Played):
    pass


@frozen
class Stats(Command):
    """Without a name, it is for whoever is most likely to be speaking."""

    intents = ("StatsIntent",)
    who: Name = ""

    def carry_out(self, table: Table, moment: Moment) -> Outcome:
        return Said(self._whose(table, moment), Streak(table.daily.streak_on(moment.today)))

    def _whose(self, table: Table, moment: Moment) -> Event:
        if self.who and table.lineup:
            return OwnHonours(names.find_owner(table, self.who, moment.hearing).id)
        if len(table.people) == 1:
            return OwnHonours(table.people[0].id)
        game = table.contest and table.live_game
        return OwnHonours(game.current.id) if game else HonoursBoard()


class Hint(Command):
    intents = ("HintIntent",)
    tap = "hint"

    def carry_out(self, table: Table, moment: Moment) -> Outcome:
        return Said(family_of(table.kind).hint(table.require_unfinished()))


class Chances(Command):
    intents = ("OddsIntent",)

    def carry_out(self, table: Table, moment: Moment) -> Outcome:
        return Said(family_of(table.kind).odds(table.require_unfinished()))


def _asked_about(who: Name, table: Table, moment: Moment) -> Player | None:
    """None if nobody was named, or the game has no players."""
    return names.find_owner(table, who, moment.hearing) if who and table.contest else None
