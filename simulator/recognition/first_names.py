"""A stand-in for AMAZON.FirstName: what it takes, and which words sound like names."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from importlib import import_module
from itertools import groupby, pairwise
from typing import Any

from dice_game.dialog.parsing import Parser
from dice_game.dialog.table.names import WAKE_WORDS
from simulator.recognition.slot_types import Filler, Filling
from simulator.recognition.words import (
    Word,
    Words,
    has_capital,
    is_before_comma,
    is_capitalised,
    key,
)

_DOUBT = 3  # for each word


class FirstNames:
    def __init__(self, words: Words, parser: Parser, builtins: Mapping[str, Any]) -> None:
        self._words, self._parser, self._lists = words, parser, builtins["name_lists"]
        self.never = set[str](key(builtins["never_names"]).split())
        self.swallowed = {*builtins["swallowed"].split(), *WAKE_WORDS}  # a name slot takes these

    def filler(self, *, several: bool) -> Filler:
        conjunctions = self._words.conjunctions

        def fill(span: list[str]) -> Filling | None:
            spare = [word for word, then in pairwise(span) if self._introduces(word, then)]
            spare += self._surnames(span) if several else []
            names = [w for w in span if w not in conjunctions and not any(w is s for s in spare)]
            if span[0] in conjunctions or span[-1] in conjunctions:
                return None
            if not several and (len(span) > 2 or len(names + spare) < len(span)):
                return None
            # "Sam A" is a name, where "a Sam" is not.
            keys = {key(word) for word in names if word != "a" or word is span[0]}
            if keys & self.never or any(map(self._words.is_number, names)):
                return None
            if not several and len(span) > 1 and keys & self.swallowed:
                return None
            values = [{"value": value} for value in self._values(span)]
            return Filling(values, span, _DOUBT * len(names), names)

        return fill

    def mark(self, said: Sequence[str], seated: Sequence[str]) -> None:
        """The names at the table are names, however they are typed."""
        known = key(" ".join(seated).lower()).split()
        for word in said:
            forms = (word.removesuffix("'s"), self._parser.owner(word))
            if isinstance(word, Word) and any(key(form) in known for form in forms):
                word.capitalised = word.seated = True

    def is_first_name(self, word: str) -> bool:
        name = key(word.removesuffix("'s"))
        return self._parser.is_relative(name) or name in self._common

    def is_meant_as_name(self, word: str) -> bool:
        """Without their capitals, Victory and Early are only words."""
        is_word = self._words.is_ordinary(word) and not has_capital(word)
        is_relative = self._parser.is_relative(key(word.removesuffix("'s")))
        return is_relative or (self.is_first_name(word) and not is_word)

    def is_familiar(self, word: str) -> bool:
        """A first name, or what goes with one."""
        return self.is_first_name(word) or len(word) == 1 or self._parser.goes_with_names(word)

    def is_namelike(self, word: str) -> bool:
        """Familiar; or given a capital in mid-sentence; or no ordinary word at all."""
        if word in self.swallowed or is_capitalised(word):
            return True
        return self.is_familiar(word) or not self._words.is_ordinary(word)

    def _introduces(self, word: str, following: str) -> bool:
        """As in "my mum" and "la abuela"."""
        parser = self._parser
        return parser.is_relative(following) and " " not in parser.name(f"{word} {following}")

    def _surnames(self, span: list[str]) -> list[str]:
        """With commas and capitals, any words can follow a first name: "Ann Best, Bo de Lys"."""
        people: list[list[str]] = [[]]
        for word in span if any(map(is_before_comma, span[:-1])) else ():
            if word not in self._words.conjunctions:
                people[-1].append(word)
            if word in self._words.conjunctions or is_before_comma(word):
                people.append([])
        full = (name for name in people if name[1:] and has_capital(name[-1]))
        return [word for name in full if self.is_first_name(name[0]) for word in name[1:]]

    def _values(self, span: list[str]) -> list[str]:
        """Alexa divides a list only at "and". Commas cannot be heard, so they make one value."""
        typed = [word.as_name() if isinstance(word, Word) else word for word in span]
        commas = [*map(is_before_comma, span[:-1])]
        if any(commas):
            marked = zip(typed, [*commas, False], strict=True)
            return [" ".join(word + "," * comma for word, comma in marked)]
        runs = groupby(typed, self._words.conjunctions.__contains__)
        return [" ".join(run) for is_and, run in runs if not is_and]

    @cached_property
    def _common(self) -> set[str]:
        """From Faker's lists, each given as its locale and its name."""
        common = set[str]()
        for locale, _, name in (listed.partition(".") for listed in self._lists):
            names = getattr(import_module(f"faker.providers.person.{locale}").Provider, name)
            common.update(key(name.lower()) for name in names)
        return common
