"""A regular's questions about the daily challenge. They can be asked during any game."""

from dice_game.dialog.protocol import Command, Context, Outcome, Query
from dice_game.dialog.routes import intent
from dice_game.dialog.table import Table


class Streak(Query):
    pass


class LongestStreak(Query):
    pass


class BestTry(Query):
    pass


class AgainstPar(Query):
    pass


RECORDS: dict[str, Query] = {
    "streak": Streak(),
    "longest_streak": LongestStreak(),
    "best": BestTry(),
    "against_par": AgainstPar(),
}


@intent("DailyRecordIntent")
class WhichRecord(Command):
    only_asks = True
    record: str = "streak"  # a key of RECORDS

    def carry_out(self, table: Table, context: Context) -> Outcome:
        return RECORDS[self.record]


class DaysScore(Query):
    days_ago: int = 0


class WeeksScores(Query):
    pass


DAYS: dict[str, Query] = {"today": DaysScore(), "yesterday": DaysScore(1), "week": WeeksScores()}


@intent("DailyScoreIntent")
class WhichDay(Command):
    only_asks = True
    day: str = "today"  # a key of DAYS

    def carry_out(self, table: Table, context: Context) -> Outcome:
        return DAYS[self.day]


@intent("NextChallengeIntent")
class NextChallenge(Query):
    pass
