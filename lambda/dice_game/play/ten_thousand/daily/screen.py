"""The daily challenge, on a screen."""

from collections.abc import Mapping
from datetime import date

from dice_game.games.game import Events
from dice_game.games.ten_thousand.daily import TURNS, twist_of
from dice_game.games.ten_thousand.engine import TenThousand
from dice_game.play.ten_thousand.daily.answers import is_played, today, week
from dice_game.play.ten_thousand.daily.commands import AlreadyPlayed
from dice_game.play.ten_thousand.daily.queries import DaysScore
from dice_game.play.ten_thousand.daily.results import DAILY, own_turns, results
from dice_game.play.ten_thousand.screen import TenThousandScreen
from dice_game.screens.controls import Control
from dice_game.screens.game_screen import Board, Figure, Figures
from dice_game.speech.voice import Voice

_UNKNOWN = Figure("\N{EN DASH}")


class DailyScreen(TenThousandScreen):
    def subtitle(self, game: TenThousand, voice: Voice) -> str:
        turn = voice.say("screen.daily.turn", number=game.round, turns=TURNS)
        twist = voice.say(f"screen.twist.{twist_of(game.rules)}")
        return f"{turn} · {twist}"

    def board(self, game: TenThousand, voice: Voice) -> Board:
        return _result(voice) if game.winners else super().board(game, voice)

    def instead(self, events: Events, voice: Voice) -> Board | None:
        asked = AlreadyPlayed() in events or (DaysScore() in events and is_played(voice))
        in_sight = voice.table.game_id == DAILY and not (voice.table.live_game or voice.set_up)
        return _result(voice) if asked and not in_sight else None

    def tiles(self, tile: Control, voice: Voice) -> list[Control]:
        played = tile._replace(caption=voice.say("screen.daily.reopen"))
        return [played if is_played(voice) else tile]


def _result(voice: Voice) -> Board:
    last = results(voice.table)
    headline = voice.say("screen.daily.result", score=last.score, par=last.par)
    days = last.streak_on(today(voice))
    streak = voice.say("screen.daily.streak" if days else "screen.daily.no_streak", count=days)
    title = f"{voice.say('screen.title')} · {voice.game_name(DAILY)}"
    return Board(
        headline,
        streak,
        [],
        banner=voice.say("screen.daily.done"),
        tables=(_turns(voice), _week(voice)) if last.par_turns else (_week(voice),),
        share=f"{title}\n{date.fromordinal(last.day)}: {headline}\n{streak}",
    )


def _turns(voice: Voice) -> Figures:
    own, par = own_turns(voice.table), results(voice.table).par_turns
    columns = {str(turn): (own.get(turn), points) for turn, points in enumerate(par, start=1)}
    return _beside_par(voice.say("screen.daily.turns"), columns, voice)


def _week(voice: Voice) -> Figures:
    columns: dict[str, tuple[int | None, int | None]] = {}
    for day in week(voice):
        one, name = results(voice.table).on(day), date.fromordinal(day).isoweekday()
        columns[voice.say(f"short_weekday.{name}")] = (one.score, one.par) if one else (None, None)
    return _beside_par(voice.say("screen.daily.week"), columns, voice)


def _beside_par(
    heading: str, columns: Mapping[str, tuple[int | None, int | None]], voice: Voice
) -> Figures:
    """Points are gold where they reached par."""

    def figure(points: int | None, par: int | None = None) -> Figure:
        if points is None:
            return _UNKNOWN
        gold = par is not None and points >= max(par, 1)
        return Figure(voice.language.grammar.digits(points), gold)

    return (
        (Figure(heading), *map(Figure, columns)),
        (Figure(voice.say("screen.daily.you")), *(figure(*both) for both in columns.values())),
        (Figure(voice.say("screen.daily.par")), *(figure(par) for _, par in columns.values())),
    )
