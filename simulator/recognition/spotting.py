"""Fills an intent's slots from a line that matches none of its samples."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from simulator.recognition.exact import Exact, Reading
from simulator.recognition.examples import Examples
from simulator.recognition.intents import HARMLESS
from simulator.recognition.model import SLOT, Model
from simulator.recognition.slot_types import STRANGER_DOUBT, Filling
from simulator.recognition.words import key

# Everyday words fit these, so they are filled only for an intent whose wordings have them.
_LOOSE = {"dice", "some_dice", "face", "count", "seat", "place", "points", "number"}
_MOST_COUNTED = 12  # any greater number is points


class Spotter:
    def __init__(self, model: Model, exact: Exact, examples: Examples) -> None:
        self._model, self._exact, self._is_name = model, exact, examples.is_name
        self._meanings = examples.meanings
        # For each intent and set of slots, the plainest phrase.
        self._phrases: dict[str, dict[frozenset[str], str]] = defaultdict(dict)
        self._worded: dict[str, set[str]] = defaultdict(set)
        for intent, sample in sorted(model.samples, key=lambda each: -len(each.text)):
            self._phrases[intent][frozenset(SLOT.findall(sample))] = sample
        for meaning, reading in reversed(examples.meanings.items()):
            self._worded[reading.intent].update(SLOT.findall(meaning))
            if not reading.fillings:
                self._phrases[reading.intent][frozenset(SLOT.findall(meaning))] = meaning

    def read(self, intent: str, said: Sequence[str], label: str) -> Reading | None:
        """With as much of the line in slots as can be. A label may have filled some already."""
        meaning = self._meanings.get(label)
        if meaning and self._contradicts(meaning, said):
            return None
        phrases = [meaning.sample] if meaning else [*self._phrases[intent].values()]
        cued = {slot for slot, cues in self._model.cues.items() if cues & {*map(key, said)}}
        uncued = self._model.cues.keys() - cued
        phrases = [phrase for phrase in phrases if uncued.isdisjoint(SLOT.findall(phrase))]
        phrases.sort(key=lambda phrase: cued.isdisjoint(SLOT.findall(phrase)))
        slots = {slot for phrase in phrases for slot in SLOT.findall(phrase)}
        spotted = {
            slot: self._sure(intent, slot, [*found.values()])
            for slot, found in self._exact.fillings(said, slots).items()
        }
        readings = (
            Reading(intent, (meaning.fillings if meaning else {}) | fillings, sample=phrase)
            for phrase in phrases
            if (fillings := _fill(phrase, spotted)) is not None
        )
        best = max(readings, key=lambda reading: len(_used(reading.fillings)), default=None)
        return best if best and (intent in HARMLESS or not self._drops(best, said)) else None

    def _contradicts(self, meaning: Reading, said: Sequence[str]) -> bool:
        """Whether the line says "off" where the meaning says "on"."""
        in_line = self._exact.fillings(said, ["switch"])["switch"].values()
        return "on" in _ids(meaning.fillings.values()) and "off" in _ids(in_line)

    def _sure(self, intent: str, slot: str, found: list[Filling]) -> list[Filling]:
        """The runs of words that surely fill the slot, with none inside another."""
        sure = [f for f in found if f.doubt < STRANGER_DOUBT and all(map(self._is_name, f.names))]
        sure = [filling for filling in sure if not any(_is_inside(filling, f) for f in sure)]
        if slot == "names" and sure:  # "I'm Sam, and this is Jo"
            names = [word for filling in sure for word in filling.names]
            return [Filling([value for f in sure for value in f.values], names, 0, names)]
        if slot not in _LOOSE:
            return sure
        if slot not in self._worded.get(intent, _LOOSE):
            return []
        points = [filling for filling in sure if slot == "number" and self._is_points(filling.span)]
        ones = self._model.words.ones
        # "One" is as often a pronoun. Between any other two, there is no guessing.
        sure = (
            points or [f for f in sure if f.span[-1] not in ones] or [f for f in sure if f.span[1:]]
        )
        return sure if len(sure) == 1 else []

    def _is_points(self, span: Sequence[str]) -> bool:
        digits = self._model.words.number(span) or ""
        return digits.isdigit() and int(digits) > _MOST_COUNTED

    def _drops(self, reading: Reading, said: Sequence[str]) -> bool:
        """Whether a name is left over, or points that the intent could have been about."""
        left = [word for word in said if id(word) not in _used(reading.fillings)]
        takes_points = "number" in self._worded.get(reading.intent, _LOOSE)
        return any(self._is_name(w) or (takes_points and self._is_points([w])) for w in left)


def _ids(fillings: Iterable[Filling]) -> set[str]:
    return {
        found["value"]["id"]
        for filling in fillings
        for authority in filling.values[0].get("resolutions", {}).get("resolutionsPerAuthority", ())
        for found in authority.get("values", ())
    }


def _used(fillings: dict[str, Filling]) -> set[int]:
    return {id(word) for filling in fillings.values() for word in filling.span}


def _is_inside(filling: Filling, other: Filling) -> bool:
    return set(map(id, filling.span)) < set(map(id, other.span))


def _fill(phrase: str, spotted: dict[str, list[Filling]]) -> dict[str, Filling] | None:
    """Words of the line for each of the phrase's slots, with no word used twice."""
    fillings: dict[str, Filling] = {}
    for slot in SLOT.findall(phrase):
        free = [f for f in spotted[slot] if _used(fillings).isdisjoint(map(id, f.span))]
        if not free:
            return None
        fillings[slot] = free[0]
    return fillings
