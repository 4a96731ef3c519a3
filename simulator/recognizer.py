"""Matches typed words against the real interaction model."""

import json
import re
from collections import defaultdict
from functools import cache
from pathlib import Path
from typing import NamedTuple

import yaml
from hassil import Intents, recognize_all
from hassil.intents import SlotList, TextSlotList

from dice_game.dialog.table.names import WAKE_WORDS
from simulator import slot_types, words
from simulator.slot_types import Filler, Filling, Json

_HERE = Path(__file__).parent
# A wheel carries the model beside this file; a checkout has it in the skill package.
_MODELS = (_HERE / "en-US.json", _HERE.parent / "skill-package/interactionModels/custom/en-US.json")
_FALLBACK = "AMAZON.FallbackIntent"
_MOST_WORDS = 40
_SLOT = re.compile(r"{(\w+)}")


class Heard(NamedTuple):
    intent: Json | None  # None launches the skill
    exits: bool = False


class Reading(NamedTuple):
    doubt: tuple[int, int]
    intent: str
    fillings: dict[str, Filling]


class Recognizer:
    def __init__(self) -> None:
        text = next(path for path in _MODELS if path.exists()).read_text(encoding="utf-8")
        model = json.loads(text)["interactionModel"]["languageModel"]
        builtins = yaml.safe_load((_HERE / "builtins.yaml").read_text(encoding="utf-8"))
        self._exits = builtins["exits"]
        self._slots = {i["name"]: i.get("slots", []) for i in model["intents"]}
        # Only samples whose words are all in the line can match, so they are filed by their words.
        self._samples: dict[frozenset[str], list[tuple[str, str]]] = defaultdict(list)
        for intent in model["intents"]:
            for sample in (*intent["samples"], *builtins["intents"].get(intent["name"], ())):
                literal = frozenset(_SLOT.sub("", words.key(sample)).split())
                self._samples[literal].append((intent["name"], words.key(sample)))
        self._vocabulary = set[str]().union(*self._samples)
        self._fillers = {
            slot["name"]: self._filler(slot, model["types"], set(builtins["never_names"].split()))
            for slots in self._slots.values()
            for slot in slots
        }
        skill = f"(?:the )?{model['invocationName']}"
        self._invocation = re.compile(
            rf"(?:(?:ask|tell) {skill}(?: to| for| about)?"
            rf"|(?:open|launch|start|play) {skill}(?: and)?|{skill})(?: |$)"
        )

    def hear(self, line: str) -> Heard:
        said = words.heard(line, self._vocabulary)[: _MOST_WORDS + 1]
        woken = said[1:] if said[:1] in (["hey"], ["ok"], ["okay"]) else said
        # A wake word is dropped, unless the line only makes sense with it, as a name perhaps.
        attempts = [woken[1:]] if woken[1:] and woken[0] in WAKE_WORDS else []
        attempts += [said, said[:-1]] if said[1:] and said[-1] in WAKE_WORDS else [said]
        for attempt in attempts:
            request = " ".join(attempt)
            if invoked := self._invocation.match(request):
                request = request[invoked.end() :]
                if not request:
                    return Heard(None)
            if request in self._exits:
                return Heard(self._intent("AMAZON.StopIntent", {}), exits=True)
            if readings := self.readings(request.split()):
                return Heard(self._intent(readings[0].intent, readings[0].fillings))
        return Heard(self._intent(_FALLBACK, {}))

    def readings(self, said: list[str]) -> list[Reading]:
        """Every way to match the words, likeliest first."""
        if not 0 < len(said) <= _MOST_WORDS:
            return []
        keys = list(map(words.key, said))
        sentences = defaultdict(list)
        for literal, samples in self._samples.items():
            if literal.issubset(keys):
                for intent, sample in samples:
                    sentences[intent].append(sample)
        intents = {name: {"data": [{"sentences": found}]} for name, found in sentences.items()}
        fillings = self._fillings(said)
        lists: dict[str, SlotList] = {
            slot: TextSlotList.from_strings(spans, allow_template=False)
            for slot, spans in fillings.items()
        }
        matches = recognize_all(
            " ".join(keys), Intents.from_dict({"language": "en", "intents": intents}), lists
        )
        readings = []
        for match in matches:
            filled = {slot: fillings[slot][e.value] for slot, e in match.entities.items()}
            slotted = sum(len(entity.value.split()) for entity in match.entities.values())
            doubt = sum(filling.doubt for filling in filled.values())
            # One word may be outside its type, if the sample has words of its own to frame it.
            sample = (match.intent_sentence and match.intent_sentence.text) or ""
            framed = set(_SLOT.sub("", sample).split()) - {"the"}
            if doubt < slot_types.STRANGER_DOUBT * (2 if framed else 1):
                readings.append(Reading((doubt, slotted), match.intent.name, filled))
        return sorted(readings, key=lambda reading: reading.doubt)

    def _fillings(self, said: list[str]) -> dict[str, dict[str, Filling]]:
        """For each slot, every run of these words that could fill it."""
        spans = [said[start:end] for end in range(len(said) + 1) for start in range(end)]
        return {
            slot: {
                " ".join(map(words.key, span)): filling
                for span in spans
                if (filling := fill(span, span == said))
            }
            for slot, fill in self._fillers.items()
        }

    def _filler(self, slot: Json, types: list[Json], never_names: set[str]) -> Filler:
        several = "multipleValues" in slot
        if slot["type"] == "AMAZON.NUMBER":
            return slot_types.number
        if slot["type"] == "AMAZON.FirstName":
            return slot_types.first_names(never_names, self._vocabulary, several=several)
        return slot_types.custom(
            next(t for t in types if t["name"] == slot["type"]), never_names, several=several
        )

    def _intent(self, name: str, fillings: dict[str, Filling]) -> Json:
        names = [slot["name"] for slot in self._slots[name]]
        slots = {slot: slot_types.slot_json(slot, fillings.get(slot)) for slot in names}
        return {"name": name, "confirmationStatus": "NONE", **({"slots": slots} if slots else {})}


@cache
def recognizer() -> Recognizer:
    return Recognizer()
