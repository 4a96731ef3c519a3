"""What the classifier learns from: the model's samples, with their slots filled."""

from collections.abc import Iterator, Sequence
from functools import cache, cached_property
from hashlib import sha256
from itertools import groupby
from pathlib import Path
from random import Random

from dice_game.dialog.table.names import WAKE_WORDS
from simulator.recognition.model import FIRST_NAME, NUMBER, SLOT, Model
from simulator.recognition.words import has_capital, is_capitalised, is_seated, key

_NAME, _POINTS = "sam", "500"
_COUNTS = ("seat", "team", "round", "rounds", "robots")  # slots whose number is never points
_FILLINGS, _MORE_FOR = 2, 60  # of each sample; and one more for each so many values of its slots


class Examples:
    def __init__(self, model: Model) -> None:
        self._model, self._values = model, cache(self._values_of)
        kinds = (slot for slot in model.slots if not model.slots[slot]["type"].startswith("AMAZON"))
        values = key(" ".join(phrase for slot in kinds for phrase in model.phrases(slot))).split()
        self._no_names = {*model.names.never, *WAKE_WORDS, *values}

    @cached_property
    def fingerprint(self) -> str:
        code = (path.read_text("utf-8") for path in sorted(Path(__file__).parent.glob("*.py")))
        model = self._model
        return sha256(str([model.samples, model.types, model.builtins, *code]).encode()).hexdigest()

    @cached_property
    def labelled(self) -> list[tuple[str, str]]:
        """Intents and texts. A sample that is only slots would resemble any line."""
        lines = (
            (intent, line)
            for intent, text in self._model.samples
            if self._model.is_framed(text)
            for line in self._filled(text)
        )
        return [*dict.fromkeys((intent, self.general(line.split())) for intent, line in lines)]

    def _filled(self, sample: str) -> Iterator[str]:
        """Seeded by the sample, so that adding one changes no other."""
        random, values = Random(sample), {slot: self._values(slot) for slot in SLOT.findall(sample)}
        for _ in range(_FILLINGS + sum(map(len, values.values())) // _MORE_FOR if values else 1):
            yield sample.format_map({slot: random.choice(some) for slot, some in values.items()})

    def general(self, said: Sequence[str]) -> str:
        """With one name for any name, and one number for any number of points."""
        words, general = self._model.words, list[str]()
        for numeric, run in ((numeric, [*run]) for numeric, run in groupby(said, words.is_number)):
            if numeric:
                value = words.number(run) or "?"
                is_points = (
                    value.isdigit() and int(value) > 10 and (len(value) == 2 or value[-1] == "0")
                )
                general += [_POINTS] if is_points and value != "10000" else run
            else:
                general += (_NAME if self.is_name(word) else word for word in run)
        return " ".join(general)

    def is_name(self, word: str) -> bool:
        model = self._model
        if key(word) in self._no_names or len(word) == 1 or model.words.is_number(word):
            return False
        if is_seated(word) or word == _NAME:
            return True
        if model.is_own_word(word):
            return word in model.also_names and has_capital(word) and is_capitalised(word)
        return is_capitalised(word) or model.names.is_meant_as_name(word)

    def _values_of(self, slot: str) -> list[str]:
        model = self._model
        if model.slots[slot]["type"] == NUMBER:
            small = model.heard("2 3 4 5")
            return small if slot in _COUNTS else [*small, *[_POINTS] * 4]
        return [_NAME] if model.slots[slot]["type"] == FIRST_NAME else model.phrases(slot)
