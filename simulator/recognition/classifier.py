"""A linear classifier on words, pairs of words and runs of letters, learnt once and cached."""

from functools import cache
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from simulator.recognition.cache import Arrays, cached
from simulator.recognition.examples import Examples
from simulator.recognition.words import key

_RUNS = (3, 4, 5)  # of letters: "würfle" shares a run with "würfeln"


class Classifier:
    """scikit-learn is slow to import, so it is used only to learn."""

    def __init__(self, code: str, examples: Examples) -> None:
        learnt = cached(f"classifier-{code}", examples.fingerprint, lambda: _learn(examples))
        self.labels: list[str] = learnt["labels"].tolist()
        self._rows = {feature: at for at, feature in enumerate(str(learnt["features"]).split("\n"))}
        self._weights, self._bias = learnt["weights"], learnt["bias"]

    def scores(self, text: str) -> NDArray[np.float32]:
        """For each label. What was never seen weakens the rest."""
        features = set(_features(text))
        rows = [self._rows[feature] for feature in features if feature in self._rows]
        total = self._weights[rows].sum(axis=0, dtype=np.float32)
        scores: NDArray[np.float32] = total / np.sqrt(len(features)) + self._bias
        return scores

    def is_strange(self, text: str) -> bool:
        """Whether it is one word, or half of its words were never seen."""
        unseen = [_in_word(word)[0] not in self._rows for word in text.split()]
        return len(unseen) == 1 or 2 * sum(unseen) >= len(unseen)


def _learn(examples: Examples) -> Arrays:
    from sklearn.feature_extraction.text import TfidfVectorizer
    from sklearn.svm import LinearSVC

    labels, texts = zip(*examples.labelled, strict=True)
    counter = TfidfVectorizer(analyzer=_features, binary=True, use_idf=False, dtype=np.float32)
    learner = LinearSVC(C=3, tol=0.1, dual=True, random_state=0)
    learnt = learner.fit(counter.fit_transform(texts), labels)
    return {
        "labels": learnt.classes_,
        "features": np.array("\n".join(counter.get_feature_names_out())),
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
    runs = (letters[at : at + run] for run in _RUNS for at in range(len(letters) - run + 1))
    return [f"={word}", *runs]
