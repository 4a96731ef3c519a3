"""Which of the game's short phrases a line sounds like, for a microphone that knows no dice."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import product

import numpy as np
from jellyfish import metaphone
from rapidfuzz import fuzz, process

from simulator.recognition.model import FIRST_NAME, NUMBER, SLOT, TALK, Model
from simulator.recognition.words import key

_MOST_WORDS = 4
_TOO_MANY = (FIRST_NAME, NUMBER)  # to try every value


class Sounds:
    def __init__(self, model: Model) -> None:
        plain = (text for intent, text in model.samples if "{" not in text and intent != TALK)
        short = [text for text in plain if len(text.split()) <= _MOST_WORDS]
        short += model.builtins["suggestions"]
        self._with_name = [text for text in short if SLOT.findall(text) in (["player"], ["names"])]
        self._phrases = [*dict.fromkeys(p for text in short for p in _filled(text, model))]
        self._letters = [*map(_letters, self._phrases)]
        self._sounds = [*map(_sound, self._letters)]

    def likest(self, said: Sequence[str], names: Iterable[str]) -> list[tuple[str, float]]:
        """A few phrases, each with its likeness in spelling and in sound, from 0 to 1."""
        named = [SLOT.sub(name.capitalize(), text) for name in names for text in self._with_name]
        line, letters = _letters(" ".join(said)), [*map(_letters, named)]
        by_letters = process.cdist([line], self._letters + letters, scorer=fuzz.ratio)
        sounds = [*self._sounds, *map(_sound, letters)]
        by_sound = process.cdist([_sound(line)], sounds, scorer=fuzz.ratio)
        likeness, phrases = (by_letters + by_sound)[0] / 200, self._phrases + named
        return [(phrases[at], float(likeness[at])) for at in np.argsort(-likeness)[:20]]


def _filled(sample: str, model: Model) -> Iterator[str]:
    slots = SLOT.findall(sample)
    if len(slots) < 2 and all(model.slots[slot]["type"] not in _TOO_MANY for slot in slots):
        for values in product(*map(model.phrases, slots)):
            yield sample.format_map(dict(zip(slots, values, strict=True)))


def _letters(phrase: str) -> str:
    return "".join(map(key, phrase.split()))


def _sound(letters: str) -> str:
    return metaphone(letters).replace("R", "L")  # "fours" and "falls"
