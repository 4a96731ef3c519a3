"""What the words of a line most likely mean, and whether that is likely enough to act on."""

import re
from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from simulator.recognition import meanings
from simulator.recognition.classifier import Classifier
from simulator.recognition.exact import Exact, Reading
from simulator.recognition.examples import Examples
from simulator.recognition.intents import ANSWERS, HARMLESS, SAME, fit
from simulator.recognition.model import FALLBACK, Model
from simulator.recognition.spotting import Spotter
from simulator.recognition.words import is_before_comma, key

# These turn scores into chances.
_SHARPNESS, _FOR_AN_ANSWER = 7, 0.3
_OF_WORDS, _OF_MEANING = 0.7, 1.4  # where there is a language model
# The least chance for each, and the most that the line may be table talk if it is to be acted on.
_TO_ASK, _TO_ANSWER, _TO_ACT, _TALK = 0.25, 0.45, 0.7, 0.05


class Guess(NamedTuple):
    reading: Reading | None = None
    chance: float = 0
    doubt: str = ""  # the phrase to ask about, if it is too unsure to act on

    @property
    def intent(self) -> str:
        return self.reading.intent if self.reading else FALLBACK

    @property
    def slots(self) -> dict[str, str]:
        fillings = self.reading.fillings if self.reading else {}
        return {slot: " ".join(filling.span) for slot, filling in fillings.items()}


class Guesser:
    def __init__(self, model: Model, exact: Exact, examples: Examples) -> None:
        self._examples, self._classifier = examples, Classifier(model.code, examples)
        language_model = meanings.load() if model.code == meanings.LANGUAGE else None
        self._index = meanings.Index(language_model, examples) if language_model else None
        self._spotter = Spotter(model, exact, examples)
        self._negations = model.negations
        self._question = re.compile(model.builtins["questions"], re.IGNORECASE | re.VERBOSE)

    def guess(self, line: str, said: Sequence[str], asked: str) -> Guess:
        chances, totals = self._chances(said, asked), defaultdict[str, float](float)
        for label, chance in chances.items():
            totals[self._intent(label, asked)] += chance
        intent, chance = max(totals.items(), key=lambda total: total[1])
        if intent == FALLBACK or chance < _TO_ASK:
            return Guess()
        labels = [label for label in chances if self._intent(label, asked) == intent]
        labels = [label for label in labels if chances[label] > chances[labels[0]] / 20]
        readings = (self._spotter.read(intent, said, label) for label in labels)
        if not (reading := next(filter(None, readings), None)):
            return Guess()
        if intent in HARMLESS:
            return Guess(reading, chance, "" if chance >= _TO_ANSWER else reading.phrase)
        negations = self._idle_negations(said, labels[0])
        if any(self._is_about(said, at, labels[0]) for at in negations):
            return Guess(None, chance)
        sure = chance >= _TO_ACT and totals[FALLBACK] < _TALK
        sure &= not (negations or self._question.match(line))
        sure &= not self._classifier.is_strange(self._examples.general(said))
        if intent == "StartIntent":
            if len(reading.names()) == 1 or (asked == "who_plays" and not reading.fillings):
                return Guess()  # they are saying who plays, and we have not caught it all
            sure &= asked in ("", "who_plays") or not reading.fillings  # or it unseats everyone
        return Guess(reading, chance, "" if sure else reading.phrase)

    def _chances(self, said: Sequence[str], asked: str) -> dict[str, float]:
        """For each label, the likeliest first."""
        text, labels = self._examples.general(said), self._classifier.labels
        scores = self._classifier.scores(text)
        if self._index:
            scores = _OF_WORDS * scores + _OF_MEANING * self._index.scores(text)
        scores += [_FOR_AN_ANSWER * fit(self._intent(label, asked), asked) for label in labels]
        odds = np.exp(_SHARPNESS * scores)
        return {labels[at]: float(odds[at] / odds.sum()) for at in np.argsort(-odds)}

    def _intent(self, label: str, asked: str) -> str:
        meaning = self._examples.meanings.get(label)
        intent = meaning.intent if meaning else SAME.get(label, label)
        return ANSWERS.get(asked, {}).get(intent, intent)

    def _idle_negations(self, said: Sequence[str], label: str) -> list[int]:
        """Where there is a "not" that the label does without: not as in "I'm not risking it"."""
        return [
            at
            for at, word in enumerate(said)
            if key(word) in self._negations and not is_before_comma(word)
            if self._scores([*said[:at], *said[at + 1 :]])[label] > self._scores(said)[label]
        ]

    def _is_about(self, said: Sequence[str], at: int, label: str) -> bool:
        """Whether the words around that "not" mean the label, so that the line is its opposite."""
        scores = self._scores([*said[:at][-2:], *said[at + 1 :][:3]])
        return scores[label] == max(scores.values())

    def _scores(self, said: Sequence[str]) -> dict[str, float]:
        scores = self._classifier.scores(self._examples.general(said))
        return dict(zip(self._classifier.labels, scores, strict=True))
