import re

import pytest

from dice_game.speech.ssml import Sound
from simulator.recognition.recognizer import recognizer
from simulator.web.server import MAX_BODY_BYTES, create_app
from tests.room import SIX_HUNDRED
from tools.paths import ROOT

SIMULATIONS = "/v2/skills/any/stages/development/simulations"


@pytest.fixture
def client(room):
    return create_app(room.echo).test_client()


def test_the_page_plays_through_the_handler(client, room):
    room.load_dice(SIX_HUNDRED)
    view = client.post("/exchange", json={"say": "Sam and Jo"}).json["view"]
    reply = client.post("/exchange", json={"tap": view["buttons"][0]["tap"]}).json
    assert (reply["intent"], reply["view"]["headline"]) == (
        "Alexa.Presentation.APL.UserEvent",
        "600 this turn",
    )


@pytest.mark.parametrize(
    ("details", "status"),
    [
        ({"headers": {"Origin": "http://other.example"}}, 403),
        ({"headers": {"Origin": "http://localhost:1"}}, 403),
        ({"headers": {"Origin": "null"}}, 403),
        ({"headers": {"Host": "other.example"}}, 400),
        ({"json": {"say": "two players" + " " * MAX_BODY_BYTES}}, 413),
        ({"content_type": "text/plain"}, 415),
        ({"json": {"say": 2}}, 400),
        ({"json": ["two players"]}, 400),
    ],
)
@pytest.mark.parametrize("path", ["/exchange", SIMULATIONS])
def test_a_bad_request_is_refused_and_changes_nothing(client, room, path, details, status):
    good = {
        "say": "two players",
        "input": {"content": "two players"},
        "device": {"locale": "en-US"},
    }
    response = client.post(path, **{"json": good, **details})
    assert (response.status_code, room.item) == (status, {})
    assert response.json["message"]


def test_the_page_may_load_nothing_from_outside(client):
    assert client.get("/").headers["Content-Security-Policy"].startswith("default-src 'self'")


def test_a_simulation_keeps_its_session_until_forced(client):
    def simulate(words, **more):
        body = {"input": {"content": words}, "device": {"locale": "en-GB"}, **more}
        return client.get(f"{SIMULATIONS}/{client.post(SIMULATIONS, json=body).json['id']}").json

    def is_new(result):
        invocation = result["result"]["skillExecutionInfo"]["invocations"][0]
        return invocation["invocationRequest"]["body"]["session"]["new"]

    assert [is_new(simulate("help")), is_new(simulate("help"))] == [True, False]
    assert is_new(simulate("help", session={"mode": "FORCE_NEW_SESSION"}))
    assert simulate("roll")["status"] == "FAILED"
    assert client.get(f"{SIMULATIONS}/unknown").status_code == 404


@pytest.mark.parametrize("depth", [30, 900, 5000])
@pytest.mark.parametrize("path", ["/exchange", SIMULATIONS])
def test_deeply_nested_json_is_a_bad_request(client, room, path, depth):
    body = f'{{"tap": ["Start", "0 who_plays", "{{}}", {"[" * depth}{"]" * depth}]}}'
    response = client.post(path, data=body, content_type="application/json")
    assert (response.status_code, room.item) == (400, {})
    assert "nested" in response.json["message"]


@pytest.mark.parametrize(
    ("asked", "used"), [("de-DE", "de-DE"), ("es", "es-ES"), ("<b>", "en-US"), ("", "en-US")]
)
def test_the_page_is_in_the_nearest_locale(client, asked, used):
    assert f'<html lang="{used}"' in client.get("/", query_string={"locale": asked}).text


def test_a_simulation_is_in_its_devices_locale(client):
    body = {"input": {"content": "zwei Spieler"}, "device": {"locale": "de-DE"}}
    done = client.get(f"{SIMULATIONS}/{client.post(SIMULATIONS, json=body).json['id']}")
    assert "Spieler 1" in done.text


def test_the_microphones_other_guesses_reach_the_echo(room):
    room.echo.exact = False
    assert recognizer(room.echo.locale).near
    client = create_app(room.echo).test_client()
    reply = client.post("/exchange", json={"say": "Chappie chap", "alternatives": ["help"]})
    assert reply.json["intent"] == "AMAZON.HelpIntent"
    assert client.post("/exchange", json={"say": "help", "alternatives": [1]}).status_code == 400


def test_the_page_has_a_tune_for_each_of_the_skills_sounds():
    tunes = (ROOT / "simulator" / "web" / "static" / "sounds.js").read_text("utf-8")
    assert set(re.findall(r"(?m)^  (\w+): \[", tunes)) == {sound.name.lower() for sound in Sound}


def numbered(client, path, number, **body):
    return client.post(path, json=body, headers={"X-Number": number})


def test_a_check_gives_the_reply_that_was_lost(client, room):
    room.load_dice(SIX_HUNDRED)
    lost = numbered(client, "/exchange", 1, say="roll").json
    assert numbered(client, "/check", 1).json == {**lost, "made": True}


def test_an_exchange_that_comes_after_its_check_is_not_made(client, room):
    numbered(client, "/exchange", 1, say="Sam and Jo")
    saved, found = room.item, numbered(client, "/check", 2).json
    assert (found["made"], found["view"]["banner"]) == (False, "Sam's turn")
    assert numbered(client, "/exchange", 2, say="roll").status_code == 409
    assert room.item == saved


def test_a_server_that_has_started_again_shows_the_saved_table(client, room):
    room.say("Sam and Jo", "roll", dice=SIX_HUNDRED)
    found = numbered(client, "/check", 7).json
    assert (found["made"], found["view"]["headline"]) == (False, "600 this turn")
