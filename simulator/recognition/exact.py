"""Matches words against the model's samples, word for word."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from hassil import Intents, recognize_all
from hassil.intents import SlotList, TextSlotList

from simulator.recognition import slot_types
from simulator.recognition.model import FIRST_NAME, NUMBER, SLOT, Json, Model
from simulator.recognition.slot_types import STRANGER_DOUBT, Filler, Filling
from simulator.recognition.words import key

MOST_WORDS = 80  # ten of the longest names, and some to spare
_NEW_NAMES = ("names", "name", "rivals")


class Reading(NamedTuple):
    intent: str
    fillings: dict[str, Filling]
    doubt: tuple[int, int] = (0, 0)  # of two readings of a line, the one with less wins
    sample: str = ""
    framed: bool = True  # whether the sample has words of its own, around its slots

    @property
    def resolved(self) -> bool:
        return self.doubt[0] < STRANGER_DOUBT

    def names(self, *, new_only: bool = False) -> list[str]:
        return [
            word
            for slot, filling in self.fillings.items()
            if slot in _NEW_NAMES or not new_only
            for word in filling.names
        ]


class Exact:
    def __init__(self, model: Model) -> None:
        self._plain: dict[str, str] = {}
        # Only samples whose words are all in the line can match, so they are filed by their words.
        self._slotted: dict[frozenset[str], list[tuple[str, str]]] = defaultdict(list)
        self._words_of: dict[str, set[str]] = defaultdict(set)
        for intent, text in model.samples:
            self._words_of[intent].update(text.split())
            sample = key(text)
            if "{" in sample:
                self._slotted[frozenset(SLOT.sub("", sample).split())].append((intent, sample))
            else:
                self._plain[sample] = intent
        self._model = model
        self._fillers = {name: self._filler(slot) for name, slot in model.slots.items()}

    def in_order(self, said: Sequence[str]) -> list[Reading]:
        """A sample without slots beats any other, and is found at once."""
        plain = self._without_slots(said)
        readings = [plain] if plain else self.readings(said)
        return [reading for reading in readings if self._keeps_accents(reading.intent, said)]

    def readings(self, said: Sequence[str]) -> list[Reading]:
        """Every way to match the words, likeliest first."""
        if not 0 < len(said) <= MOST_WORDS:
            return []
        keys = list(map(key, said))
        present = set(keys)
        samples = [
            s for literal, found in self._slotted.items() if literal <= present for s in found
        ]
        fillings = self._fillings(
            said, {slot for _, text in samples for slot in SLOT.findall(text)}
        )
        sentences = defaultdict(list)
        for intent, text in samples:
            if all(fillings[slot] for slot in SLOT.findall(text)):
                sentences[intent].append(text)
        intents = {name: {"data": [{"sentences": found}]} for name, found in sentences.items()}
        lists: dict[str, SlotList] = {
            slot: TextSlotList.from_strings(spans, allow_template=False)
            for slot, spans in fillings.items()
        }
        grammar = Intents.from_dict({"language": "en", "intents": intents})
        readings = [*filter(None, [self._without_slots(said)])]
        for match in recognize_all(" ".join(keys), grammar, lists):
            filled = {slot: fillings[slot][e.value] for slot, e in match.entities.items()}
            slotted = sum(len(entity.value.split()) for entity in match.entities.values())
            doubt = sum(filling.doubt for filling in filled.values())
            sample = (match.intent_sentence and match.intent_sentence.text) or ""
            framed = self._model.is_framed(sample)
            reading = Reading(match.intent.name, filled, (doubt, slotted), sample, framed)
            if "{player} {name}" in sample and filled["player"].span[-1].endswith("'s"):
                continue  # "call Jo's mum"
            # One word may be outside its type, if the sample has words of its own to frame it.
            if doubt < STRANGER_DOUBT * (2 if reading.framed else 1):
                readings.append(reading)
        return sorted(readings, key=lambda reading: reading.doubt)

    def _fillings(self, said: Sequence[str], slots: Iterable[str]) -> dict[str, dict[str, Filling]]:
        return {
            slot: {" ".join(map(key, filling.span)): filling for filling in self.runs(said, slot)}
            for slot in slots
        }

    def runs(self, said: Sequence[str], slot: str) -> list[Filling]:
        """Every run of these words that could fill the slot."""
        spans = (list(said[start:end]) for end in range(len(said) + 1) for start in range(end))
        return [*filter(None, map(self._fillers[slot], spans))]

    def _keeps_accents(self, intent: str, said: Sequence[str]) -> bool:
        """An accent may be left out, but one on the last letter counts: "tiró" is not "tiro"."""
        own = self._words_of[intent]
        accented = (word for word in said if not word[-1].isascii() and word not in own)
        return not any(key(word) in map(key, own) for word in accented)

    def _without_slots(self, said: Sequence[str]) -> Reading | None:
        line = key(" ".join(said))
        return Reading(self._plain[line], {}, sample=line) if line in self._plain else None

    def _filler(self, slot: Json) -> Filler:
        model, several = self._model, slot["name"] in self._model.lists
        if slot["type"] == NUMBER:
            return slot_types.number(model.words)
        if slot["type"] == FIRST_NAME:
            return model.names.filler(several=several)
        kind = model.types[slot["type"]]
        return slot_types.custom(kind, model.words, model.names.never, several=several)
