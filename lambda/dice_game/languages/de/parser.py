"""The German that reaches the skill unresolved: names, and ways of naming dice."""

import re
from collections.abc import Iterable
from pathlib import Path

from dice_game.dialog.parsing import Picks, ShortAnswer
from dice_game.languages.dice_words import DiceWords, plain
from dice_game.languages.listed_parser import ListedParser

from .grammar import SMALL

_NUMBERS = {plain(word): number for number, word in enumerate(SMALL)} | {"zwo": 2, "fuenf": 5}
_ORDINALS = "erst zweit dritt viert funft sechst siebt acht neunt zehnt".split()
_FACES = {**_NUMBERS, **{str(face): face for face in range(1, 10)}}

_DICE = DiceWords(
    numbers=_NUMBERS,
    plurals={word + end: face for word, face in _FACES.items() for end in ("en", "er", "ern")}
    | {"asse": 1},
    counts={"beide": 2, "beiden": 2, "paar": 2, "parchen": 2, "drilling": 3, "dreierpasch": 3}
    | {"vierling": 4, "viererpasch": 4, "funfling": 5, "einmal": 1}
    | {f"{word}mal": count for word, count in _NUMBERS.items()},
    times="mal|gleichen?",
    places={f"{stem}e": at for at, stem in enumerate(_ORDINALS[:7], start=1)} | {"letzte": -1},
    ranks={"niedrigste": -1, "kleinste": -1, "hochste": 1, "grosste": 1},
    die="wue?rfel",
    one_article="ein|einen|den|meinen",
    many_article="alle",
    other_article="die|der|das|eine|einer|meine|diese",
    joining="und|mit",
    fillers="nur|nummer|noch",
    every_die="alles|alle( wue?rfel)?",
    whole_hand="(die |das |eine? )?((kleine |grosse )?strasse|(drei|3) paare|full house)",
)


def _regular(phrase: str) -> str:
    """One die is "den Dreier", but "den Dreien" is a dative plural, and "den 3." is a place."""
    phrase = re.sub(r"(?i)\bden (?=\w+(en|ern)\b)", "die ", phrase)
    place = r"(?i)(?<=den )([1-7])\.|\b([1-7])\.(?= w)"
    return re.sub(place, lambda found: f"{_ORDINALS[int(found[1] or found[2]) - 1]}en", phrase)


class GermanParser(ListedParser):
    dice_words = _DICE
    in_words = dict(enumerate(SMALL)) | {1000: "tausend", 5000: "fünftausend", 10000: "zehntausend"}
    other_counts = {stem: count for count, stem in enumerate(_ORDINALS[1:], start=2)}  # "zu dritt"
    short_answers = {
        "ja": ShortAnswer.YES,
        "nein": ShortAnswer.NO,
        **dict.fromkeys(("stopp", "stop", "abbrechen"), ShortAnswer.STOP),
        **dict.fromkeys(("wurfeln", "wurfle", "werfen"), ShortAnswer.ROLL),
        **dict.fromkeys(("schreiben", "passen", "werten"), ShortAnswer.PASS),
    }
    spellings = (
        (r"ph|v", "f"),
        (r"^chr", "kr"),
        (r"ck|c(?![eihy])", "k"),
        (r"[ae][iy]", "ai"),
        (r"ie|y", "i"),
        (r"(?<=[aeiou])h(?![aeiou])|(?<=t)h|(?<=[aou])e", ""),
        (r"dt", "t"),
    )
    talk = Path(__file__).with_name("talk.txt")
    conjunction = "und"
    titles = "onkel|tante|herr|frau|doktor|dr|cousin|cousine|kleine|kleiner|grosse|grosser"
    relatives = "oma|opa|omi|opi|uroma|uropa"
    parents = "mama|papa|mami|papi|mutti|vati"
    double_names = "hans (peter|jurgen|joachim)|karl heinz|(anna|eva) (lena|maria)|ann kathrin"
    possessives = "meine?|unsere?"
    articles = "der|die|den"
    speaker = "ich|mich|mir"
    commands = (
        "ja|nein|nee|ok|okay|stopp?|abbrechen|beenden|ende|hilfe|wurfeln|schreiben|werten|weiter"
        "|weitermachen|wiederholen|ruckgangig|spielstand"
    )
    player = "spieler|spielerin"
    robot = "robo|robot|roboter"

    def dice(self, phrases: Iterable[str]) -> Picks:
        return super().dice(map(_regular, phrases))

    def owner(self, name: str) -> str:
        return name.removesuffix("s").removesuffix("'")
