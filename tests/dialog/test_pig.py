"""Pig: its rules, Robot, its advice, and how it is found."""

import subprocess
import sys

import pytest

from dice_game.dialog.hosting import TookLead
from dice_game.games.game import Action, Seat
from dice_game.games.pig import Pig
from dice_game.strategy import Level
from dice_game.strategy.pig import chance_to_win, choose, table
from tests.tongues import ask_in, in_each_language, say_in, scene
from tools.paths import ROOT

PAIR = "play pig with Sam and Jo"


def totals(room):
    return [seat.total for seat in room.table.game.seats]


def pig(*totals, points=0, **more):
    seats = tuple(Seat(at, total) for at, total in enumerate(totals))
    return Pig(seats=seats, points=points, dice=(6,) if points else (), **more)


def test_faces_add_up_and_a_pass_banks_them():
    room = scene(PAIR)
    assert room.say("pass") == "You need to roll first. Sam, roll?"
    assert room.say("roll", dice="4") == "A four. Roll or pass?"
    assert room.say("roll", dice="5") == "A five makes 9. Roll or pass?"
    assert room.say("pass") == "Sam has 9. Jo, roll?"


def test_to_keep_is_to_pass_and_to_reroll_is_to_roll():
    room = scene(PAIR, "roll", "reroll", dice="4 5")
    assert room.say("keep the five") == "Sam has 9. Jo, roll?"


def test_a_one_loses_only_the_turn_and_is_a_bust_even_after_farkle():
    room = scene("play farkle", PAIR, "roll", "pass", "skip Jo", "roll", "roll", dice="6 5 1")
    assert room.last.speech.endswith("A one! No points. Jo, roll?")
    assert totals(room) == [6, 0]
    assert "Round 2: Sam, a bust." in room.say("read the last round")


@pytest.mark.parametrize(("length", "start"), [((), 94), (("quick game",), 44)])
def test_reaching_the_target_wins_at_once(length, start):
    room = scene(PAIR, *length, f"set Sam's score to {start}", "yes", "roll", dice="5")
    assert room.table.live_game
    assert room.say("roll", dice="2").startswith(f"A two makes 7. Sam wins with {start + 7}!")
    room.say("undo", "yes", "pass")
    assert (room.table.game.winners, totals(room)) == ((), [start + 5, 0])


@pytest.mark.parametrize("move", ["roll", "pass"])
def test_an_adjustment_wins_past_the_target_and_a_turn_that_it_makes_enough_is_safe(move):
    room = scene(PAIR, "roll", dice="6")
    assert "Jo would then be the winner" in room.say("set Jo's score to 150")
    assert "Jo wins with 150!" in room.say("yes")
    room.say("undo", "set Sam's score to 97", "yes")
    assert room.say("hint").startswith("I'd pass")
    assert "Sam wins with 103!" in room.say(move)


def test_a_head_start_is_at_most_half_the_target():
    room = scene(PAIR)
    assert "from 0 to 50" in room.say("Jo starts on 500")
    room.say("Jo starts on 50", "quick game")
    assert totals(room) == [0, 25]


def test_whoever_is_last_does_not_take_the_lead_after_a_late_head_start():
    room = scene(PAIR, "add Al", "roll", "pass", "Al starts on 30", "roll", "pass", dice="6 2")
    assert not any(isinstance(event, TookLead) for event in room.table.history.last)


def test_in_the_last_round_what_is_needed_includes_the_turn():
    room = scene(PAIR, "roll", "pass", "finish this round", "roll", "roll", dice="6 5 5")
    assert room.say("what do I need").startswith("Jo is 6 behind Sam. Jo has 10 this turn.")


def test_a_head_start_that_is_too_late_suggests_points_for_the_same_player():
    room = scene(PAIR, "roll", "pass", "roll", "pass", dice="6 2")
    assert 'say "add 10 to Sam"' in room.say("Sam starts on 20")


def test_a_report_is_not_sent_to_real_dice_which_pig_does_not_take():
    assert scene(PAIR).say("I got 5") == "In this game, I throw the dice. Sam, roll?"


def test_a_target_is_for_pig_and_not_for_ten_thousand():
    room = scene(PAIR)
    assert room.say("play to 2000").startswith("This game can only be played to 100 or 50.")
    assert "The first to 50 wins." in room.say("play to 50")
    assert "The first to 100 wins." in room.say("play to 100")
    room.say("play ten thousand")
    assert room.table.game.target == 10_000


def test_a_team_wins_together_while_one_of_them_sits_out():
    room = scene("play pig", "Sam and Jo against Priya and Amy", "Priya is sitting out")
    room.say("set Amy's score to 95", "yes")
    assert room.say("roll", dice="1").endswith("Amy needs 5 more. Roll?")
    room.say("roll", dice="5")
    assert room.table.game.winners == (room.table.game.seats[1].id,)


def test_in_the_last_round_a_player_is_told_what_leads_and_robot_plays_for_it():
    room = scene(PAIR, "add an easy robot", "one round each", *["roll"] * 3, dice="6 6 6")
    assert room.say("pass").endswith("Jo needs over 18 to lead. Roll?")
    assert "Robot wins with 20!" in room.say("roll", dice="1  6 6 6 2")


def test_robots_turn_is_one_sentence_unless_every_die_is_wanted():
    room = scene("play pig", "play against the easy robot", "roll", dice="1  6 4")
    assert "Robot has 10." in room.last.speech
    assert "Robot gets 11, and has 21." in room.say("roll", dice="1  6 5")
    room.say("read all the dice")
    assert "Robot rolls. A six. Robot rolled a one." in room.say("roll", dice="1  6 1")


@pytest.mark.parametrize(
    ("level", "totals", "passes_on"),
    [
        (Level.EASY, (0, 50), 10),
        (Level.NORMAL, (0, 50), 20),
        (Level.HARD, (0, 0), 21),
        (Level.HARD, (0, 50), 29),
        (Level.HARD, (50, 0), 15),
        (Level.HARD, (0, 10, 50, 0), 29),
    ],
)
def test_where_each_level_passes(level, totals, passes_on):
    actions = [choose(pig(*totals, points=points), level).action for points in range(passes_on + 1)]
    assert actions == [Action.ROLL] * passes_on + [Action.PASS]


def test_one_table_serves_both_targets_and_a_lone_player():
    games = pig(0, 0), pig(0, 0, goal=50), pig(0, 20)
    assert [round(100 * chance_to_win(game), 4) for game in games] == [53.0593, 54.6151, 38.0743]
    assert table.turns_alone(98) == pytest.approx(6 / 5), "any face but a one wins"
    assert choose(pig(78, points=20), Level.HARD).action is Action.ROLL


def test_advice_and_a_review():
    room = scene(PAIR)
    assert "about 53 percent" in room.say("what are my odds")
    assert room.say("roll", "hint", dice="6").startswith("I'd roll")
    room.say("pass")
    review = room.say("how did Sam play")
    assert "With 6 in the turn, Sam passed; rolling was better. That cost about 4 wins" in review
    alone = scene("play pig", "roll", "pass", dice="6")
    assert "chance of winning" not in alone.say("what are my odds")
    assert "costs about 4 points" in alone.say("how did I play")


@in_each_language(
    "",
    [
        ("is there an easier game | gibt es ein einfacheres Spiel | hay un juego más fácil",),
        ("something simpler | was einfacheres | algo más sencillo",),
        ("a game for a small child | ein Kinderspiel | un juego para niños pequeños",),
        ("easier | leichter | más fácil",),
    ],
)
def test_asking_for_something_easier_offers_pig_and_a_head_start(locale, phrase):
    room = scene("Mum and Poppy", "roll", dice="1 1 1 2 3 4")
    assert ask_in(locale, phrase, room) == (
        'Pig is my simplest game. To even things up, you can say "give Poppy a head start". '
        "Play Pig?"
    )
    assert room.say("yes").startswith("Pig, for Mum and Poppy.")
    assert room.table.has_progress("ten_thousand")


def test_before_anyone_is_seated_no_name_is_suggested_for_a_head_start():
    assert "Anyone can have a head start. Play Pig?" in scene("easier game").last.speech


def test_asked_about_from_another_game_it_says_how_to_hear_its_own_rules():
    room = scene("Sam and Jo")
    assert 'say "the rules of Pig"' in room.say("how do you play pig")
    assert room.say("the rules of Pig").startswith("Roll one die")


def test_with_robot_at_the_table_easier_is_about_robot():
    assert "Robot plays on normal" in scene("play the robot").say("make it easier")


@in_each_language("", [("play pig | spiele Böse Eins | jugar al Cerdo",)])
def test_it_has_a_name_in_each_language(locale, phrase):
    assert say_in(locale, phrase, scene("Sam and Jo")).startswith("Pig, for Sam and Jo.")


def test_the_screen_has_one_big_die_which_a_tap_throws():
    room = scene("open the dice game", screen=True)
    room.press("Pig", "More", "Start")
    room.load_dice("5 1")
    for face, headline in (5, "5 this turn"), (1, "Player 1 rolled a one"):
        room.tap(*room.last.view["dice"])
        view = room.last.view
        assert (view["big"], view["dice"][0]["face"], view["headline"]) == (True, face, headline)


def test_its_table_is_loaded_only_for_its_own_robot_and_advice():
    code = """
import sys
from tests.room import Room
room = Room(seed=1, screen=True)
for game in "play the robot", "play five dice", "play scorecard":
    room.say(game, "roll", "hint", "do that", "how did I play", "pass")
room.say("play pig with Sam and Jo", "roll", "pass")
assert "dice_game.strategy.pig" not in sys.modules
room.say("what are my odds")
assert "dice_game.strategy.pig" in sys.modules
"""
    subprocess.run([sys.executable, "-c", code], cwd=ROOT, check=True)
