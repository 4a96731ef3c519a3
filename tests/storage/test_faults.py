"""The real adapter and botocore, over loopback to a DynamoDB that misbehaves."""

import json
import logging
from concurrent.futures import ThreadPoolExecutor
from http.client import IncompleteRead
from unittest.mock import patch
from urllib.request import Request, urlopen

import pytest
from ask_sdk_core.exceptions import PersistenceException
from botocore.exceptions import ReadTimeoutError

from dice_game.storage import dynamodb
from dice_game.storage.dynamodb import CALL_SECONDS, CONFIG, DynamoDbTables
from tests.aws import faulty, to_port
from tests.room import BUST, SIX_HUNDRED, Room
from tools.bench.stub import Stub


@pytest.fixture
def faults():
    """What the next calls of each operation suffer."""
    return {"GetItem": [], "PutItem": []}


@pytest.fixture
def stub():
    with Stub() as stub:
        yield stub


@pytest.fixture
def room(stub, faults, monkeypatch, caplog):
    caplog.set_level(logging.INFO, "dice_game")  # a failing test shows each apology's cause
    with faulty(
        to_port(stub.server_port), lambda call: faults[call].pop() if faults[call] else None
    ) as address:
        monkeypatch.setenv("AWS_ENDPOINT_URL", address)
        room = Room(DynamoDbTables("games"), screen=True)
        room.say("Sam and Jo")
        yield room


def real_deadline():
    return patch.object(dynamodb, "CALL_SECONDS", CALL_SECONDS)


@pytest.mark.parametrize(
    ("line", "calls"),
    [("roll", {"GetItem": 1, "PutItem": 1}), ("score", {"GetItem": 1}), ("pass", {"GetItem": 1})],
)
def test_a_request_reads_once_and_writes_only_a_change(room, stub, line, calls):
    stub.calls.clear()
    room.say(line, dice=SIX_HUNDRED)
    assert stub.calls == calls


def test_replies_that_never_end_do_not_hold_up_a_healthy_one(room, faults):
    faults["GetItem"] = ["drip"] * 80
    with real_deadline(), ThreadPoolExecutor(40) as pool:
        reads = [pool.submit(room.tables.get_attributes, room.envelope) for _ in range(40)]
    assert all(isinstance(read.exception(), PersistenceException) for read in reads)
    faults["GetItem"] = []
    assert room.say("score").startswith("Sam has 0")


@pytest.mark.parametrize("call", ["GetItem", "PutItem"])
@pytest.mark.parametrize("fault", ["throttle", "fail", "hang", "drip"])
def test_a_fault_is_admitted_and_no_move_is_announced(room, faults, call, fault):
    faults[call] = [fault] * 2
    with real_deadline():
        speech = room.say("roll", dice=SIX_HUNDRED)
    assert speech.startswith("Sorry, something went wrong")
    assert "600" not in json.dumps(room.last.response["response"])
    assert "Rolled" not in json.dumps(room.last.response)
    faults["GetItem"] = []
    assert room.say("yes") == "Welcome back. Sam has 0 and Jo has 0. Sam, roll?"


def test_a_server_that_says_nothing_is_given_up_on_by_the_client(room, faults):
    faults["GetItem"] = ["hang"] * 2
    with (
        patch.object(dynamodb, "CONFIG", CONFIG),
        pytest.raises(PersistenceException) as read,
    ):
        DynamoDbTables("games").get_attributes(room.envelope)
    assert isinstance(read.value.__cause__, ReadTimeoutError)


def test_a_reply_that_drips_does_not_outlive_its_proxy():
    with faulty(None, lambda call: "drip") as address:
        reply = urlopen(Request(address, b"{}", {"X-Amz-Target": "DynamoDB.GetItem"}))
    with reply, pytest.raises(IncompleteRead):
        reply.read()


def test_one_passing_fault_goes_unnoticed(room, faults):
    faults.update(GetItem=["throttle"], PutItem=["lose reply"])
    assert "make 600" in room.say("roll", dice=SIX_HUNDRED)
    assert room.table.history.moves == 2


def test_a_move_that_was_saved_but_never_heard_is_retold(room, faults):
    faults["PutItem"] = ["lose reply"] * 2
    assert room.say("roll", dice=SIX_HUNDRED).startswith("Sorry")
    assert "Last move: Sam rolled 2, 3, 3, 3, 3, 6, for 600." in room.say("open the dice game")


@pytest.mark.parametrize("before", ["score", ".silence"])
@pytest.mark.parametrize("fault", ["lose reply", "fail"])
def test_a_move_said_again_after_an_apology_is_made_only_once(room, faults, before, fault):
    room.say(before)
    faults["PutItem"] = [fault] * 2
    assert room.say("roll", dice=BUST).startswith("Sorry")
    assert ("has moved on" in room.say("roll", dice=BUST)) == (fault == "lose reply")
    assert [seat.turns for seat in room.table.game.seats] == [1, 0]


def test_stop_leaves_even_when_nothing_can_be_read(room, faults):
    faults["GetItem"] = ["fail"] * 2
    assert room.say("stop") == "Goodbye."
