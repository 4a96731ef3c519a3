"""A regular's questions about the daily challenge. They can be asked during any game."""

from dice_game.dialog.protocol import Query


class Streak(Query):
    pass


class LongestStreak(Query):
    pass


class BestTry(Query):
    pass


class AgainstPar(Query):
    pass


class DaysScore(Query):
    days_ago: int = 0


class WeeksScores(Query):
    pass


class NextChallenge(Query):
    pass
