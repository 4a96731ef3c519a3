"""Talk time: the seconds that espeak-ng takes over each reply, in whole games on a new device."""

import argparse
import re
import subprocess
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from statistics import fmean
from typing import NamedTuple

from dice_game.alexa.envelope import INTENT
from dice_game.games.game import Action
from dice_game.languages import language_for
from dice_game.strategy import Level
from simulator.dice import Dice
from simulator.echo import Exchange, Json
from simulator.locales import DEFAULT
from tools.bench import conclude
from tools.bench.watched import watched_echo

_WAV_HEADER, _BYTES_A_SECOND = 44, 2 * 22_050
_VOICES = {"en-US": "en-us", "de-DE": "de", "es-ES": "es", "es-MX": "es-419"}
_MOST_AGAINST_ENGLISH = 1.25
_GAMES_TO_COMPARE = 6


class Setting(NamedTuple):
    lines: tuple[str, ...]  # the last starts the game
    mean: float | None = None  # the targets, in seconds
    longest: float | None = None


SETTINGS = [
    Setting(("Sam and Jo",), mean=5.7),
    Setting(("two players",), mean=5.7),
    Setting(("expert on", "Sam and Jo"), mean=3.8),
    Setting(("expert on", "two players"), mean=3.8),
    Setting(("play the robot",), mean=7.2, longest=20),
    Setting(("Sam against the robot",), mean=7.2, longest=20),
    Setting(("play five dice against the robot",), longest=20),
    Setting(("play scorecard with Sam and Jo",), mean=6.5),
    Setting(("play pig with Sam and Jo",), mean=4),
]


def play(seed: int, lines: tuple[str, ...], locale: str = DEFAULT) -> list[Exchange]:
    """From the start of a game to its end. The people play as Robot would, on hard or on normal.

    They speak English whatever the locale, so that every language tells the same games.
    """
    echo, tables = watched_echo(Dice(seed=seed))

    def send(request: Json) -> Exchange:
        request["request"]["locale"] = locale
        return echo.send(request)

    exchanges = [[send(echo.envelope_for(line)) for line in lines][-1]]
    while game := tables.table.live_game:
        level = Level.HARD if seed % 2 else Level.NORMAL
        move = tables.table.game_type.robot_move(game, level)
        if move.places:
            dice = {"dice": {"value": "".join(str(game.dice[place]) for place in move.places)}}
            request = echo.envelope(INTENT, intent={"name": "RerollIntent", "slots": dice})
        elif move.box:
            request = echo.envelope_for(f"score {move.box.replace('_', ' ')}")
        else:
            request = echo.envelope_for(
                "fresh dice" if move.action is Action.FRESH else move.action
            )
        exchanges.append(send(request))
        if echo.asked == "confirm":
            exchanges.append(send(echo.envelope_for("yes")))
        assert tables.table.game != game, f"No move was made: {exchanges[-1].speech}"
    return exchanges


def seconds(exchange: Exchange) -> float:
    """The words and the pauses, but not the sound."""
    pauses = re.findall(
        r'<break time="(\d+)ms"', exchange.response["response"]["outputSpeech"]["ssml"]
    )
    locale = exchange.request["request"]["locale"]
    # The SSML keeps a voice from reading a sentence's last number as an ordinal; so must this.
    ordinals = language_for(locale).grammar.stops_make_ordinals
    words = re.sub(r"(?<=\d)\.(?!\d)", " .", exchange.speech) if ordinals else exchange.speech
    return _spoken(words, _VOICES[locale]) + sum(map(int, pauses)) / 1000


@cache
def _spoken(words: str, voice: str) -> float:
    wav = subprocess.check_output(["espeak-ng", "-v", voice, "--stdout", "--", words])
    return (len(wav) - _WAV_HEADER) / _BYTES_A_SECOND


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=40, help="for each setting")
    games, results = parser.parse_args().games, {}
    for lines, most_mean, most_longest in SETTINGS:
        replies = [exchange for seed in range(games) for exchange in play(seed, lines)]
        with ThreadPoolExecutor() as pool:
            times = list(pool.map(seconds, replies))
        mean, longest = fmean(times), max(times)
        print(f"The longest for {lines}: {replies[times.index(longest)].speech}")
        results[
            f"{', '.join(lines)}: mean {mean:.2f} s{_target(most_mean)}, "
            f"longest {longest:.1f} s{_target(most_longest)}, "
            f"{len(times) / games:.0f} replies and {sum(times) / games / 60:.1f} minutes a game"
        ] = mean <= (most_mean or mean) and longest <= (most_longest or longest)
    conclude(results | against_english(min(games, _GAMES_TO_COMPARE)))


def against_english(games: int) -> dict[str, bool]:
    def total(lines: tuple[str, ...], locale: str) -> float:
        replies = [exchange for seed in range(games) for exchange in play(seed, lines, locale)]
        with ThreadPoolExecutor() as pool:
            return sum(pool.map(seconds, replies))

    english, results = [total(setting.lines, DEFAULT) for setting in SETTINGS], {}
    for locale in [locale for locale in _VOICES if locale != DEFAULT]:
        times = [total(setting.lines, locale) for setting in SETTINGS]
        ratios = [time / usual for time, usual in zip(times, english, strict=True)]
        each = ", ".join(f"{ratio:.2f}" for ratio in ratios)
        line = (
            f"{locale} against English, in each setting: {each} (at most {_MOST_AGAINST_ENGLISH})"
        )
        results[line] = max(ratios) <= _MOST_AGAINST_ENGLISH
    return results


def _target(most: float | None) -> str:
    return f" (at most {most})" if most else ""


if __name__ == "__main__":
    main()
