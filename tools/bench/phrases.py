"""Understanding: what other writers would say, through the local Echo and the whole skill."""

import argparse
from collections import Counter
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from dice_game import languages
from dice_game.languages import FALLBACK
from simulator.echo import Echo
from tools.bench import conclude
from tools.bench.scenes import Listener, Result, Verdict, is_sprung, judge, result

FOLDER = Path(__file__).with_name("phrases")
LEAST_RIGHT, MOST_WRONG = 0.87, 0.04
LEAST_SPOKEN, MOST_MISHEARD = 0.82, 0.06
LEAST_TOLD, LEAST_SUGGESTED = 0.85, 0.8


class Row(NamedTuple):
    scene: str
    meaning: str
    phrase: str


Tried = list[tuple[Row, Result]]


class Figure(NamedTuple):
    words: str
    met: bool
    misses: Tried


def rows(path: Path) -> list[Row]:
    lines = path.read_text("utf-8").splitlines()
    return [Row(*line.split("\t")) for line in lines if not line.startswith("#")]


def held_out(code: str) -> dict[str, list[Row]]:
    paths = {name: FOLDER / code / f"{name}.tsv" for name in SETS}
    return {name: rows(path) for name, path in paths.items() if path.exists()}


def _judged(tried: Tried) -> tuple[dict[Verdict, float], Tried]:
    """The share of each verdict, and the misses."""
    verdicts = [judge(row.scene, row.meaning, got) for row, got in tried]
    counts = Counter(verdicts)
    misses = [each for each, was in zip(tried, verdicts, strict=True) if was is not Verdict.RIGHT]
    return {verdict: counts[verdict] / len(tried) for verdict in Verdict}, misses


def _in_words(share: dict[Verdict, float]) -> str:
    asked, missed = share[Verdict.ASKED], share[Verdict.NOT_UNDERSTOOD]
    return (
        f"{share[Verdict.RIGHT]:.1%} right, {asked + missed:.1%} not understood "
        f"({asked:.1%} rightly asked about), {share[Verdict.WRONG]:.1%} wrong"
    )


def typed(tried: Tried) -> Figure:
    share, misses = _judged(tried)
    met = share[Verdict.RIGHT] >= LEAST_RIGHT and share[Verdict.WRONG] <= MOST_WRONG
    targets = f"at least {LEAST_RIGHT:.0%} right, at most {MOST_WRONG:.0%} wrong"
    return Figure(f"model-written phrases: {_in_words(share)} ({targets})", met, misses)


def spoken(tried: Tried) -> Figure:
    share, misses = _judged(tried)
    good = share[Verdict.RIGHT] + share[Verdict.ASKED]
    met = good >= LEAST_SPOKEN and share[Verdict.WRONG] <= MOST_MISHEARD
    targets = f"{LEAST_SPOKEN:.0%} right or rightly asked, at most {MOST_MISHEARD:.0%} wrong"
    return Figure(f"spoken phrases: {_in_words(share)} (at least {targets})", met, misses)


def cannot(tried: Tried) -> Figure:
    share, misses = _judged(tried)
    told = share[Verdict.RIGHT]
    figure = f"{told:.1%} told so or not understood (at least {LEAST_TOLD:.0%})"
    return Figure(f"things that the game cannot do: {figure}", told >= LEAST_TOLD, misses)


def traps(tried: Tried) -> Figure:
    sprung = [(row, got) for row, got in tried if is_sprung(row.scene, row.meaning, got)]
    return Figure(f"traps: {len(sprung)} made a change", not sprung, sprung)


def suggestions(tried: Tried) -> Figure:
    wrong = [(r, got) for r, got in tried if judge(r.scene, r.meaning, got) is not Verdict.ASKED]
    right = 1 - len(wrong) / len(tried)
    figure = f"{right:.0%} right (at least {LEAST_SUGGESTED:.0%})"
    return Figure(f"suggestions: {figure}", right >= LEAST_SUGGESTED, wrong)


SETS = {"phrases": typed, "cannot": cannot, "traps": traps, "spoken": spoken}


def measure(
    sets: Mapping[str, Mapping[str, list[Row]]], listener: Listener = Echo.say, *, listed: bool
) -> dict[str, bool]:
    """Each figure for each language's sets, and whether it meets its target."""
    groups = [
        (code, SETS[name], [(row, result(row.scene, row.phrase, code, listener)) for row in some])
        for code in sets
        for name, some in sets[code].items()
    ]
    asked_about = [(row, got) for *_, tried in groups for row, got in tried if got.if_agreed]
    results = {}
    for code, figure_of, tried in [*groups, ("all", suggestions, asked_about)]:
        if tried:
            figure = figure_of(tried)
            results[f"{code}: {len(tried)} {figure.words}"] = figure.met
            for row, got in figure.misses if listed else ():
                print(f"{code}, {row.scene} ({row.meaning}): {row.phrase} -> {got.speech}")
    return results


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    for name in SETS:
        parser.add_argument(
            f"--{name}", type=Path, help="a set of your own, whose misses are listed"
        )
    parser.add_argument(
        "--language", choices=sorted(languages.LANGUAGES), help="of those, or to measure alone"
    )
    options = vars(parser.parse_args())
    own = {name: rows(options[name]) for name in SETS if options[name]}
    only = options["language"] or (own and FALLBACK)
    codes = [only] if only else sorted(languages.LANGUAGES)
    conclude(measure({code: own or held_out(code) for code in codes}, listed=bool(own)))


if __name__ == "__main__":
    main()
