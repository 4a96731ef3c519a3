"""Words spoken to the set-up screen use what was chosen there, or keep it."""

import pytest
from msgspec.structs import replace

from dice_game.games.ten_thousand.rules import RULE_SETS
from tests.alexa.test_requests import INTENTS
from tests.room import OTHER_LOCALES, SIX_HUNDRED, Room

FIVE = "1 2 3 4 6"


def set_up(game, *options, names=(), room=None):
    """With the names sent as the page sends them."""
    room = room or Room(screen=True)
    if not room.last:
        room.say("open the dice game")
    room.press(game, *options)
    if names:
        room.echo.tap(["set_up", *room.button("Start")["tap"][1:], *names])
    return room


def seated(room):
    return [player.level or player.name for player in room.table.seated]


def fields(room):
    return [(field["value"], field["problem"]) for field in room.last.view["menu"]["fields"]]


def test_the_robot_joins_the_game_that_was_chosen_and_no_other_is_at_risk():
    room = Room(screen=True)
    room.say("play three dice", "roll", dice="1 2 3")
    room.press("Menu", "New game")
    assert "Five Dice" in set_up("Five Dice", room=room).say("play the robot")
    assert (room.table.game_id, seated(room)[1]) == ("five_dice", "hard")
    assert room.table.has_progress("three_dice")


@pytest.mark.parametrize(
    ("words", "levels"),
    [
        ("play the robot", ["easy"]),
        ("play the hard robot", ["hard"]),
        ("play against two robots", ["easy", "easy"]),
    ],
)
def test_the_names_stay_when_robots_are_asked_for(words, levels):
    room = set_up("Five Dice", "More", "Easy", names=["Ana", "Tom"])
    room.say(words)
    assert (room.table.game_id, seated(room)) == ("five_dice", ["Ana", "Tom", *levels])


@pytest.mark.parametrize(
    "words",
    ["start", "yes", "roll", "I'm ready", "continue", "play five dice", "two players"],
)
def test_words_that_start_a_game_start_the_one_on_the_screen(words):
    room = set_up("Five Dice", "More", names=["Ana", "Tom"])
    room.say(words, dice=FIVE)
    assert (room.table.game_id, seated(room)) == ("five_dice", ["Ana", "Tom"])
    assert bool(room.table.game.dice) is (words == "roll")


def test_a_quick_game_keeps_the_rules_and_the_names():
    room = set_up("Farkle", "More", names=["Ana", "Tom"])
    assert "Farkle" in room.say("quick game")
    assert (seated(room), room.table.game.rules.target < 10_000) == (["Ana", "Tom"], True)


def test_something_to_arrange_is_arranged_for_the_game_on_the_screen():
    room = set_up("Five Dice", "More", names=["Ana", "Tom"])
    room.say("three rounds each")
    assert (room.table.game_id, room.table.game.limit) == ("five_dice", 3)
    assert seated(room) == ["Ana", "Tom"]


@pytest.mark.parametrize(
    "words", ["help", "rules", "talk faster", "purple monkey", "quick game", "undo", "repeat"]
)
def test_other_words_keep_the_screen_and_ask_whether_to_start(words):
    room = set_up("Five Dice", "More", names=["Ana", "Tom"])
    assert room.say(words).endswith("Shall I start Five Dice?")
    assert (room.table.game, fields(room)) == (None, [("Ana", ""), ("Tom", "")])
    room.say("yes")
    assert (room.table.game_id, seated(room)) == ("five_dice", ["Ana", "Tom"])


def test_asking_for_real_dice_chooses_them_and_a_no_leaves_the_screen():
    room = set_up("Zilch")
    room.say("use real dice")
    assert room.button("Real dice")["chosen"]
    room.say("no")
    assert (room.table.game, room.last.view["menu"]["fields"]) == (None, [])


@pytest.mark.parametrize("locale", OTHER_LOCALES)
def test_the_screen_is_kept_in_every_language(locale):
    room = set_up("Five Dice", "More", names=["Ana", "Tom"])
    room.echo.locale = locale
    assert room.say_in_english("help").endswith("?")
    assert fields(room) == [("Ana", ""), ("Tom", "")]


def test_a_refused_name_is_marked_with_its_reason():
    room = set_up("Five Dice", "More", "More", names=["Ana", "Alexa", "Tom"])
    room.say("start")
    reason = "That name would wake up nearby devices, so please pick another."
    assert (room.table.game, fields(room)) == (None, [("Ana", ""), ("Alexa", reason), ("Tom", "")])


@pytest.mark.parametrize(
    ("words", "players"),
    [
        ("add a robot", ["Ana", "Tom", "hard"]),
        ("make the robot easy", ["Ana", "Tom", "easy"]),
        ("add Kim", ["Ana", "Tom", "Kim"]),
    ],
)
def test_whoever_is_added_joins_the_game_on_the_screen_and_not_the_old_one(words, players):
    room = Room(screen=True)
    room.say("Sam and Jo", "roll", dice=SIX_HUNDRED)
    room.press("Menu", "New game")
    saved = set_up("Five Dice", names=["Ana", "Tom"], room=room).item
    assert room.say(words).endswith("Shall I start Five Dice?")
    assert room.item == saved
    room.press("Full", "Start")
    assert (room.table.game_id, seated(room)) == ("five_dice", players)


def test_a_spoken_rule_changes_the_set_that_was_chosen():
    room = set_up("Farkle", "More", names=["Ana", "Tom"])
    assert room.say("play to 5000").endswith("Shall I start Farkle?")
    room.say("play to 7", "start")
    assert room.table.game.rules == replace(RULE_SETS["farkle"], target=5000)
    assert seated(room) == ["Ana", "Tom"]


def test_a_spoken_set_of_rules_is_chosen_and_a_refused_rule_changes_nothing():
    room = set_up("Farkle")
    room.say("play to 7")
    assert (room.button("Farkle")["chosen"], room.item) == (True, {})
    room.say("use zilch rules")
    assert room.button("Zilch")["chosen"]
    room.press("Start")
    assert room.table.game.rules == RULE_SETS["zilch"]


@pytest.mark.parametrize(
    ("tile", "words", "told"),
    [
        ("Ten Thousand", "play farkle", "Farkle"),
        ("Five Dice", "zilch", "Zilch"),
        ("Five Dice", "yahtzee", "Scorecard"),
        ("Five Dice", "five dice", "Five Dice"),
        ("Five Dice", "play three dice", "Three Dice"),
        ("Five Dice", "play five dice with three players", "Five Dice"),
        ("Farkle", "play against two robots", "Farkle"),
        ("Five Dice", "play farkle with real dice", "Farkle"),
        ("Farkle", "play ten thousand", "10,000"),
        ("Ten Thousand", "play five thousand", "5,000"),
    ],
)
def test_the_names_play_whichever_game_is_asked_for(tile, words, told):
    room = set_up(tile, "More", names=["Ana", "Tom"])
    assert told in room.say(words)
    assert seated(room)[:2] == ["Ana", "Tom"]


@pytest.mark.parametrize(
    "words",
    [
        "keep score",
        "five thousand",
        "eleven players",
        "play against nine robots",
        "give Kim a head start of 50",
    ],
)
def test_a_refusal_starts_nothing_and_keeps_the_names(words):
    room = set_up("Five Dice", "More", names=["Ana", "Tom"])
    room.say(words)
    assert (room.table.game, fields(room)) == (None, [("Ana", ""), ("Tom", "")])


@pytest.mark.parametrize("words", ["play ten thousand", "play ten thousand with real dice"])
def test_ten_thousand_by_name_is_not_farkle(words):
    room = set_up("Farkle", "Easy")
    room.say(words)
    assert (room.table.game.rules, seated(room)[1]) == (RULE_SETS["standard"], "easy")


def test_a_head_start_is_asked_about_and_given_in_the_game_on_the_screen():
    room = set_up("Five Dice", "More", names=["Ana", "Tom"])
    room.say("give Ana a head start", "50")
    assert (room.table.game_id, room.table.game.seats[0].total) == ("five_dice", 50)


@pytest.mark.parametrize("playing", [False, True])
def test_every_intent_has_an_answer_there(playing):
    for case in INTENTS:
        room = Room(screen=True, seed=1)
        if playing:
            room.say("Sam and Jo", "roll")
            room.press("Menu", "New game")
        echo = set_up("Five Dice", "More", names=["Ana", "Tom"], room=room).echo
        speech = echo.send(echo.envelope("IntentRequest", intent=case["intent"])).speech
        assert "went wrong" not in speech, case["intent"]["name"]


@pytest.mark.parametrize("words", ["remove Jo", "Jo is sitting out", "pass", "no head starts"])
def test_the_game_behind_the_screen_is_not_changed(words):
    room = Room(screen=True)
    room.say("Sam and Jo", "roll", dice=SIX_HUNDRED)
    room.press("Menu", "New game")
    saved = set_up("Five Dice", room=room).item
    assert room.say(words).startswith("That has to wait until the game has started.")
    assert room.item == saved


def test_a_single_round_is_not_called_rounds():
    assert "One round." in set_up("Five Dice").say("this is the last round")
