"""A player can take back anything."""

import pytest

from tests.languages.leaks import english_in
from tests.room import BUST, OTHER_LOCALES, SIX_HUNDRED, SIX_ONES, Room

FIVE = "1 2 3 4 6"


@pytest.fixture
def family():
    room = Room(screen=True).with_every_lesson()
    room.say("Mum and Dad and Poppy", "roll", "pass", dice=SIX_HUNDRED)
    return room


def game_and_players(room):
    table = room.table
    return table.game_id, table.saved, table.roster, table.records


CHANGES = {
    "skip Dad": "Skipping Dad is undone. Dad, roll?",
    "call Dad Dave": "Dad's new name is undone. Dad, roll?",
    "add Oliver": "Adding Oliver is undone.",
    "add a robot": "Adding Robot is undone.",
    "remove Mum": "Removing Mum is undone. Mum has 600.",
    "Dad is sitting out": "Dad's break is undone. Dad, roll?",
    "Poppy starts on 500": "The change of head starts is undone. Poppy has 0.",
    "put Poppy on Mum's team": "The change of teams is undone.",
    "five rounds each": "The change to the rounds is undone.",
    "best of three": "The change to the match is undone.",
    "turn straights on": "The change of rules is undone.",
    "keep score": "The change of dice is undone.",
    "add 100 to Mum|yes": "The change to the score is undone. Mum has 600.",
    "end the game|yes": "Ending the game is undone. Back to Ten Thousand. Mum has 600",
    "new game|yes": "Ending the game is undone. Back to Ten Thousand.",
    "finish now|yes": "Ending the game is undone. The game goes on",
    "two players|yes": "The new game is undone. Back to Ten Thousand.",
    "play scorecard": "The new game is undone. Back to Ten Thousand.",
    "daily challenge": "The new game is undone. Back to Ten Thousand.",
}


@pytest.mark.parametrize("lines", CHANGES)
def test_undo_says_what_it_took_back_and_asks_what_was_asked_before(family, lines):
    before = game_and_players(family)
    family.say(*lines.split("|"), ".silence")
    assert game_and_players(family) != before
    told = family.say("ask the dice game to undo")
    assert (told.startswith(CHANGES[lines]), told.endswith("Dad, roll?")) == (True, True), told
    assert game_and_players(family) == before


@pytest.mark.parametrize("locale", OTHER_LOCALES)
def test_each_change_is_taken_back_in_every_language(family, locale):
    before = game_and_players(family)
    for lines in CHANGES:
        family.echo.locale = "en-US"
        family.say(*lines.split("|"))
        family.echo.locale = locale
        assert not english_in(family.say_in_english("undo") and family.last, locale)
        assert game_and_players(family) == before


@pytest.mark.parametrize(
    ("locale", "words"),
    [
        ("en-US", "that's not what I said"),
        ("en-US", "no, wait"),
        ("en-US", "Dad didn't get his go"),
        ("en-US", "oops"),
        ("de-DE", "das habe ich nicht gesagt"),
        ("de-DE", "nein, warte"),
        ("de-DE", "Dad war noch nicht dran"),
        ("es-ES", "no, me he equivocado"),
        ("es-MX", "no, espera"),
        ("es-MX", "eso no es lo que dije"),
    ],
)
def test_the_ways_in_which_people_object_reach_it(family, locale, words):
    before = game_and_players(family)
    family.say("skip Dad")
    family.echo.locale = locale
    family.say(words)
    assert (game_and_players(family), family.last.listening) == (before, True)


@pytest.mark.parametrize("misheard", ["score", "talk faster", "remove Fred"])
def test_objecting_to_a_reply_that_changed_nothing_asks_before_going_further_back(family, misheard):
    before = game_and_players(family)
    assert family.say(misheard, "that's not what I said") == "Take back Mum's pass?"
    assert game_and_players(family) == before
    assert family.say("yes").startswith("Mum's pass is undone.")


@pytest.mark.parametrize("words", ["undo", "no, wait"])
def test_at_a_question_about_a_change_it_only_lets_that_change_go(family, words):
    saved = family.item
    family.say("end the game", words)
    assert (family.item, family.last.speech[-10:]) == (saved, "Dad, roll?")


def test_it_goes_five_changes_back_and_leaves_the_settings_and_the_lessons(room):
    room.say("Sam and Jo", "roll", "pass", dice=SIX_HUNDRED)
    before = game_and_players(room)
    room.say("add Al", "talk faster", "skip Jo", "call Al Bo", "sounds off", "skip Bo", "add Cy")
    preferences = room.table.preferences
    room.say(*["undo"] * 5)
    assert (game_and_players(room), room.table.preferences) == (before, preferences)
    assert room.say("undo").startswith("There's nothing that I can take back.")


def test_a_win_goes_with_its_records_even_after_a_rematch(room):
    room.say("use classic rules", "play to 1000", "roll", dice="1 1 1 2 3 4")
    before = game_and_players(room)
    room.say("pass", "play again", "undo")
    assert room.table.records.tallies
    assert "so that result no longer counts" in room.say("undo")
    assert game_and_players(room) == before


def test_a_throw_is_taken_back_only_after_a_question_and_the_game_then_sets_no_bests(room):
    room.say("Sam and Jo", "roll", "roll", dice=f"{SIX_HUNDRED} 2 3")
    saved = room.item
    assert room.say("I didn't mean to roll") == (
        "That goes back past a throw, which has been seen. This game would then set no bests. "
        "Take back Sam's throw?"
    )
    room.say("no")
    assert room.item == saved
    assert "Sam has 600 this turn" in room.say("undo", "yes")
    room.say("pass")
    assert (room.table.records.bests, room.table.seats[0].total) == ({}, 600)
    assert "one choice" in room.say("how did Sam play")
    assert room.table.story.journals[0].luck.throws == (0, 0, 0, 0, 0, 1)


def test_going_further_back_does_not_clear_that_mark_but_a_new_game_does(room):
    room.say("Sam and Jo", "skip Sam", "roll", "undo", "undo", "undo", dice=BUST)
    room.say("roll", "pass", dice=SIX_HUNDRED)
    assert room.table.records.bests == {}
    room.say("roll", "play again", "roll", "pass", dice=f"{SIX_ONES} {SIX_HUNDRED}")
    assert room.table.records.bests["ten_thousand"].points == 600


def test_a_game_that_was_replaced_is_not_marked_by_the_throw_of_the_one_that_replaced_it(family):
    family.say("two players", "yes", "roll", "undo", "yes", "undo", dice=BUST)
    assert (family.table.sets_bests, family.table.seats[0].total) == (True, 600)


def test_a_box_and_robots_turn_after_it_are_one_change():
    room = Room(seed=1)
    room.say("play scorecard against the robot", "roll")
    dice = room.table.game.dice
    assert room.say("score chance", "undo").endswith("Take back your box?")
    room.say("yes")
    game = room.table.game
    assert (game.dice, game.cards, game.top_total, room.table.sheet.rows) == (dice, (), 0, ())


def test_it_never_reaches_into_or_past_a_move_of_the_daily_challenge(family):
    family.say("daily challenge", "roll")
    saved = family.item
    assert "no undo" in family.say("undo")
    assert family.item == saved
    family.say("resume ten thousand", "undo")
    assert family.table.game_id == "daily"
    assert "no undo" in family.say("undo")


def test_it_never_reaches_past_an_erasure(family):
    assert "nothing that I can take back" in family.say("forget us", "yes", "undo")
    assert "Mum" not in str(family.table)


def test_it_is_taught_once_in_words_that_work_when_the_microphone_has_closed(room):
    room.say("keep score", "Sam and Jo")
    assert '"tell the dice game undo"' in room.say("skip Sam")
    assert "undo" not in room.say("skip Jo")
    assert room.say("tell the dice game undo").startswith("Skipping Jo is undone.")


def test_the_button_follows_the_same_rule(family):
    before = game_and_players(family)
    family.say("skip Dad", "new game", "yes")
    family.press("Undo", "Undo")
    assert game_and_players(family) == before
    assert family.press("Undo", "Undo").endswith("Take back Mum's throw?")
    family.press("Yes")
    assert family.table.game.dice == ()


def test_while_points_are_keyed_it_takes_back_the_latest_key(family):
    family.say("keep score")
    family.press("+1,000", "+100", "+50", "Undo")
    assert family.table.recent.keyed == 1100
    family.say("undo")
    family.tap(family.last.view["buttons"][0])
    assert family.table.seats[1].total == 1000


def test_while_dice_are_keyed_it_takes_back_the_latest_key(family):
    family.say("keep score", "play scorecard")
    for face in 3, 4, 6:
        family.tap(family.last.view["dice"][face - 1])
    family.press("Undo")
    assert (family.table.game_id, family.table.recent.keyed) == ("scorecard", 34)


def test_while_a_correction_is_keyed_it_takes_back_the_latest_key(family):
    family.say("keep score", "700", "show the score sheet")
    family.tap(family.last.view["menu"]["sheet"]["rows"][0]["cells"][1])
    family.press("+500", "+100", "+100", "+100", "+50", "Undo")
    family.tap(family.last.view["buttons"][0])
    family.press("Yes")
    assert family.table.seats[1].total == 800


def test_on_the_set_up_screen_it_takes_back_a_choice_and_never_the_game_behind(family):
    before = game_and_players(family)
    family.press("Menu", "New game", "Farkle")
    family.say("add Oliver", "play to 5000", "add a robot", "help", "undo")
    assert family.button("No Robot")["chosen"]
    assert family.say("undo") == "The change of rules is undone. Shall I start Farkle?"
    assert "Mum, Dad and Poppy" in family.say("undo")
    assert family.say("undo").startswith("There's nothing that I can take back.")
    assert (game_and_players(family), family.button("Farkle")["chosen"]) == (before, True)
