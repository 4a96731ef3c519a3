"""How alike two lines are by their runs of letters, which suits languages that inflect.

"Würfle" shares most runs with "würfeln", and "plántate" with "planto". It needs no download.
"""

from collections import defaultdict
from collections.abc import Sequence
from math import hypot, log

import numpy as np
from numpy.typing import NDArray

from simulator.recognition.words import key

_RUN = 4
_SCALE = 0.6  # a power that brings these figures into the range of the language model's


class Letters:
    """A run counts for more, the fewer intents use it."""

    def __init__(self, known: Sequence[str], intents: Sequence[str]) -> None:
        users = defaultdict(set)
        for line, intent in zip(known, intents, strict=True):
            for run in _runs(line):
                users[run].add(intent)
        count = len(set(intents)) + 1
        self._weights = {run: log(1 + count / len(used)) for run, used in users.items()}
        self._unknown, self._size = log(count) / 2, len(known)
        found = defaultdict(list)
        for at, line in enumerate(known):
            for run, weight in self._vector(line).items():
                found[run].append((at, weight))
        self._lines_with = {run: np.array(pairs).T for run, pairs in found.items()}

    def to_known(self, lines: Sequence[str]) -> NDArray[np.float64]:
        likeness = np.zeros((len(lines), self._size))
        for row, line in zip(likeness, lines, strict=True):
            for run, weight in self._vector(line).items():
                if run in self._lines_with:
                    places, weights = self._lines_with[run]
                    row[places.astype(int)] += weight * weights
        best: NDArray[np.float64] = likeness.max(axis=0) ** _SCALE
        return best

    def to_others(self, lines: Sequence[str], others: Sequence[str]) -> list[float]:
        own = [*map(self._vector, lines)]
        return [
            max(sum(w * line.get(run, 0) for run, w in other.items()) for line in own) ** _SCALE
            for other in map(self._vector, others)
        ]

    def _vector(self, line: str) -> dict[str, float]:
        weights = {run: self._weights.get(run, self._unknown) for run in _runs(line)}
        length = hypot(*weights.values())
        return {run: weight / length for run, weight in weights.items()}


def _runs(line: str) -> set[str]:
    """Within each word, and each word whole; and each pair of words."""
    words = [f" {key(word)} " for word in line.split()]
    runs = {word[at : at + _RUN] for word in words for at in range(len(word) - _RUN + 1)}
    return runs | {*words, *map(str.__add__, words, words[1:])}
