"""From a typed line to an intent: by an exact match if there is one, and else by the nearest."""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from threading import Lock, Thread
from typing import TYPE_CHECKING, NamedTuple

from dice_game.alexa.slots import numbered
from dice_game.dialog.table.names import WAKE_WORDS
from simulator.locales import DEFAULT, nearest
from simulator.recognition import slot_types
from simulator.recognition.exact import MOST_WORDS, Exact, Reading
from simulator.recognition.intents import Cost
from simulator.recognition.model import FALLBACK, SLOT, STOP, YESES, Json, Model, expand
from simulator.recognition.suggestions import suggestion
from simulator.recognition.words import has_capital, is_seated, key

if TYPE_CHECKING:
    from simulator.recognition.near import Near


class Heard(NamedTuple):
    intent: Json | None  # None launches the skill
    exits: bool = False
    worth: Cost = Cost.FOR_GOOD  # the most that acting on it may cost
    suggestion: str = ""  # to ask about, if it would cost more


class Recognizer:
    def __init__(self, code: str = "en") -> None:
        self.model = Model(code)
        self.exact = Exact(self.model)
        self._near: Near | None = None
        self._learning, self._preparing = Lock(), Lock()
        ways = (
            way.replace("{skill}", self.model.invocation_name) for way in self._listed("invoking")
        )
        longest_first = sorted(map(key, expand(ways)), key=len, reverse=True)
        self._invocation = re.compile(rf"(?:{'|'.join(longest_first)})(?: |$)")

    def says(self, notice: str, **values: object) -> str:
        """The local Echo's own words."""
        wording: str = self.model.builtins["says"][notice]
        return wording.format(skill=self.model.invocation_name, **values)

    def _listed(self, name: str) -> list[str]:
        listed: list[str] = self.model.builtins[name]
        return listed

    @property
    def near(self) -> "Near":
        """Only a line that has no exact match pays for this."""
        from simulator.recognition.near import Near

        with self._learning:
            self._near = self._near or Near(self.model, self.exact, self._is_sure)
            return self._near

    def prepare(self) -> bool:
        """Begins that in the background, once. Gives whether it is done."""
        if self._preparing.acquire(blocking=False):
            Thread(target=lambda: self.near, daemon=True).start()
        return self._near is not None

    def learn(self) -> None:
        """Has the classifier in the cache before any line needs it."""
        from simulator.recognition.classifier import Classifier
        from simulator.recognition.examples import Examples

        with self._learning:
            Classifier(self.model.code, Examples(self.model))

    def hear(
        self,
        line: str,
        *,
        exact: bool = True,
        wants_names: bool = False,
        opening: bool = True,
        asked: str = "",
        seated: Sequence[str] = (),
        alternatives: Sequence[str] = (),
    ) -> Heard:
        """`opening` is for the first words of a session, which are not table talk."""
        said = self.model.heard(line)[: MOST_WORDS + 1]
        self.model.names.mark(said, seated)
        attempts, unsure = [*self._attempts(said)], None
        for attempt in attempts:
            if said and not attempt:
                return Heard(None)
            if key(" ".join(attempt)) in self.model.exits:
                return Heard(self._intent(Reading(STOP, {})), exits=True)
            for reading in self.exact.in_order(attempt):
                if self._is_sure(reading):
                    return Heard(self._intent(self._with_wake_word(reading, said)))
                if not unsure and self._is_possible(reading, wants_names, opening):
                    unsure = reading
        # "Roli" is one slip from "roll", but with its capital it answers a question about names.
        named = unsure and not unsure.framed and all(map(has_capital, unsure.names()))
        reading = unsure or Reading(FALLBACK, {})
        if exact or named or not 0 < len(said) <= MOST_WORDS:
            return Heard(self._intent(reading))
        others = [next(self._attempts(self.model.heard(other))) for other in alternatives]
        guess = self.near.match(line, attempts[0], asked, others, has_rival=bool(unsure))
        agrees = asked == "confirm" and guess.intent in YESES
        if not guess.reading or (agrees and guess.worth < Cost.FOR_GOOD):
            return Heard(self._intent(reading))
        phrase = "" if asked == "confirm" else suggestion(guess.reading, asked, self.model)
        return Heard(self._intent(guess.reading), False, guess.worth, phrase)

    def _attempts(self, said: list[str]) -> Iterator[list[str]]:
        """A wake word is dropped, unless the line only makes sense with it, as a name perhaps."""
        woken = said[1:] if said and said[0] in self._listed("before_wake_words") else said
        attempts = [woken[1:]] if woken[1:] and woken[0] in WAKE_WORDS else []
        attempts += [said, said[:-1]] if said[1:] and said[-1] in WAKE_WORDS else [said]
        for attempt in attempts:
            invoked = self._invocation.match(key(" ".join(attempt)))
            yield attempt[len(invoked[0].split()) :] if invoked else attempt

    def _with_wake_word(self, reading: Reading, said: list[str]) -> Reading:
        """At the head of a list it may be a player, so the skill must hear it."""
        listed = reading.intent == "AnswerIntent" and len(reading.names()) > 1
        if listed and said[0] in WAKE_WORDS:
            return next(iter(self.exact.in_order(said)), reading)
        return reading

    def _is_sure(self, reading: Reading) -> bool:
        """A name slot takes any word, so "I'm hungry" matches as well as "I'm Sam"."""
        names = reading.names()
        if not names or not reading.resolved:
            return reading.resolved
        if any(map(self._is_command, set(names) - self.model.names.swallowed)):
            return False
        if not reading.framed:
            swallowed = {*names} & self.model.names.swallowed - WAKE_WORDS
            listed = "names" in reading.fillings and self.model.words.is_list(
                reading.fillings["names"].span
            )
            check = self.model.names.is_namelike if listed else self.model.names.is_familiar
            known = all(w in WAKE_WORDS or is_seated(w) or check(w) for w in names)
            return known and (listed or not swallowed)
        return self._is_naming(reading) or all(map(self.model.names.is_namelike, names))

    def _is_command(self, word: str) -> bool:
        model = self.model
        is_name = len(word) == 1 or word in model.also_names or is_seated(word)
        return (model.is_own_word(word) or key(word) in model.box_words) and not is_name

    def _is_naming(self, reading: Reading) -> bool:
        return not self.model.naming_words.isdisjoint(SLOT.sub("", reading.sample).split())

    def _is_possible(self, reading: Reading, wants_names: bool, opening: bool) -> bool:
        """Whether an unsure reading will do, failing anything better."""
        new = reading.names(new_only=True)
        if reading.fillings.keys() & {"mover", "anyone"}:
            return False  # "good roll"
        doubtful = [word for word in reading.names() if new[1:] or word not in new]
        if any(map(self._is_command, doubtful)) and not self._is_naming(reading):
            return False  # "play chess against the robot" is not about Play and Chess
        if reading.framed:
            return not new or wants_names or opening or self._is_naming(reading)
        if not new:
            return False  # "chapter 350"
        if len(new) == 1:
            return wants_names
        if self.model.words.is_list(reading.fillings["names"].span):
            return wants_names or opening
        return wants_names and any(map(self.model.names.is_namelike, new))

    def _intent(self, reading: Reading) -> Json:
        names = [slot["name"] for slot in self.model.slots_of[reading.intent]]
        slots = {}
        for first in filter(self.model.slots.__contains__, names):
            filling, run = reading.fillings.get(first), [n for n in numbered(first) if n in names]
            if "multipleValues" in self.model.slots[first]:
                slots[first] = slot_types.slot_json(first, filling)
            else:
                slots |= slot_types.spread(run, filling)
        intent = {"name": reading.intent, "confirmationStatus": "NONE"}
        return {**intent, **({"slots": slots} if slots else {})}


def recognizer(locale: str = DEFAULT) -> Recognizer:
    return _for_language(nearest(locale).partition("-")[0])


_for_language = cache(Recognizer)
