"""A language is one folder: this makes one in which every letter is Greek."""

import re
import shutil
import sys

import polib
import pytest

from dice_game import languages
from tests.chatter import OPENINGS, chatter
from tests.room import SIX_HUNDRED, TEN_NAMES, Room
from tools.paths import LANGUAGES

NAMES = {"Sam", "Jo", "Priya", "Amy", "Bob", *TEN_NAMES}
PACKAGE = r"""
import re
from dice_game.languages import en

INVOCATION_NAME, PARSER = "ζάρια", en.PARSER

class GRAMMAR(en.GRAMMAR):
    def format_field(self, value, form):
        words = super().format_field(value, form)
        numeric = isinstance(value[0] if isinstance(value, list | tuple) else value, int)
        return re.sub("[A-Za-z]" if numeric else r"\b(and|or)\b", "λ", words)

    def digits(self, number):
        return super().digits(number).replace(",", "." if self.locale == "xx-ES" else ",")
"""


def greek(wording):
    return re.sub(r"{.*?}|[A-Za-z]", lambda found: found[0] if found[0][1:] else "λ", wording)


@pytest.fixture(autouse=True)
def language(tmp_path, monkeypatch):
    (folder := tmp_path / "xx").mkdir()
    (folder / "__init__.py").write_text(PACKAGE, "utf-8")
    shutil.copy(LANGUAGES / "en" / "values.json", folder)
    catalogue = polib.pofile(LANGUAGES / "en" / "messages.po")
    for entry in catalogue:
        entry.msgstr = greek(entry.msgstr)
        entry.msgstr_plural = {form: greek(words) for form, words in entry.msgstr_plural.items()}
    catalogue.save_as_mofile(folder / "messages.mo")
    monkeypatch.setattr(languages, "__path__", [*languages.__path__, str(tmp_path)])
    monkeypatch.setitem(languages.LANGUAGES, "xx", ".xx")
    yield
    languages.language_for.cache_clear()
    sys.modules.pop("dice_game.languages.xx", None)


@pytest.mark.parametrize("seed", range(len(OPENINGS), 2 * len(OPENINGS)))
def test_no_english_is_left_in_the_code(seed):
    heard = set()  # the names of games that we lack are the players' own words
    whole = {f"{name[:13]}\u2026": name for name in NAMES}  # a scoreboard shortens them
    for room in chatter(seed, 100, locale="xx-XX"):
        view = room.last.view or {"buttons": [], "scores": []}
        texts = [room.last.speech, room.last.reprompt, *view.values()]
        texts += [button["label"] for button in view["buttons"]]
        texts += [
            re.sub(r"[\w-]+\u2026", lambda cut: whole[cut[0]], r["name"]) for r in view["scores"]
        ]
        words = re.findall("[A-Za-z-]{2,}", " ".join(t for t in texts if isinstance(t, str)))
        said_back = room.last.said.split() if room.last.intent == "LackedGameIntent" else []
        heard.update(re.findall("[A-Za-z-]{2,}", " ".join(said_back)))
        assert {word for word in words if word.strip("-")} <= NAMES | heard


def test_a_saved_game_belongs_to_no_language(room):
    room.say("two players", "add a robot", "roll", "pass", dice=SIX_HUNDRED)
    room.echo.locale = "xx-XX"
    assert room.say("score for player one").lower() == greek("Player 1 has 600. Player 2, roll?")
    room.echo.locale = "en-GB"
    assert room.say("score for the robot") == "Robot has 0. Player 2, roll?"


@pytest.mark.parametrize(
    ("locale", "reply"),
    [
        ("xx-ES", greek("The target is 5.000.")),
        ("XX", greek("The target is 5,000.")),
        ("ja-JP", "The target is 5,000."),
        ("../en", "The target is 5,000."),
        ("grammar", "The target is 5,000."),
    ],
)
def test_a_locale_falls_back_on_its_language_and_then_on_english(locale, reply):
    assert Room(locale=locale).say("set the target to 5000").startswith(reply)
