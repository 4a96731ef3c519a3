"""Ranks the model's samples by how much a line is like each."""

from collections.abc import Callable, Sequence
from functools import cached_property
from typing import NamedTuple

import numpy as np

from simulator.recognition import meanings
from simulator.recognition.exact import Exact, Reading
from simulator.recognition.letters import Letters
from simulator.recognition.model import FALLBACK, SLOT, Json, Model, expand
from simulator.recognition.slot_types import STRANGER_DOUBT, Filling

_TRIED = 60  # of the nearest, with slots and without
_FOR_A_NAME = 0.08  # in favour of a sample that has a place for a name in the line
_NOTHING = "-"


class Known(NamedTuple):
    """A sample, and some words that mean it: its own, or a wording from wordings.tsv."""

    intent: str
    sample: str
    wording: str


class Candidate(NamedTuple):
    likeness: float
    reading: Reading
    wording: str

    @property
    def phrase(self) -> str:
        return _filled(self.reading)


def known_wordings(model: Model, lists: Json) -> list[Known]:
    """A sample that is only slots is left out, because any line would resemble it."""
    known = [Known(intent, text, text) for intent, text in model.samples if model.is_framed(text)]
    intents = {text: intent for intent, text in model.samples}
    for line in (model.folder / "wordings.tsv").read_text("utf-8").splitlines():
        if not line.startswith("#"):
            sample, wording = line.split("\t")
            intent = FALLBACK if sample == _NOTHING else intents[sample]
            known.append(Known(intent, sample, " ".join(model.heard(wording))))
    return known + [Known(FALLBACK, _NOTHING, text) for text in expand(lists["decoys"])]


class Likeness:
    def __init__(
        self, known: list[Known], exact: Exact, lists: Json, is_name: Callable[[str], bool]
    ) -> None:
        self._known, self._exact, self._is_name = known, exact, is_name
        self._examples, self._by_meaning = lists["examples"], lists["compare"] == "meanings"

    def ranked(self, said: Sequence[str], trimmed: Sequence[str]) -> list[Candidate]:
        """Likest first, by either form of the line. Empty if there is no language model."""
        if self._index is None:
            return []
        lines = [" ".join(said), " ".join(trimmed)]
        likeness, spotted = self._index.to_known(lines), self._spotted(said)
        found, to_fill = list[Candidate](), list[Reading]()
        for at in np.argsort(-likeness):
            intent, sample, wording = self._known[at]
            again = "{" in wording  # it was compared with examples in its slots
            if len(to_fill if again else found) >= _TRIED:
                continue
            if (fillings := _fill(sample, spotted)) is not None:
                reading = Reading(intent, fillings, sample=sample)
                if again:
                    to_fill.append(reading)
                else:
                    found.append(Candidate(float(likeness[at]), reading, wording))
        phrases = [*map(_filled, to_fill)]
        scores = self._index.to_others(lines, phrases)
        found += map(Candidate, scores, to_fill, phrases)
        about_someone = bool(spotted["names"])
        return sorted(
            found,
            key=lambda c: -c.likeness - _FOR_A_NAME * (about_someone and bool(c.reading.names())),
        )

    def _spotted(self, said: Sequence[str]) -> dict[str, list[Filling]]:
        """For each slot, the runs of words that surely fill it, with none inside another."""
        spotted = {}
        for slot, found in self._exact.fillings(said, self._examples).items():
            sure = [
                filling
                for filling in found.values()
                if filling.doubt < STRANGER_DOUBT and all(map(self._is_name, filling.names))
            ]
            spotted[slot] = [f for f in sure if not any(_is_inside(f, other) for other in sure)]
        if lists := spotted["names"]:  # "I'm Sam, and this is Jo"
            names = [word for filling in lists for word in filling.names]
            spotted["names"] = [Filling([v for f in lists for v in f.values], names, 0, names)]
        spotted["mover"] = []  # in "lucky throw, Sam", nobody is asking for a throw
        for slot in ("number", "dice", "some_dice"):
            # "One" is as often a pronoun. Between any other two, there is no guessing.
            others = [f for f in spotted[slot] if f.span[-1] != "one"]
            others = others or [f for f in spotted[slot] if len(f.span) > 1]
            spotted[slot] = others if len(others) == 1 else []
        return spotted

    @cached_property
    def _index(self) -> Letters | meanings.Index | None:
        wordings = [known.wording.format_map(self._examples) for known in self._known]
        if not self._by_meaning:
            return Letters(wordings, [known.intent for known in self._known])
        model = meanings.load()
        return meanings.Index(model, wordings) if model else None


def _is_inside(filling: Filling, other: Filling) -> bool:
    return set(map(id, filling.span)) < set(map(id, other.span))


def _fill(sample: str, spotted: dict[str, list[Filling]]) -> dict[str, Filling] | None:
    """Words of the line for each of the sample's slots, with no word used twice."""
    fillings: dict[str, Filling] = {}
    for slot in SLOT.findall(sample):
        used = {id(word) for filling in fillings.values() for word in filling.span}
        free = [filling for filling in spotted[slot] if used.isdisjoint(map(id, filling.span))]
        if not free:
            return None
        fillings[slot] = free[0]
    return fillings


def _filled(reading: Reading) -> str:
    def text(filling: Filling) -> str:
        names = (value["value"].capitalize() for value in filling.values)
        return " and ".join(names) if filling.names else " ".join(filling.span)

    return reading.sample.format_map({slot: text(f) for slot, f in reading.fillings.items()})
