"""One folder a language: its catalogue of sentences, its grammar and its parser.

Only the language that a request asks for is ever loaded.
"""

import json
import os
from functools import cached_property, lru_cache
from gettext import GNUTranslations, NullTranslations
from importlib import import_module
from pathlib import Path
from urllib.parse import unquote

from dice_game.dialog.parsing import Parser
from dice_game.languages.grammar import Grammar

LANGUAGES = {"en": ".en", "de": ".de", "es": ".es"}  # each code, and its package
FALLBACK = "en"


class _Nothing(NullTranslations):
    """Left to itself, gettext would speak the id of a sentence that it lacks."""

    def gettext(self, *message: object) -> str:
        return ""

    ngettext = pgettext = npgettext = gettext  # type: ignore[assignment]


class Language:
    def __init__(self, code: str, locale: str, *, on_page: bool = False) -> None:
        parts = import_module(LANGUAGES[code], __name__)
        self.code = code
        chosen = invocation_names(os.environ.get("INVOCATION_NAMES", ""))
        self.invocation_name: str = chosen.get(code, parts.INVOCATION_NAME)
        self.grammar: Grammar = parts.GRAMMAR(locale)
        self.parser: Parser = parts.PARSER
        self.folder = Path(parts.__path__[0])
        self._catalogue = _read(self.folder / "messages.mo")
        self._catalogue.add_fallback(_Nothing())
        country = locale.replace("_", "-").partition("-")[2].upper()
        # What one country says in its own way; and what a page says, which has no wake word.
        for own in sorted(self.folder.glob("*.mo")):
            if own.stem == country or (own.stem == "page" and on_page):
                shared, self._catalogue = self._catalogue, _read(own)
                self._catalogue.add_fallback(shared)

    def wording(self, key: str, context: str = "", count: int | None = None) -> str:
        """A sentence with its blanks, or nothing if the catalogue has none for this context."""
        words = self._catalogue
        counted = count is not None and (
            words.npgettext(context, key, key, count)
            if context
            else words.ngettext(key, key, count)
        )
        return counted or (words.pgettext(context, key) if context else words.gettext(key))

    def value_id(self, slot: str, words: str) -> str:
        """For a slot that came without an id that we know. Empty if the words are no value."""
        words = words.strip().lower()
        return self._value_ids[slot].get(words) or self._value_ids[slot].get(
            self.parser.spelled(words), ""
        )

    @cached_property
    def _value_ids(self) -> dict[str, dict[str, str]]:
        ids: dict[str, dict[str, str]] = json.loads((self.folder / "values.json").read_bytes())
        return ids


def invocation_names(setting: str) -> dict[str, str]:
    """By language, from such as "en=lucky six,de=w%C3%BCrfelbecher"."""
    pairs = (pair.partition("=") for pair in setting.split(",") if pair)
    return {code: unquote(name) for code, _, name in pairs}


def _read(catalogue: Path) -> GNUTranslations:
    with catalogue.open("rb") as compiled:
        return GNUTranslations(compiled)


@lru_cache(maxsize=16)
def language_for(locale: str | None, *, on_page: bool = False) -> Language:
    code = (locale or "").replace("_", "-").partition("-")[0].lower()
    return Language(code if code in LANGUAGES else FALLBACK, locale or "", on_page=on_page)
