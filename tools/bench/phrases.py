"""Understanding: what other writers would say, through the local Echo and the whole skill."""

import argparse
from collections import Counter
from pathlib import Path

from dice_game import languages
from dice_game.languages import FALLBACK
from tools.bench import conclude
from tools.bench.scenes import Verdict, is_sprung, judge, result

FOLDER = Path(__file__).with_name("phrases")
LEAST_RIGHT, LEAST_SPOKEN, MOST_WRONG, LEAST_TOLD = 0.80, 0.82, 0.06, 0.85

Row = tuple[str, str, str]


def rows(path: Path) -> list[Row]:
    lines = (line.split("\t") for line in path.read_text("utf-8").splitlines() if line[0] != "#")
    return [(scene, meaning, phrase) for scene, meaning, phrase in lines]


def shares(phrases: list[Row], code: str, *, listed: bool) -> dict[Verdict, float]:
    verdicts = Counter[Verdict]()
    for scene, meaning, phrase in phrases:
        verdicts[verdict := judge(scene, meaning, phrase, code)] += 1
        if listed and verdict is not Verdict.RIGHT:
            print(f"{verdict} ({meaning}): {phrase} -> {result(scene, phrase, code).speech}")
    return {verdict: verdicts[verdict] / len(phrases) for verdict in Verdict}


def figures(share: dict[Verdict, float]) -> str:
    asked, missed = share[Verdict.ASKED], share[Verdict.NOT_UNDERSTOOD]
    return (
        f"{share[Verdict.RIGHT]:.1%} right, {asked + missed:.1%} not understood "
        f"({asked:.1%} rightly asked about), {share[Verdict.WRONG]:.1%} wrong"
    )


def typed(phrases: list[Row], code: str, *, listed: bool) -> tuple[str, bool]:
    share = shares(phrases, code, listed=listed)
    met = share[Verdict.RIGHT] >= LEAST_RIGHT and share[Verdict.WRONG] <= MOST_WRONG
    targets = f"at least {LEAST_RIGHT:.0%} right, at most {MOST_WRONG:.0%} wrong"
    return f"model-written phrases: {figures(share)} ({targets})", met


def spoken(phrases: list[Row], code: str, *, listed: bool) -> tuple[str, bool]:
    share = shares(phrases, code, listed=listed)
    good = share[Verdict.RIGHT] + share[Verdict.ASKED]
    targets = f"at least {LEAST_SPOKEN:.0%} right or rightly asked, at most {MOST_WRONG:.0%} wrong"
    met = good >= LEAST_SPOKEN and share[Verdict.WRONG] <= MOST_WRONG
    return f"spoken phrases: {figures(share)} ({targets})", met


def cannot(phrases: list[Row], code: str, *, listed: bool) -> tuple[str, bool]:
    told = shares(phrases, code, listed=listed)[Verdict.RIGHT]
    figure = f"{told:.1%} told so or not understood (at least {LEAST_TOLD:.0%})"
    return f"things that the game cannot do: {figure}", told >= LEAST_TOLD


def traps(phrases: list[Row], code: str, *, listed: bool) -> tuple[str, bool]:
    sprung = [row for row in phrases if is_sprung(*row, code)]
    for scene, _, phrase in sprung if listed else ():
        print(f"sprung ({scene}): {phrase} -> {result(scene, phrase, code).speech}")
    return f"traps: {len(sprung)} made a change", not sprung


SETS = {"phrases": typed, "cannot": cannot, "traps": traps, "spoken": spoken}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    for name in SETS:
        parser.add_argument(
            f"--{name}", type=Path, help="a set of your own, whose misses are listed"
        )
    parser.add_argument(
        "--language", choices=sorted(languages.LANGUAGES), help="of those, or to measure alone"
    )
    options, results = vars(parser.parse_args()), dict[str, bool]()
    own = {name: options[name] for name in SETS if options[name]}
    only = options["language"] or (own and FALLBACK)
    for code in [only] if only else sorted(languages.LANGUAGES):
        kept = {name: path for name in SETS if (path := FOLDER / code / f"{name}.tsv").exists()}
        for name, path in (own or kept).items():
            phrases = rows(path)
            figure, met = SETS[name](phrases, code, listed=bool(own))
            results[f"{code}: {len(phrases)} {figure}"] = met
    conclude(results)


if __name__ == "__main__":
    main()
