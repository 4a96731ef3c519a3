"""The skill package as it goes to Amazon, with its locales, privacy policy and endpoint."""

import json
import shutil
from collections.abc import Mapping
from pathlib import Path
from types import MappingProxyType
from typing import Any

from dice_game.languages import FALLBACK
from tools.paths import MANIFEST, MODELS, PACKAGE

LOCALES = sorted(path.stem for path in MODELS.glob("*.json"))
ALL = "all"


def chosen_locales(wanted: str) -> list[str]:
    """Locales or whole languages. All of English goes too, unless some of it is named."""
    chosen = set()
    for name in wanted.replace(",", " ").split():
        meant = name.replace("_", "-").lower()
        found = [at for at in LOCALES if meant in (ALL, at.lower(), _language(at))]
        if not found:
            raise ValueError(
                f'Mend LOCALES: there is no "{name}". '
                f"Choose from {', '.join(LOCALES)}, a whole language such as es, or {ALL}."
            )
        chosen.update(found)
    english = {at for at in LOCALES if _language(at) == FALLBACK}
    return sorted(chosen if chosen & english else chosen | english)


def manifest(privacy_url: str, endpoint: str | None, locales: list[str]) -> dict[str, Any]:
    content: dict[str, Any] = json.loads(MANIFEST.read_bytes())
    skill = content["manifest"]
    listings = skill["publishingInformation"]["locales"]
    skill["publishingInformation"]["locales"] = {at: listings[at] for at in locales}
    skill["privacyAndCompliance"]["locales"] = {
        at: {"privacyPolicyUrl": privacy_url.replace("{language}", _language(at))} for at in locales
    }
    if endpoint:
        skill["apis"]["custom"]["endpoint"] = {"uri": endpoint}
        disabled = {"eventName": "SKILL_DISABLED"}
        skill["events"] = {"endpoint": {"uri": endpoint}, "subscriptions": [disabled]}
    return content


def names() -> set[str]:
    """What the skill is called, in any locale."""
    listings = manifest("", None, LOCALES)["manifest"]["publishingInformation"]["locales"]
    return {listing["name"] for listing in listings.values()}


def stage(
    folder: Path,
    privacy_url: str,
    endpoint: str | None,
    locales: list[str],
    invocation_names: Mapping[str, str] = MappingProxyType({}),
) -> None:
    package = folder / PACKAGE.name
    shutil.rmtree(package, ignore_errors=True)
    unwanted = [f"{at}.json" for at in LOCALES if at not in locales]
    shutil.copytree(PACKAGE, package, ignore=shutil.ignore_patterns(*unwanted))
    content = manifest(privacy_url, endpoint, locales)
    for locale, listing in content["manifest"]["publishingInformation"]["locales"].items():
        _stage_model(staged_model(folder, locale), listing, invocation_names.get(_language(locale)))
    (package / MANIFEST.name).write_text(json.dumps(content, indent=2))


def _stage_model(path: Path, listing: dict[str, Any], name: str | None) -> None:
    """With any other invocation name; and compact, because Amazon may count the spaces."""
    content = json.loads(path.read_bytes())
    model = content["interactionModel"]["languageModel"]
    usual, model["invocationName"] = model["invocationName"], name or model["invocationName"]
    phrases = listing["examplePhrases"]
    listing["examplePhrases"] = [each.replace(usual, model["invocationName"]) for each in phrases]
    path.write_text(json.dumps(content, separators=(",", ":"), ensure_ascii=False), "utf-8")


def staged_model(folder: Path, locale: str) -> Path:
    return _staged_models(folder) / f"{locale}.json"


def invocation_name(folder: Path, locale: str) -> str:
    content = json.loads(staged_model(folder, locale).read_bytes())
    return str(content["interactionModel"]["languageModel"]["invocationName"])


def opening_phrase(folder: Path, locale: str) -> str:
    """As the staged listing has it, such as "Alexa, open dice game"."""
    skill = json.loads((folder / PACKAGE.name / MANIFEST.name).read_bytes())["manifest"]
    return str(skill["publishingInformation"]["locales"][locale]["examplePhrases"][0])


def staged_locales(folder: Path) -> set[str]:
    return {path.stem for path in _staged_models(folder).glob("*.json")}


def _staged_models(folder: Path) -> Path:
    return folder / MODELS.relative_to(PACKAGE.parent)


def _language(locale: str) -> str:
    return locale.partition("-")[0]
