"""A parser that needs only lists of words. They are written without accents or capitals."""

import re
from collections.abc import Iterable, Mapping, Sequence
from itertools import pairwise
from pathlib import Path
from typing import ClassVar

from dice_game.dialog.parsing import Names, Parser, Picks, ShortAnswer
from dice_game.dialog.refusals import Reason
from dice_game.dialog.table.players import StandIn
from dice_game.languages.dice_words import DiceWords, plain
from dice_game.languages.word_lists import words_in


class ListedParser(Parser):
    dice_words: ClassVar[DiceWords]
    in_words: ClassVar[Mapping[int, str]]  # the numbers in slot values, with their accents
    other_counts: ClassVar[Mapping[str, int]] = {}
    short_answers: ClassVar[Mapping[str, ShortAnswer]]
    spellings: ClassVar[Sequence[tuple[str, str]]]  # patterns, and what each sounds like
    talk: ClassVar[Path]  # a list of words
    # Patterns:
    titles: ClassVar[str]  # never a whole name
    relatives: ClassVar[str]  # names in themselves, which also go in front of one
    parents: ClassVar[str]  # names in themselves, which do not
    double_names: ClassVar[str]
    possessives: ClassVar[str]  # "my", which is no part of "my mum" to anyone else
    articles: ClassVar[str]  # nor is "the", in "the grandma"
    speaker: ClassVar[str]
    commands: ClassVar[str]  # which a name slot would swallow
    player: ClassVar[str]
    robot: ClassVar[str]

    def dice(self, phrases: Iterable[str]) -> Picks:
        return self.dice_words.picks(phrases)

    def names(self, values: Sequence[str]) -> Names:
        """Commas decide. Numbered slots show no pauses, so two may hold the halves of one name."""
        parts = [part.split() for part in self.parts(values)]
        if any("," in value for value in values):
            return Names(tuple(self.name(" ".join(part)) for part in parts) or tuple(values))
        found: list[list[str]] = []
        for part in parts:
            for at, word in enumerate(part):
                if found and self._joins(found[-1][-1], word, in_one_value=at > 0):
                    found[-1].append(word)
                else:
                    found.append([word])
        doubtful = any(len(words) > 1 for words in (*parts, *found)) or any(
            self._joins(one[-1], other[0], in_one_value=True) for one, other in pairwise(found)
        )
        return Names(tuple(self.name(" ".join(name)) for name in found) or tuple(values), doubtful)

    def name(self, words: str) -> str:
        parts = words.split()
        if parts[1:] and self._is_dropped(*parts[:2]):
            del parts[0]
        return " ".join(word.title() if word.islower() else word for word in parts)

    def is_talk(self, word: str) -> bool:
        return plain(word) in words_in(self.talk)

    def is_relative(self, word: str) -> bool:
        return _is(f"{self.relatives}|{self.parents}", word)

    def goes_with_names(self, word: str) -> bool:
        return _is(self.titles, word)

    def sound(self, name: str) -> str:
        letters = re.sub(r"[\W\d]", "", plain(name))
        for spelling, sounds_like in (*self.spellings, (r"(.)\1", r"\1")):
            letters = re.sub(spelling, sounds_like, letters)
        return letters

    def count(self, words: str) -> int | None:
        word = plain(words.strip())
        if re.fullmatch(r"[0-9]{1,6}", word):
            return int(word)
        return self.dice_words.numbers.get(word, self.other_counts.get(word))

    def spelled(self, words: str) -> str:
        def in_words(digits: re.Match[str]) -> str:
            return self.in_words.get(int(re.sub("[.,]", "", digits[0])), digits[0])

        return re.sub(r"\b[0-9]{1,5}([.,][0-9]{3})?\b", in_words, words)

    def short_answer(self, words: str) -> ShortAnswer | None:
        return self.short_answers.get(plain(words))

    def reserved(self, name: str) -> Reason | None:
        if self.is_speaker(name):
            return Reason.NAME_IS_PRONOUN
        reserved = f"{self.commands}|({self.player}|{self.robot})( .*)?"
        return Reason.NAME_IS_COMMAND if _is(reserved, name) else None

    def is_speaker(self, words: str) -> bool:
        return _is(self.speaker, words)

    def stand_in(self, words: str) -> StandIn | None:
        pattern = rf"(?:{self.player}) (\d{{1,9}})|(?:{self.robot})(?: (\d))?"
        found = re.fullmatch(pattern, plain(words))
        return found and StandIn(int(found[1] or found[2] or 1), robot=not found[1])

    def _is_dropped(self, word: str, following: str) -> bool:
        titled = self.is_relative(following) or self.goes_with_names(following)
        return _is(self.possessives, word) or (titled and _is(self.articles, word))

    def _joins(self, last: str, word: str, *, in_one_value: bool) -> bool:
        is_initial = len(word.strip(".")) == 1 and word[0].isalpha()
        if is_initial or self.goes_with_names(last) or self._is_dropped(last, word):
            return True
        if not in_one_value or self.is_relative(word) or self.goes_with_names(word):
            return False
        return _is(self.relatives, last) or _is(self.double_names, f"{last} {word}")


def _is(pattern: str, words: str) -> bool:
    return bool(re.fullmatch(pattern, plain(words).strip(".")))
