"""Understanding: fresh phrases and traps, through the local Echo and the whole skill."""

import argparse
from dataclasses import replace
from functools import cache
from pathlib import Path
from statistics import fmean
from typing import NamedTuple

from dice_game import languages
from dice_game.alexa.responses import MEMORY
from dice_game.dialog.table import Table
from dice_game.dialog.table.parts import History
from dice_game.languages import FALLBACK
from dice_game.storage import record
from simulator.dice import Dice, parse_faces
from simulator.locales import nearest
from tools.bench import conclude
from tools.bench.watched import watched_echo
from tools.paths import LANGUAGES

FOLDER = Path(__file__).with_name("phrases")
LEAST_RIGHT, LEAST_IN_OTHER_LANGUAGES = 0.85, 0.75

_OPEN, _PAIR = "open the dice game", "open the dice game|Sam and Jo"
SCENES = {  # what has been said, and the dice that it threw
    "welcome": (_OPEN, ""),
    "ready": (_PAIR, ""),
    "choice": (f"{_PAIR}|roll", "1 1 1 2 3 4"),
    "bust": (f"{_PAIR}|roll|roll", "1 1 1 2 3 4  2 3 4"),
    "offer": (f"{_PAIR}|roll|pass|roll|pass", "1 1 1 2 3 4  6 6 6 2 3 4"),
    "confirm": (f"{_PAIR}|roll|new game", "1 1 1 2 3 4"),
    "robot": (f"{_OPEN}|play against the computer|roll|pass", "1 1 1 2 3 4  2 3 4 4 6 6"),
    "hand": (f"{_OPEN}|play five dice|roll", "5 3 6 3 2"),
    "won": (f"{_PAIR}|roll", "1 1 1 1 1 1"),
}
# Other replies that give what was asked for.
AS_GOOD = {
    "score": ["leaderboard", "score for Sam", "where were we"],
    "where were we": ["score"],
    "whose turn is it": ["where were we"],
    "who won": ["score", "leaderboard"],
    "rules": ["what is this game"],
    "help": ["options"],
    "stop": ["pause", "exit"],
    "pause": ["stop"],
    "play again": ["roll", "new game"],
    "my stats": ["records"],
    "what did I roll": ["what did Sam roll"],
}


class Result(NamedTuple):
    changed: str  # the table, if the words changed it
    speech: str
    told: str  # its events and its question
    code: str

    def is_like(self, other: "Result") -> bool:
        same = self.speech == other.speech if self.code == other.code else self.told == other.told
        return self.changed == other.changed and bool(self.changed or same)


def rows(path: Path) -> list[list[str]]:
    lines = path.read_text("utf-8").splitlines()
    return [line.split("\t") for line in lines if not line.startswith("#")]


@cache
def result(scene: str, phrase: str, exact: bool = True, code: str = FALLBACK) -> Result:
    """Scenes and meanings are in English, so another language's reply is known by what it tells."""
    lines, faces = SCENES[scene]
    dice = Dice(parse_faces(faces), seed=1)
    echo, tables = watched_echo(dice)
    for line in lines.split("|"):
        echo.say(line)
    before, dice.script = _state(tables.table), None
    reply = replace(echo, exact=exact, locale=nearest(code)).say(phrase)
    told = reply.response.get("sessionAttributes", {}).get(MEMORY, [])[:2]
    after = _state(tables.table)
    return Result("" if after == before else after, reply.speech, str(told), code)


def _state(table: Table) -> str:
    return record.dumps(replace(table, history=History()))


def is_right(scene: str, meaning: str, phrase: str, code: str, *, exact: bool = False) -> bool:
    got = result(scene, phrase, exact, code)
    return any(got.is_like(result(scene, good)) for good in [meaning, *AS_GOOD.get(meaning, ())])


def is_sprung(scene: str, allowed: str, phrase: str, code: str) -> bool:
    got = result(scene, phrase, False, code)
    return bool(got.changed) and not (allowed != "-" and got.is_like(result(scene, allowed)))


def measure(code: str, own_phrases: Path | None, own_traps: Path | None) -> dict[str, bool]:
    folder = FOLDER if code == FALLBACK else FOLDER / code
    least = LEAST_RIGHT if code == FALLBACK else LEAST_IN_OTHER_LANGUAGES
    phrases = [(a, b, c) for a, b, c in rows(own_phrases or folder / "fresh.tsv")]
    traps = [(a, b, c) for a, b, c in rows(own_traps or folder / "traps.tsv")]
    missed = [row for row in phrases if not is_right(*row, code)]
    sprung = [row for row in traps if is_sprung(*row, code)]
    for scene, meaning, phrase in [
        *(missed if own_phrases else ()),
        *(sprung if own_traps else ()),
    ]:
        print(f"{scene}, {meaning}: {phrase} -> {result(scene, phrase, False, code).speech}")
    right = 1 - len(missed) / len(phrases)
    exactly = fmean(is_right(*row, code, exact=True) for row in phrases)
    wrong = sum(bool(result(scene, phrase, False, code).changed) for scene, _, phrase in missed)
    # Two writers often hit on the same words, so also count only what no wording has.
    known = {wording.lower() for _, wording in rows(LANGUAGES / code / "local" / "wordings.tsv")}
    unseen = [
        row
        for row in phrases
        if row[2].lower() not in known and not is_right(*row, code, exact=True)
    ]
    print(f"{code}: {len(unseen)} phrases are in neither the model nor the wordings: ", end="")
    print(f"{sum(row not in missed for row in unseen)} right.")
    return {
        f"{code}: {len(phrases)} model-written phrases: {right:.1%} right (at least {least:.0%}), "
        f"{exactly:.1%} with --exact; {wrong} made another change": right >= least,
        f"{code}: {len(traps)} traps: {len(sprung)} unwanted moves": not sprung,
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--phrases", type=Path, help="a set of your own, whose misses are listed")
    parser.add_argument("--traps", type=Path, help="a set of your own, likewise")
    parser.add_argument(
        "--language", choices=sorted(languages.LANGUAGES), help="of those, or to measure alone"
    )
    options, results = parser.parse_args(), dict[str, bool]()
    own = options.language or ((options.phrases or options.traps) and FALLBACK)
    for code in [own] if own else sorted(languages.LANGUAGES):
        results |= measure(code, options.phrases, options.traps)
    conclude(results)


if __name__ == "__main__":
    main()
