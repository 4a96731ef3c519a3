"""The house rules of published German and Spanish sets, and their words."""

import pytest

from dice_game.games.game import Action, Seat
from dice_game.games.ten_thousand.engine import TenThousand
from dice_game.games.ten_thousand.rules import Rules, Sets
from dice_game.games.ten_thousand.scoring import score
from dice_game.strategy import Level
from dice_game.strategy.ten_thousand import choose
from dice_game.strategy.ten_thousand.throws import outcomes
from tests.room import Room


@pytest.mark.parametrize(
    ("rules", "dice", "points", "kept"),
    [
        (Rules(set_of_4=1500), (2, 2, 2, 2, 3, 5), 1550, 5),
        (Rules(set_of_4=1500), (6, 6, 6, 6, 6, 2), 2400, 5),
        (Rules(set_of_4=500), (6, 6, 6, 6, 2, 3), 600, 3),
        (Rules(set_of_4=2000, set_of_5=2000), (5, 5, 5, 5, 5, 2), 2050, 5),
        (Rules(set_of_6=1000, sets=Sets.ADD), (1,) * 6, 3100, 6),
        (Rules(sets=Sets.FLAT, set_of_5=5000), (3, 3, 3, 3, 2, 4), 1000, 4),
        (Rules(short_straights=True, low_straight=1250), (1, 1, 2, 3, 4, 5), 1350, 6),
        (Rules(short_straights=True, high_straight=1500), (2, 3, 4, 5, 6, 6), 1500, 5),
        (Rules(high_straight=1500), (2, 3, 4, 5, 6, 6), 50, 1),
    ],
)
def test_a_throw_is_worth_its_best_split(rules, dice, points, kept):
    keep = score(dice, rules)
    assert (keep.points, len(keep.dice)) == (points, kept)


@pytest.mark.parametrize(
    ("rule", "asked", "told"),
    [
        ("four of a kind is 1500", "what are four twos worth", "1,500"),
        ("five of a kind is 5000", "what is five of a kind worth", "Five of a kind scores 5,000."),
        ("six of a kind is 10000", "explain scoring", "But six of a kind scores 10,000."),
        (
            "the low straight is 1250",
            "what is a short straight worth",
            "1,250, and two to six, 750",
        ),
        ("two to six is worth 1500", "house rules", "500, and two to six, 1,500"),
        ("six of a kind wins", "what are six fours worth", "Any six of a kind wins"),
        ("all alike wins|use five dice", "explain scoring", "Any five of a kind wins"),
        ("four of a kind is 1000", "explain scoring", "score 1,000, 2,000 and 3,000"),
        ("four of a kind is 1500|sets double", "what are four twos worth", "400"),
        ("all alike wins|six ones are worth 8000", "what are six fours worth", "3,200"),
    ],
)
def test_what_is_said_of_a_rule_follows_from_its_value(regulars, rule, asked, told):
    assert told in regulars.say("Sam and Jo", *rule.split("|"), asked)


def test_a_value_out_of_range_is_asked_for_again(regulars):
    assert "from 50 to 10,000" in regulars.say("Sam and Jo", "four of a kind is 1234")
    assert regulars.say("1250").startswith("Four of a kind scores 1,250.")


def test_any_set_of_all_the_dice_wins_at_once_for_people_and_for_robot(regulars):
    regulars.say("all alike wins", "Sam against the robot")
    assert "Six fours! Sam wins!" in regulars.say("roll", dice="4 4 4 4 4 4")
    regulars.say("play again", dice="2 2 2 2 2 2")
    assert "Robot throws six twos! Robot wins!" in regulars.say("skip Sam")


def test_robot_plays_to_the_values():
    def move(rules):
        game = TenThousand(
            seats=(Seat(1, 1000),), rules=rules, carried=3500, dice=(1, 2, 3, 4, 6, 6)
        )
        return choose(game, Level.HARD).action

    assert move(Rules(first_past=True, target=20_000)) is Action.PASS
    rich = Rules(first_past=True, target=20_000, set_of_4=10_000, set_of_5=10_000)
    assert move(rich) is Action.ROLL
    assert outcomes(Rules(all_alike_win=True), 6)[None] == pytest.approx(6 / 6**6)


@pytest.mark.parametrize("line", ["Macke", "eine Macke", "Sam hat eine Macke"])
def test_macke_is_a_bust_while_keeping_score_and_a_game_before(line):
    room = Room(locale="de-DE")
    assert room.say("Macke").startswith("Zehntausend")
    room.say_in_english("keep score", "Sam and Jo")
    room.say(line)
    assert [seat.turns for seat in room.table.game.seats] == [1, 0]


@pytest.mark.parametrize(("line", "kept"), [("guarda los ases", (1, 1)), ("guarda un as", (1,))])
def test_ases_are_ones(line, kept):
    room = Room(locale="es-ES")
    room.say_in_english("play farkle with Sam and Jo", "roll", dice="1 1 5 2 3 4")
    room.say(line, dice="1 2 3 4 6")
    assert room.table.game.aside == kept
