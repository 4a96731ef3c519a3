"""A device's results in the daily challenge. They do not grow with the days played."""

from typing import Self

from msgspec.structs import replace

from dice_game.dialog.protocol import Context
from dice_game.dialog.table import Table
from dice_game.dialog.table.parts import GameData
from dice_game.games.values import Value
from dice_game.play.ten_thousand.daily.calendar import HOUR, day_at, turnover

DAILY = "daily"  # the game's id
WEEK = 7
_SAME_CALENDAR = 12 * HOUR  # after a try begins, another language brings no new day for this long


class Try(Value, order=True):
    day: int
    score: int
    par: int
    streak: int


class AllTime(Value):
    best: int = 0
    longest: int = 0  # streak
    over: int = 0  # tries that beat par
    level: int = 0
    under: int = 0

    def counting(self, one: Try) -> "AllTime":
        return AllTime(
            max(self.best, one.score),
            max(self.longest, one.streak),
            self.over + (one.score > one.par),
            self.level + (one.score == one.par),
            self.under + (one.score < one.par),
        )


class Results(GameData, tag="results"):
    """The first four are of the latest try that was finished."""

    day: int = 0
    score: int = 0
    par: int = 0
    streak: int = 0
    offered: int = 0  # the latest day on which the challenge was suggested
    earlier: tuple[Try, ...] = ()  # in the order played, which a wrong clock may have upset
    before: AllTime = AllTime()  # without the latest try
    par_turns: tuple[int, ...] = ()  # of the latest try
    began: int = 0  # epoch seconds of the latest first throw
    turnover: int = 0  # in the locale of that throw

    @property
    def tries(self) -> tuple[Try, ...]:
        return (*self.earlier, Try(self.day, self.score, self.par, self.streak)) if self.day else ()

    @property
    def all_time(self) -> AllTime:
        return self.before.counting(self.tries[-1]) if self.day else self.before

    def today(self, now: int, locale: str) -> int:
        day, just_begun = day_at(now, turnover(locale)), 0 <= now - self.began < _SAME_CALENDAR
        return min(day, day_at(now, self.turnover)) if just_begun else day

    def is_played(self, now: int, locale: str) -> bool:
        """Today's; or tomorrow's, in a country where it has come already."""
        today = self.today(now, locale)
        return bool(self.on(today)) or (self.day == today + 1 and self.began <= now)

    def on(self, day: int) -> Try | None:
        return next((one for one in self.tries if one.day == day), None)

    def latest_until(self, day: int) -> Try | None:
        return max((one for one in self.tries if one.day <= day), default=None)

    def streak_to(self, day: int) -> int:
        one = self.on(day)
        return max(one.streak, self.streak_to(day - 1) + 1) if one else 0

    def streak_on(self, today: int) -> int:
        """It stands until a whole day has been missed."""
        return max(map(self.streak_to, (today - 1, today, today + 1)))

    def ended_streak(self, today: int) -> int:
        """The length of the latest, if it was of two days or more and yesterday was missed."""
        last = self.latest_until(today - 1)
        return last.streak if last and last.day < today - 1 and last.streak > 1 else 0

    def after_try(self, day: int, score: int, par_turns: tuple[int, ...]) -> Self:
        return replace(
            self,
            day=day,
            score=score,
            par=sum(par_turns),
            streak=self.streak_to(day - 1) + 1,
            earlier=self.tries[-WEEK:],
            before=self.all_time,
            par_turns=par_turns,
        )


def results(table: Table) -> Results:
    saved = table.saved_game(DAILY).data
    return saved if isinstance(saved, Results) else Results()


def today(table: Table, context: Context) -> int:
    return results(table).today(context.now, context.locale)


def is_played(table: Table, context: Context) -> bool:
    return results(table).is_played(context.now, context.locale)


def own_turns(table: Table) -> dict[int, int]:
    """What each turn of the saved try banked, by its number. One from 1.2.0 may lack some."""
    lines = table.saved_game(DAILY).sheet.lines
    return {line.round: line.gain for line in lines if line.is_turn}
