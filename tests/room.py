"""An Echo in a room, with dice and a clock that the test controls."""

import dataclasses
import json
import re
from collections import deque
from datetime import UTC, datetime, timedelta
from xml.etree import ElementTree

from msgspec.structs import replace

from dice_game.alexa import create_handler, envelope
from dice_game.dialog.table.parts import History
from dice_game.languages import FALLBACK, LANGUAGES, language_for
from dice_game.play import BLANK_TABLE, GAME_TYPES, SPEECHES
from dice_game.speech.voice import Voice
from dice_game.storage import record
from simulator.dice import Dice, parse_faces
from simulator.echo import SKILL_ID, Echo, plain
from simulator.locales import nearest
from simulator.sqlite import SqliteTables

SIX_HUNDRED = "3 3 3 3 2 6"
BUST = "2 2 3 3 4 6"
SIX_ONES = "1 1 1 1 1 1"
TEN_NAMES = [
    f"{first}ximiliana-Josephinella"
    for first in ("Ma", "Be", "Ca", "Do", "Fi", "Ga", "Ho", "Ju", "Ki", "Lu")
]
OTHER_LOCALES = [
    nearest(code) for code in sorted(LANGUAGES.keys() - {FALLBACK})
]  # one for each language
ENGLISH = Voice(BLANK_TABLE, language_for("en-US"), SPEECHES)
TITLES = {game.id: ENGLISH.game_name(game.id) for game in GAME_TYPES.values()}


def assert_valid(response, tapped=False):
    """Amazon's limits, and its rules for an open microphone, which a tap leaves closed."""
    body = response["response"]
    assert response["version"] == "1.0"
    assert len(json.dumps(response, ensure_ascii=False).encode()) < 24_000
    if not body:
        return
    ssml, words = body["outputSpeech"]["ssml"], plain(body)
    assert len(ssml) <= 8000
    rate = int(speed[1]) / 100 if (speed := re.search(r'rate="(\d+)%"', ssml)) else 1
    assert 0 < len(words.split()) <= 225 * rate, "90 seconds at 150 words a minute"
    tags = [part.tag for part in ElementTree.fromstring(ssml).iter()]
    assert set(tags) <= {"speak", "audio", "prosody", "break", "say-as"}
    assert tags.count("audio") <= 1
    assert not re.search("[*~|]", words + json.dumps([body.get("card"), _view(body)]))
    heard = f"{words} {plain(body.get('reprompt'))}"
    assert not re.search(r"\b(alexa|amazon|echo|computer|ziggy|none)\b", heard, re.IGNORECASE)
    listening = body.get("shouldEndSession") is False
    assert "shouldEndSession" in body or body["directives"], "only a screen keeps a quiet session"
    assert not listening if tapped else words.endswith("?") is listening
    assert plain(body.get("reprompt")).endswith("?") is listening
    assert words.count("?") <= 1


def _view(body):
    return [directive["datasources"] for directive in body.get("directives", ())]


def controls(view, row=None):
    """Everything with a label that can be tapped."""
    menu = view["menu"] or {"tiles": [], "rows": [], "people": []}
    rows = menu["people"] + menu["rows"]
    options = [o for r in rows for o in r["options"] if not row or r["label"] == row]
    others = (
        [] if row else view["moves"] + view["keys"] + view["card"] + menu["tiles"] + view["tools"]
    )
    return [control for control in others + options if control["tap"]]


class Room:
    def __init__(self, tables=None, seed=None, **echo):
        self.tables = tables or SqliteTables()
        self.dice = Dice([] if seed is None else None, seed)
        self.now = datetime(2027, 1, 1, tzinfo=UTC)
        self.handler = create_handler(self.tables, throw=self.dice.throw, skill_id=SKILL_ID)
        self.echo = Echo(
            self._checked,
            self.dice,
            clock=lambda: self.now,
            storage=self.tables,
            **{"exact": True, **echo},
        )
        self.last = None

    def _checked(self, request, context):
        response = self.handler(request, context)
        assert_valid(response, tapped=request.get("request", {}).get("type") == envelope.TOUCH)
        return response

    def with_every_lesson(self):
        self.store(record.dumps(BLANK_TABLE.with_preferences(lessons_off=True)))
        return self

    def load_dice(self, faces):
        self.dice.script = deque([*(self.dice.script or ()), *parse_faces(faces)])

    def say(self, *lines, dice=""):
        """The words of the last reply."""
        if dice:
            self.load_dice(dice)
        for line in lines:
            self.last = self.echo.say(line)
        return self.last.speech

    def say_in_english(self, *lines, dice=""):
        """Heard in English, and answered in the room's language."""
        if dice:
            self.load_dice(dice)
        for line in lines:
            request = dataclasses.replace(self.echo, locale="en-US").envelope_for(line)
            request["request"]["locale"] = self.echo.locale
            self.last = self.echo.send(request, line)
        return self.last.speech

    def intent(self, intent, **slots):
        """Send slots exactly as given, where the recogniser would not produce them."""
        slots = {
            k: {"name": k, **(v if isinstance(v, dict) else {"value": v})} for k, v in slots.items()
        }
        self.last = self.echo.send(
            self.echo.envelope("IntentRequest", intent={"name": intent, "slots": slots})
        )
        return self.last.speech

    def tap(self, control):
        self.last = self.echo.tap(control["tap"])
        return self.last.speech

    def tap_on(self, tag, fields):
        """Whether or not the screen has such a control."""
        _, token, _ = controls(self.last.view)[0]["tap"]
        return self.tap({"tap": [tag, token, fields]})

    def type_names(self, *names):
        """Into the set-up's fields, as the page sends them."""
        return self.tap_on("ChangeSetup", json.dumps({"part": {"names": names}}))

    def button(self, label, row=None):
        return next(c for c in controls(self.last.view, row) if c["label"] == label)

    def press(self, *labels, dice=""):
        """A label may have its row in front, as in "Sounds: Off"."""
        if dice:
            self.load_dice(dice)
        for row, _, label in (label.rpartition(": ") for label in labels):
            self.tap(self.button(label, row))
        return self.last.speech

    def wait(self, hours):
        self.now += timedelta(hours=hours)
        self.echo.session = None

    @property
    def ssml(self):
        return self.last.response["response"]["outputSpeech"]["ssml"]

    @property
    def envelope(self):
        return envelope.parsed(self.echo.envelope("LaunchRequest"))

    @property
    def item(self):
        return self.tables.get_attributes(self.envelope)

    @property
    def table(self):
        return record.loads(item["record"]) if (item := self.item) else BLANK_TABLE

    @property
    def saved(self):
        """The table's JSON, unpacked."""
        return json.loads(record._checked(self.item["record"])[1])

    @property
    def is_erased(self):
        """Nothing is left but the counter, the time and the fingerprints of requests."""
        return replace(self.table, history=History()) == BLANK_TABLE

    def store(self, text, **more):
        self.tables.save_attributes(self.envelope, {**self.item, "record": text, **more})
