"""The daily result can be opened again, whatever is on the table."""

import pytest

from tests.room import Room


@pytest.fixture
def room():
    room = Room(screen=True, seed=1)
    room.say("daily challenge")
    while room.table.live_game:
        room.tap(room.last.view["buttons"][-1])
    return room


def result(room):
    return {part: room.last.view[part] for part in ("banner", "headline", "tables", "share")}


@pytest.mark.parametrize("between", [[], ["play farkle", "roll"], ["play pig", "end the game"]])
@pytest.mark.parametrize("how", ["tap", "daily challenge", "what did I get today"])
def test_it_is_shown_again_and_changes_nothing(room, between, how):
    first = result(room)
    assert first["share"]
    room.say(*between, "open the dice game")
    room.wait(3)
    room.say("open the dice game")
    saved = room.item
    if how == "tap":
        room.press("Menu", "New game")
        assert room.button("Daily Challenge")["caption"] == "See today's result"
    room.press("Daily Challenge") if how == "tap" else room.say(how)
    assert (result(room), room.item) == (first, saved)


def test_back_returns_to_the_game_in_play(room):
    room.say("play farkle with Sam and Jo", "daily challenge")
    assert room.last.view["moves"] == []
    room.press("Back")
    assert room.last.view["banner"] == "Sam's turn"
