"""From a typed line to the words that Alexa would have heard."""

import re
import unicodedata
from collections.abc import Container, Mapping, Sequence
from functools import cached_property, lru_cache
from itertools import groupby, pairwise
from typing import Any

from text_to_num.transforms import text2num
from unicode_rbnf import FormatPurpose, RbnfEngine

_DIGITS = re.compile(
    r"(?<![^\W_])(-?[0-9]{1,12}(?:\.[0-9]{1,6})?)(st|nd|rd|th|'?s)?(?![^\W_])", re.I
)
_INITIALS = re.compile(r"\W*[A-Z]{2}(?:\W+[A-Z]{2})*\W*")


class Word(str):
    """In lower case, but mindful of how it was typed."""

    typed = ""
    capitalised = False  # in mid-sentence, as a name would be
    before_comma = False
    seated = False  # it is the name of someone at the table

    def as_name(self) -> str:
        """A capital after the first letter is meant: TJ, or McKay."""
        inner = self.typed[1:] != self.typed[1:].lower()
        return self.typed if inner and (len(self) <= 3 or not self.typed.isupper()) else str(self)


@lru_cache(maxsize=8192)
def key(word: str) -> str:
    """A word as it is compared: "who's" and "whos" sound the same, and accents may be left out."""
    letters = unicodedata.normalize("NFD", word.replace("ß", "ss"))
    return re.sub("['\u0300-\u036f-]", "", letters)


def is_capitalised(word: str) -> bool:
    """A word that was respelt is no longer as it was typed."""
    return isinstance(word, Word) and word.capitalised


def is_seated(word: str) -> bool:
    return isinstance(word, Word) and word.seated


def has_capital(word: str) -> bool:
    return isinstance(word, Word) and word.typed[0].isupper()


def is_before_comma(word: str) -> bool:
    return isinstance(word, Word) and word.before_comma


def clauses(said: Sequence[str]) -> list[list[str]]:
    ends = [at + 1 for at, word in enumerate(said[:-1]) if is_before_comma(word)]
    return [[*said[start:end]] for start, end in pairwise([0, *ends, len(said)])]


class Words:
    """One language's words, as `words` in its file in languages/ describes them."""

    def __init__(self, code: str, settings: Mapping[str, Any]) -> None:
        self._code, self._settings = code, settings
        self.conjunctions: list[str] = settings["and"].split()
        self.articles: list[str] = settings["articles"].split()
        self.ones: list[str] = settings["ones"].split()
        self.please: str = settings["please"]
        self._number_words = re.compile(settings["numbers"], re.VERBOSE)
        mark = f"[{settings['thousands']}]"
        self._thousands = re.compile(rf"(?<![0-9]{mark})\b[0-9]{{1,3}}(?:{mark}[0-9]{{3}})+\b")

    def heard(self, line: str, vocabulary: Container[str]) -> list[str]:
        """Lower-case words with numbers spelled out. Hyphens survive only in words like names."""
        words: list[Word] = []
        for typed in (token.strip("'-") for token in self._tidied(line).split()):
            if typed == ",":
                for last in words[-1:]:
                    last.before_comma = True
                continue
            parts = [part for part in typed.split("-") if part]
            known = all(self._is_known(part.lower(), vocabulary) for part in parts)
            for part in parts if known and key(typed.lower()) not in vocabulary else [typed]:
                word = Word(self._respelt(part.lower(), vocabulary))
                word.typed = part
                if words and self._settings["capitals_mark_names"]:
                    word.capitalised = part[0].isupper() and len(part) > 1
                words.append(word)
        return [word for word in words if word != self.please]

    def is_list(self, span: Sequence[str]) -> bool:
        commas = map(is_before_comma, span[:-1])
        return any(word in self.conjunctions for word in span) or any(commas)

    def is_ordinary(self, word: str) -> bool:
        return word.removesuffix("'s") in self._dictionary

    def is_number(self, word: str) -> bool:
        return bool(self._number_words.fullmatch(word))

    def written(self, span: Sequence[str]) -> str:
        """As a custom slot arrives: "3 pairs", "the first 1", "10000"."""
        runs = ((numeric, [*run]) for numeric, run in groupby(span, self.is_number))
        return " ".join(self._digits(run) if numeric else " ".join(run) for numeric, run in runs)

    def number(self, words: Sequence[str]) -> str | None:
        """What AMAZON.NUMBER would deliver: digits, "?" for a muddle, or None for no number."""
        if one := self._settings["article_as_one"].get(" ".join(words[:2])):
            words = [one, *words[1:]]
        if not (self.is_number(words[0]) and self.is_number(words[-1])):
            return None
        if not all(self.is_number(word) or word in self.conjunctions for word in words):
            return None
        if words[0] == self._settings["minus"] and len(words) > 1:
            return f"-{self.number(words[1:])}"
        try:
            return self._read(words)
        except ValueError:
            if any(word in self.conjunctions for word in words):
                return None
            digits = [self.number([word]) or "?" for word in words] if len(words) > 1 else ["?"]
            return "?" if "?" in digits else "".join(digits)

    def _read(self, words: Sequence[str]) -> str:
        text = " ".join(words)
        for pattern, replacement in self._settings["for_text2num"].items():
            text = re.sub(pattern, replacement, text)
        return str(text2num(text, self._code))

    def _tidied(self, line: str) -> str:
        text = unicodedata.normalize("NFKC", line).replace("\u2019", "'")
        text = _visible(text).replace("&", f" {self.conjunctions[0]} ")
        if text.isupper() and not _INITIALS.fullmatch(text):
            text = text.lower()  # caps lock says nothing about names
        text = re.sub(r"\b([1-9]|20)[kK]\b", r"\g<1>000", text)
        text = self._thousands.sub(lambda digits: re.sub(r"\D", "", digits[0]), text)
        for pattern, replacement in self._settings["before_numbers"].items():
            text = re.sub(pattern, replacement, text, flags=re.IGNORECASE)
        text = _DIGITS.sub(self._spelled, text)
        for pattern, replacement in self._settings["after_numbers"].items():
            text = re.sub(pattern, replacement, text, flags=re.IGNORECASE)
        text = "".join(
            c if c in "',-" or unicodedata.category(c)[0] in "LMN" else " " for c in text
        )
        return text.replace(",", " , ")

    def _respelt(self, word: str, vocabulary: Container[str]) -> str:
        """As a keyboard without accents has it: "wuerfeln". A name is left as it is."""
        respelt = word
        for typed, meant in self._settings["without_accents"].items():
            respelt = respelt.replace(typed, meant)
        meant = self._is_known(respelt, vocabulary)
        return (
            respelt if meant and (self.is_number(respelt) or key(word) not in vocabulary) else word
        )

    def _is_known(self, word: str, vocabulary: Container[str]) -> bool:
        return key(word) in vocabulary or self.is_number(word)

    def _spelled(self, match: re.Match[str]) -> str:
        digits, suffix = match.groups()
        ordinal = (suffix or "").lower() in ("st", "nd", "rd", "th")
        purpose = FormatPurpose.ORDINAL if ordinal else FormatPurpose.CARDINAL
        whole, _, fraction = digits.partition(".")
        words = self._in_words(int(whole), purpose)
        if fraction:
            words += f" point {self._in_words(int(fraction), FormatPurpose.CARDINAL)}"
        plural = "" if ordinal or not suffix else "es" if words.endswith(("x", "s")) else "s"
        return f" {words}{plural} "

    def _in_words(self, number: int, purpose: FormatPurpose) -> str:
        counting = ["spellout-numbering"] if purpose is FormatPurpose.CARDINAL else None
        text = self._speller.format_number(number, purpose, counting).text
        return _visible(text).replace("-", " ")

    def _digits(self, run: list[str]) -> str:
        """Faces named one after another stay apart."""
        try:
            return self._read(run)
        except ValueError:
            return " ".join(self.number([word]) or word for word in run)

    @cached_property
    def _speller(self) -> RbnfEngine:
        return RbnfEngine.for_language(self._code)

    @cached_property
    def _dictionary(self) -> Container[str]:
        from spellchecker import SpellChecker

        return SpellChecker(self._code, distance=1).word_frequency.dictionary


def _visible(text: str) -> str:
    return "".join(c for c in text if unicodedata.category(c) != "Cf")
