"""The real interaction model, with stand-ins for what Amazon adds to it."""

import json
import re
from collections import Counter
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any, NamedTuple

import yaml
from hassil import Sentence, parse_sentence
from hassil.sample import sample_expression

from dice_game.alexa.slots import numbered
from dice_game.languages import language_for
from simulator.locales import model_file
from simulator.recognition.first_names import FirstNames
from simulator.recognition.words import Words, key

Json = dict[str, Any]

LANGUAGES = Path(__file__).with_name("languages")
FALLBACK, STOP, TALK = "AMAZON.FallbackIntent", "AMAZON.StopIntent", "TalkIntent"
NO, REPEAT = "AMAZON.NoIntent", "AMAZON.RepeatIntent"
YESES = ("AMAZON.YesIntent", "DoThatIntent")
NUMBER, FIRST_NAME = "AMAZON.NUMBER", "AMAZON.FirstName"
SLOT = re.compile(r"{(\w+)}")
_COMMON, _EVERYWHERE = 3, 40  # how many samples have a word


class Sample(NamedTuple):
    intent: str
    text: str


def expand(templates: Iterable[str], shared: Mapping[str, Sentence] | None = None) -> list[str]:
    """Every phrase that the templates allow, once each."""
    phrases = (
        " ".join(phrase.split())
        for template in templates
        for phrase in sample_expression(
            parse_sentence(template).expression,
            expansion_rules=dict(shared or {}),
            expand_lists=False,
        )
    )
    return list(dict.fromkeys(phrases))


def read_yaml(path: Path) -> Any:
    loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
    return yaml.load(path.read_text(encoding="utf-8"), loader)


class Model:
    """A list in numbered slots is matched as one slot, and spread over them when it is sent."""

    def __init__(self, code: str = "en") -> None:
        self.code, language = code, language_for(code)
        model = json.loads(model_file(code).read_bytes())["interactionModel"]["languageModel"]
        self.builtins = builtins = read_yaml(LANGUAGES / f"{code}.yaml")
        self.words = Words(code, builtins["words"])
        self.names = FirstNames(self.words, language.parser, builtins)
        self.invocation_name: str = model["invocationName"]
        self.exits = [*map(key, builtins["exits"])]
        self.naming_words = set[str](key(builtins["naming_words"]).split())
        self.negations = set[str](key(builtins["negations"]).split())
        self.also_names = set[str](builtins["also_names"].split())
        self.types: dict[str, Json] = {kind["name"]: kind for kind in model["types"]}
        self.slots_of: dict[str, list[Json]] = {
            i["name"]: i.get("slots", []) for i in model["intents"]
        }
        every = {slot["name"]: slot for slots in self.slots_of.values() for slot in slots}
        later = {name for first in every for name in numbered(first)[1:]}
        self.slots = {name: slot for name, slot in every.items() if name not in later}
        self.lists = {
            name
            for name in self.slots
            if "multipleValues" in every[name] or numbered(name)[1] in every
        }
        rest_of_list = re.compile(rf"( {self.words.conjunctions[0]})? {{({'|'.join(later)})}}")
        samples = (
            Sample(intent["name"], rest_of_list.sub("", text))
            for intent in model["intents"]
            for text in (*intent["samples"], *expand(builtins["intents"].get(intent["name"], ())))
        )
        self.samples = [*dict.fromkeys(samples), *(Sample(STOP, t) for t in builtins["exits"])]
        self.intent_of = {text: intent for intent, text in self.samples}
        literal = SLOT.sub("", " ".join(text for intent, text in self.samples if intent != TALK))
        self._uses = Counter(key(literal).split())
        values = json.dumps([kind["values"] for kind in model["types"]], ensure_ascii=False)
        accented = {key(word) for word in re.findall(r"\w+", values) if not word.isascii()}
        self._respellable = {*self._uses} | accented
        self.box_words = set(key(" ".join(self.phrases("box"))).split())
        self._unframing = {*builtins["unframing"].split()}

    def heard(self, line: str) -> list[str]:
        return self.words.heard(line, self._respellable)

    def is_own_word(self, word: str) -> bool:
        """Whether it is the game's, and so no name. A few samples have Max or Joy as a word."""
        uses = self._uses[key(word)]
        return uses >= _EVERYWHERE or (uses >= _COMMON and not self.names.is_first_name(word))

    def phrases(self, slot: str) -> list[str]:
        """Every value of a slot's own type, and every synonym."""
        names = (value["name"] for value in self.types[self.slots[slot]["type"]]["values"])
        return [phrase for name in names for phrase in (name["value"], *name["synonyms"])]

    def is_framed(self, sample: str) -> bool:
        """Whether the sample has words of its own, around its slots."""
        return bool(set(SLOT.sub("", sample).split()) - self._unframing)
