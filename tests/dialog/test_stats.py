"""My stats, and bests that are shared."""

import pytest
from msgspec.structs import replace

from dice_game.dialog.table.careers import Career
from dice_game.storage import record
from dice_game.strategy import Level
from tests.dialog.test_review import play_as
from tests.room import BUST, SIX_HUNDRED, SIX_ONES, Room


@pytest.fixture
def room(regulars):
    return regulars


def test_wins_against_each_level_follow_a_player_who_gives_a_name(room):
    room.say("play the easy robot", "roll", "roll", dice=f"{SIX_ONES} {SIX_ONES}")
    room.say("play the hard robot", "roll", dice=f"{BUST} {SIX_ONES}")
    speech = room.say("my name is Sam", "my stats")
    assert "2 of 3 games. Against Robot, Sam has won 2 of 2 on easy and 0 of 1 on hard." in speech


def test_the_fastest_win_is_at_the_full_target(room):
    room.say("quick game", "roll", "pass", "roll", dice="1 1 1 1 2 3  1 1 1 2 3 4")
    assert "fastest" not in room.say("my stats")
    room.say("new game", *["roll", "pass"] * 2, "roll", dice="1 1 1 1 1 2 " * 2 + "1 1 1 1 2 3")
    assert "Your fastest win took 3 turns." in room.say("my stats")


def test_everyone_has_a_best_turn_of_their_own(room):
    room.say("Sam and Jo", *["roll", "pass"] * 2, dice=f"1 1 1 2 3 4 {SIX_HUNDRED}")
    assert "Jo's best turn in Ten Thousand is 600." in room.say("Jo's stats")
    assert "best turn is" not in room.say("undo", "Jo's stats")


def test_a_tied_best_turn_credits_both(room):
    room.say("two players", *["roll", "pass"] * 2, "call player two Jo", dice=f"{SIX_HUNDRED} " * 2)
    assert "is 600, by Player 1 and Jo." in room.say("records")
    assert "Jo shares the best turn in Ten Thousand: 600." in room.say("Jo's stats")
    assert "is 1,000, by Player 1." in room.say("no", "pass", "records", dice="1 1 1 2 3 4")


def test_a_tied_grand_total_credits_both(room):
    room.say("play three dice with Sam and Jo", *["roll", "check"] * 20, dice="1 2 3 " * 20)
    assert "is 60, by Sam and Jo." in room.say("records")


@pytest.mark.parametrize(
    ("form", "told"),
    [
        ((70,), "After three more full games"),
        (
            (70, 72, 85, 87),
            "You're improving: 86 percent of recent choices matched best play, up from 71.",
        ),
        ((80, 82, 81, 83), "Your play is steady: 82 percent"),
        ((90, 90, 70, 70), "You've slipped"),
    ],
)
def test_whether_play_is_improving(room, form, told):
    room.say("roll", dice=SIX_ONES)
    records = room.table.records.with_career(Career(room.table.people[0].name, form=form))
    room.store(record.dumps(replace(room.table, records=records)))
    assert told in room.say("my stats")


def test_better_games_show_as_improvement():
    room = Room(seed=1)
    for level in [Level.EASY] * 2 + [Level.HARD] * 2:
        room.say("play three dice" if room.table.game is None else "play again")
        play_as(room, level)
    assert "You're improving: 100 percent" in room.say("my stats")


def test_a_name_mended_in_a_first_game_keeps_its_best_turn(regulars):
    regulars.say("Sam and Jo", "roll", "pass", "roll", "pass", dice=f"1 1 1 2 3 4 {SIX_HUNDRED}")
    assert "best turn in Ten Thousand is 600" in regulars.say("rename Jo to Joe", "Joe's stats")
    assert "best turn" not in regulars.say("rename Sam to Tom", "add Sam", "Sam's stats")
