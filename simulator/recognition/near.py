"""What a line means when no sample matches it: by its spelling, by its words, or by its sound."""

from collections.abc import Callable, Sequence

from simulator.recognition.exact import Exact, Reading
from simulator.recognition.examples import Examples
from simulator.recognition.guessing import Guess, Guesser
from simulator.recognition.intents import HARMLESS, Cost, fit
from simulator.recognition.model import Model
from simulator.recognition.sounds import Sounds
from simulator.recognition.spelling import Speller
from simulator.recognition.suggestions import suggestion
from simulator.recognition.words import key

# How alike in sound is enough. A change that is known only by its sound is always asked about.
_ALIKE, _FOR_AN_ANSWER = 0.78, 0.06
_FEW_WORDS = 3  # a longer line is more likely table talk than misheard
_TO_OVERRULE = 0.86  # a chance or a likeness that beats a doubtful reading of another kind


class Near:
    def __init__(self, model: Model, exact: Exact, is_sure: Callable[[Reading], bool]) -> None:
        self._model, self._exact, self._is_sure = model, exact, is_sure
        self._examples = Examples(model)
        self._speller, self._sounds = Speller(model), Sounds(model)
        self._guesser = Guesser(model, exact, self._examples)

    def match(
        self,
        line: str,
        said: Sequence[str],
        asked: str,
        alternatives: Sequence[Sequence[str]],
        *,
        has_rival: bool,
    ) -> Guess:
        """`asked` is the id of the skill's question. A rival is exact, but unsure of a slot."""
        said = self._speller.mended(said)
        if reading := self._surely(said):
            return Guess(reading, 1, Cost.FOR_GOOD)
        by_words = self._guesser.guess(line, said, asked)
        if has_rival and by_words.chance < _TO_OVERRULE:
            by_words = Guess()
        by_sound = self._by_sound(said, asked)
        is_question = self._guesser.is_question(line)
        if is_question and by_sound.intent not in HARMLESS:
            by_sound = Guess()
        agree = by_words.intent == by_sound.intent
        if agree and by_sound.chance >= _TO_OVERRULE and by_sound.slots not in ({}, by_words.slots):
            return by_sound  # it has caught a slot, as in "keep three falls"
        if by_words.worth is not Cost.NOTHING:
            return by_words
        for other in alternatives:
            reading = self._surely(other)
            if reading and (reading.intent in HARMLESS or not is_question):
                return Guess(reading, 1)
        needed = _TO_OVERRULE if by_words.reading or len(said) > _FEW_WORDS else _ALIKE
        return by_sound if by_sound.chance >= needed and not agree else by_words

    def _by_sound(self, said: Sequence[str], asked: str) -> Guess:
        found = [Guess()]
        for phrase, likeness in self._sounds.likest(said, self._names(said)):
            words = self._model.heard(phrase)
            reading = self._surely(words)
            if reading and reading.framed and self._gist(words) == self._gist(said):
                chance = likeness + _FOR_AN_ANSWER * fit(reading.intent, asked)
                if chance >= _TO_OVERRULE or suggestion(reading, asked, self._model):
                    found.append(Guess(reading, chance))
        return max(found, key=lambda guess: guess.chance)

    def _gist(self, said: Sequence[str]) -> set[str]:
        """What a suggestion must neither drop nor add: names, and any "not"."""
        return {*self._names(said), *self._model.negations.intersection(map(key, said))}

    def _names(self, said: Sequence[str]) -> list[str]:
        """A capital is not enough, because a microphone gives one to any word that it lacks."""
        return [*filter(self._model.names.is_first_name, filter(self._examples.is_name, said))]

    def _surely(self, said: Sequence[str]) -> Reading | None:
        return next(filter(self._is_sure, self._exact.in_order(said)), None)
