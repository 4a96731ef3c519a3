"""What a line most likely means, when no sample matches it exactly."""

import re
from collections.abc import Callable, Sequence
from typing import NamedTuple

from simulator.recognition.caution import HARMLESS, Caution
from simulator.recognition.exact import Exact, Reading
from simulator.recognition.likeness import Likeness, known_wordings
from simulator.recognition.model import FALLBACK, Model, read_yaml
from simulator.recognition.tidying import Tidier, Words
from simulator.recognition.words import key

_TO_SUGGEST = 0.6  # how alike a line and a sample must be; `caution` says how alike to act
_TO_OVERRULE = 0.8  # an exact match that is unsure of a slot
# How far a match may lie behind the nearest sample, and behind the nearest that is not ruled out.
_BEHIND_ANY, _BEHIND_ALLOWED = 0.15, 0.04


class Match(NamedTuple):
    reading: Reading | None
    suggestion: str = ""


class Near:
    def __init__(self, model: Model, exact: Exact, is_sure: Callable[[Reading], bool]) -> None:
        lists = read_yaml(model.folder / "near.yaml")
        known = known_wordings(model, lists)
        self._exact, self._is_sure = exact, is_sure
        self._only_alone = {*map(key, lists["only_alone"])}
        self._asking = lists.get("asking")
        # Letters can match a form that the dictionary lacks, so it is best left as it is.
        forms = [each.wording for each in known if lists["compare"] == "letters"]
        self._tidier = Tidier(model, lists, forms)
        self._caution = Caution(model, known, lists, self._tidier.fillers)
        self._likeness = Likeness(known, exact, lists, self._caution.is_name)

    def is_question(self, line: str) -> bool:
        begins_so = self._asking and re.match(self._asking, line, re.IGNORECASE)
        return line.rstrip().endswith("?") or bool(begins_so)

    def match(self, line: Sequence[str], *, question: bool, has_rival: bool) -> Match:
        said = self._tidier.mended(line) or [*line]
        trimmings = self._tidier.trimmings(said)
        core = trimmings[-1]
        # "Could you roll?" is a request, but "roll?" is someone thinking aloud.
        question = question and core[0] is self._tidier.without_fillers(said)[0]
        if reading := self._tidied(trimmings, question):
            return Match(reading)
        ranked = self._likeness.ranked(said, core)
        allowed = [c for c in ranked if self._caution.allows(c, said, core, question=question)]
        for candidate in allowed:
            lowest = max(ranked[0].likeness - _BEHIND_ANY, allowed[0].likeness - _BEHIND_ALLOWED)
            if candidate.reading.intent == FALLBACK or candidate.likeness < lowest:
                break
            needed = self._caution.needed(candidate, core)
            if candidate.likeness >= max(needed, _TO_OVERRULE * has_rival):
                return Match(candidate.reading)
            if self._caution.is_move(candidate.reading.intent):
                break  # the next may be the opposite move
        best = allowed[0] if allowed and allowed[0].reading.intent != FALLBACK else None
        if not has_rival and (reading := self._last_words(core)):
            return Match(reading)
        return Match(None, best.phrase if best and best.likeness >= _TO_SUGGEST else "")

    def _tidied(self, trimmings: list[Words], question: bool) -> Reading | None:
        """An exact match for the line, once it is respelt and trimmed."""
        for trimmed in trimmings:
            if not (reading := self._surely(trimmed)):
                continue
            if reading.intent in HARMLESS or trimmed is trimmings[0]:
                return reading
            # What is left of "well done" or "can we go" is a command, but was not meant as one.
            if reading.framed and not question and key(" ".join(trimmed)) not in self._only_alone:
                return reading
        return None

    def _last_words(self, said: Words) -> Reading | None:
        """People explain first, and ask last: "the dog was barking, say it again"."""
        for start in range(1, len(said) - 2):
            reading = self._surely(said[start:])
            if reading and reading.intent in HARMLESS:
                return reading
        return None

    def _surely(self, said: Words) -> Reading | None:
        return next(filter(self._is_sure, self._exact.in_order(said)), None)
