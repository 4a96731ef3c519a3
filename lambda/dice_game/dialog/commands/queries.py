"""Questions that players ask. None of them changes anything."""

from enum import StrEnum, auto

from dice_game.dialog.commands.answers import No, Yes, YesOrNo
from dice_game.dialog.protocol import Command, Context, Note, Outcome, Query, Remark, Said
from dice_game.dialog.refusals import Reason
from dice_game.dialog.routes import intent, tap
from dice_game.dialog.table import Table, names
from dice_game.dialog.table.players import ANYONE, Name
from dice_game.dialog.table.records import Records
from dice_game.games.game import Event, Game, Played, Refused
from dice_game.games.values import AnyOf

MOST_TOTALS = 6  # at a larger table, only the totals that matter are read out


@intent("OptionsIntent")
class Options(Query):
    """In mid-game, only what can be done now."""

    def carry_out(self, table: Table, context: Context) -> Outcome:
        if table.live_game:
            return Said(self, question=HearMoreOptions(MoreOptions()))
        return Said(self, MoreOptions())


class MoreOptions(Query):
    pass


@intent("FamilyOptionsIntent")
class FamilyOptions(Query):
    pass


@intent("PlayersIntent")
class Players(Query, tag="players"):
    pass


@intent("GamesIntent")
class Games(Query):
    pass


@intent("RecordsIntent")
class AllRecords(Query):
    def carry_out(self, table: Table, context: Context) -> Outcome:
        stats = _games_stats(table, context, even_if_none=False)
        return Said(*stats) if stats and table.records == Records() else Said(self, *stats)


def _games_stats(table: Table, context: Context, *, even_if_none: bool) -> list[Event]:
    every = table.game_types.values()
    return [e for each in every for e in each.stats(table, context, even_if_none=even_if_none)]


class PlayerQuery(Query):
    who: Name = ""
    seat: int | None = None  # once found; None if nobody was named, or the game has no players

    def carry_out(self, table: Table, context: Context) -> Outcome:
        if self.who and table.contest:
            return Said(type(self)(seat=names.find_owner(table, self.who, context.parser).id))
        return Said(type(self)())


@intent("LastThrowIntent")
class LastThrow(PlayerQuery):
    pass


@intent("AMAZON.HelpIntent")
class Help(Remark):
    def carry_out(self, table: Table, context: Context) -> Outcome:
        is_aside = isinstance(context.asked, HearMore)  # so help is wanted with the game
        return Said(self) if is_aside else super().carry_out(table, context)


@intent("AMAZON.FallbackIntent")
@intent("TalkIntent")
class Unknown(Command):
    only_asks = True

    def carry_out(self, table: Table, context: Context) -> Outcome:
        return Said(Refused(Reason.NOT_UNDERSTOOD), question=context.asked)


@intent("LackedGameIntent")
class LackedGame(Command):
    only_asks = True
    lacked: str = ""  # its name, if that can be said back

    def carry_out(self, table: Table, context: Context) -> Outcome:
        return Said(Refused(Reason.UNKNOWN_GAME, name=self.lacked))


class Misheard(Command):
    """Takes the place of a command that named a game, a level or the like which does not exist."""

    refused: AnyOf[Refused]

    def carry_out(self, table: Table, context: Context) -> Outcome:
        return Said(self.refused)


@intent("ScoreIntent")
class Score(PlayerQuery):
    needs_game = True

    def carry_out(self, table: Table, context: Context) -> Outcome:
        if not self.who and table.contest and untold(table.contest):
            return Said(Score(), question=HearTheRest(OtherScores()))
        return super().carry_out(table, context)


def untold(game: Game) -> list[int]:
    """At a large table, the score gives only this player, the one before, and the leader."""
    told = {game.current.id, game.previous, game.leaders[0] if game.top_total else None}
    return [seat for seat in game.seat_ids if seat not in told and len(game.seats) > MOST_TOTALS]


class OtherScores(Query):
    pass


class NoMore(Query):
    pass


class HearMore(YesOrNo):
    """Anything but a yes or a no is for the game."""

    id = "hear_the_rest"

    rest: AnyOf[Command]

    def interpret(self, command: Command, table: Table) -> Command:
        if isinstance(command, Yes | No):
            return self.rest if isinstance(command, Yes) else NoMore()
        game = table.live_game
        return table.game_type.question(game, table).interpret(command, table) if game else command


class HearTheRest(HearMore):
    pass


class HearMoreOptions(HearMore):
    pass


@intent("AmIInIntent")
class GotIn(PlayerQuery):
    needs_game = True


@intent("AllScoresIntent")
class AllScores(Query):
    needs_game = True


@intent("NeededIntent")
class Needed(PlayerQuery):
    needs_game = True


class Place(StrEnum):
    FIRST = auto()
    SECOND = auto()
    THIRD = auto()
    LAST = auto()

    @property
    def index_in_order(self) -> int:
        return -1 if self is Place.LAST else list(Place).index(self)


@intent("WinnerIntent")
@intent("LoserIntent", place=Place.LAST)
class Placing(Query):
    needs_game = True
    place: Place | None = None  # None asks for the result


@intent("LeaderboardIntent")
class Leaderboard(Query):
    pass


class OwnRecords(Played, tag="own_records"):
    """Of one person, by their own id."""


@intent("StatsIntent")
class Stats(Command):
    """Without a name, it is for whoever is most likely to be speaking."""

    only_asks = True
    who: Name = ""

    def carry_out(self, table: Table, context: Context) -> Outcome:
        whose = self.whose(table, context)
        if isinstance(whose, AllRecords) and _games_stats(table, context, even_if_none=False):
            return whose.carry_out(table, context)
        return Said(whose, *_games_stats(table, context, even_if_none=True))

    def whose(self, table: Table, context: Context) -> OwnRecords | AllRecords:
        if self.who and table.lineup:
            return OwnRecords(table.own_id(names.find_owner(table, self.who, context.parser)))
        if len(table.people) == 1:
            return OwnRecords(table.own_id(table.people[0]))
        game = table.contest and table.live_game
        return OwnRecords(game.current.up) if game else AllRecords()


class OwnBest(Played, tag="own_best"):
    """In the game on the table."""


class OwnVersus(Played, tag="own_versus"):
    """Wins against each level of Robot."""


class OneRecord(Stats):
    def people(self, table: Table, context: Context) -> list[int]:
        """Everyone, where it is unclear who is asking."""
        whose = self.whose(table, context)
        return [whose.seat] if isinstance(whose, OwnRecords) else [*map(table.own_id, table.people)]


@intent("BestScoreIntent")
class BestScore(OneRecord):
    def carry_out(self, table: Table, context: Context) -> Outcome:
        if own := not table.contest and table.game_type.best_scores(table):
            return Said(*own)
        others = [] if self.who else table.game_types.values()
        bests = [event for game_type in others for event in game_type.best_scores(table)]
        told = (*map(OwnBest, self.people(table, context)), *bests)
        return Said(*told) if told else Said(AllRecords())


@intent("RobotRecordIntent")
class RobotRecord(OneRecord):
    def carry_out(self, table: Table, context: Context) -> Outcome:
        return Said(*map(OwnVersus, self.people(table, context) or [ANYONE.id]))


class Advice(Query, Note):
    def carry_out(self, table: Table, context: Context) -> Outcome:
        table.require_unfinished()
        return Said(self)


@intent("HintIntent")
@tap
class Hint(Advice):
    pass


@intent("OddsIntent")
class Chances(Advice):
    pass
