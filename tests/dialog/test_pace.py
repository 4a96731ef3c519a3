"""Speed, detail, sounds and auto roll."""

import pytest

from tests.room import BUST, SIX_HUNDRED, SIX_ONES

ONE = "1 2 3 4 6 6"


def test_the_speed_is_remembered_and_has_limits(room):
    room.say("talk faster", "stop", "open the dice game")
    assert room.last.rate == 1.2
    assert 'rate="120%"' in room.last.response["response"]["reprompt"]["outputSpeech"]["ssml"]
    assert room.say(*["talk faster"] * 3).startswith("That's as fast as I go.")
    assert room.last.rate == 1.6
    assert room.say(*["slow down"] * 6).startswith("That's as slow as I go.")
    assert room.last.rate == 0.7
    room.say("normal speed")
    assert "prosody" not in room.ssml


@pytest.mark.parametrize(
    ("lines", "heard"),
    [
        ("sounds off", False),
        ("no sound effects", False),
        ("mute the sounds|sounds on", True),
        ("expert on|sounds on", True),
        ("sounds off|expert on|expert off", False),
    ],
)
def test_sounds(room, lines, heard):
    room.say(*lines.split("|"), "stop", "roll", dice=SIX_HUNDRED)
    assert ("<audio" in room.ssml) is heard


def test_all_the_dice_are_read_on_request_and_robots_too(regulars):
    room = regulars
    room.say("read all the dice", "play the easy robot")
    assert room.say("roll", dice=SIX_HUNDRED).startswith("You rolled 2, 3, 3, 3, 3, 6. Four threes")
    speech = room.say("pass", dice=f"{ONE}  5 2 3 4 6  1 2 3 4  5 2 3  2 3")
    assert "Robot rolled 1, 2, 3, 4, 6, 6, for 100. Then 2, 3, 4, 5, 6, for 150. " in speech
    assert "Then 1, 2, 3, 4, for 250. Then 2, 3, 5, for 300. Then 2, 3. " in speech
    speech = room.say("expert on", "roll", dice=ONE)
    assert speech == "1, 2, 3, 4, 6, 6. 100, five dice. Roll or pass?"
    speech = room.say("expert off", "stop reading the dice", "roll", dice="5 2 3 4 6")
    assert speech == "A five makes it 150 with four dice left. Roll or pass?"


def test_auto_roll_throws_on_until_there_is_a_choice(regulars):
    room = regulars
    room.say("auto roll", "stop", "Sam and Jo")
    assert room.say("roll", dice=f"{ONE}  1 1 5 5 5  5 2 3 4 6 6") == (
        "A one: 100. Then three fives and two ones make it 800. Hot dice! "
        "Then a five makes it 850, five dice left. Roll or pass?"
    )
    assert room.say("what did I roll").startswith(
        "Sam rolled 1, 2, 3, 4, 6, 6. Then 1, 1, 5, 5, 5. Then 2, 3, 4, 5, 6, 6."
    )
    assert room.say("pass") == "Sam is in with 850. Jo, roll?"


def test_auto_roll_stops_at_the_end_of_a_turn_and_of_a_game(regulars):
    room = regulars
    speech = room.say("auto roll", "Sam and Jo", "roll", dice=f"{ONE} 2 2 3 4 6")
    assert speech.startswith("A one: 100. Then 2, 2, 3, 4, 6. ")
    assert speech.endswith("Jo, roll?")
    assert "Six ones! Jo wins!" in room.say("roll", dice=f"2 2 2 3 3 3 {SIX_ONES}")


def test_auto_roll_leaves_a_choice_of_dice_to_the_player(room):
    room.say("auto roll", "use classic rules", "roll", dice=f"{ONE} 1 5 2 3 4")
    assert room.table.game.dice == (1, 2, 3, 4, 5)
    assert room.last.speech.endswith("Roll again?")


def test_auto_roll_is_off_until_asked_for_and_asking_throws_nothing(room):
    room.say("roll", "auto roll", "stop auto roll", "roll", dice=f"{ONE} 5 2 3 4 6")
    assert room.table.game.turn_points == 150


def test_a_long_run_of_auto_rolls_is_retold_by_its_last_throw(regulars):
    room = regulars
    room.say("auto roll", "roll", "stop", dice="2 2 2 3 3 3 " * 9 + BUST)
    assert "Last move: After seven throws: You rolled 2, 2, 2, 3, 3, 3," in room.say(
        "open the dice game"
    )
    assert room.say("what did I roll").startswith("I have only the latest throws.")


def test_each_voice_setting_is_offered_the_way_that_it_is_not(room):
    assert '"sounds off"' in room.say("voice settings")
    speech = room.say("sounds off", "auto roll", "talk faster", "voice settings")
    assert all(f'"{way}"' in speech for way in ("sounds on", "auto roll off", "normal speed"))


def test_an_expert_hears_what_auto_roll_won_and_lost(room):
    speech = room.say("auto roll", "expert on", "Sam and Jo", "roll", dice=f"2 2 2 3 3 3 {BUST}")
    assert speech == "Bust, on 500. Jo, roll?"


def test_a_long_run_of_auto_rolls_skips_its_middle(regulars):
    speech = regulars.say("auto roll", "Sam and Jo", "roll", dice="2 2 2 3 3 3 " * 7 + ONE)
    assert speech.count("make") == 1
    assert speech.endswith("Then a one makes it 3,600, five dice left. Roll or pass?")


def test_repeat_gives_every_throw_again(regulars):
    speech = regulars.say(
        "auto roll", "Sam and Jo", "roll", dice=f"{ONE} 1 2 3 4 6  5 2 3 4  2 3 4"
    )
    assert regulars.say("repeat") == speech


def test_slowing_down_tells_the_last_move_again(regulars):
    speech = regulars.say("Sam and Jo", "roll", "slow down", dice=BUST)
    assert speech.startswith("I'll talk at this speed. Last move: Sam rolled 2, 2, 3, 3, 4, 6.")


@pytest.mark.parametrize("line", ["stop rolling for me", "don't roll for me"])
def test_turning_auto_roll_off_is_no_pass(room, line):
    speech = room.say("auto roll", "roll", line, dice=SIX_HUNDRED)
    assert speech == "Auto roll off. Roll or pass?"
