"""The end of a game, the series, and the next visit."""

import pytest

from tests.room import BUST, SIX_HUNDRED, SIX_ONES


@pytest.fixture
def room(regulars):
    return regulars


def win(room, busts_first=0):
    return room.say(*["roll"] * (busts_first + 1), dice=f"{BUST} " * busts_first + SIX_ONES)


def test_the_ending_gives_the_standings_the_best_turn_and_the_series(room):
    room.say("Sam, Jo and Priya", "roll", "roll", "pass", dice=f"{BUST} {SIX_HUNDRED}")
    room.say("roll", "pass", dice="1 1 1 2 3 4")
    assert win(room) == (
        "Six ones! Sam wins! Priya has 1,000 and Jo has 600. Priya had the best turn: 1,000. "
        'Sam leads the series, with one win. You can ask "how did I play". Play again?'
    )


def test_a_bust_as_big_as_the_best_turn_is_told_instead(room):
    room.say("Sam and Jo", "roll", "pass", "roll", "roll", dice=f"{SIX_HUNDRED} 1 1 1 2 3 4  2 3 4")
    assert "Jo had the worst bust, losing 1,000." in win(room)


def test_a_newcomer_inherits_nothing_from_whoever_left(room):
    room.say("Sam, Jo and Priya", "roll", "roll", "roll", dice=f"{BUST} 1 1 1 2 3 4  2 3 4")
    room.say("remove Jo", "add Ann", "roll", "pass", dice=SIX_HUNDRED)
    assert "Priya had the best turn: 600." in win(room)


def test_a_series_is_between_just_these_players_in_any_order(room):
    room.say("Sam and Jo")
    assert "Sam leads the series, one game to nothing." in win(room)
    room.say("the players are Sam and Priya")
    assert "Priya leads the series, one game to nothing." in win(room, 1)
    room.say("the players are jo and sam")
    assert "The series is level, at one game each." in win(room)
    assert "Jo leads the series, two games to one." in win(room)


def test_undoing_a_win_takes_it_out_of_the_series(room):
    room.say("use classic rules", "set the target to 1000", "Sam and Jo")
    room.say("roll", "pass", "roll", "pass", dice=f"1 1 1 2 3 4 {SIX_HUNDRED}")
    assert "one game to nothing" in room.say("undo", "pass")


@pytest.mark.parametrize(
    ("first", "second"), [("player one", "player two"), ("Sam", "Jo")], ids=["nameless", "named"]
)
def test_players_keep_their_series_under_new_names(room, first, second):
    room.say("Sam and Jo" if first == "Sam" else "two players")
    win(room)
    room.say(f"call {first} Zed", f"call {second} Ann")
    assert "Zed leads the series, two games to nothing." in win(room)


@pytest.mark.parametrize("hours", [0, 20])
def test_the_next_visit_opens_with_the_series_and_no_dice(room, hours):
    room.say("Sam and Jo")
    win(room, 1)
    room.wait(hours)
    assert room.say("open the dice game") == (
        "Welcome back. Jo won the last game. Jo leads the series, one game to nothing. Play again?"
    )


def test_a_lone_player_comes_back_to_something_to_beat(room):
    room.say("roll", "pass", dice=SIX_HUNDRED)
    win(room)
    assert "The best turn to beat is 600." in room.say("open the dice game")


@pytest.mark.parametrize(
    ("level", "robot_wins", "suggested"),
    [("hard", True, "easier"), ("easy", False, "harder"), ("easy", True, ""), ("hard", False, "")],
)
def test_another_level_is_suggested_after_three_in_a_row(room, level, robot_wins, suggested):
    assert f"Robot on {level}" in room.say(f"play the {level} robot")
    dice = f"{BUST} {SIX_ONES}" if robot_wins else SIX_ONES
    endings = [room.say("roll", dice=dice) for _ in range(4)]
    assert ["make it" in ending for ending in endings] == [False, False, bool(suggested), False]
    assert suggested in endings[2]


def test_a_new_level_starts_the_run_again(room):
    room.say("play the robot", *["roll"] * 3, dice=f"{BUST} {SIX_ONES} " * 3)
    assert "make it easier" in room.say("open the dice game")
    assert "make it" not in room.say("make it easier", "open the dice game")
    endings = [room.say("roll", dice=f"{BUST} {SIX_ONES}") for _ in range(3)]
    assert ["make it" in ending for ending in endings] == [False, False, True]


def test_an_ending_that_was_cut_off_can_be_repeated(room):
    room.say("Sam and Jo")
    win(room)
    assert room.say(".silence", "repeat").startswith("Last move: Sam rolled 1, 1, 1, 1, 1, 1.")
