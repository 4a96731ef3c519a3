"""Names and counts, in the forms in which they really arrive."""

import pytest

from dice_game.dialog.table.records import Tally
from tests.alexa.test_dice_phrases import listed
from tests.room import SIX_HUNDRED, SIX_ONES, Room


def seated(room):
    return [player.name for player in room.table.seated]


@pytest.mark.parametrize(
    ("typed", "names"),
    [
        ("Uncle Pete and Auntie Sue", ["Uncle Pete", "Auntie Sue"]),
        ("Mary Jane and Bob", ["Mary Jane", "Bob"]),
        ("john smith and jane doe", ["John Smith", "Jane Doe"]),
        ("Sam B and Sam K", ["Sam B", "Sam K"]),
        ("Sam A and Sam B", ["Sam A", "Sam B"]),
        ("Sam Jo and Priya", ["Sam", "Jo", "Priya"]),
        ("Sam Jo, Priya", ["Sam Jo", "Priya"]),
        ("Mary, Jane and Bob", ["Mary", "Jane", "Bob"]),
        ("Mum, Dad", ["Mum", "Dad"]),
        ("grandma grandpa and Sam", ["Grandma", "Grandpa", "Sam"]),
        ("Grandma and Sam", ["Grandma", "Sam"]),
        ("Wei, Jun", ["Wei", "Jun"]),
        ("Mark and May", ["Mark", "May"]),
        ("my name is Sam and this is Jo", ["Sam", "Jo"]),
        ("TJ", ["TJ"]),
        ("tj and aj and al", ["TJ", "AJ", "Al"]),
        ("dad", ["Dad"]),
        ("xanthe", ["Xanthe"]),
        ("pebble", ["Pebble"]),
    ],
)
def test_typed_names_once_they_are_asked_for(room, typed, names):
    room.say("open the dice game", typed)
    assert seated(room) == names


@pytest.mark.parametrize(
    ("values", "names", "counted"),
    [
        (["sam jo", "priya"], ["Sam", "Jo", "Priya"], "for three players: "),
        (["uncle", "pete", "auntie", "sue"], ["Uncle Pete", "Auntie Sue"], "for two players: "),
        (["sam", "b", "sam", "k"], ["Sam B", "Sam K"], "for two players: "),
        (["t. j.", "sam"], ["TJ", "Sam"], "for two players: "),
        (["mary", "jane"], ["Mary", "Jane"], "for Mary and Jane."),
    ],
)
def test_spoken_names_are_counted_aloud_where_there_is_doubt(room, values, names, counted):
    assert counted in room.intent("AnswerIntent", names=listed(*values))
    assert seated(room) == names


@pytest.mark.parametrize(
    "remark", ["pebble", "salt and vinegar", "I'm hungry", "it's raining", "Jo", "fifty"]
)
def test_a_remark_does_not_reseat_the_table(room, remark):
    room.say("Sam and Jo")
    before = room.item
    room.say(remark)
    assert room.item == before


def test_any_word_is_a_name_when_one_is_asked_for(room):
    assert room.say("Sam and Jo", "add Jo", "pebble").startswith("Pebble joins")


def test_after_the_first_throw_names_and_numbers_reseat_nobody(room):
    room.say("Sam and Jo", "roll", "pass", dice=SIX_HUNDRED)
    before = room.item
    room.say("Ann and Tom", "three", "Sam goes first", "no", "roll for who starts", "no")
    assert room.item == before


@pytest.mark.parametrize(
    ("lines", "names"),
    [
        (["Sam, Jo and Ann", "Jo goes first"], ["Jo", "Ann", "Sam"]),
        (["Sam, Jo and Ann", "Sam goes last"], ["Jo", "Ann", "Sam"]),
        (["Sam, Jo and Ann", "Ann goes second"], ["Jo", "Ann", "Sam"]),
        (["Sam and Jo", "new game", "start with Jo"], ["Jo", "Sam"]),
        (["Sam and Jo", "start with Ann"], ["Sam", "Jo"]),
        (["Sam and Jo", "start with Ann", "yes"], ["Ann"]),
        (["Sam and Jo", "Ann"], ["Sam", "Jo"]),
        (["Sam and Jo", "two"], ["Sam", "Jo"]),
        (["play five dice", "Ann and Tom"], ["Ann", "Tom"]),
        (["play five dice", "Ann"], ["Ann"]),
        (["open the dice game", "I'm Sam"], ["Sam"]),
        (["Sam and Jo", "I'm Jo"], ["Sam", "Jo"]),
        (["Uncle Pete and Sue", "remove Pete"], ["Sue"]),
        (["Sam B and Sam K", "remove Sam"], ["Sam B", "Sam K"]),
        (["Sam B and Sam K", "remove Sam K"], ["Sam B"]),
        (["Sara and Sarah", "remove Sarah"], ["Sara"]),
        (["Brian and Jo", "add Bryan", "yes"], ["Brian", "Jo", "Bryan"]),
        (["Tim and Jan", "add Tom and Jane"], ["Tim", "Jan", "Tom", "Jane"]),
    ],
)
def test_who_is_left_at_the_table(room, lines, names):
    room.say(*lines)
    assert seated(room) == names


def test_new_names_keep_the_robots_and_a_quick_game(room):
    room.say("quick game", "play against two computers")
    assert "for Ann, Tom, Robot on hard and Robot 2 on hard. This game is to 3,000." in room.say(
        "Ann and Tom"
    )


def test_a_robot_that_goes_first_plays_at_once(room):
    room.say("play against the computer")
    speech = room.say("the robot goes first", dice="2 2 3 3 4 6")
    assert speech.startswith("Robot goes first. Robot busts.")


@pytest.mark.parametrize(
    ("name", "heard"),
    [
        ("Brian", "bryan"),
        ("Sarah", "sara"),
        ("John", "jon"),
        ("Jo", "joe"),
        ("Ann", "anne"),
        ("Stephen", "steven"),
        ("Catherine", "kathryn"),
        ("Zoë", "zoe"),
        ("Mark", "marc"),
    ],
)
def test_a_single_sound_alike_is_found(room, name, heard):
    room.intent("StartIntent", names=listed(name, "Priya"))
    assert room.intent("ScoreIntent", player=heard).startswith(f"{name} has 0.")


def test_two_sound_alikes_are_not_guessed_between(room):
    room.intent("StartIntent", names=listed("Brian", "Bryan"))
    assert room.intent("RemovePlayerIntent", player="bryen").startswith("I don't know that player")


def test_naming_yourself_adds_to_the_record_that_the_name_has(room):
    room.say("just Sam", "roll", "one player", "roll", "I'm Sam", dice=f"{SIX_ONES} {SIX_ONES}")
    assert room.table.records.tallies == (Tally("Sam", 2, 2),)


@pytest.mark.parametrize(
    ("intent", "slots", "count"),
    [
        ("AnswerIntent", {"dice": "2"}, "two"),
        ("AnswerIntent", {"names": "for"}, "four"),
        ("AnswerIntent", {"names": "to"}, "two"),
        ("StartIntent", {"names": "for"}, "four"),
        ("StartIntent", {"count": "too"}, "two"),
    ],
)
def test_a_count_may_arrive_as_a_die_or_a_name(intent, slots, count):
    room = Room()
    room.say("open the dice game")
    assert f"for {count} players" in room.intent(intent, **slots)


@pytest.mark.parametrize("locale", ["en-US", "de-DE", "es-MX"])
def test_nobody_takes_the_name_that_robot_has_in_any_language(locale):
    room = Room(locale=locale)
    room.say_in_english("Sam and Jo", "call Sam Robo", "call Jo Robot")
    assert seated(room) == ["Sam", "Jo"]
