"""What holds across languages: one saved game, fallbacks, and nothing loaded that is not needed."""

import json
import re
import subprocess
import sys

import polib
import pytest

from dice_game import languages
from dice_game.languages import language_for
from simulator.recognition.recognizer import recognizer
from tests.languages.leaks import english_in
from tests.room import SIX_HUNDRED, Room
from tests.simulator.test_cli import ENVIRONMENT
from tools.paths import LANGUAGES, ROOT

OTHERS = sorted(languages.LANGUAGES.keys() - {"en"})


def test_the_same_game_is_stored_alike_in_every_language():
    stored = []
    for locale, lines in {
        "en-US": ["two players", "add a robot", "roll", "pass"],
        "de-DE": ["zwei Spieler", "Robo hinzufügen", "würfeln", "schreiben"],
        "es-ES": ["dos jugadores", "añade un robot", "tirar", "me planto"],
    }.items():
        room = Room(locale=locale)
        room.say(*lines, dice=SIX_HUNDRED)
        stored.append((room.table.players, room.table.game, room.table.preferences.taught))
    assert stored[0] == stored[1] == stored[2]
    assert stored[0][1].seats[0].total == 600


@pytest.mark.parametrize(
    ("locale", "reply"),
    [
        ("de-DE", "5.000"),
        ("de-AT", "5.000"),
        ("es-ES", "5000"),
        ("es-MX", "5,000"),
        ("es-US", "5,000"),
        ("es-AR", "5000"),
        ("fr-FR", "The target is 5,000."),
    ],
)
def test_numbers_are_written_as_in_the_locale_or_else_its_language(locale, reply):
    room = Room(locale=locale)
    assert reply in room.say_in_english("set the target to 5000")
    assert bool(english_in(room.last, "de")) or locale != "fr-FR"


@pytest.mark.parametrize(("locale", "code"), [("en-GB", "en"), ("de-DE", "de"), ("es-US", "es")])
def test_a_request_loads_only_its_own_language(locale, code):
    room = Room(locale=locale, screen=True)
    room.say_in_english("roll", dice=SIX_HUNDRED)
    program = """
import json, sys
opened = []
sys.addaudithook(lambda event, details: event == "open" and opened.append(str(details[0])))
from dice_game.alexa import create_handler
from simulator.sqlite import SqliteTables
assert "outputSpeech" in create_handler(SqliteTables())(json.load(sys.stdin), None)["response"]
print(*opened)
"""
    opened = subprocess.check_output(
        [sys.executable, "-c", program],
        input=json.dumps(room.last.request),
        env=ENVIRONMENT,
        text=True,
    )
    assert set(re.findall(r"dice_game/languages/([a-z]{2})/", opened)) == {code}


@pytest.mark.parametrize("code", OTHERS)
def test_every_phrase_that_a_sentence_quotes_is_understood(code):
    """Random conversations miss the rarer sentences."""
    catalogue = [entry for path in (LANGUAGES / code).glob("*.po") for entry in polib.pofile(path)]
    wordings = [w for e in catalogue for w in (e.msgstr, *e.msgstr_plural.values())]
    phrases = {p for wording in wordings for p in re.findall('"(.+?)"', wording) if "{" not in p}
    assert len(phrases) > 50
    heard = {phrase: str(recognizer(code).hear(phrase).intent) for phrase in phrases}
    assert [phrase for phrase in phrases if re.search("Fallback|NO_MATCH", heard[phrase])] == []


@pytest.mark.parametrize(
    ("code", "nameless"), [("en", "Player 1"), ("de", "Spieler 1"), ("es", "Jugador 1")]
)
def test_every_phrase_that_a_sentence_quotes_with_a_name_is_understood(code, nameless):
    catalogue = polib.pofile(LANGUAGES / code / "messages.po")
    quoted = {phrase for entry in catalogue for phrase in re.findall('"(.+?)"', entry.msgstr)}
    named = [phrase for phrase in quoted if re.findall("{.*?}", phrase) == ["{player}"]]
    phrases = [phrase.format(player=name) for phrase in named for name in ("Sam", nameless)]
    assert phrases
    heard = {phrase: str(recognizer(code).hear(phrase).intent) for phrase in phrases}
    assert [phrase for phrase in phrases if re.search("Fallback|NO_MATCH", heard[phrase])] == []


@pytest.mark.parametrize("code", OTHERS)
def test_the_privacy_policy_is_whole_and_its_way_of_erasing_works(code):
    english, own = (
        (ROOT / "docs" / name).read_text("utf-8") for name in ("privacy.md", f"privacy.{code}.md")
    )
    for part in r"\d+", r"(?m)^(?:- |\*\*)":
        assert re.findall(part, own) == re.findall(part, english)
    room = Room(locale=code)
    room.say_in_english("Sam and Jo")
    room.say(re.search("[„«](.+?)[“»]", own)[1], language_for(code).wording("phrase.yes"))
    assert room.is_erased


@pytest.mark.parametrize(("column", "locale"), [(2, "en-US"), (3, "de-DE"), (4, "es-ES")])
def test_the_phrase_table_in_the_docs_means_the_same_in_each_column(column, locale):
    rows = [line.split("|") for line in (ROOT / "docs/languages.md").read_text("utf-8").split("\n")]
    rows = [row for row in rows if len(row) > 4 and "*" in row[2]]

    def intents(cell, locale):
        heard = (recognizer(locale).hear(phrase) for phrase in re.findall(r"\*(.+?)\*", cell))
        return [each.intent and each.intent["name"] for each in heard]

    meant = [intents(row[2], "en-US") for row in rows]
    assert len(meant) > 10
    assert "Fallback" not in str(meant)
    assert [intents(row[column], locale) for row in rows] == meant
