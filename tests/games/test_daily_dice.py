"""The daily challenge's dice, and its par."""

import subprocess
import sys
from collections import Counter
from datetime import date

import pytest

from dice_game.games.game import Action, Move, Seat
from dice_game.games.ten_thousand.daily import RULES, TURNS, Challenge, dice_of, rules_on
from dice_game.games.ten_thousand.events import Rolled
from dice_game.strategy import Level
from dice_game.strategy.ten_thousand import choose, par, race

DAY = date(2027, 1, 1).toordinal()


def play(day, passes, rules=None):
    """The finished game, and each turn's throws."""
    game = Challenge(seats=(Seat(0),), rules=rules or rules_on(day), day=day)
    throws = [[] for _ in range(TURNS)]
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


def test_par_without_choosing_is_what_it_was_in_1_2_0():
    best = race.for_points(RULES, 600)

    def passes(game):
        return best.roll(game.turn_points // 50, game.in_hand) <= game.turn_points // 50

    for day in range(DAY, DAY + 300):
        assert sum(par.turns(day, RULES)) == play(day, passes, RULES)[0].top_total


TWO_YEARS = sorted(range(DAY, DAY + 730), key=lambda day: day % 7)  # each twist is solved once


def test_a_rule_of_thumb_equals_par_on_at_most_one_day_in_five():
    def passes(game):
        return game.turn_points >= {1: 0, 2: 0, 3: 400, 4: 1000}.get(game.in_hand, float("inf"))

    level = [
        play(day, passes)[0].top_total == sum(par.turns(day, rules_on(day))) for day in TWO_YEARS
    ]
    assert sum(level) <= len(level) / 5


def test_following_the_solver_equals_par_on_every_day():
    for day in TWO_YEARS:
        game = Challenge(seats=(Seat(0),), rules=rules_on(day), day=day)
        while not game.winners:
            game, _ = game.apply(choose(game, Level.HARD), None)
        assert game.top_total == sum(par.turns(day, rules_on(day)))


@pytest.mark.parametrize("day", range(DAY, DAY + 7))
def test_par_looks_far_enough_ahead(day):
    rules = rules_on(day)
    assert race.for_points(rules, 1200).roll(par._HORIZON, rules.dice) < par._HORIZON


def test_between_equal_choices_par_keeps_more_dice_and_banks(monkeypatch):
    monkeypatch.setattr(par, "_points", lambda game, move: 0)
    game = Challenge(seats=(Seat(0),), rules=rules_on(DAY + 3), dice=(1, 1, 2, 3, 4, 5))
    assert par.best_move(game) == Move(Action.PASS, (1, 1, 5))


MONDAY = date(2027, 1, 4).toordinal()


@pytest.mark.parametrize(
    ("dice", "week"),
    [
        ((1, 2, 3, 4, 5, 6), [150, 1500, 150, 850, 150, 150]),
        ((2, 2, 3, 3, 4, 4), [0, 0, 1500, 0, 0, 0]),
        ((2, 2, 2, 2, 2, 3), [800, 800, 800, 800, 800, 600]),
        ((1,) * 6, [8000] * 5 + [4000]),
    ],
)
def test_each_weekday_scores_by_its_own_twist(dice, week):
    days = [Challenge(seats=(Seat(0),), rules=rules_on(MONDAY + n), dice=dice) for n in range(6)]
    assert [game.turn_points for game in days] == week


def test_friday_has_a_smallest_bank_and_sunday_five_dice():
    week = [Challenge(seats=(Seat(0),), rules=rules_on(MONDAY + n)) for n in range(7)]
    assert [game.least_bank for game in week] == [0, 0, 0, 0, 300, 0, 0]
    assert [game.in_hand for game in week] == [6, 6, 6, 6, 6, 6, 5]


@pytest.mark.parametrize(("rules", "may_pass"), [(RULES, False), (rules_on(MONDAY), True)])
def test_there_is_no_getting_in_and_six_ones_are_8000(rules, may_pass):
    game = Challenge(seats=(Seat(0),), rules=rules, dice=(1,) * 6)
    assert (game.is_in, game.turn_points, game.allows(Action.PASS)) == (True, 8000, may_pass)
