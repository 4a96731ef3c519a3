"""The daily challenge's results, in words."""

from datetime import date
from itertools import count

from msgspec.structs import astuple

from dice_game.play.ten_thousand.daily import queries
from dice_game.play.ten_thousand.daily.calendar import HOUR
from dice_game.play.ten_thousand.daily.results import WEEK, own_turns, results
from dice_game.speech.voice import Renderers, Voice, joined

_WORTH_TELLING = 300  # points that one turn won or lost against par


def today(voice: Voice) -> int:
    return results(voice.table).today(voice.now, voice.language.grammar.locale)


def is_played(voice: Voice, hours_ahead: int = 0) -> bool:
    then = voice.now + hours_ahead * HOUR
    return results(voice.table).is_played(then, voice.language.grammar.locale)


def result(voice: Voice) -> str:
    """Of the try that has just ended."""
    last = results(voice.table)
    score, par, beaten = last.score, last.par, last.earlier and last.score > last.before.best
    return joined(
        voice.say(
            "daily.over_par"
            if score > par
            else "daily.under_par"
            if score < par
            else "daily.on_par",
            score=score,
            par=par,
        ),
        voice.say("daily.new_best", points=last.before.best) if beaten else _deciding_turn(voice),
        _new_streak(voice),
    )


def _deciding_turn(voice: Voice) -> str:
    last, own = results(voice.table), own_turns(voice.table)
    sign = (last.score > last.par) - (last.score < last.par)
    gaps = {turn: sign * (own[turn] - last.par_turns[turn - 1]) for turn in own}
    turn = max(gaps, key=gaps.__getitem__)
    if voice.brief or gaps[turn] < _WORTH_TELLING:
        return ""
    return voice.say(
        "daily.turn_won" if sign > 0 else "daily.turn_lost", number=turn, points=gaps[turn]
    )


def _new_streak(voice: Voice) -> str:
    last = results(voice.table)
    if ended := last.ended_streak(last.day):
        return voice.say("daily.streak.after_end", days=ended)
    _, longest, *tries = astuple(last.before)
    if last.streak > longest > 1 and sum(tries) > longest:  # a first run beats itself every day
        return voice.say("daily.streak.longest", days=last.streak)
    if last.streak % WEEK == 0:
        return voice.say("daily.streak.weeks", count=last.streak // WEEK)
    return voice.say("daily.streak", count=last.streak)


def _streak(query: queries.Streak, voice: Voice) -> str:
    last, day = results(voice.table), today(voice)
    if days := last.streak_on(day):
        at_stake = not (is_played(voice) or voice.following or voice.table.live_game)
        return joined(voice.say("Streak", count=days), voice.say("Streak.keep") if at_stake else "")
    ended = last.ended_streak(day)
    return voice.say("Streak.ended" if ended else "Streak.over", days=ended)


def _longest(query: queries.LongestStreak, voice: Voice) -> str:
    days = results(voice.table).all_time.longest
    return voice.say("LongestStreak" if days else "daily.none_yet", count=days)


def _best(query: queries.BestTry, voice: Voice) -> str:
    last = results(voice.table)
    return voice.say("BestTry" if last.day else "daily.none_yet", points=last.all_time.best)


def _against_par(query: queries.AgainstPar, voice: Voice) -> str:
    ever = results(voice.table).all_time
    ways = {"over": ever.over, "level": ever.level, "under": ever.under}
    each = [voice.say(f"par.{way}", count=tries) for way, tries in ways.items() if tries]
    return voice.say("AgainstPar" if each else "daily.none_yet", results=each)


def days_score(query: queries.DaysScore, voice: Voice) -> str:
    one = results(voice.table).on(today(voice) - query.days_ago)
    if one is None:
        return voice.say("DaysScore.missed" if query.days_ago else "DaysScore.not_yet")
    return voice.say(
        "DaysScore.yesterday" if query.days_ago else "DaysScore", score=one.score, par=one.par
    )


def _week(query: queries.WeeksScores, voice: Voice) -> str:
    days = [
        voice.say("WeeksScores.day", day=_weekday(one.day, voice), score=one.score, par=one.par)
        for one in filter(None, map(results(voice.table).on, week(voice)))
    ]
    return joined(*days) or voice.say("WeeksScores.none")


def week(voice: Voice) -> range:
    last = today(voice)
    return range(last - WEEK + 1, last + 1)


def _weekday(day: int, voice: Voice) -> str:
    return voice.say(f"weekday.{date.fromordinal(day).isoweekday()}")


def next_challenge(query: queries.NextChallenge, voice: Voice) -> str:
    hours = next(hours for hours in count() if not is_played(voice, hours))
    return voice.say("NextChallenge" if hours else "NextChallenge.waiting", count=hours)


RENDERERS: Renderers = {
    queries.Streak: _streak,
    queries.LongestStreak: _longest,
    queries.BestTry: _best,
    queries.AgainstPar: _against_par,
    queries.DaysScore: days_score,
    queries.WeeksScores: _week,
    queries.NextChallenge: next_challenge,
}
