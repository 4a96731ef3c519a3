"""The daily challenge's dice, and its par."""

import subprocess
import sys
from collections import Counter
from datetime import date

import pytest

from dice_game.games.game import Action, Move, Seat
from dice_game.games.ten_thousand.daily import RULES, TURNS, Challenge, dice_of
from dice_game.games.ten_thousand.events import Rolled
from dice_game.play.ten_thousand.daily import par
from dice_game.strategy.ten_thousand import race

DAY = date(2027, 1, 1).toordinal()


def play(day, passes):
    """The finished game, and each turn's throws."""
    game, throws = Challenge(seats=(Seat(0),), rules=RULES, day=day), [[] for _ in range(TURNS)]
    while not game.winners:
        turn = game.current.turns
        action = Action.PASS if game.allows(Action.PASS) and passes(game) else Action.ROLL
        game, events = game.apply(Move(action), None)
        throws[turn] += [event.dice for event in events if isinstance(event, Rolled)]
    return game, throws


def test_a_date_has_these_dice_for_good():
    assert dice_of(DAY, 0, 0, 6) == [1, 1, 4, 2, 3, 1]
    assert dice_of(DAY, 4, 2, 3) == [5, 6, 4]


def test_another_process_throws_the_same():
    code = f"from dice_game.games.ten_thousand.daily import dice_of; print(dice_of({DAY}, 1, 1, 6))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == str(
        dice_of(DAY, 1, 1, 6)
    )


@pytest.mark.parametrize("day", range(DAY, DAY + 20))
def test_a_turns_throws_do_not_depend_on_earlier_turns(day):
    _, bold = play(day, lambda game: False)
    for turn in range(TURNS):
        _, throws = play(day, lambda game, turn=turn: game.current.turns < turn)
        assert throws[turn:] == bold[turn:]


def chi_squared(counts, cells):
    even = counts.total() / cells
    assert len(counts) == cells
    return sum((count - even) ** 2 / even for count in counts.values())


def test_ten_years_of_dates_give_fair_faces():
    """Each limit is passed by fair dice one time in a thousand."""
    throws = [dice_of(day, turn, 0, 6) for day in range(DAY, DAY + 3653) for turn in range(TURNS)]
    assert chi_squared(Counter(face for dice in throws for face in dice), 6) < 20.5
    for place in range(6):
        assert chi_squared(Counter(dice[place] for dice in throws), 6) < 20.5
    assert chi_squared(Counter((dice[0], dice[1]) for dice in throws), 36) < 66.6
    next_day = zip(throws, throws[TURNS:], strict=False)
    assert chi_squared(Counter((one[0], other[0]) for one, other in next_day), 36) < 66.6


def test_par_is_what_best_play_for_points_banks():
    best = race.for_points(RULES, 600)

    def passes(game):
        return best.roll(game.turn_points // 50, game.in_hand) <= game.turn_points // 50

    for day in range(DAY, DAY + 300):
        assert par(day) == play(day, passes)[0].top_total


def test_there_is_no_getting_in_and_six_ones_are_8000():
    game = Challenge(seats=(Seat(0),), rules=RULES, dice=(1,) * 6)
    assert (game.is_in, game.turn_points, game.allows(Action.PASS)) == (True, 8000, False)
