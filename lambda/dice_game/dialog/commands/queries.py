"""Questions that players ask. None of them changes anything."""

from dataclasses import dataclass
from enum import StrEnum, auto

from dice_game.dialog.families import family_of
from dice_game.dialog.protocol import Command, Moment, Outcome, Query, Said
from dice_game.dialog.refusals import Unclear
from dice_game.dialog.table import Kind, Table, names
from dice_game.dialog.table.players import Name
from dice_game.games.game import Event, Played, Refusal, Refused


class Options(Query):
    intents = ("OptionsIntent",)


class Players(Query):
    intents = ("PlayersIntent",)


class Games(Query):
    intents = ("GamesIntent",)


class HonoursBoard(Query):
    intents = ("RecordsIntent",)


class LastThrow(Query):
    intents = ("LastThrowIntent",)


class Help(Query):
    intents = ("AMAZON.HelpIntent",)

    def carry_out(self, table: Table, moment: Moment) -> Outcome:
        return Said(self, question=moment.asked)


class Unknown(Command):
    intents = ("AMAZON.FallbackIntent",)

    def carry_out(self, table: Table, moment: Moment) -> Outcome:
        return Said(Refused(Unclear.NOT_UNDERSTOOD), question=moment.asked)


@dataclass(frozen=True)
class Misheard(Command):
    """Takes the place of a command that named a game, a level or the like which does not exist."""

    reason: Unclear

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


@dataclass(frozen=True)
class Score(Command):
    intents = ("ScoreIntent",)
    who: Name = ""

    def carry_out(self, table: Table, moment: Moment) -> Outcome:
        table.require_game()
        if self.who and table.contest:
            return Said(ScoreAsked(names.find(table, self.who, moment.hearing).id))
        return Said(Scores())


class Topic(StrEnum):
    TURNS = auto()
    SCORING = auto()
    BUSTING = auto()
    HOT_DICE = auto()
    GETTING_IN = auto()
    CONTINUING = auto()
    WINNING = auto()


@dataclass(frozen=True)
class Explain(Query):
    intents = ("RulesIntent",)
    game: Kind | None = None
    topic: Topic | None = None


class Hint(Command):
    intents = ("HintIntent",)

    def carry_out(self, table: Table, moment: Moment) -> Outcome:
        return Said(family_of(table.kind).hint(table.require_unfinished()))


class Chances(Command):
    intents = ("OddsIntent",)

    def carry_out(self, table: Table, moment: Moment) -> Outcome:
        return Said(family_of(table.kind).odds(table.require_unfinished()))
