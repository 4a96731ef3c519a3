"""Games by name, and house rules as people state them."""

import pytest
from msgspec.structs import asdict, replace

from dice_game.games.ten_thousand.rules import CLASSIC, FARKLE, STANDARD, ZILCH
from dice_game.play.ten_thousand.settings import settings
from tests.room import BUST, SIX_HUNDRED, Room


@pytest.fixture
def room(regulars):
    return regulars


@pytest.mark.parametrize(
    ("line", "change", "confirmed"),
    [
        ("two triplets are 2,500", {"two_triplets": 2500}, "Two triplets score 2,500."),
        ("500 to get in", {"entry": 500}, "Getting in takes 500"),
        ("you must bank at least 300", {"smallest_bank": 300}, "at least 300"),
        ("three farkles cost a thousand", {"penalty": 1000}, "in a row cost 1,000."),
        ("three farkles lose you a thousand", {"penalty": 1000}, "in a row cost 1,000."),
        ("we play to five thousand", {"target": 5000}, "The target is 5,000."),
        ("three ones are 300", {"three_ones": 300}, "Three ones score 300."),
        ("sets add", {"sets": "add"}, "adds that much again"),
        ("four of a kind is 1000", {"sets": "flat"}, "1,000, 2,000 and 3,000"),
        ("turn full house on", {"full_house": 1500}, "scores 1,500."),
        ("we play short straights", {"short_straights": True}, "One to five scores 500"),
        ("six dice that score nothing are worth 500", {"no_score": 500}, "as hot dice"),
        ("first past the post", {"first_past": True}, "The first to bank the target"),
        ("use five dice", {"dice": 5}, "You play with five dice."),
        ("we play with five dice", {"dice": 5}, "You play with five dice."),
        ("keep asks first", {"keep_asks": True}, "I ask before"),
        ("call it a farkle", {"called": "farkle"}, "called a farkle"),
        ("use zilch rules", asdict(ZILCH), "Zilch rules it is."),
    ],
)
def test_a_rule_as_it_is_told_to_a_friend(room, line, change, confirmed):
    assert confirmed in room.say(line)
    assert settings(room.table).rules == replace(STANDARD, **change)


@pytest.mark.parametrize(
    "line",
    [
        "three ones are 500",
        "four of a kind is 20000",
        "you must bank at least 325",
        "three busts cost 5000",
    ],
)
def test_a_setting_that_does_not_exist_changes_nothing(room, line):
    assert any(
        way in room.say(line)
        for way in ("settings. Say", "can be from 0 to 1,000", "from 50 to 10,000")
    )
    assert settings(room.table).rules == STANDARD


def test_there_is_one_finish(room):
    room.say("use classic rules", "first past the post")
    assert settings(room.table).rules == replace(CLASSIC, last_round=False, first_past=True)
    room.say("turn the exact finish on")
    assert settings(room.table).rules.exact


def test_the_rules_can_be_spoken_with_everything_on(room):
    """The room checks that they fit in the 90 seconds that Alexa allows."""
    room.say("use zilch rules", "turn continuing on", "500 to get in", "sets are flat")
    room.say("two triplets on", "full house on", "short straights on", "three ones are 300")
    assert "two triplets, 2,500; a full house, 1,500" in room.say("rules")
    assert "Three zilches in a row cost 500." in room.say("yes")
    assert room.say("house rules").startswith("You play Zilch rules. Your own changes: Getting in")


@pytest.mark.parametrize(("name", "rules"), [("farkle", FARKLE), ("zilch", ZILCH)])
def test_a_game_by_name_has_its_rules_its_title_and_its_word(name, rules):
    room = Room(screen=True)
    assert room.say(f"play {name} with Sam and Jo").startswith(f"{name.title()}, for Sam and Jo.")
    assert room.table.game.rules == rules
    assert f"that's a {name}" in room.say(
        "roll", "roll", dice=f"{SIX_HUNDRED.replace('3 3 3 3', '1 3 3 3')} 2 3"
    )
    assert (room.last.view["title"], room.last.view["headline"]) == (
        name.title(),
        f"Sam {name.removesuffix('e')}ed",
    )
    for line in "odds", "rules", f"why did I {name}", "help":
        assert "bust" not in room.say(line).lower()


@pytest.mark.parametrize(
    "line",
    [
        "play zilch against robot",
        "play zilch with robot",
        "play zilch versus the computer",
        "zilch against robot",
        "I want a game of zilch against the computer",
    ],
)
def test_a_game_by_name_seats_robot_however_it_is_asked_for(room, line):
    assert room.say(line).startswith("Zilch, for you and Robot on hard.")


@pytest.mark.parametrize("line", ["play zilch against Ana", "play zilch and the robot"])
def test_the_words_of_a_request_are_not_seated_as_players(room, line):
    room.say("open the dice game", line)
    assert "Play" not in [player.name for player in room.table.seated]


def test_everyone_may_say_farkle(room):
    assert "That's a bust" in room.say("roll", "why did I farkle", dice=BUST)


def test_farkle_lasts_until_ten_thousand_is_asked_for_and_house_rules_come_back(room):
    room.say("300 to get in", "play farkle", "three farkles cost 500", "play zilch", "play farkle")
    room.say("roll", "new game", "yes", "yes", dice=SIX_HUNDRED)
    assert room.table.game.rules == replace(FARKLE, penalty=500)
    assert room.say("play ten thousand").startswith("Ten Thousand, for")
    assert room.table.game.rules == settings(room.table).rules == replace(STANDARD, entry=300)


def test_a_game_in_progress_is_resumed_by_its_name_and_replaced_only_if_agreed(room):
    room.say("play farkle", "roll", "play five dice", dice=SIX_HUNDRED)
    assert room.say("play farkle").startswith("Back to Farkle.")
    before = room.item
    for other in "zilch", "ten thousand", "five thousand":
        assert room.say(f"play {other}").endswith("Start a new one?")
    assert room.item == before


@pytest.mark.parametrize(
    ("name", "target"), [("greed", 10_000), ("hot dice", 10_000), ("five thousand", 5000)]
)
def test_other_names_find_the_game(room, name, target):
    assert room.say(f"play {name}").startswith("Ten Thousand, for one player.")
    assert room.table.game.rules == replace(STANDARD, target=target)


def test_a_keep_that_asks_first_outlasts_the_microphone(room):
    room.say("play farkle", "roll", dice="1 6 6 6 2 3")
    assert (
        room.say("keep the sixes")
        == "Keeping three sixes makes it 600, three dice left. Roll or pass?"
    )
    assert room.say(".silence", "ask the dice game to pass") == "You are in with 600. Roll?"


def test_a_keep_throws_at_once_where_no_pass_is_allowed(room):
    room.say("play farkle", "roll", "keep the one", dice="1 6 6 6 2 3  5 2 3 4 4")
    assert room.table.game.turn_points == 150


def test_a_player_on_two_busts_is_warned_and_the_penalty_is_told(room):
    room.say("three busts cost 500", "Sam and Jo", "roll", "pass", dice=SIX_HUNDRED)
    assert "Careful" not in room.say(*["roll"] * 3, dice=f"{BUST} " * 3)
    room.say("roll", dice=BUST)
    assert room.say("roll", dice=BUST).endswith("Careful, Sam: a third bust costs 500. Roll?")
    assert "also costs 500" in room.say("odds")
    assert "That's three in a row, and costs 500. Sam has 100." in room.say("roll", dice=BUST)


def test_a_combination_is_named_with_the_die_beside_it(room):
    speech = room.say("turn full house on", "roll", dice="1 2 2 3 3 3")
    assert "A full house and a one: 1,600. Hot dice!" in speech
