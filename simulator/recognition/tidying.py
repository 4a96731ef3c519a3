"""Other readings of a line that keep its meaning: without fillers, and with slips mended."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby

from spellchecker import SpellChecker

from simulator.recognition.model import Json, Model, expand
from simulator.recognition.words import key

Words = list[str]


class Tidier:
    def __init__(self, model: Model, lists: Json, well_spelt: Iterable[str]) -> None:
        def phrases(name: str) -> set[tuple[str, ...]]:
            return {tuple(key(phrase).split()) for phrase in expand(lists[name])}

        self._words, self._names = model.words, model.names
        self._fillers, self._leads = phrases("fillers"), phrases("leads")
        self._tails = phrases("tails")
        self.fillers = {word for p in self._fillers | self._leads | self._tails for word in p}
        self._speller = SpellChecker(language=None, distance=1)
        # The commoner a word is in the model, the likelier it was meant.
        used = " ".join(sample.text for sample in model.samples).replace("{", "").replace("}", "")
        values = (v["name"]["value"] for kind in model.types.values() for v in kind["values"])
        self._speller.word_frequency.load_words(
            key(" ".join([used, *values, model.words.please])).split()
        )
        self._well_spelt = {*" ".join(well_spelt).split()}
        self._past = re.compile(lists.get("past", ""))
        self._slips: dict[str, str] = lists["slips"]

    def mended(self, said: Sequence[str]) -> Words:
        """Only what is no word at all is respelt: "poll" is not a slip for "roll"."""
        once = [
            word
            for word, run in groupby(said)
            for word in ([*run] if self._words.is_number(word) else [*run][:1])
        ]
        return [word for word in map(self._respelt, once) if word != self._words.please]

    def without_fillers(self, said: Words) -> Words:
        """Such as "um" and "okay so" at its start."""
        return min(_cuts(said, self._fillers), key=len)

    def trimmings(self, said: Words) -> list[Words]:
        """With any of what leads up to a command and trails after it cut off, longest first."""
        tails = {phrase[::-1] for phrase in self._tails}
        starts = _cuts(said, self._fillers | self._leads)
        cut = [end[::-1] for start in starts for end in _cuts(start[::-1], tails)]
        return sorted(cut, key=len, reverse=True)

    def _respelt(self, word: str) -> str:
        plain = key(word)
        if plain in self._slips:
            return self._slips[plain]
        if (
            len(plain) < 3
            or plain in self._speller
            or word in self._well_spelt
            or self._past.fullmatch(word)
            or self._words.is_number(word)
            or self._words.is_ordinary(word)
        ):
            return word
        if self._names.is_familiar(word):
            return word
        drawn_out = (re.sub(r"(.)\1+", letters, plain) for letters in (r"\1\1", r"\1"))  # "yesss"
        known = next(filter(self._speller.__contains__, drawn_out), None)
        return known or self._speller.correction(plain) or word


def _cuts(said: Words, phrases: set[tuple[str, ...]]) -> Iterator[Words]:
    """The words, and what is left after each run of these phrases. Something is always left."""
    keys, starts = tuple(map(key, said)), {0}
    for at in range(len(said)):
        if at in starts:
            yield said[at:]
            starts.update(end for end in range(at + 1, len(said)) if keys[at:end] in phrases)
