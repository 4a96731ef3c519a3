"""A linear classifier on words, pairs of words and runs of letters, learnt once and cached."""

from functools import cache
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from simulator.recognition.cache import Arrays, cached
from simulator.recognition.examples import Examples
from simulator.recognition.words import key

_RUN = 4  # letters: "würfle" shares a run with "würfeln"


class Classifier:
    """scikit-learn is slow to import, so it is used only to learn."""

    def __init__(self, code: str, examples: Examples) -> None:
        learnt = cached(f"classifier-{code}", examples.fingerprint, lambda: _learn(examples))
        self.labels: list[str] = learnt["labels"].tolist()
        self._rows = {feature: at for at, feature in enumerate(str(learnt["features"]).split("\n"))}
        self._rarity, self._weights, self._bias = (learnt[k] for k in ("rarity", "weights", "bias"))

    def scores(self, text: str) -> NDArray[np.float32]:
        """For each label. What was never seen counts as rarest, and so weakens the rest."""
        features = set(_features(text))
        rows = [self._rows[feature] for feature in features if feature in self._rows]
        rarity, unseen = self._rarity[rows], len(features) - len(rows)
        length = np.sqrt(rarity @ rarity + unseen * self._rarity.max() ** 2)
        scores: NDArray[np.float32] = rarity @ self._weights[rows] / length + self._bias
        return scores

    def is_strange(self, text: str) -> bool:
        """Whether half of its words, or more, were never seen."""
        words = text.split()
        return 2 * sum(_in_word(word)[0] not in self._rows for word in words) >= len(words)


def _learn(examples: Examples) -> Arrays:
    from sklearn.feature_extraction.text import TfidfVectorizer
    from sklearn.svm import LinearSVC

    labels, texts = zip(*examples.labelled, strict=True)
    counter = TfidfVectorizer(analyzer=_features, binary=True, dtype=np.float32)
    learnt = LinearSVC(tol=0.1, dual=True, random_state=0).fit(counter.fit_transform(texts), labels)
    return {
        "labels": learnt.classes_,
        "features": np.array("\n".join(counter.get_feature_names_out())),
        "rarity": counter.idf_,
        "weights": learnt.coef_.T.astype(np.float16),
        "bias": learnt.intercept_,
    }


def _features(text: str) -> list[str]:
    words = text.split()
    pairs = map("_".join, pairwise(["^", *words, "$"]))
    return [*pairs, *(feature for word in words for feature in _in_word(word))]


@cache
def _in_word(word: str) -> list[str]:
    letters = f" {key(word)} "
    return [f"={word}", *(letters[at : at + _RUN] for at in range(len(letters) - _RUN + 1))]
