"""A screen shows the very dice that were chosen, and what was true at each throw of a replay."""

import pytest

from tests.room import BUST, Room

TWO_ONES = "1 1 2 5 5 5"


def gold(room):
    return [at for at, die in enumerate(room.last.view["dice"]) if die["scoring"]]


def subtitles(room):
    """Of each step, by whose it is, and then of the board."""
    view = room.last.view
    steps = [(step["banner"], step.get("subtitle", view["subtitle"])) for step in view["steps"]]
    return [*dict.fromkeys(steps), view["subtitle"]]


@pytest.fixture
def choosing():
    room = Room(screen=True)
    room.say("play farkle with Sam and Jo", "roll", dice=TWO_ONES)
    return room


@pytest.mark.parametrize(
    "then", [["hint", "score"], ["pass", "undo"], ["stop", "open the dice game"]]
)
def test_the_die_that_was_put_back_stays_back(choosing, then):
    choosing.tap(choosing.last.view["dice"][0])
    assert gold(choosing) == [1, 3, 4, 5]
    choosing.say(*then)
    assert gold(choosing) == [1, 3, 4, 5]


def test_undoing_a_pass_brings_back_the_choice_that_was_made_before_it(choosing):
    choosing.say("keep three fives", "pass", "undo")
    assert gold(choosing) == [3, 4, 5]
    choosing.say("pass")
    assert choosing.table.game.seats[0].total == 500


@pytest.mark.parametrize(
    ("game", "end"), [("five dice", "check"), ("scorecard", "score chance"), ("zilch", "pass")]
)
def test_a_robots_turn_is_shown_in_its_own_round(game, end):
    room = Room(screen=True, seed=5)
    room.say(f"play {game}", "add a robot", "five rounds each")
    room.say("roll", end)
    *steps, board = subtitles(room)
    assert ({subtitle for _, subtitle in steps}, board) == ({"Round 1 of 5"}, "Round 2 of 5")


def test_the_last_round_is_not_shown_before_it_begins():
    room = Room(screen=True)
    room.say("use classic rules", "set the target to 2000", "play the easy robot")
    room.say("roll", dice=f"{BUST} 1 1 1 1 1 2")
    assert subtitles(room) == [
        ("Your turn", "To 2,000"),
        ("Robot's turn", "To 2,000"),
        "Last round",
    ]


def test_points_that_a_robot_takes_over_are_shown():
    room = Room(screen=True)
    room.say("set getting in to 0", "play the robot", "roll", dice="1 1 1 2 3 4")
    room.say("pass", dice="2 3 4")
    headlines = [(step["headline"], step["faces"]) for step in room.last.view["steps"]]
    assert ("Robot builds on 1,000", [0, 0, 0]) in headlines
