"""No response passes Alexa's 24 KB. The room checks the size of each."""

import pytest

from dice_game.alexa import responses
from dice_game.screens.apl import size
from tests.room import BUST, SIX_ONES, Room, controls

# As long as names may be, and too alike to be shortened.
NAMES = [f"Maximilianajosephinella{last}" for last in "bcdfghjklm"]
GAMES = ["ten thousand", "zilch", "five dice", "scorecard", "pig"]


def fullest(game, robots):
    room = Room(screen=True, seed=3, locale="de-DE")
    room.say_in_english(f"play {game}", f"the players are {' and '.join(NAMES[robots:])}")
    room.say_in_english(*["add a robot"] * robots, "read all the dice", *["talk faster"] * 3)
    room.say_in_english("best of three", "two rounds each")
    assert len(room.table.everyone) == 10
    return room


def open_every_page(room):
    """And ask for the longest answers."""
    room.say_in_english("rules", "help", "records", "read the score sheet", "all the scores")
    room.say_in_english("how did I play", "what did Robot roll", "open the dice game")
    room.press("Menü")
    for tile in controls(room.last.view):
        room.tap(tile)


@pytest.mark.parametrize("robots", [0, 3])
@pytest.mark.parametrize("game", GAMES)
def test_the_fullest_table_fits_to_the_end_and_keeps_its_chart_or_cards(game, robots):
    room = fullest(game, robots)
    open_every_page(room)
    while room.table.live_game:
        room.say_in_english("hint", "do that")
    assert room.last.view["won"]
    assert room.last.view["chart"] or room.last.view["tables"]
    open_every_page(room)


def test_the_replay_goes_first_and_then_the_chart(monkeypatch):
    def won(limit):
        monkeypatch.setattr(responses, "_MOST_BYTES", limit)
        room = Room(screen=True)
        room.say("Sam and Jo", "roll", "pass", "skip Jo", "roll", dice=f"1 1 1 2 3 4 {BUST}")
        room.say(*["add a robot"] * 3, "roll", dice=f"{BUST} " * 3 + SIX_ONES)
        assert size(room.last.response) <= limit
        return (
            bool(room.last.view["steps"]),
            bool(room.last.view["chart"]),
            size(room.last.response),
        )

    steps, chart, whole = won(24_000)
    assert (steps, chart) == (True, True)
    steps, chart, less = won(whole - 1)
    assert (steps, chart) == (False, True)
    assert won(less - 1)[:2] == (False, False)
