"""Robot at the table: where it sits, what it holds, and that it plays at the level asked for."""

import pytest

from tests.room import BUST, SIX_HUNDRED, SIX_ONES


def test_a_new_game_seats_robots_last(room):
    room.say("just me", "add a robot", "add Jo")
    assert "Player 1, Robot on hard and Jo" in room.say("players")
    room.say("roll", dice=SIX_ONES)
    assert room.say("play again").startswith("Ten Thousand, for Player 1, Jo and Robot on hard.")


def test_a_robot_holds_no_best(room):
    room.say("play against the easy robot", "roll", "pass", dice=f"{SIX_HUNDRED} 1 1 1 1 1 2")
    assert "Robot is in, and leads with 4,000" in room.last.speech
    assert room.say("records").startswith("The best turn in Ten Thousand is 600, by you.")


@pytest.mark.parametrize(
    ("level", "dice", "told"),
    [
        ("easy", "1 2 3 4 6 6", "Robot is in with 100."),
        ("normal", "1 2 3 4 6 6  1 1 2 3 4", "Robot is in with 300."),
    ],
)
def test_easy_banks_at_once_and_normal_from_300(room, level, dice, told):
    room.say("set getting in to 50", f"play against the {level} robot")
    assert told in room.say("roll", dice=f"{BUST} {dice}")


@pytest.mark.parametrize(
    ("level", "rerolls", "told"),
    [
        ("easy", "6", "Robot scores 28 with a pair."),
        ("normal", "6 1 6", "Robot scores 54 with three sixes."),
    ],
)
def test_in_the_reroll_games_easy_rerolls_only_once(room, level, rerolls, told):
    room.say(f"play three dice against the {level} robot", "roll", dice="1 2 3")
    assert told in room.say("check", dice=f"1 2 6 {rerolls}")
