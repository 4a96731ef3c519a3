"""How did I play?"""

import re
import subprocess
import sys

import pytest

from dice_game.games.game import Action, Move
from dice_game.games.reroll.engine import Reroll
from dice_game.play import ten_thousand
from dice_game.strategy import Level, reroll
from dice_game.strategy.ten_thousand import duel, race
from tests.room import BUST, SIX_HUNDRED, SIX_ONES, Room
from tools.paths import ROOT

PLACES = ["first", "second", "third", "fourth", "fifth"]


def follow_hints(room):
    while game := room.table.live_game:
        if isinstance(game, Reroll) and game.dice:
            hint = room.say("hint")
            room.say("check" if hint.startswith("Check") else hint.partition(":")[0])
        elif len(game.legal_moves()) > 1:
            room.say(room.say("hint").partition(":")[0])
        else:
            room.say("roll")


def play_as(room, level):
    while game := room.table.live_game:
        move = room.table.game_type.robot_move(game, level)
        room.say(f"reroll the {PLACES[move.places[0]]} die" if move.places else move.action)


@pytest.mark.parametrize(
    "opening",
    [
        "Sam and Jo",
        "Sam against the robot",
        "play to 4000|Sam, Jo, Priya and Tom",
        "play farkle with Sam and Jo",
        "play zilch with Sam and Jo",
        "turn choosing dice on|play to 3000|Sam and Jo",
        "play three dice with Sam and Jo",
        "play five dice with Sam and Jo",
    ],
)
def test_whoever_follows_every_hint_is_perfect(opening):
    room = Room(seed=2)
    room.say(*opening.split("|"))
    follow_hints(room)
    for person in room.table.people:
        said = room.say(f"how did {person.name} play")
        assert re.match(r"Perfect! \w+ matched best play on (\d+) of \1 choices", said)


def test_a_blunder_in_the_two_player_game_is_priced_in_chances(regulars):
    room = regulars
    room.say("Sam and Jo", "roll", dice="1 1 1 1 5 2")
    game = room.table.game
    passing = 1 - duel.chance_to_win(game.apply(Move(Action.PASS), None)[0])
    after = [
        game.apply(Move(Action.ROLL), lambda count, face=face: [face])[0] for face in range(1, 7)
    ]
    rolling = sum(1 - duel.chance_to_win(g) if g.turn else duel.chance_to_win(g) for g in after) / 6
    room.say("roll", "roll", "pass", dice=f"2  {SIX_HUNDRED}")
    assert room.say("how did Sam play").startswith(
        "Sam has had one choice to judge, and best play went the other way. "
        "Here's the slip. "
        "On 2,050 with one die, Sam rolled; passing was better. "
        f"That cost about {round(100 * (passing - rolling))} wins in a hundred."
    )
    assert passing - rolling > 0.05


def test_a_blunder_elsewhere_is_priced_in_points(regulars):
    room = regulars
    room.say("play farkle", "roll", "pass", "roll", dice=f"{SIX_HUNDRED}  2 2 2 2 5 6")
    turn = race.for_points(room.table.game.rules, 600)
    room.say("roll", "roll", "roll", dice=f"3  1 2 3 4 6 6  {BUST[:9]}")
    speech = room.say("how did I play")
    assert "On 1,050 with one die, you rolled; passing was better." in speech
    assert f"costs about {round(1050 - 50 * turn.roll(21, 1))} points" in speech


def test_a_poor_choice_of_dice_is_told_with_the_better_one(regulars):
    regulars.say("play zilch", "roll", "keep the five and roll", dice=f"1 1 1 5 2 3  {BUST[:9]}")
    assert (
        "With 1, 1, 1, 2, 3, 5, you kept a five and rolled; "
        "keeping three ones and a five and passing was better."
    ) in regulars.say("how did I play")


def test_a_blunder_in_a_reroll_game(regulars):
    room = regulars
    room.say("play three dice", "roll", "reroll the first die", dice="6 6 6  1")
    cost = round(54 - reroll.reroll_value((6, 6, 6), 0, 3))
    assert (
        "With 6, 6, 6 and three rerolls left, you rerolled the six; checking was better. "
        f"On average, that costs about {cost} points."
    ) in room.say("how did I play")


@pytest.mark.parametrize(
    ("lines", "dice", "told"),
    [
        ("roll|pass", "1 1 1 1 1 2", "The dice were kind, by about 3,700 points."),
        ("roll|roll|roll", f"{BUST} " * 3, "The dice were unkind, by about 1,000 points."),
        ("roll", "3 3 3 2 4 6", "The dice were about average."),
        ("play three dice|roll|check", "6 6 6", "The dice were kind, by about 28 points."),
    ],
)
def test_whether_the_dice_were_kind(regulars, lines, dice, told):
    assert told in regulars.say(*lines.split("|"), "how did I play", dice=dice)


def test_a_pass_that_is_undone_is_not_held_against_anyone(regulars):
    regulars.say("set getting in to 0", "roll", "pass", dice="5 2 3 4 6 6")
    assert "you passed; rolling was better" in regulars.say("how did I play")
    assert "haven't had a real choice" in regulars.say("undo", "how did I play")


def test_a_last_round_is_not_judged(regulars):
    regulars.say(
        "use classic rules", "play to 1000", "Sam and Jo", "roll", "pass", dice="1 1 1 2 3 4"
    )
    assert regulars.say("how did Sam play").startswith("I can't judge the last round, so one")


def test_real_dice_are_reviewed_only_where_they_were_reported(regulars):
    regulars.say("keep score", "just me", "650")
    assert regulars.say("how did I play").startswith(
        "You haven't had a real choice to make in this game. What"
    )
    assert "On 2,050 with one die" in regulars.say("111152", "2", "how did I play")


@pytest.mark.parametrize(
    ("lines", "told"),
    [
        ("how did I play", "There's no game going yet."),
        ("Sam and Jo|how did I play", "Which player?"),
        ("Sam and Jo|was I any good|Jo", "Jo hasn't had a real choice"),
        ("Sam and Jo|how did I play|Jo", "Jo hasn't had a real choice"),
        ("play the robot|how did Robot play", "I review only people's play."),
        ("practice|how did I play", "I have no notes on this game."),
        ("five players|roll|roll|roll|roll|how did player five play", "only four people"),
    ],
)
def test_who_can_be_reviewed(regulars, lines, told):
    assert told in regulars.say(*lines.split("|"), dice=f"{BUST} " * 4)


def test_the_end_of_a_game_mentions_it_until_it_has_been_used(regulars):
    def ending():
        return regulars.say("roll", "pass", "roll", dice=f"{SIX_HUNDRED} {SIX_ONES}")

    assert all("how did I play" in ending() for _ in range(2))
    regulars.say("how did I play")
    assert "how did I play" not in ending()


def test_judging_early_to_save_room_changes_no_verdict(monkeypatch):
    def review():
        room = Room(seed=3)
        room.say("play to 5000", "just me")
        play_as(room, Level.EASY)
        return room.say("how did I play")

    whole = review()
    monkeypatch.setattr(ten_thousand.review, "most_unjudged", lambda game: 10)
    assert review() == whole
    assert "costliest slip" in whole


def test_an_ordinary_move_loads_no_solver():
    code = """
import sys
from tests.room import Room
room = Room(seed=1, screen=True)
for game in "Sam and Jo", "play five dice", "daily challenge":
    room.say(game, "roll", "pass", "roll", "pass", "score")
solvers = lambda: [name for name in sys.modules if name.startswith("dice_game.strategy.")]
assert not solvers(), solvers()
room.say("how did I play")
assert solvers()
"""
    subprocess.run([sys.executable, "-c", code], cwd=ROOT, check=True)


def test_a_reported_bust_shows_that_the_player_rolled_on(regulars):
    regulars.say("keep score", "Sam and Jo", "I rolled 1 1 1 1 5 2")
    said = regulars.say("bust", "how did Sam play")
    assert said == regulars.say("undo", "I rolled 2", "how did Sam play")
    assert "passing was better" in said


@pytest.mark.parametrize(
    ("lines", "dice"),
    [
        (("play to 1000", "Jo and Sam", "roll"), "1 1 1 1 1 2"),
        (("play five dice with Jo and Sam", "skip Jo"), ""),
    ],
)
def test_neither_an_overshoot_nor_a_skipped_round_is_luck(regulars, lines, dice):
    assert "dice were" not in regulars.say(*lines, "how did Jo play", dice=dice)


def test_only_advice_in_scorecard_opens_its_table():
    from dice_game.strategy.scorecard import table

    table._member.cache_clear()
    room = Room(seed=1)
    for game in "ten thousand", "five dice":
        room.say(f"play {game} against the robot", "roll", "hint", "pass", "how did I play")
    room.say("play scorecard with Sam and Jo", "roll", "pick a box", "chance", "roll")
    assert table._member.cache_info().misses == 0
    room.say("hint")
    assert 0 < table._member.cache_info().misses <= 9
