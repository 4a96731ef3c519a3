"""When the skill is disabled: every device goes, or the owner is told."""

import json
import logging
import time
from types import SimpleNamespace

import boto3
import pytest
from botocore.exceptions import ClientError

from dice_game.storage import erasing
from dice_game.storage.dynamodb import DynamoDbTables
from dice_game.storage.persistence import NotErased, digest
from tests.room import Room
from tools import erase, stack

ACCOUNT = digest("amzn1.ask.account.local")
SECONDS_LEFT = 120


@pytest.fixture
def pauses(monkeypatch):
    """Erasing's pauses move its clock on at once, so a far deadline is soon reached."""
    pauses = []
    clock = SimpleNamespace(sleep=pauses.append, monotonic=lambda: time.monotonic() + sum(pauses))
    monkeypatch.setattr(erasing, "time", clock)
    return pauses


@pytest.fixture
def items(dynamodb, pauses):
    return DynamoDbTables(dynamodb)


def add_devices(items, count):
    with boto3.resource("dynamodb").Table(items.table_name).batch_writer() as batch:
        for number in range(count):
            batch.put_item({"account": ACCOUNT, "device": f"{number:04}"})


def devices(items):
    return [item["device"] for item in items.dynamodb.Table(items.table_name).scan()["Items"]]


def disable(tables):
    room = Room(tables)
    context = SimpleNamespace(get_remaining_time_in_millis=lambda: 1000 * SECONDS_LEFT)
    return room.handler(room.echo.envelope("AlexaSkillEvent.SkillDisabled"), context)


def on_call(items, operation, act):
    items.client.meta.events.register(f"provide-client-params.dynamodb.{operation}", act)


def throttle(**_):
    raise ClientError({"Error": {"Code": "ThrottlingException"}}, "")


def test_a_thousand_devices_on_several_pages_take_few_calls(items):
    add_devices(items, 1000)
    calls = []
    on_call(items, "Query", lambda params, **_: params.update(Limit=400))
    on_call(items, "*", lambda model, **_: calls.append(model.name))
    assert disable(items)["response"] == {}
    assert (calls.count("Query"), calls.count("BatchWriteItem")) == (3, 40)
    assert devices(items) == []


@pytest.mark.parametrize("operation", ["Query", "BatchWriteItem"])
def test_a_throttled_call_is_tried_again(items, operation):
    add_devices(items, 60)
    faults = [throttle] * 3
    on_call(items, operation, lambda **_: faults.pop()() if faults else None)
    disable(items)
    assert (devices(items), faults) == ([], [])


def test_one_that_will_not_go_fails_the_invocation_and_the_rest_are_erased(items, caplog):
    caplog.set_level(logging.INFO, "dice_game")
    add_devices(items, 5)
    real, name = items.client.batch_write_item, items.table_name

    def leave_one(RequestItems):
        stuck = [request for request in RequestItems[name] if "'0001'" in str(request)]
        if others := [request for request in RequestItems[name] if request not in stuck]:
            real(RequestItems={name: others})
        return {"UnprocessedItems": {name: stuck}}

    items.client.batch_write_item = leave_one
    with pytest.raises(NotErased, match=f"make erase ACCOUNT={ACCOUNT}"):
        disable(items)
    line = json.loads(caplog.messages[-1])
    assert (line["outcome"], line["account"], line["left"]) == ("error", ACCOUNT, 1)
    assert "amzn1" not in caplog.text
    assert devices(items) == ["0001"]


def test_an_account_that_cannot_be_listed_is_tried_for_the_time_left_and_then_fails(items, pauses):
    on_call(items, "Query", throttle)
    with pytest.raises(NotErased):
        disable(items)
    assert SECONDS_LEFT / 2 < sum(pauses) < SECONDS_LEFT


def test_any_adapters_failure_fails_the_invocation(room):
    room.tables.delete_attributes = lambda envelope: 1 / 0
    with pytest.raises(NotErased, match=ACCOUNT):
        disable(room.tables)


def test_the_owner_can_finish_the_job(items, monkeypatch):
    add_devices(items, 3)
    Room(items, account="another").say("two players")
    monkeypatch.setattr(stack, "outputs", lambda aws, name: {"TableName": items.table_name})
    with pytest.raises(SystemExit, match="32 characters"):
        erase.main(["--account", "amzn1.ask.account.local"])
    erase.main(["--account", ACCOUNT])
    assert len(devices(items)) == 1
