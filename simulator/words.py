"""From a typed line to the words that Alexa would have heard."""

import re
import unicodedata
from collections.abc import Container, Sequence
from functools import cache

from text_to_num import text2num
from unicode_rbnf import FormatPurpose, RbnfEngine

_DIGITS = re.compile(r"(?<![^\W_])(-?[0-9]{1,12}(?:\.[0-9]{1,6})?)(st|nd|rd|th|'?s)?(?![^\W_])")
_THOUSANDS = re.compile(r"(?<![0-9],)\b[0-9]{1,3}(?:,[0-9]{3})+\b")
_NUMBER_WORDS = re.compile(
    r"zero|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|\w+teen|twenty"
    r"|(thir|for|fif|six|seven|eigh|nine)ty|hundred|thousand|million|billion|minus|point"
)


@cache
def _speller() -> RbnfEngine:
    return RbnfEngine.for_language("en")


def _spelled(match: re.Match[str]) -> str:
    digits, suffix = match.groups()
    ordinal = suffix in ("st", "nd", "rd", "th")
    purpose = FormatPurpose.ORDINAL if ordinal else FormatPurpose.CARDINAL
    whole, _, fraction = digits.partition(".")
    words = _speller().format_number(int(whole), purpose).text.replace("-", " ")
    if fraction:
        words += f" point {_speller().format_number(int(fraction)).text}"
    plural = "" if ordinal or not suffix else "es" if words.endswith("x") else "s"
    return f" {words}{plural} "


def key(word: str) -> str:
    """A word as it is compared: "who's" and "whos" sound the same."""
    return re.sub(r"['-]", "", word)


def heard(line: str, vocabulary: Container[str]) -> list[str]:
    """Lower-case words with numbers spelled out. Hyphens survive only in words such as names."""
    text = unicodedata.normalize("NFKC", line).lower().replace("\u2019", "'").replace("&", " and ")
    text = "".join(c for c in text if unicodedata.category(c) != "Cf")
    text = _DIGITS.sub(_spelled, _THOUSANDS.sub(lambda m: m[0].replace(",", ""), text))
    text = "".join(c if c in "'-" or unicodedata.category(c)[0] in "LMN" else " " for c in text)
    words: list[str] = []
    for word in (word.strip("'-") for word in text.split()):
        parts = [part for part in word.split("-") if part]
        known = all(key(part) in vocabulary or is_number(part) for part in parts)
        words += parts if known and key(word) not in vocabulary else [word]
    return [word for word in words if word != "please"]


def is_number(word: str) -> bool:
    return bool(_NUMBER_WORDS.fullmatch(word))


def number(words: Sequence[str]) -> str | None:
    """What AMAZON.NUMBER would deliver: digits, "?" for a muddle, or None for no number at all."""
    if words[0] == "a" and words[1:2] in (["hundred"], ["thousand"]):
        words = ["one", *words[1:]]
    if not (is_number(words[0]) and is_number(words[-1])):
        return None
    if not all(is_number(word) or word == "and" for word in words):
        return None
    if words[0] == "minus" and len(words) > 1:
        return f"-{number(words[1:])}"
    try:
        return str(text2num(" ".join(words), "en"))
    except ValueError:
        if "and" in words:
            return None
        digits = [number([word]) or "?" for word in words] if len(words) > 1 else ["?"]
        return "?" if "?" in digits else "".join(digits)
