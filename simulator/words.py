"""From a typed line to the words that Alexa would have heard."""

import re
import unicodedata
from collections.abc import Container, Sequence
from functools import cache
from itertools import groupby

from text_to_num import text2num
from unicode_rbnf import FormatPurpose, RbnfEngine

_DIGITS = re.compile(
    r"(?<![^\W_])(-?[0-9]{1,12}(?:\.[0-9]{1,6})?)(st|nd|rd|th|'?s)?(?![^\W_])", re.I
)
_INITIALS = re.compile(r"\W*[A-Z]{2}(?:\W+[A-Z]{2})*\W*")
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
    ordinal = (suffix or "").lower() in ("st", "nd", "rd", "th")
    purpose = FormatPurpose.ORDINAL if ordinal else FormatPurpose.CARDINAL
    whole, _, fraction = digits.partition(".")
    words = _speller().format_number(int(whole), purpose).text.replace("-", " ")
    if fraction:
        words += f" point {_speller().format_number(int(fraction)).text}"
    plural = "" if ordinal or not suffix else "es" if words.endswith("x") else "s"
    return f" {words}{plural} "


class Word(str):
    """In lower case, but mindful of how it was typed."""

    typed = ""
    capitalised = False  # in mid-sentence, as a name would be
    before_comma = False

    def as_name(self) -> str:
        """A capital after the first letter is meant: TJ, or McKay."""
        inner = self.typed[1:] != self.typed[1:].lower()
        return self.typed if inner and (len(self) <= 3 or not self.typed.isupper()) else str(self)


def key(word: str) -> str:
    """A word as it is compared: "who's" and "whos" sound the same."""
    return word.replace("'", "").replace("-", "")


def heard(line: str, vocabulary: Container[str]) -> list[str]:
    """Lower-case words with numbers spelled out. Hyphens survive only in words such as names."""
    text = unicodedata.normalize("NFKC", line).replace("\u2019", "'").replace("&", " and ")
    text = "".join(c for c in text if unicodedata.category(c) != "Cf")
    if text.isupper() and not _INITIALS.fullmatch(text):
        text = text.lower()  # caps lock says nothing about names
    text = re.sub(r"\b([1-9]|20)[kK]\b", r"\g<1>000", text)
    text = _DIGITS.sub(_spelled, _THOUSANDS.sub(lambda m: m[0].replace(",", ""), text))
    text = re.sub(r"(?i)\b(player\s+\w+)\s*'s\b", r"\1", text)  # a number slot takes no "'s"
    text = "".join(c if c in "',-" or unicodedata.category(c)[0] in "LMN" else " " for c in text)
    words: list[Word] = []
    for typed in (token.strip("'-") for token in text.replace(",", " , ").split()):
        parts = [part for part in typed.split("-") if part]
        if typed == ",":
            for last in words[-1:]:
                last.before_comma = True
            continue
        known = all(key(part.lower()) in vocabulary or is_number(part.lower()) for part in parts)
        for part in parts if known and key(typed.lower()) not in vocabulary else [typed]:
            word = Word(part.lower())
            word.typed, word.capitalised = part, bool(words) and part[0].isupper() and len(part) > 1
            words.append(word)
    return [word for word in words if word != "please"]


def is_capitalised(word: str) -> bool:
    """A word that was respelt is no longer as it was typed."""
    return isinstance(word, Word) and word.capitalised


def is_list(span: Sequence[str]) -> bool:
    return "and" in span or any(isinstance(w, Word) and w.before_comma for w in span[:-1])


def is_english(word: str) -> bool:
    return word.removesuffix("'s") in _dictionary()


@cache
def _dictionary() -> Container[str]:
    from spellchecker import SpellChecker

    return SpellChecker(distance=1).word_frequency.dictionary


def written(span: Sequence[str]) -> str:
    """As a custom slot arrives: "3 pairs", "the first 1", "10000"."""
    runs = groupby(span, is_number)
    return " ".join(_digits([*run]) if numeric else " ".join(run) for numeric, run in runs)


def _digits(run: list[str]) -> str:
    """Faces named one after another stay apart."""
    try:
        return str(text2num(" ".join(run), "en"))
    except ValueError:
        return " ".join(number([word]) or word for word in run)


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
