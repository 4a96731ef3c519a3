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
from simulator.recognition.intents import ANSWERS, HARMLESS, Cost, counted_as, fit
from simulator.recognition.model import FALLBACK, TALK, Model
from simulator.recognition.spotting import Spotter
from simulator.recognition.words import clauses, is_before_comma, key

_THROWS = ("RollIntent", "KeepIntent", "RerollIntent")
# These turn scores into chances. A line that no intent claims is most likely table talk.
_SHARPNESS, _FOR_AN_ANSWER, _UNCLAIMED = 5.5, 0.3, -0.4
_OF_WORDS, _OF_MEANING, _UNALIKE = 0.7, 1.4, 0.6  # where there is a language model
_TO_ANSWER, _TO_CHANGE, _TO_THROW, _IF_STRANGE = 0.45, 0.5, 0.7, 0.95  # the least chance for each
_TALK, _TALK_TO_THROW = 0.13, 0.08  # the most that the line may be table talk, if it is to act
_OTHER_WORDS, _IF_WORDY = 3, 0.97  # with so many words that the intent lacks, it needs this chance


class Guess(NamedTuple):
    reading: Reading | None = None
    chance: float = 0
    worth: Cost = Cost.NOTHING  # the most that it may cost without a question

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
        self._remarking = {*key(model.builtins["remarking"]).split()}
        self._stopping = {*key(model.builtins["stopping"]).split()}
        self._question = re.compile(model.builtins["questions"], re.IGNORECASE | re.VERBOSE)

    def is_question(self, line: str) -> bool:
        return bool(self._question.match(line))

    def guess(self, line: str, said: Sequence[str], asked: str) -> Guess:
        chances, totals = self._chances(said, asked), defaultdict[str, float](float)
        for intent, chance in chances.items():
            totals[counted_as(intent, asked)] += chance
        meant, chance = max(totals.items(), key=lambda total: total[1])
        is_strange = self._classifier.is_strange(self._examples.general(said))
        if meant == TALK or chance < (_IF_STRANGE if is_strange else _TO_ANSWER):
            return Guess()
        if not (found := self._read(meant, chances, said, asked)):
            return Guess()
        reading, left_out = found
        if reading.intent in HARMLESS:
            return Guess(reading, chance, Cost.FOR_GOOD)
        if len(said) == 1:  # a lone word that is no sample has probably been misheard
            return Guess()
        if left_out or chance < _TO_CHANGE or totals[TALK] > _TALK or self.is_question(line):
            return Guess(None, chance)
        if meant in _THROWS and not self._stopping.isdisjoint(map(key, said)):
            return Guess(None, chance)
        if self._is_negated(said, reading.intent) or self._is_remark(said, reading, chance):
            return Guess(None, chance)
        if reading.intent == "StartIntent":
            if len(reading.names()) == 1 or (asked == "who_plays" and not reading.fillings):
                return Guess()  # they are saying who plays, and we have not caught it all
            if reading.fillings and asked not in ("", "who_plays"):  # it would unseat everyone
                return Guess(reading, chance)
        is_sure = chance >= _TO_THROW and totals[TALK] < _TALK_TO_THROW and not is_strange
        return Guess(reading, chance, Cost.FOR_GOOD if is_sure else Cost.AN_UNDO)

    def _read(
        self, meant: str, chances: dict[str, float], said: Sequence[str], asked: str
    ) -> tuple[Reading, list[str]] | None:
        """By the likeliest of the intents that count as that one; or as the answer, with slots."""
        answer = meant in ANSWERS.get(asked, {}).values() and self._spotter.read(meant, said)
        intents = [intent for intent in chances if counted_as(intent, asked) == meant]
        if answer and answer[0].fillings.keys() & {"dice", "box", "number"}:
            return answer
        likely = [intent for intent in intents if chances[intent] > chances[intents[0]] / 20]
        return next(filter(None, (self._spotter.read(intent, said) for intent in likely)), None)

    def _chances(self, said: Sequence[str], asked: str) -> dict[str, float]:
        """For each intent, the likeliest first."""
        text, intents = self._examples.general(said), self._classifier.labels
        scores = self._classifier.scores(text)
        if self._index:
            scores = _OF_WORDS * scores + _OF_MEANING * (self._index.scores(text) - _UNALIKE)
        scores += [_FOR_AN_ANSWER * fit(intent, asked) for intent in intents]
        talk = intents.index(TALK)
        scores[talk] = max(scores[talk], _UNCLAIMED)
        odds = np.exp(_SHARPNESS * scores)
        return {intents[at]: float(odds[at] / odds.sum()) for at in np.argsort(-odds)}

    def _is_remark(self, said: Sequence[str], reading: Reading, chance: float) -> bool:
        """Whether a command's words are only a part of it: "we got new dice for Christmas"."""
        slotted = [word for filling in reading.fillings.values() for word in filling.span]
        own = [word for word in said if word not in slotted]
        others = [key(word) for word in own if not self._spotter.knows(reading.intent, word)]
        is_wordy = len(others) >= _OTHER_WORDS and chance < _IF_WORDY
        is_to_someone = is_before_comma(said[0]) and self._examples.is_name(said[0])
        return is_wordy or bool(is_to_someone and others) or not self._remarking.isdisjoint(others)

    def _is_negated(self, said: Sequence[str], intent: str) -> bool:
        """Whether it has a "not" that is against the intent: not as in "I'm not risking it"."""
        return any(
            self._is_against(clause[:at], word, clause[at + 1 :], intent)
            for clause in clauses(said)
            for at, word in enumerate(clause)
            if key(word) in self._negations and clause[1:]
        )

    def _is_against(self, before: list[str], word: str, after: list[str], intent: str) -> bool:
        """It is if the words around it mean the intent, which has no use for it there."""
        around, without = self._scores([*before[-3:], *after[:5]]), self._scores([*before, *after])
        is_used = self._spotter.knows(intent, word, after[0] if after else "")
        helps = self._scores([*before, word, *after])[intent] > without[intent]
        is_meant = any(scores[intent] == max(scores.values()) for scores in (around, without))
        return is_meant and not (is_used and helps)

    def _scores(self, said: Sequence[str]) -> dict[str, float]:
        scores = self._classifier.scores(self._examples.general(said))
        return dict(zip(self._classifier.labels, scores, strict=True))
