"""Keeps a near match from doing what the words did not ask for. Its lists are in near.yaml."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from math import inf

from simulator import first_names, words
from simulator.likeness import Candidate, Known
from simulator.model import FALLBACK, SLOT, Json, Model

# How alike a line and a sample must be.
_TO_ANSWER, _TO_ACT = 0.5, 0.62
_FOR_A_FURTHER_WORD = 0.035  # more, for each word of a move that its match lacks
_DESPITE_A_STRANGE_WORD = 0.76
_AS_GOOD_AS_EXACT = 0.92
_SUBJECTS = {"i", "we", "you", "they", "these", "those"}
_COMMON = 10  # a word that this many intents use is at home in any


class Caution:
    def __init__(self, model: Model, known: list[Known], lists: Json, fillers: set[str]) -> None:
        def listed(name: str) -> set[str]:
            return set(lists[name].split())

        self.harmless, self._leaving = listed("harmless"), listed("leaving")
        self._moves = {intent: set(rivals.split()) for intent, rivals in lists["moves"].items()}
        self._named_by = {intent: set(own.split()) for intent, own in lists["named_by"].items()}
        self._negations, self._remarks = listed("negations"), listed("remarks")
        self._others, self._question_words = listed("about_others"), listed("question_words")
        self._words_of: dict[str, set[str]] = defaultdict(set)
        for intent, _, wording in known:
            self._words_of[intent].update(words.key(SLOT.sub("", wording)).split())
        del self._words_of[FALLBACK]
        uses = Counter(word for own in self._words_of.values() for word in own)
        self._common = (
            {word for word in uses if uses[word] >= _COMMON} | fillers | listed("everyday")
        )
        self._never_names = model.vocabulary | model.never_names | fillers | listed("everyday")

    def is_name(self, word: str) -> bool:
        key = words.key(word)
        if key in self._never_names or len(word) == 1 or words.is_number(word):
            return False
        return words.is_capitalised(word) or first_names.is_first_name(word)

    def allows(
        self, candidate: Candidate, said: Sequence[str], core: Sequence[str], *, question: bool
    ) -> bool:
        """A question, a negation or a remark rules out acting. `core` is the line, trimmed."""
        intent, keys = candidate.reading.intent, [words.key(word) for word in core]
        negations = self._negations.intersection(keys)
        wording = words.key(candidate.wording).split()
        if intent == FALLBACK:  # "don't restart" is no reason to ignore "restart"
            warnings = self._negations | self._remarks | self._question_words
            return warnings.isdisjoint(wording) or not warnings.isdisjoint(keys)
        named = not self._named_by.get(intent, set()).isdisjoint(map(words.key, said))
        if intent in self.harmless:
            return named or intent not in self._named_by
        if intent in self._leaving:
            return negations <= set(wording)
        if intent == "StartIntent" and len(candidate.reading.names()) == 1:
            return False  # one name is seldom a whole line-up
        if not named:
            return False
        if negations != self._negations.intersection(wording) and intent != "AMAZON.NoIntent":
            return False
        # A warning word is excused only if the line is all but the same as words that we know.
        odd = set(keys) - set(wording if candidate.likeness >= _AS_GOOD_AS_EXACT else ())
        sample = set(words.key(candidate.reading.sample).split())
        warnings = self._remarks - sample
        if intent in self._moves:
            warnings |= (self._others | self._moves[intent]) - sample
        if intent != "AMAZON.NoIntent":
            warnings |= self._negations
        asks = keys[0] in odd & self._question_words and keys[:2] != wording[:2]
        if keys[0] in ("do", "have") and _SUBJECTS.isdisjoint(keys[1:2]):
            asks = False  # "have another go"
        return not (question or asks) and odd.isdisjoint(warnings)

    def is_move(self, intent: str) -> bool:
        return intent in self._moves

    def needed(self, candidate: Candidate, core: Sequence[str]) -> float:
        """How alike is enough. A throw cannot be taken back, so no word of it may be strange."""
        intent, fillings = candidate.reading.intent, candidate.reading.fillings
        if intent in self.harmless | self._leaving:
            return _TO_ANSWER if intent in self.harmless else _TO_ACT
        filled = {word for filling in fillings.values() for word in filling.span}
        unused = [word for word in core if word not in filled]
        if any(map(self.is_name, unused)):
            return _AS_GOOD_AS_EXACT  # it is about somebody, and this sample is not
        keys = set(map(words.key, unused))
        at_home = keys <= self._words_of[intent] | self._common
        if intent in self._moves:
            further = keys - set(words.key(candidate.wording).split())
            return _TO_ACT + _FOR_A_FURTHER_WORD * len(further) if at_home else inf
        if at_home:
            return _TO_ACT
        if candidate.reading.names(new_only=True):
            return inf  # "add milk to my tea"
        return _AS_GOOD_AS_EXACT if "player" in fillings else _DESPITE_A_STRANGE_WORD
