"""The real adapter and botocore, over loopback to a DynamoDB that misbehaves."""

import json

import boto3
import pytest

from dice_game.storage import dynamodb
from tests.aws import faulty, to_port
from tests.room import SIX_HUNDRED, Room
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
def room(stub, faults, monkeypatch):
    with faulty(
        to_port(stub.server_port), lambda call: faults[call].pop() if faults[call] else None
    ) as address:
        monkeypatch.setenv("AWS_ENDPOINT_URL", address)
        monkeypatch.setattr(boto3, "DEFAULT_SESSION", None)
        room = Room(dynamodb.DynamoDbTables("games"), screen=True)
        room.say("Sam and Jo")
        yield room


def test_a_move_costs_one_read_and_one_write_and_a_question_no_write(room, stub):
    stub.calls.clear()
    room.say("roll", "score", ".silence", dice=SIX_HUNDRED)
    assert stub.calls == {"GetItem": 2, "PutItem": 1}


@pytest.mark.parametrize("call", ["GetItem", "PutItem"])
@pytest.mark.parametrize("fault", ["throttle", "fail", "hang", "drip"])
def test_a_fault_is_admitted_and_no_move_is_announced(room, faults, call, fault):
    faults[call] = [fault] * 2
    speech = room.say("roll", dice=SIX_HUNDRED)
    assert speech.startswith("Sorry, something went wrong")
    assert "600" not in json.dumps(room.last.response["response"])
    assert "Rolled" not in json.dumps(room.last.response)
    faults[call] = []
    assert room.say("yes") == "Welcome back. Sam has 0 and Jo has 0. Sam, roll?"


def test_one_passing_fault_goes_unnoticed(room, faults):
    faults.update(GetItem=["throttle"], PutItem=["lose reply"])
    assert "make 600" in room.say("roll", dice=SIX_HUNDRED)
    assert room.table.moves == 2


def test_a_move_that_was_saved_but_never_heard_is_retold(room, faults):
    faults["PutItem"] = ["lose reply"] * 2
    assert room.say("roll", dice=SIX_HUNDRED).startswith("Sorry")
    assert "Last move: Sam rolled 2, 3, 3, 3, 3, 6, for 600." in room.say("open the dice game")


def test_stop_leaves_even_when_nothing_can_be_read(room, faults):
    faults["GetItem"] = ["fail"] * 2
    assert room.say("stop") == "Goodbye."
