"""Fills an intent's slots from a line that matches none of its samples."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import islice, pairwise

from simulator.recognition.exact import Exact, Reading
from simulator.recognition.examples import Examples
from simulator.recognition.model import SLOT, Model
from simulator.recognition.slot_types import STRANGER_DOUBT, Filling
from simulator.recognition.words import key

Fillings = dict[str, Filling]

_MOST_COUNTED = 12  # any greater number is points
_MOST_WAYS = 24  # of filling one set of slots
_IN_ANY_ORDER = 3  # slots, at most
# What these slots take is always meant. The others take everyday words too, such as "one".
_TELLING = ("game", "variant", "level", "own_dice", "rules", "box", "old_box", "rule", "topic")
_AFTER_THEIR_WORD = ("seat", "team", "plus", "and_plus")  # as in "player two" or "plus 50"
_POINTS = ("number", "first_points")
_FOR_A_SLOT, _FOR_NOBODY = 0.08, -0.3  # beside a likeness of 0 to 1


class Spotter:
    def __init__(self, model: Model, exact: Exact, examples: Examples) -> None:
        self._model, self._exact, self._is_name = model, exact, examples.is_name
        self._samples = cache(self._samples_of)

    def read(self, intent: str, said: Sequence[str]) -> tuple[Reading, list[str]] | None:
        """The way that leaves least out, and is most like a sample; and the words left out."""
        samples = self._samples(intent)
        slots = {slot for each in samples for slot in each}
        spotted = {slot: self._sure(slot, self._exact.runs(said, slot)) for slot in slots}
        for slot in slots.intersection(_AFTER_THEIR_WORD):
            led = {
                id(word) for lead, word in pairwise(said) if self.knows(intent, lead, f"{{{slot}}}")
            }
            spotted[slot] = [filling for filling in spotted[slot] if id(filling.span[0]) in led]
        telling = [filling for slot in slots.intersection(_TELLING) for filling in spotted[slot]]
        numbers = (f for slot in slots.intersection(_POINTS) for f in spotted[slot])
        telling += [filling for filling in numbers if self._is_points(filling.span)]
        meant = _used(telling) | {id(word) for word in said if self._is_name(word)}

        alike = defaultdict[frozenset[str], list[set[object]]](list)
        for each in samples:
            alike[frozenset(each)] += samples[each]

        def merit(way: Fillings) -> tuple[int, float]:
            features = _features(_as_sample(said, way))
            likeness = max(
                2 * len(features & sample) / (len(features) + len(sample))
                for sample in alike[frozenset(way)]
            )
            bonus = _FOR_A_SLOT * len(way) + _FOR_NOBODY * ("anyone" in way)
            return len(meant & _used(way.values())), likeness + bonus

        ways = [way for each in samples for way in islice(_ways(each, spotted, said), _MOST_WAYS)]
        if not ways:
            return None
        best = max(ways, key=merit)
        left_out = meant - _used(best.values())
        return Reading(intent, best), [word for word in said if id(word) in left_out]

    def knows(self, intent: str, *words: str) -> bool:
        """Whether any of its samples has this word, or these two together."""
        keys = tuple(map(key, words)) if words[1:] else key(words[0])
        return any(keys in sample for each in self._samples(intent).values() for sample in each)

    def _samples_of(self, intent: str) -> dict[tuple[str, ...], list[set[object]]]:
        """By the slots that they have, in order."""
        samples = defaultdict(list)
        for text in (sample.text for sample in self._model.samples if sample.intent == intent):
            samples[tuple(SLOT.findall(text))].append(_features(key(text).split()))
        return samples

    def _sure(self, slot: str, found: list[Filling]) -> list[Filling]:
        """The runs of words that surely fill the slot, with none inside another."""
        sure = [f for f in found if f.doubt < STRANGER_DOUBT and all(map(self._is_name, f.names))]
        sure = [f for f in sure if not any(_used([f]) < _used([other]) for other in sure)]
        if slot in ("count", "number"):  # "for" is seldom a four, and "one" is often a pronoun
            idle = {*self._model.words.ones, *self._model.names.never}
            return [filling for filling in sure if " ".join(filling.span) not in idle]
        if slot == "names" and sure[1:]:  # "I'm Sam, and this is Jo"
            names = [word for filling in sure for word in filling.names]
            return [*sure, Filling([value for f in sure for value in f.values], names, 0, names)]
        return sure

    def _is_points(self, span: Sequence[str]) -> bool:
        digits = self._model.words.number(span) or ""
        return digits.isdigit() and int(digits) > _MOST_COUNTED


def _ways(
    slots: Sequence[str], spotted: dict[str, list[Filling]], said: Sequence[str]
) -> Iterator[Fillings]:
    """Words of the line for each slot, with none used twice. Many slots must come in order."""
    place = {id(word): at for at, word in enumerate(said)}

    def from_here(way: Fillings, last: int) -> Iterator[Fillings]:
        if len(way) == len(slots):
            yield way
            return
        for filling in spotted[slot := slots[len(way)]]:
            is_in_place = len(slots) <= _IN_ANY_ORDER or place[id(filling.span[0])] > last
            if is_in_place and _used([filling]).isdisjoint(_used(way.values())):
                yield from from_here({**way, slot: filling}, place[id(filling.span[-1])])

    return from_here({}, -1)


def _as_sample(said: Sequence[str], way: Fillings) -> list[str]:
    slot_of = {id(word): f"{{{slot}}}" for slot, filling in way.items() for word in filling.span}
    return [slot_of.get(id(word)) or key(word) for word in said]


def _features(words: list[str]) -> set[object]:
    return {*words, *(pair for pair in pairwise(["", *words, ""]) if pair[0] != pair[1])}


def _used(fillings: Iterable[Filling]) -> set[int]:
    return {id(word) for filling in fillings for word in filling.span}
