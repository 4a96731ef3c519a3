"""Near matches, with no language model or a fake one. `make bench-phrases` uses the real one."""

import json
from http.server import BaseHTTPRequestHandler
from zlib import crc32

import numpy as np
import pytest

from dice_game import languages
from dice_game.alexa.routes import INTENTS
from simulator import echo
from simulator.recognition import meanings
from simulator.recognition.caution import HARMLESS, LEAVING
from simulator.recognition.model import read_yaml
from simulator.recognition.recognizer import Recognizer
from tests.aws import running
from tests.room import Room
from tests.simulator.test_cli import play
from tools.paths import LANGUAGES

ROLL = "1 1 1 2 3 4"


class SharedWords:
    """Finds lines alike by the words that they share, and so is easily fooled."""

    def of(self, sentences):
        vectors = np.zeros((len(sentences), 2048), np.float32)
        for vector, sentence in zip(vectors, sentences, strict=True):
            vector[[crc32(word.encode()) % 2048 for word in sentence.lower().split()]] = 1
        return vectors / np.linalg.norm(vectors, axis=1, keepdims=True)

    of_many = of


@pytest.fixture(scope="module")
def recognizers():
    return {"fake": Recognizer(), "absent": Recognizer()}


@pytest.fixture
def choosing(recognizers, monkeypatch):
    """A room in which Sam has 1,000, and may roll or pass."""

    def make(model):
        monkeypatch.setattr(meanings, "load", SharedWords if model == "fake" else lambda: None)
        monkeypatch.setattr(echo, "recognizer", lambda locale: recognizers[model])
        room = Room(seed=1, exact=False)
        room.say("Sam and Jo", "roll", dice=ROLL)
        room.dice.script = None
        return room

    return make


@pytest.mark.parametrize(
    ("line", "intent"),
    [
        ("rol", "RollIntent"),
        ("rolllll", "RollIntent"),
        ("roll roll roll", "RollIntent"),
        ("um okay I think I'll just bnak it thanks", "PassIntent"),
        ("could you bank it for me?", "PassIntent"),
        ("whats the scroe mate", "ScoreIntent"),
        ("the dog was barking say that again", "AMAZON.RepeatIntent"),
        ("poll", "AMAZON.FallbackIntent"),
        ("well done", "AMAZON.FallbackIntent"),
        ("oh no", "AMAZON.FallbackIntent"),
        ("so, bank it?", "AMAZON.FallbackIntent"),
    ],
)
def test_slips_and_fillers_are_forgiven_even_without_the_model(choosing, line, intent):
    room = choosing("absent")
    room.say(line)
    assert room.last.intent == intent


def test_the_nearest_sample_is_taken_with_its_slots_filled_from_the_line(choosing):
    room = choosing("fake")
    assert room.say("tell me how many points Jo has").startswith("Jo has 0.")
    assert room.say("bank those good points").startswith("Sam is in with 1,000.")


@pytest.mark.parametrize(
    "line",
    [
        "never roll the dice again",
        "don't bank those points",
        "did you roll the dice again",
        "roll the dice again if you dare",
        "she will roll the dice again",
        "pass the dice tray",
        "roll no wait pass",
        "read me that throw again",
        "Jo is not leaving",
        "add some sugar for Tom",
    ],
)
def test_a_negation_a_question_or_table_talk_changes_nothing(choosing, line):
    room = choosing("fake")
    before = room.item
    room.say(line)
    assert room.item == before


def test_when_unsure_it_suggests_a_phrase_that_works(choosing):
    room = choosing("fake")
    before = room.item
    speech = room.say("roll the wretched dice again")
    assert speech.endswith('(If you meant "roll the dice again", say that.)')
    assert room.item == before


def test_a_name_that_was_asked_for_is_not_taken_for_a_slip(choosing):
    assert choosing("absent").say("add Jo", "Roli").startswith("Roli joins")


@pytest.mark.parametrize("code", sorted(languages.LANGUAGES))
def test_the_lists_name_real_intents(code):
    lists = read_yaml(LANGUAGES / code / "local" / "near.yaml")
    listed = {*HARMLESS, *LEAVING, *lists["named_by"]}
    assert set(lists["moves"]) <= listed <= set(INTENTS)


@pytest.mark.parametrize("intent", sorted(HARMLESS | LEAVING))
def test_what_is_listed_as_harmless_changes_nothing(room, intent):
    room.say("Sam and Jo", "roll", dice=ROLL)
    before = room.item
    room.intent(intent)
    assert room.item == before


def test_exact_hears_only_the_models_own_phrases():
    def intents(*flags):
        _, output, errors = play("roll\nscroe\n", "--json", *flags)
        return [json.loads(line)["intent"] for line in output.splitlines()], errors

    assert intents("--exact") == (["RollIntent", "AMAZON.FallbackIntent"], "")
    assert intents() == (["RollIntent", "ScoreIntent"], "")


def test_a_download_is_announced_and_without_it_the_game_plays_and_says_so_once(tmp_path):
    class Missing(BaseHTTPRequestHandler):
        def do_HEAD(self):
            self.send_error(404)

        do_GET = do_HEAD

    with running(Missing) as address:
        hub = {"DICE_GAME_MODEL": "", "HF_ENDPOINT": address, "HF_HOME": str(tmp_path)}
        typed = "what is the weather\nsing us a song\ntwo players\n"
        code, output, errors = play(typed, settings={**hub, "HF_HUB_CACHE": str(tmp_path)})
    assert (code, "for two players" in output) == (0, True)
    assert (errors.count("downloading"), errors.count("is not available")) == (1, 1)
