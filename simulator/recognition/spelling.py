"""Mends slips of the fingers."""

import re
from collections.abc import Sequence
from itertools import groupby

from spellchecker import SpellChecker

from simulator.recognition.model import Model
from simulator.recognition.words import is_seated, key


class Speller:
    def __init__(self, model: Model) -> None:
        self._words, self._names = model.words, model.names
        self._slips: dict[str, str] = model.builtins["slips"]
        self._checker = SpellChecker(language=None, distance=1)
        # The commoner a word is in the model, the likelier it was meant.
        used = " ".join(sample.text for sample in model.samples).replace("{", "").replace("}", "")
        values = (v["name"]["value"] for kind in model.types.values() for v in kind["values"])
        self._checker.word_frequency.load_words(
            key(" ".join([used, *values, model.words.please])).split()
        )

    def mended(self, said: Sequence[str]) -> list[str]:
        """Only what is no word at all is respelt: "poll" is not a slip for "roll"."""
        once = [
            word
            for word, run in groupby(said)
            for word in ([*run] if self._words.is_number(word) else [*run][:1])
        ]
        return [word for word in map(self._respelt, once) if word != self._words.please] or once

    def _respelt(self, word: str) -> str:
        plain = key(word)
        if plain in self._slips:
            return self._slips[plain]
        if (
            len(plain) < 3
            or plain in self._checker
            or is_seated(word)
            or not word[-1].isascii()  # "descartó" is a tense, which the dictionary lacks
            or self._words.is_number(word)
            or self._words.is_ordinary(word)
            or self._names.is_familiar(word)
        ):
            return word
        drawn_out = (re.sub(r"(.)\1+", letters, plain) for letters in (r"\1\1", r"\1"))  # "yesss"
        known = next(filter(self._checker.__contains__, drawn_out), None)
        return known or self._checker.correction(plain) or word
