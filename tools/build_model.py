"""From each language's file in models/: its interaction models, its listing and its slot values."""

import json
import re
from collections.abc import Iterable, Iterator
from itertools import pairwise
from pathlib import Path
from typing import Any

from hassil import parse_sentence

from dice_game.alexa.slots import numbered
from dice_game.languages import Language
from simulator.recognition.model import NUMBER, SLOT, expand, read_yaml
from tools.paths import LANGUAGES, MANIFEST, MODEL_SOURCES, MODELS

Json = dict[str, Any]

_ICONS = {
    "smallIconUri": "file://assets/icon-108.png",
    "largeIconUri": "file://assets/icon-512.png",
}


class Source:
    def __init__(self, path: Path) -> None:
        self.code = path.stem
        self._source = read_yaml(path)
        self.locales: list[str] = self._source["locales"]
        self._lists = self._source["numbered_lists"]
        self._skill = Language(self.code, self.locales[0]).invocation_name
        self._shared = {name: parse_sentence(t) for name, t in self._source["shared"].items()}

    def model(self) -> Json:
        language: Json = {
            "invocationName": self._skill,
            "intents": [self._intent(*intent) for intent in self._source["intents"].items()],
            "types": [
                {"name": name, "values": self._values(name)} for name in self._source["types"]
            ],
        }
        if level := self._source.get("fallback_sensitivity"):
            language["modelConfiguration"] = {"fallbackIntentSensitivity": {"level": level}}
        return {"interactionModel": {"languageModel": language}}

    def listing(self) -> Json:
        listing: Json = self._source["listing"]
        examples = [phrase.format(skill=self._skill) for phrase in listing["examplePhrases"]]
        return {**listing, "examplePhrases": examples, **_ICONS}

    def value_ids(self) -> Json:
        """For each slot with ids, the id of every value and synonym."""
        by_slot = {
            slot: {
                phrase: value["id"]
                for value in self._values(kind)
                if "id" in value
                for phrase in (value["name"]["value"], *value["name"]["synonyms"])
            }
            for slot, kind in self._source["slots"].items()
            if kind in self._source["types"]
        }
        return {slot: ids for slot, ids in by_slot.items() if ids}

    def _expand(self, templates: Iterable[str]) -> list[str]:
        return expand(templates, self._shared)

    def _slot(self, name: str) -> Json:
        slots = self._source["slots"]
        kind = next(slots[first] for first in slots if name in numbered(first))
        several = {"multipleValues": {"enabled": True}} if "*" in kind else {}
        return {"name": name, "type": kind.rstrip("*+"), **several}

    def _spelt_out(self, sample: str) -> Iterator[str]:
        """With numbered slots for each length of list. `{names_10}` sets the longest."""
        several = "|".join(name for name, kind in self._source["slots"].items() if "+" in kind)
        found = re.search(rf"{{({several})(?:_(\d+))?}}", sample)
        if not found:
            yield sample
            return
        slots = [f"{{{name}}}" for name in numbered(found[1])]
        for length in range(int(found[2] or self._lists["longest"])):
            for joiner in [[], [self._lists["and"]]] if length else [[]]:
                items = " ".join([*slots[:length], *joiner, slots[length]])
                before, after = sample.split(found[0], 1)
                yield from (before + items + rest for rest in self._spelt_out(after))

    def _samples(self, templates: list[str]) -> Iterator[str]:
        """Variety, and not permutations: a choice must bring a new pair of words, or new slots."""
        seen = set[tuple[str, ...]]()
        for template in templates:
            samples = (s for phrase in self._expand([template]) for s in self._spelt_out(phrase))
            for sample in sorted(samples, key=lambda sample: sample.count(" ")):
                brings = {*pairwise(["", *sample.split(), ""]), tuple(SLOT.findall(sample))}
                is_wanted = sample == template or not brings <= seen
                if is_wanted and not self._runs_together(sample):
                    seen |= brings
                    yield sample

    def _runs_together(self, sample: str) -> bool:
        """Two numbers side by side may be heard as one."""
        pairs = re.findall(r"{(\w+)} (?={(\w+)})", sample)
        return any({self._slot(name)["type"] for name in pair} == {NUMBER} for pair in pairs)

    def _intent(self, name: str, templates: list[str]) -> Json:
        samples = [*dict.fromkeys(self._samples(templates))]
        slots = [*map(self._slot, sorted(set(SLOT.findall(" ".join(samples)))))]
        return {"name": name, **({"slots": slots} if slots else {}), "samples": samples}

    def _values(self, kind: str) -> list[Json]:
        values: list[Json] = []
        for key, words in self._source["types"][kind].items():
            if isinstance(words, list):
                value, *synonyms = self._expand(words)
                values.append({"id": key, "name": {"value": value, "synonyms": synonyms}})
                continue
            for value in self._expand([key]):
                synonyms = self._expand([words.replace("~", value)])
                values.append({"name": {"value": value, "synonyms": synonyms}})
        return values


def files() -> dict[Path, str]:
    contents, listings = dict[Path, Json](), dict[str, Json]()
    for source in map(Source, sorted(MODEL_SOURCES.glob("*.yaml"))):
        contents |= dict.fromkeys((MODELS / f"{at}.json" for at in source.locales), source.model())
        contents[LANGUAGES / source.code / "values.json"] = source.value_ids()
        listings |= dict.fromkeys(source.locales, source.listing())
    contents[MANIFEST] = json.loads(MANIFEST.read_text(encoding="utf-8"))
    skill = contents[MANIFEST]["manifest"]
    skill["publishingInformation"]["locales"] = listings
    skill["privacyAndCompliance"]["locales"] = {at: {"privacyPolicyUrl": ""} for at in listings}
    return {
        path: json.dumps(content, indent=2, ensure_ascii=False) + "\n"
        for path, content in contents.items()
    }


if __name__ == "__main__":
    for path, text in files().items():
        path.write_text(text, encoding="utf-8")
