"""The real interaction model, with stand-ins for what Amazon adds to it."""

import json
import re
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any, NamedTuple

import yaml
from hassil import Sentence, parse_sentence
from hassil.sample import sample_expression

from simulator import words

Json = dict[str, Any]

HERE = Path(__file__).parent
# A wheel carries the model beside this file; a checkout has it in the skill package.
_MODELS = (HERE / "en-US.json", HERE.parent / "skill-package/interactionModels/custom/en-US.json")
FALLBACK, STOP = "AMAZON.FallbackIntent", "AMAZON.StopIntent"
SLOT = re.compile(r"{(\w+)}")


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


def read_yaml(name: str) -> Any:
    loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
    return yaml.load((HERE / name).read_text(encoding="utf-8"), loader)


class Model:
    def __init__(self) -> None:
        text = next(path for path in _MODELS if path.exists()).read_text(encoding="utf-8")
        model, builtins = (
            json.loads(text)["interactionModel"]["languageModel"],
            read_yaml("builtins.yaml"),
        )
        self.invocation_name: str = model["invocationName"]
        self.exits: list[str] = builtins["exits"]
        self.never_names = set[str](builtins["never_names"].split())
        self.naming_words = set[str](builtins["naming_words"].split())
        self.also_names = set[str](builtins["also_names"].split())
        self.types: dict[str, Json] = {kind["name"]: kind for kind in model["types"]}
        self.slots_of: dict[str, list[Json]] = {
            i["name"]: i.get("slots", []) for i in model["intents"]
        }
        self.samples = [
            Sample(intent["name"], text)
            for intent in model["intents"]
            for text in (*intent["samples"], *expand(builtins["intents"].get(intent["name"], ())))
        ]
        self.samples += [Sample(STOP, text) for text in self.exits]
        literal = SLOT.sub("", " ".join(sample.text for sample in self.samples))
        self.vocabulary = set(words.key(literal).split())
