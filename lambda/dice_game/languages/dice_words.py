"""Reads the ways in which people name dice, from a language's lists of words."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from dice_game.dialog.parsing import EVERYTHING, Pick, Picks, Unheard


def plain(words: str) -> str:
    """In lower case and without accents, as every list of words here is written."""
    letters = unicodedata.normalize("NFKD", words.casefold())
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


class DiceWords(NamedTuple):
    numbers: Mapping[str, int]
    plurals: Mapping[str, int]  # "fives"
    counts: Mapping[str, int]  # "both", "triple"
    times: str  # this and those below are patterns. After a number, it makes that a count
    places: Mapping[str, int]  # by stem; -1 is the last
    ranks: Mapping[str, int]  # by stem
    die: str
    one_article: str  # so that what follows is one die, even in a plural's form
    many_article: str  # so that what follows is every such die, even in a singular's form
    other_article: str
    joining: str  # "and", "with"
    fillers: str
    every_die: str
    whole_hand: str

    def picks(self, phrases: Iterable[str]) -> Picks:
        texts = [re.sub(r"(\d)[.,](?= |$)", r"\1", plain(phrase)) for phrase in phrases]
        text = " ".join(texts).strip()
        if re.fullmatch(self.every_die, text):
            return EVERYTHING
        if re.fullmatch(self.whole_hand, text):
            return (Pick(count=None, as_hand=True),)
        reader = _Reader(self)
        try:
            for phrase in texts:
                reader.read_slot(re.findall(r"[^\s,]+", phrase))
        except ValueError:
            return Unheard.WORDS
        reader.end_group()
        return tuple(reader.found) or Unheard.WORDS


class _Reader:
    """A number waits, because only the next word shows whether it is a face or a count."""

    def __init__(self, words: DiceWords) -> None:
        self._words, self.found = words, list[Pick]()
        self._waiting: int | None = None
        self._count: int | None = None
        self._article = self._before = ""

    def read_slot(self, words: list[str]) -> None:
        """Two slots hide an "and", unless they part a count from its dice: "three", "fours"."""
        first = next((word for word in words if self._kind_of(word) != "fillers"), "")
        is_face = self._waiting == 1 or (self._waiting and self._article)
        if is_face or first not in self._words.plurals:
            self.end_group()
        for word in words:
            self._read(word)

    def _read(self, word: str) -> None:
        words, kind = self._words, self._kind_of(word)
        match kind:
            case "one_article" | "many_article" | "other_article":
                self._settle()
                self._article = kind
            case "joining":
                self.end_group()
            case "times" if self._waiting:
                self._count, self._waiting = self._waiting, None
            case "die" if self._waiting:
                raise ValueError('"two dice" does not say which')
            case "die" | "fillers":
                pass
            case _ if word in words.counts:
                self._settle()
                self._count = words.counts[word]
            case _:
                kind = self._name_die(word)
        still_a_place = self._before == "place" and kind in ("die", "joining")
        if kind != "fillers" and not still_a_place:
            self._before = kind

    def end_group(self) -> None:
        self._settle()
        if self._count:
            self.found.append(Pick(count=self._count))
        self._count, self._article = None, ""

    def _name_die(self, word: str) -> str:
        words = self._words
        place, rank = (_by_stem(word, stems) for stems in (words.places, words.ranks))
        if word in words.plurals:
            one = 1 if self._article == "one_article" else None
            self.found.append(Pick(words.plurals[word], self._count or self._waiting or one))
            self._count, self._waiting, self._article = None, None, ""
        elif numbers := self._numbers(word):
            if self._before == "place":
                raise ValueError('after a place, "two" could be a face, a place or a count')
            if self._before == "die":
                self.found += (Pick(place=number) for number in numbers)
                return "place"
            for number in numbers:
                self._settle()
                self._waiting = number
        elif place or rank:
            self._settle()
            self.found.append(Pick(place=place) if place else Pick(rank=rank))
            return "place"
        else:
            raise ValueError("not a die")
        return "face"

    def _settle(self) -> None:
        if self._waiting is not None:
            usual = None if self._article == "many_article" else 1
            self.found.append(Pick(self._waiting, self._count or usual))
            self._count, self._waiting, self._article = None, None, ""

    def _numbers(self, word: str) -> list[int]:
        """A spoken "one five" may arrive as 15."""
        if re.fullmatch(r"[0-9]{1,6}", word):
            return [int(word)] if "0" in word else [*map(int, word)]
        return [self._words.numbers[word]] if word in self._words.numbers else []

    def _kind_of(self, word: str) -> str:
        return next((kind for kind in _KINDS if re.fullmatch(getattr(self._words, kind), word)), "")


_KINDS = ("one_article", "many_article", "other_article", "joining", "times", "die", "fillers")


def _by_stem(word: str, stems: Mapping[str, int]) -> int:
    """An ending may add two letters."""
    found = (value for stem, value in stems.items() if re.fullmatch(f"{stem}[a-z.]{{0,2}}", word))
    return next(found, 0)
