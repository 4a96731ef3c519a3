"""The opening screen and the menu."""

import pytest

from dice_game.dialog.table.players import ROBOT, StandIn
from dice_game.games.ten_thousand.rules import CLASSIC, FARKLE, STANDARD
from dice_game.play.ten_thousand.settings import settings
from tests.room import SIX_HUNDRED, SIX_ONES, Room, controls


@pytest.fixture
def show():
    room = Room(screen=True)
    room.say("open the dice game")
    return room


def seated(room):
    return [(player.name, player.level) for player in room.table.seated]


def chosen(room):
    return [control["label"] for control in controls(room.last.view) if control.get("chosen")]


def start_with(room, *names):
    room.type_names(*names)
    return room.press("Start")


def test_nothing_is_saved_until_start(show):
    show.press("Ten Thousand", "More", "Easy", "Classic", "Real dice")
    assert chosen(show) == ["2", "Easy", "Classic", "Real dice", "Full"]
    assert not show.item
    show.press("Start")
    assert seated(show) == [(StandIn(1), None), (StandIn(2), None), (ROBOT, "easy")]
    assert (show.table.game.rules, show.table.keeps_score) == (CLASSIC, True)


def test_the_choices_start_as_the_table_is_and_keep_its_names(show):
    show.say("Sam and Jo", "add an easy robot")
    show.press("Menu", "New game", "Five Dice")
    assert chosen(show) == ["2", "Easy", "Full"]
    show.press("Start")
    assert seated(show) == [("Sam", None), ("Jo", None), (ROBOT, "easy")]


def test_there_are_never_more_than_ten_seats(show):
    show.press("Five Dice", *["More"] * 8, "Hard")
    assert "More" not in [control["label"] for control in controls(show.last.view)]
    show.press("No Robot", "More")
    assert "Hard" not in [control["label"] for control in controls(show.last.view)]


def test_names_may_be_typed_and_some_left_blank(show):
    show.press("Three Dice", "More", "More")
    start_with(show, " sam ", "", "Zoë")
    assert [name for name, _ in seated(show)] == ["Sam", StandIn(2), "Zoë"]


@pytest.mark.parametrize("name", ["Sam", "<b>${x}</b>", "Alexa", "roll", "x" * 99, "Player 1"])
def test_a_bad_name_is_explained_on_the_same_page(show, name):
    show.press("Three Dice", "More", "Hard")
    speech = start_with(show, "Sam", name)
    assert show.last.view["menu"]["text"] == [speech]
    assert chosen(show) == ["2", "Hard", "Full"]
    assert not show.item


@pytest.mark.parametrize("words", ["Sam and Jo", "the players are Sam and Jo"])
def test_spoken_names_start_the_game_on_the_screen(show, words):
    show.press("Farkle", "Easy")
    assert show.say(words).startswith("Farkle, for Sam, Jo and Robot on easy.")


@pytest.mark.parametrize("words", ["help", "yes", "no", "continue", "what is the weather"])
def test_words_lead_from_the_menu_back_to_the_game_with_no_move(show, words):
    show.say("Sam and Jo")
    show.press("Menu")
    assert show.say(words).endswith("Sam, roll?")
    assert not show.last.view["menu"]
    assert not show.table.game.started


def test_a_saved_game_is_resumed_or_replaced_only_on_a_yes(show):
    show.say("Sam and Jo", "roll", "play five dice", dice=SIX_HUNDRED)
    saved = show.table.games["ten_thousand"]
    show.press("Menu", "New game", "Zilch", "Start", "No")
    show.press("Back", "Resume: Ten Thousand")
    assert show.table.game == saved
    show.press("Menu", "New game", "Farkle", "Start", "Yes")
    assert (show.table.game.rules, show.table.game.started) == (FARKLE, False)


def test_house_rules_are_put_aside_and_never_lost(show):
    show.say("500 to get in")
    own = settings(show.table).rules
    for tile, option, rules in [
        ("Ten Thousand", "Standard", STANDARD),
        ("Farkle", "Farkle", FARKLE),
        ("Ten Thousand", "1", own),
    ]:
        if not show.last.view["menu"]:
            show.press("Menu", "New game")
        show.press(tile, option, "Start")
        assert show.table.game.rules == rules
    assert settings(show.table).put_aside is None


def test_every_setting_takes_and_the_page_stays(show):
    show.say("play the robot")
    wanted = ["Easy", "Expert", "All dice", "Sounds: On", "Auto roll: On", "Real dice"]
    show.press("Menu", "Settings", "Faster", *wanted)
    assert chosen(show) == ["Easy", "120%", "Expert", "All dice", "On", "On", "Real dice"]
    show.press("Forget us", "Yes")
    assert (show.is_erased, show.last.blank) == (True, True)


@pytest.mark.parametrize(
    ("tile", "words"), [("Rules", "rules"), ("Records", "records"), ("Review", "how did Sam play")]
)
def test_a_page_shows_what_the_words_would_tell(show, tile, words):
    show.say("Sam and Jo", "roll", "pass", "roll", dice=f"{SIX_HUNDRED} {SIX_ONES}")
    show.press("Menu", tile)
    text = " ".join(show.last.view["menu"]["text"])
    assert show.say(words) == f"{text} Play again?"


def test_each_person_has_a_review(show):
    show.say("Sam and Jo", "roll", dice=SIX_ONES)
    assert show.press("Review", "Jo").startswith("Jo hasn't")
    assert chosen(show) == ["Jo"]


def test_a_hint_is_shown_and_a_pass_is_undone(show):
    show.say("Sam and Jo", "roll", dice=SIX_HUNDRED)
    assert show.press("Hint") == f"{show.last.view['detail']} Sam, roll or pass?"
    show.press("Pass", "Undo")
    assert show.table.game.turn_points == 600
