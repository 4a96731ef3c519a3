"""Write each locale's interaction model from model.yaml, and its store listing from en-US's."""

import json
import re
from collections.abc import Iterable
from pathlib import Path
from typing import Any

import yaml
from hassil import parse_sentence
from hassil.sample import sample_expression

from dice_game import INVOCATION_NAME
from tools.paths import MANIFEST, MODELS

Json = dict[str, Any]

SOURCE = yaml.safe_load(Path(__file__).with_name("model.yaml").read_text(encoding="utf-8"))
EXAMPLES = ("open {}", "ask {} to start a game with three players", "ask {} to roll")

_SHARED = {name: parse_sentence(template) for name, template in SOURCE["shared"].items()}


def expand(templates: Iterable[str]) -> list[str]:
    phrases = (
        " ".join(phrase.split())
        for template in templates
        for phrase in sample_expression(
            parse_sentence(template).expression, expansion_rules=_SHARED, expand_lists=False
        )
    )
    return list(dict.fromkeys(phrases))


def _slot(name: str) -> Json:
    kind = SOURCE["slots"][name]
    several = {"multipleValues": {"enabled": True}} if kind.endswith("*") else {}
    return {"name": name, "type": kind.removesuffix("*"), **several}


def _intent(name: str, templates: list[str]) -> Json:
    samples = expand(templates)
    slots = [_slot(slot) for slot in sorted(set(re.findall(r"{(\w+)}", " ".join(samples))))]
    return {"name": name, **({"slots": slots} if slots else {}), "samples": samples}


def _values(values: dict[str, str]) -> list[Json]:
    return [
        {"name": {"value": value, "synonyms": expand([synonyms.replace("~", value)])}}
        for template, synonyms in values.items()
        for value in expand([template])
    ]


def _manifest() -> Json:
    manifest: Json = json.loads(MANIFEST.read_text(encoding="utf-8"))
    listing = manifest["manifest"]["publishingInformation"]["locales"]["en-US"]
    listing["examplePhrases"] = [f"Alexa, {phrase.format(INVOCATION_NAME)}" for phrase in EXAMPLES]
    for part in ("publishingInformation", "privacyAndCompliance"):
        section = manifest["manifest"][part]
        section["locales"] = dict.fromkeys(SOURCE["locales"], section["locales"]["en-US"])
    return manifest


def files() -> dict[Path, str]:
    language = {
        "invocationName": INVOCATION_NAME,
        "intents": [_intent(name, templates) for name, templates in SOURCE["intents"].items()],
        "types": [{"name": name, "values": _values(v)} for name, v in SOURCE["types"].items()],
    }
    model = {"interactionModel": {"languageModel": language}}
    contents = {MODELS / f"{locale}.json": model for locale in SOURCE["locales"]}
    contents[MANIFEST] = _manifest()
    return {path: json.dumps(content, indent=2) + "\n" for path, content in contents.items()}


if __name__ == "__main__":
    for path, text in files().items():
        path.write_text(text, encoding="utf-8")
