"""Keeps a near match from doing what the words did not ask for, by the lists in near.yaml."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from math import inf

from simulator.recognition.likeness import Candidate, Known
from simulator.recognition.model import FALLBACK, SLOT, Json, Model
from simulator.recognition.words import is_capitalised, key

# How alike a line and a sample must be.
_TO_ANSWER, _TO_ACT = 0.5, 0.62
_FOR_A_FURTHER_WORD = 0.035  # more, for each word of a move that its match lacks
_DESPITE_A_STRANGE_WORD = {"meanings": 0.76, "letters": 0.9}  # one word changes few letters
_AS_GOOD_AS_EXACT = 0.92
_COMMON = 10  # a word that this many intents use is at home in any

# These change nothing, so a fair guess will do.
HARMLESS = {
    f"{name}Intent"
    for name in """About AllScores AmIIn CanPass Games Hello Hint HouseRules LastThrow Leaderboard
    Needed NotThat Odds Options Players Records Review RobotLevel RuleList Rules Score Stats
    Target Thanks TooLate VoiceSettings WhoAreYou WhyBust Why Winner Worth AMAZON.Fallback
    AMAZON.Help AMAZON.Repeat""".split()
}
# These only end the session, which loses nothing, but is a nuisance.
LEAVING = {"AMAZON.PauseIntent", "AMAZON.StopIntent", "AMAZON.CancelIntent"}


class Caution:
    def __init__(self, model: Model, known: list[Known], lists: Json, fillers: set[str]) -> None:
        def listed(name: str) -> set[str]:
            return set(key(lists[name]).split())

        self._model, self._despite = model, _DESPITE_A_STRANGE_WORD[lists["compare"]]
        self._also_orders, self._subjects = listed("also_orders"), listed("subjects")
        self._moves = {
            intent: set(key(rivals).split()) for intent, rivals in lists["moves"].items()
        }
        self._named_by = {
            intent: set(key(own).split()) for intent, own in lists["named_by"].items()
        }
        self._negations, self._remarks = listed("negations"), listed("remarks")
        self._past = re.compile(lists.get("past", ""))
        self._others, self._question_words = listed("about_others"), listed("question_words")
        self._words_of: dict[str, set[str]] = defaultdict(set)
        for intent, _, wording in known:
            self._words_of[intent].update(key(SLOT.sub("", wording)).split())
        del self._words_of[FALLBACK]
        uses = Counter(word for own in self._words_of.values() for word in own)
        self._common = (
            {word for word in uses if uses[word] >= _COMMON} | fillers | listed("everyday")
        )
        self._never_names = model.vocabulary | model.names.never | fillers | listed("everyday")

    def is_name(self, word: str) -> bool:
        if key(word) in self._never_names or len(word) == 1 or self._model.words.is_number(word):
            return False
        return is_capitalised(word) or self._model.names.is_first_name(word)

    def allows(
        self, candidate: Candidate, said: Sequence[str], core: Sequence[str], *, question: bool
    ) -> bool:
        """A question, a negation or a remark rules out acting. `core` is the line, trimmed."""
        intent, keys = candidate.reading.intent, [key(word) for word in core]
        negations = self._negations.intersection(keys)
        wording = key(candidate.wording).split()
        if intent == FALLBACK:  # "don't restart" is no reason to ignore "restart"
            warnings = self._negations | self._remarks | self._question_words
            return warnings.isdisjoint(wording) or not warnings.isdisjoint(keys)
        named = not self._named_by.get(intent, set()).isdisjoint(map(key, said))
        if intent in HARMLESS:
            return named or intent not in self._named_by
        if intent in LEAVING:
            return negations <= set(wording)
        if intent == "StartIntent" and len(candidate.reading.names()) == 1:
            return False  # one name is seldom a whole line-up
        if not named or any(map(self._past.fullmatch, {*core} - {*candidate.wording.split()})):
            return False
        if negations != self._negations.intersection(wording) and intent != "AMAZON.NoIntent":
            return False
        # A warning word is excused only if the line is all but the same as words that we know.
        odd = set(keys) - set(wording if candidate.likeness >= _AS_GOOD_AS_EXACT else ())
        sample = set(key(candidate.reading.sample).split())
        warnings = self._remarks - sample
        if intent in self._moves:
            warnings |= (self._others | self._moves[intent]) - sample
        if intent != "AMAZON.NoIntent":
            warnings |= self._negations
        asks = keys[0] in odd & self._question_words and keys[:2] != wording[:2]
        if keys[0] in self._also_orders and self._subjects.isdisjoint(keys[1:2]):
            asks = False  # "have another go"
        return not (question or asks) and odd.isdisjoint(warnings)

    def is_move(self, intent: str) -> bool:
        return intent in self._moves

    def needed(self, candidate: Candidate, core: Sequence[str]) -> float:
        """How alike is enough. A throw cannot be taken back, so no word of it may be strange."""
        intent, fillings = candidate.reading.intent, candidate.reading.fillings
        if intent in HARMLESS | LEAVING:
            return _TO_ANSWER if intent in HARMLESS else _TO_ACT
        filled = {word for filling in fillings.values() for word in filling.span}
        unused = [word for word in core if word not in filled]
        if any(map(self.is_name, unused)):
            return _AS_GOOD_AS_EXACT  # it is about somebody, and this sample is not
        keys = set(map(key, unused))
        at_home = keys <= self._words_of[intent] | self._common
        if intent in self._moves:
            further = keys - set(key(candidate.wording).split())
            return _TO_ACT + _FOR_A_FURTHER_WORD * len(further) if at_home else inf
        if at_home:
            return _TO_ACT
        if candidate.reading.names(new_only=True):
            return inf  # "add milk to my tea"
        return _AS_GOOD_AS_EXACT if "player" in fillings else self._despite
