"""The daily challenge's calendar, and a device's results. A day is a date's ordinal."""

from dataclasses import replace
from datetime import UTC, datetime, timedelta

from dice_game.dialog.protocol import Context
from dice_game.dialog.table import Table
from dice_game.dialog.table.parts import GameData
from dice_game.games.frozen import frozen

DAILY = "daily"  # the game's id

# The hour, after midnight UTC, at which a country's day turns over. Each is in the small hours
# across the mainland, summer and winter, so no time zone need be asked for.
_TURNOVER = {"US": 9, "CA": 8, "GB": 3, "AU": -7, "DE": 2, "ES": 2, "MX": 9, "IN": -2}
_ELSEWHERE = 3


def day_at(now: int, locale: str) -> int:
    hours = _TURNOVER.get(locale.partition("-")[2].upper(), _ELSEWHERE)
    return (datetime.fromtimestamp(now, UTC) - timedelta(hours=hours)).toordinal()


def today(context: Context) -> int:
    return day_at(context.now, context.locale)


@frozen
class Results(GameData):
    """Of the latest try that was finished."""

    day: int = 0
    score: int = 0
    par: int = 0
    streak: int = 0
    offered: int = 0  # the latest day on which the challenge was suggested

    def after_try(self, day: int, score: int, par: int) -> "Results":
        streak = self.streak + 1 if day == self.day + 1 else 1
        return replace(self, day=day, score=score, par=par, streak=streak)

    def streak_on(self, today: int) -> int:
        return self.streak if today <= self.day + 1 else 0


def results(table: Table) -> Results:
    saved = table.saved_game(DAILY).data
    return saved if isinstance(saved, Results) else Results()
