"""One contract for DynamoDB (on moto), SQLite and, where it can apply, any other adapter."""

import json
import logging
import re
import time
from datetime import timedelta

import pytest
from ask_sdk_core.attributes_manager import AbstractPersistenceAdapter

from dice_game.alexa import log
from dice_game.storage.dynamodb import DynamoDbTables
from dice_game.storage.persistence import StaleSave, digest
from simulator.sqlite import SqliteTables
from tests.room import BUST, SIX_HUNDRED, Room


@pytest.fixture(params=["sqlite", "dynamodb"])
def tables(request):
    if request.param == "sqlite":
        return SqliteTables()
    return DynamoDbTables(request.getfixturevalue("dynamodb"))


@pytest.fixture
def room(tables):
    room = Room(tables)
    room.say("Sam and Jo")
    return room


class Dictionary(AbstractPersistenceAdapter):
    text = "{}"

    def get_attributes(self, request_envelope):
        return json.loads(self.text)

    def save_attributes(self, request_envelope, attributes):
        self.text = json.dumps(attributes)

    def delete_attributes(self, request_envelope):
        self.text = "{}"


def test_any_adapter_will_do():
    room = Room(Dictionary())
    assert "is in with 600" in room.say("Sam and Jo", "roll", "stop", "pass", dice=SIX_HUNDRED)


def test_an_adapter_without_conditions_deletes_and_is_safe_from_the_rest_of_that_session():
    room, requests = Room(Dictionary()), []
    for line in "two players", "call player one Sam", "forget us", "yes":
        room.say(line)
        requests.append(room.last.request)
    room.echo.send(requests[1])
    assert not room.item
    room.say(".silence", "Amy and Bob", "expert on")
    room.echo.send(requests[-1])
    assert room.table.history.moves == 2


def test_a_stale_save_is_refused(room):
    read = room.item
    room.tables.save_attributes(room.envelope, read)
    for stale in read, {"record": "as if there were no item"}:
        with pytest.raises(StaleSave):
            room.tables.save_attributes(room.envelope, stale)
    assert room.item["record"] == read["record"]


def interrupt(room, request):
    """Have another process answer this request between the room's next read and its write."""
    rival, save = Room(room.tables), room.tables.save_attributes
    rival.load_dice(SIX_HUNDRED)

    def save_second(*arguments):
        room.tables.save_attributes = save
        rival.last = rival.echo.send(request)
        return save(*arguments)

    room.tables.save_attributes = save_second
    return rival


def test_of_two_requests_at_once_one_counts_and_the_other_is_told_so(room):
    interrupt(room, room.echo.envelope_for("roll"))
    speech = room.say("roll", dice=BUST)
    assert speech.startswith("Another request got there first")
    assert "Sam rolled 2, 3, 3, 3, 3, 6" in speech
    assert room.table.game.turn_points == 600


@pytest.mark.parametrize(("seconds", "said"), [(2, "Another request"), (3, "Sorry")])
def test_a_lost_race_is_explained_only_while_there_is_time(patience, monkeypatch, seconds, said):
    patience.undo()
    monkeypatch.setattr(log, "seconds_taken", lambda handler_input: seconds)
    room = Room()
    room.say("Sam and Jo")
    interrupt(room, room.echo.envelope_for("roll"))
    assert room.say("roll", dice=BUST).startswith(said)
    assert room.table.history.moves == 2


@pytest.mark.parametrize("words", ["score", "pass", "what did I roll", "open the dice game"])
def test_a_stale_session_hears_how_things_now_stand(room, words):
    Room(room.tables).say("roll", dice=SIX_HUNDRED)
    assert re.search("600|2, 3, 3, 3, 3, 6", room.say(words))


@pytest.mark.parametrize("move", ["roll", "pass", "my turn", "undo", "fresh dice", "keep the one"])
def test_a_stale_sessions_move_tells_what_happened_and_throws_nothing(room, move):
    Room(room.tables).say("roll", "pass", dice=SIX_HUNDRED)
    before = room.item
    assert room.say(move) == (
        "The game has moved on, so I haven't made that move. Last move: Sam is in with 600. "
        "Sam has 600 and Jo has 0. Jo, roll?"
    )
    assert room.item == before
    assert "Sam, roll?" in room.say("roll", dice=BUST)


@pytest.mark.parametrize("entry", ["700", "farkle", "no, 700"])
def test_a_stale_sessions_entry_is_not_given_to_the_next_player(room, entry):
    room.say("keep score", "score")
    Room(room.tables).say("650")
    before = room.item
    assert room.say(entry).startswith("The game has moved on")
    assert room.item == before


@pytest.mark.parametrize("seconds", [0, 5])
def test_no_request_delivered_again_undoes_an_erasure_or_erases_a_newer_game(room, seconds):
    requests = [room.last.request]
    room.load_dice(f"{BUST} " * 18)
    for line in *["roll"] * 18, "forget us", "yes":
        room.now += timedelta(seconds=seconds)
        room.say(line)
        requests.append(room.last.request)
    for newer in [], ["Amy and Bob", *["expert on", "expert off"] * 9]:
        room.say(*newer)
        before = room.item
        for request in requests[0 if seconds else 1 :]:
            Room(room.tables, seed=1).echo.send(request)
        assert room.item == before
        assert "Sam" not in str(room.table)


def test_a_first_write_that_arrives_after_an_erasure_is_turned_away(tables):
    room = Room(tables)
    held_up = room.echo.envelope_for("Sam and Jo")
    room.now += timedelta(seconds=5)
    room.say("forget us", "yes")
    assert "from before this device's data was erased" in room.echo.send(held_up).speech
    assert room.is_erased


@pytest.mark.parametrize("hours", [1, 23, 24 * 365])
def test_a_clock_that_is_put_back_after_an_erasure_refuses_nothing(room, hours):
    room.say("forget us", "yes")
    room.wait(-hours)
    assert "Sam, roll?" in room.say("Sam and Jo")
    room.wait(hours - 0.1)
    assert "erased" not in room.say("score")


def test_a_clock_that_is_put_back_a_little_costs_only_a_sessions_first_words(room):
    room.say("forget us", "yes")
    room.wait(-0.1)
    assert "didn't count" in room.say("Sam and Jo")
    assert "Sam, roll?" in room.say("Sam and Jo")
    assert "erased" not in room.say("stop", "score")


def test_what_an_erasure_leaves_expires_in_a_day_and_the_next_player_is_new(room):
    room.say("forget us", "yes")
    assert room.is_erased
    assert round((int(room.item["expires"]) - time.time()) / 3600) == 24
    assert room.say("open the dice game").startswith("Welcome to the Dice Game")


def test_a_yes_about_a_damaged_record_does_not_erase_the_game_that_follows(room):
    room.store("{")
    room.say("forget us")
    yes = room.echo.envelope_for("yes")
    room.say("roll", "yes", "Amy and Bob")
    room.echo.send(yes)
    assert len(room.table.seated) == 2


def test_one_request_twice_at_once_makes_one_move_and_one_answer(room):
    request = room.echo.envelope_for("roll")
    rival = interrupt(room, request)
    room.load_dice(BUST)
    assert room.echo.send(request).response == rival.last.response
    assert room.table.history.moves == 2


def test_a_request_delivered_again_gives_the_same_answer(room):
    room.load_dice(SIX_HUNDRED)
    for line in "roll", "pass", "expert", "new game", "yes", "three", "forget us", "yes":
        room.say(line)
        before = room.item
        assert room.echo.send(room.last.request).response == room.last.response
        assert room.item == before


def test_a_request_delivered_again_after_later_moves_makes_no_move(room):
    room.say("roll", dice=SIX_HUNDRED)
    roll = room.last.request
    room.say("pass")
    before = room.item
    assert room.echo.send(roll).speech.endswith("Sam has 600 and Jo has 0. Jo, roll?")
    assert room.item == before


def test_devices_and_accounts_are_kept_apart_and_erased_apart(tables):
    rooms = [Room(tables, account=a, device=d) for a, d in ("a1", "a2", "a3", "b1")]
    for number, room in enumerate(rooms, start=1):
        room.say(f"{number} players")
    assert [len(room.table.lineup) for room in rooms] == [1, 2, 3, 4]
    rooms[0].say("forget us", "yes")
    assert [room.is_erased for room in rooms] == [True, False, False, False]
    disabled = rooms[0].echo.envelope("AlexaSkillEvent.SkillDisabled")
    del disabled["session"], disabled["context"]["System"]["device"]
    assert rooms[0].handler(disabled, None)["response"] == {}
    assert [bool(room.item) for room in rooms] == [False, False, False, True]


def test_idle_data_expires_after_a_year(room):
    assert round((int(room.item["expires"]) - time.time()) / 86_400) == 365
    room.store(room.item["record"], expires=int(time.time()) - 1)
    assert room.say("open the dice game").startswith("Welcome to the Dice Game")
    assert "three players" in room.say("three")


@pytest.mark.parametrize("text", ["{", "", 7, "[1]", '{"version":1,"check":0,"table":[]}'])
def test_a_damaged_record_is_replaced_only_when_asked(room, text):
    room.store(text)
    before = room.item
    for line in "yes", "roll", "two players", "open the dice game":
        assert "damaged" in room.say(line)
    for line in "stop", "open the dice game", "no", "yes", ".silence", "yes":
        room.say(line)
    assert room.item == before
    assert room.say("yes").startswith("All right, a fresh start. How many players")
    assert "two players" in room.say("two")


def test_the_last_sixteen_changes_are_each_made_only_once(room):
    rolls = []
    for _ in range(16):
        room.say("roll", dice=BUST)
        rolls.append(room.last.request)
    before = room.item
    for roll in rolls:
        assert room.echo.send(roll).speech.endswith("Sam, roll?")
    assert room.item == before


def test_dynamodb_is_always_read_consistently(dynamodb):
    """Neither moto nor dynalite ever gives a stale read, so watch what is asked for."""
    tables, reads = DynamoDbTables(dynamodb), {}

    def note(params, model, **_):
        reads[model.name] = params.get("ConsistentRead")

    tables.dynamodb.meta.client.meta.events.register("provide-client-params.dynamodb", note)
    room = Room(tables)
    room.say("score")
    room.handler(room.echo.envelope("AlexaSkillEvent.SkillDisabled"), None)
    assert reads == {"GetItem": True, "Query": True}


def test_a_damaged_record_is_an_error_in_the_log_and_can_be_left_or_forgotten(room, caplog):
    caplog.set_level(logging.INFO, "dice_game")
    room.store("{")
    assert room.say("roll", "no") == room.say("roll", "stop") == "Goodbye."
    assert json.loads(caplog.messages[0])["error"] == "DamagedRecord"
    assert room.say("forget us", "yes").startswith("I've erased")
    assert room.is_erased


def test_a_devices_key_never_changes():
    """If it did, every saved game would be lost."""
    assert digest("abc") == "ba7816bf8f01cfea414140de5dae2223"  # SHA-256, cut to 128 bits
