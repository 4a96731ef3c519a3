"""The invocation names that a deploy is given, and Amazon's rules for them."""

import argparse
import re
import unicodedata

from dice_game.dialog.table.names import WAKE_WORDS
from dice_game.languages import FALLBACK, LANGUAGES
from simulator.recognition.model import read_yaml
from tools.paths import MODEL_SOURCES

# The setting for each language.
SETTINGS = {
    code: "invocation-name" if code == FALLBACK else f"invocation-name-{code}" for code in LANGUAGES
}
_WORD = re.compile(r"[^\W\d_]+('[^\W\d_]+)?|[^\W\d_]\.")
_SHORTEST, _LONGEST = 2, 50


def given(options: argparse.Namespace) -> dict[str, str]:
    """By language, as Amazon writes them."""
    typed = {code: getattr(options, name.replace("-", "_")) for code, name in SETTINGS.items()}
    return {code: _tidied(name) for code, name in typed.items() if name}


def problems(names: dict[str, str]) -> list[str]:
    faults = [
        f"Mend {SETTINGS[code].upper().replace('-', '_')}: Amazon allows no name that {fault}."
        for code, name in names.items()
        if (fault := _fault(name, code))
    ]
    if names.get("en", "").startswith("the "):
        faults.append('Leave "the" off INVOCATION_NAME: the skill says that before its name.')
    return faults


def _tidied(name: str) -> str:
    return " ".join(unicodedata.normalize("NFC", name).replace("\u2019", "'").lower().split())


def _fault(name: str, code: str) -> str:
    rules, words = read_yaml(MODEL_SOURCES / f"{code}.yaml")["invocation_rules"], name.split()
    if not _SHORTEST <= len(name) <= _LONGEST:
        return f"has under {_SHORTEST} characters, or over {_LONGEST}"
    if not all(map(_WORD.fullmatch, words)):
        return "has digits or symbols. Spell numbers out, and write initials as in a. b. c"
    if len(words) == 1 and not rules.get("compounds"):
        return "is one word"
    for word in words:
        if word.removesuffix("'s") in (*WAKE_WORDS, "skill", "app", *rules["never"].split()):
            return f'has "{word}", which is a word for waking Alexa or opening a skill'
        if len(words) == 2 and word in rules["not_in_two_words"].split():
            return f'is two words, one of them "{word}"'
    return ""
