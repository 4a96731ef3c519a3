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
        room.type_names(*names)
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
    "words", ["help", "rules", "talk faster", "purple monkey", "quick game", "repeat"]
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


@pytest.mark.parametrize("words", ["skip Jo", "Jo is sitting out", "pass", "no head starts"])
def test_the_game_behind_the_screen_is_not_changed(words):
    room = Room(screen=True)
    room.say("Sam and Jo", "roll", dice=SIX_HUNDRED)
    room.press("Menu", "New game")
    saved = set_up("Five Dice", room=room).item
    assert room.say(words).startswith("That has to wait until the game has started.")
    assert room.item == saved


def test_a_single_round_is_not_called_rounds():
    assert "One round." in set_up("Five Dice").say("this is the last round")


def behind_a_game():
    """Ann and Ben are in mid-game against Robot, and have opened New game."""
    room = Room(screen=True)
    room.say("Ann and Ben against the robot", "roll", dice=SIX_HUNDRED)
    room.press("Menu", "New game")
    return room


def test_farkle_against_the_robot_is_farkle_on_ten_thousands_set_up():
    room = set_up("Ten Thousand")
    assert room.say("play farkle against the robot").startswith("Farkle, for you and Robot")
    assert room.table.game.rules == RULE_SETS["farkle"]


@pytest.mark.parametrize(
    ("words", "players"),
    [
        ("make robot easier", ["Ann", "Ben", "normal"]),
        ("call Ben Benny", ["Ann", "Benny", "hard"]),
        ("remove Ben", ["Ann", "hard"]),
        ("remove the robot", ["Ann", "Ben"]),
        ("add an easy robot", ["Ann", "Ben", "hard", "easy"]),
        ("Ann Ben is one person", ["Ann Ben", "hard"]),
    ],
)
def test_a_change_of_players_is_said_back_and_made_to_the_set_up_alone(words, players):
    room = set_up("Five Dice", room=behind_a_game())
    saved = room.item
    speech = room.say(words)
    assert all(player in speech for player in players)
    assert speech.endswith("Shall I start Five Dice?")
    assert room.item == saved
    room.say("yes")
    assert seated(room) == players
    room.say("resume ten thousand")
    assert seated(room) == ["Ann", "Ben", "hard"]


def test_someone_who_was_counted_out_does_not_come_back():
    room = set_up("Five Dice", "More", "More", names=["Ann", "Ben", "Cat"])
    room.press("Fewer")
    room.say("add Dave", "start")
    assert seated(room) == ["Ann", "Ben", "Dave"]


@pytest.mark.parametrize(
    ("options", "lines", "players"),
    [
        ([], ["add Sam", "add Jo"], ["Sam", "Jo"]),
        (["More"], ["add Sam and Jo"], ["Sam", "Jo"]),
        ([], ["add Anna Maria", "yes"], ["Anna Maria"]),
        ([], ["add Anna Maria", "no"], ["Anna", "Maria"]),
        ([], ["add Sarah", "add Sara", "yes"], ["Sarah", "Sara"]),
        (["Hard"], ["add Sam", "remove the robot"], ["Sam"]),
        ([], ["I'm Sam"], ["Sam"]),
        (["More"], ["call player two Jo", "rename player one", "Sam"], ["Sam", "Jo"]),
    ],
)
def test_a_blank_set_up_is_filled_in_by_words(options, lines, players):
    room = set_up("Zilch", *options)
    assert room.say(*lines).endswith("Shall I start Zilch?")
    assert room.say("yes").startswith("Zilch, for")
    assert seated(room) == players


@pytest.mark.parametrize("answer", [Room.say, Room.press])
def test_a_no_to_ending_the_game_in_progress_keeps_the_choices(answer):
    room = set_up("Zilch", "Real dice", "Quick", names=["Ana", "Tom"], room=behind_a_game())
    assert room.press("Start").startswith("That ends the game in progress.")
    answer(room, "No")
    room.press("Start", "Yes")
    rules, players = replace(RULE_SETS["zilch"], target=3000), ["Ana", "Tom", "hard"]
    assert (room.table.game.rules, seated(room), room.table.keeps_score) == (rules, players, True)


def test_teams_and_head_starts_stay_if_the_people_do():
    room = Room(screen=True)
    room.say("Sam and Jo against Ann and Ben", "Sam starts on 500")
    room.press("Menu", "New game", "Farkle", "More", "Fewer", "Real dice", "Start")
    assert [(len(seat.members), seat.total) for seat in room.table.seats] == [(2, 500), (2, 0)]


@pytest.mark.parametrize(
    ("words", "order"),
    [
        ("Tom goes first", ["Tom", "Kim", "Ana"]),
        ("start with Kim", ["Kim", "Ana", "Tom"]),
        ("Ana and Kim against Tom", ["Ana", "Kim", "Tom"]),
    ],
)
def test_the_order_and_the_teams_can_be_given_there(words, order):
    room = set_up("Zilch", names=["Ana", "Tom", "Kim"])
    assert room.say(words).startswith("Zilch")
    assert [person.name for person in room.table.people] == order


def test_a_tap_after_the_session_has_ended_still_has_what_the_screen_shows():
    room = set_up("Five Dice", "More", names=["Ana", "Tom"])
    room.wait(hours=0.1)
    room.press("Easy")
    room.wait(hours=0.1)
    room.press("Start")
    assert (room.table.game_id, seated(room)) == ("five_dice", ["Ana", "Tom", "easy"])
