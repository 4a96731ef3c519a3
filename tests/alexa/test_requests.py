"""Canned requests, through the real entry point, against moto."""

import copy
import gc
import importlib
import io
import json
import logging
import sys
from collections import Counter
from pathlib import Path
from random import Random

import pytest
from ask_sdk_runtime.exceptions import AskSdkException

from dice_game.alexa import skill
from dice_game.alexa.log import logger
from simulator.echo import SKILL_ID, Echo, plain
from simulator.recognition.recognizer import recognizer
from tests.room import assert_valid

REQUESTS = Path(__file__).parent.parent / "requests"
ENVELOPE = json.loads((REQUESTS / "envelope.json").read_bytes())
INTENTS = json.loads((REQUESTS / "intents.json").read_bytes())
OTHERS = json.loads((REQUESTS / "others.json").read_bytes())


def request(body):
    return copy.deepcopy({**ENVELOPE, "request": {**ENVELOPE["request"], **body}})


@pytest.fixture
def handler(dynamodb, monkeypatch):
    monkeypatch.setenv("DYNAMODB_PERSISTENCE_TABLE_NAME", dynamodb)
    monkeypatch.setenv("SKILL_ID", SKILL_ID)
    monkeypatch.setattr(logger, "handlers", [])
    monkeypatch.setattr(logger, "propagate", True)
    sys.modules.pop("lambda_function", None)
    yield importlib.import_module("lambda_function").lambda_handler
    logger.setLevel(logging.NOTSET)
    gc.unfreeze()


def test_every_intent_in_the_model_has_a_canned_request():
    canned = {case["intent"]["name"] for case in INTENTS}
    odd = set(recognizer().model.slots_of) ^ canned
    assert not odd, f"tests/requests/intents.json and the model differ on {odd}"


@pytest.mark.parametrize("case", INTENTS, ids=lambda case: case["intent"]["name"])
def test_every_intent_works_one_shot_with_no_game_and_in_a_game(handler, case, monkeypatch):
    seeded = Random(1)  # the entry point has real dice, and a bust is told in other words
    monkeypatch.setattr(skill, "SystemRandom", lambda: seeded)
    event = request({"type": "IntentRequest", "intent": case["intent"]})
    response = handler(event, None)
    assert_valid(response)
    assert case["with no game"] in plain(response["response"])
    echo = Echo(handler, device="kitchen")
    echo.say("Sam and Jo")
    exchange = echo.send(echo.envelope("IntentRequest", intent=case["intent"]))
    assert_valid(exchange.response)
    assert case["in a game"] in exchange.speech


@pytest.mark.parametrize("case", OTHERS, ids=lambda case: case["request"]["type"])
def test_other_requests(handler, case):
    event = request(case["request"])
    if not case["session"]:
        del event["session"], event["context"]["System"]["device"]
    response = handler(event, None)
    assert_valid(response)
    assert plain(response["response"]) == case["speech"]


def test_a_whole_game_with_real_dice(handler):
    echo = Echo(handler)
    speech = echo.say("Sam and Jo").speech
    for _ in range(3000):
        if speech.endswith("Play again?"):
            break
        speech = echo.say("pass" if speech.endswith("pass?") else "yes").speech
    assert "wins!" in speech


def test_the_real_dice_show_every_face_about_equally(monkeypatch):
    random = Random(1)
    monkeypatch.setattr(skill, "SystemRandom", lambda: random)
    counts = Counter(face for _ in range(1000) for face in skill.fair_throw(6))
    assert sorted(counts) == [1, 2, 3, 4, 5, 6]
    assert all(900 < count < 1100 for count in counts.values())


@pytest.mark.parametrize("application", [{"applicationId": "amzn1.ask.skill.other"}, {}])
def test_a_request_for_another_skill_is_refused(handler, application):
    event = request({"type": "LaunchRequest"})
    event["session"]["application"] = event["context"]["System"]["application"] = application
    with pytest.raises(AskSdkException):
        handler(event, None)


def test_one_line_is_logged_for_each_request_with_no_names_or_ids(handler):
    echo = Echo(handler)
    output = logger.handlers[0].stream = io.StringIO()
    for line in "Priya and Jo", "what is the weather", "add Priya", ".silence":
        echo.say(line)
    log = output.getvalue()
    lines = [json.loads(line) for line in log.splitlines()]
    assert [line["outcome"] for line in lines] == ["ok", "misunderstood", "refused", "ok"]
    assert lines[3]["ended"] == "EXCEEDED_MAX_REPROMPTS"
    assert "priya" not in log.lower()
    assert "amzn1" not in log


def paths(node, path=()):
    children = (
        node.items()
        if isinstance(node, dict)
        else enumerate(node)
        if isinstance(node, list)
        else ()
    )
    for key, child in children:
        yield (*path, key)
        yield from paths(child, (*path, key))


@pytest.mark.parametrize("junk", ["missing", None, 7, "NEW_VALUE", [], [{}], {"a": 1}])
def test_any_part_of_a_request_may_be_missing_or_strange(room, junk):
    start = next(case for case in INTENTS if case["intent"]["name"] == "KeepIntent")
    whole = request({"type": "IntentRequest", "intent": start["intent"]})
    room.say("open the dice game")
    whole["session"]["attributes"] = room.echo.session["attributes"]
    for *parents, key in paths(whole):
        if key == "applicationId":
            continue
        part = event = copy.deepcopy(whole)
        for parent in parents:
            part = part[parent]
        if junk == "missing":
            del part[key]
        else:
            part[key] = junk
        assert_valid(room.handler(event, None))


def test_an_error_is_logged_without_its_message(room, caplog):
    def fail(envelope):
        raise RuntimeError("Priya")

    caplog.set_level(logging.INFO, "dice_game")
    room.tables.get_attributes = fail
    assert room.say("roll").startswith("Sorry")
    assert json.loads(caplog.messages[0])["error"] == "RuntimeError"
    assert "Priya" not in caplog.text
