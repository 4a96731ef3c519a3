"""What the classifier learns from: the model's samples, and the wordings in wordings.tsv."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from functools import cached_property
from hashlib import sha256
from itertools import groupby
from pathlib import Path
from random import Random

from dice_game.dialog.table.names import WAKE_WORDS
from simulator.recognition.exact import Exact, Reading
from simulator.recognition.model import FALLBACK, SLOT, Model
from simulator.recognition.words import has_capital, is_capitalised, key

NONE = "-"
_SAMPLES_AN_INTENT = 50  # some have a thousand, which differ by a word
_NAME, _POINTS = "sam", "500"


class Examples:
    """Each has a label: a phrase from wordings.tsv, or else the name of its intent."""

    def __init__(self, model: Model, exact: Exact) -> None:
        self._model, self._exact = model, exact
        self._text = (model.folder / "wordings.tsv").read_text("utf-8")
        rows = (line.partition("\t") for line in self._text.splitlines() if line[0] != "#")
        self.wordings = [(meaning, wording) for meaning, _, wording in rows]
        kinds = (slot for slot in model.slots if not model.slots[slot]["type"].startswith("AMAZON"))
        values = key(" ".join(phrase for slot in kinds for phrase in model.phrases(slot))).split()
        self._no_names = {*model.vocabulary, *model.names.never, *WAKE_WORDS, *values}
        commonest_first = Counter(meaning for meaning, _ in self.wordings).most_common()
        self.meanings = {meaning: self._reading(meaning) for meaning, _ in commonest_first}

    @cached_property
    def fingerprint(self) -> str:
        code = (path.read_text("utf-8") for path in sorted(Path(__file__).parent.glob("*.py")))
        model = self._model
        return sha256(
            str([self._text, model.samples, model.types, model.builtins, *code]).encode()
        ).hexdigest()

    @cached_property
    def labelled(self) -> list[tuple[str, str]]:
        """Labels and texts."""
        model, random = self._model, Random(0)
        samples = defaultdict(list)
        for intent, text in model.samples:
            if model.is_framed(text):  # one that is only slots would resemble any line
                samples[intent].append(text)
        lines = [
            (intent, SLOT.sub(lambda slot: random.choice(self._values(slot[1])), text))
            for intent, texts in samples.items()
            for text in _varied(texts, random)
        ]
        lines += [(self.label(meaning), wording) for meaning, wording in self.wordings]
        return [*dict.fromkeys((label, self.general(model.heard(text))) for label, text in lines)]

    def label(self, meaning: str) -> str:
        """A meaning that fills slots itself, as "sounds on" does, is a class of its own."""
        reading = self.meanings[meaning]
        return meaning if reading.fillings else reading.intent

    def general(self, said: Sequence[str]) -> str:
        """With one name for any name, and one number for any number of points."""
        words, general = self._model.words, list[str]()
        for numeric, run in ((numeric, [*run]) for numeric, run in groupby(said, words.is_number)):
            if numeric:
                value = words.number(run) or "?"
                is_points = value.isdigit() and int(value) > 10 and value.endswith("0")
                general += [_POINTS] if is_points and value != "10000" else run
            else:
                general += (_NAME + "'s" * w.endswith("'s") if self.is_name(w) else w for w in run)
        return " ".join(general)

    def is_name(self, word: str) -> bool:
        model = self._model
        if key(word) in self._no_names or len(word) == 1 or model.words.is_number(word):
            return word in model.also_names and has_capital(word) and is_capitalised(word)
        return model.names.is_first_name(word) or is_capitalised(word)

    def _values(self, slot: str) -> list[str]:
        kind = self._model.slots[slot]["type"]
        if kind == "AMAZON.NUMBER":
            return ["2", "3", "4"] if slot == "seat" else ["2", "3", "4", *[_POINTS] * 3]
        return [_NAME] if kind == "AMAZON.FirstName" else self._model.phrases(slot)

    def _reading(self, meaning: str) -> Reading:
        if meaning == NONE:
            return Reading(FALLBACK, {})
        if intent := self._model.intent_of.get(meaning):
            return Reading(intent, {}, sample=meaning)
        said = self._model.heard(SLOT.sub(lambda slot: self._values(slot[1])[-1], meaning))
        found = self._exact.in_order(said)[0]
        own = {slot: f for slot, f in found.fillings.items() if f"{{{slot}}}" not in meaning}
        return Reading(found.intent, own, sample=meaning)


def _varied(samples: list[str], random: Random) -> list[str]:
    """Enough to have every word of them, and some more by chance."""
    samples, seen, chosen = random.sample(samples, len(samples)), set[str](), []
    for at, sample in enumerate(samples):
        if at < _SAMPLES_AN_INTENT or not seen.issuperset(sample.split()):
            chosen.append(sample)
            seen.update(sample.split())
    return chosen
