"""What a release does with a record that a later one wrote."""

import pytest
from msgspec import convert, to_builtins

from dice_game.games.ten_thousand.rules import Rules
from dice_game.storage import migrations, record
from tests.room import SIX_HUNDRED
from tests.storage.samples import as_record


def rewrite(room, change=lambda table: None, version=record.VERSION):
    table = room.saved
    change(table)
    room.store(as_record(table, version))


def main_game(table):
    return table["saved"]["ten_thousand"]


@pytest.fixture
def playing(room):
    room.say("Sam and Jo", "roll", dice=SIX_HUNDRED)
    return room


@pytest.fixture(
    params=[
        {"change": lambda table: main_game(table)["game"].update(rules={"wild_ones": True})},
        {"change": lambda table: table.update(league=[])},
        {"change": lambda table: main_game(table)["game"].update(type="liars")},
        {"change": lambda table: table["saved"].update(liars=main_game(table))},
        {"change": lambda table: table["roster"]["players"][0].update(level="fiendish")},
        {"version": 1},
        {"version": 99},
        {"version": "2b"},
    ],
    ids=[
        "rule",
        "field",
        "game",
        "game id",
        "level",
        "shape in version 1",
        "version",
        "strange version",
    ],
)
def rolled_back(playing, request):
    playing.earlier = playing.item["record"]
    rewrite(playing, **request.param)
    return playing


def test_a_later_record_is_never_offered_for_erasing_or_written_over(rolled_back):
    room, before = rolled_back, rolled_back.item
    for line in "open the dice game", "yes", "yes", "roll", "two players", "new game", "no":
        speech = room.say(line)
        assert "newer version" in speech
        assert "erase" not in speech
        assert room.item == before
    room.store(room.earlier)
    assert "Sam is in with 600" in room.say("pass")


def test_forget_us_still_erases_a_later_record_and_still_asks(rolled_back):
    room, before = rolled_back, rolled_back.item
    assert room.say("forget us").endswith("Are you sure?")
    room.say("no", "yes", "forget us", ".silence", "yes")
    assert room.item == before
    assert room.say("forget us", "yes").startswith("I've erased")
    assert room.is_erased


def test_a_yes_meant_for_a_damaged_record_spares_a_later_one(playing):
    playing.store("{")
    assert playing.say("roll").endswith("start afresh?")
    playing.store('{"version":99}')
    playing.say("yes")
    assert playing.item["record"] == '{"version":99}'


@pytest.mark.parametrize(
    "event",
    [
        {"type": "cheered"},
        {"type": "won", "by": "a mile"},
        {"type": "retold", "events": [{"type": []}]},
    ],
)
def test_an_unknown_event_costs_only_the_retelling(playing, event):
    requests = playing.table.history.requests
    rewrite(playing, lambda table: table["history"]["last"].append(event))
    assert playing.table.history.requests == requests
    assert playing.say("open the dice game") == (
        "Welcome back. Sam has 0 and Jo has 0. Sam has 600 this turn, with two dice left. "
        "Sam, roll or pass?"
    )
    assert "Sam is in with 600" in playing.say("pass")


def test_a_new_field_is_written_only_once_it_is_used():
    class LaterRules(Rules):
        wild_ones: bool = False

    assert convert(to_builtins(LaterRules(entry=300)), Rules) == Rules(entry=300)
    assert convert(to_builtins(Rules(entry=300)), LaterRules) == LaterRules(entry=300)


def test_migrations_run_in_order_from_the_records_own_version(playing, monkeypatch):
    def renaming(suffix):
        def migration(table):
            table["roster"]["players"][0]["name"] += suffix
            return table

        return migration

    version = record.VERSION
    monkeypatch.setattr(migrations, "CHAIN", [*migrations.CHAIN, renaming("m"), renaming("y")])
    monkeypatch.setattr(record, "VERSION", version + 2)
    assert playing.table.seated[0].name == "Sammy"
    rewrite(playing, version=version + 1)
    assert playing.table.seated[0].name == "Samy"
