"""Farkle, Zilch, and the house rules that they bring."""

from functools import cache
from itertools import combinations
from random import Random

import pytest
from msgspec.structs import replace

from dice_game.games.game import Action, Move, Seat, all_throws, without
from dice_game.games.ten_thousand.engine import TenThousand
from dice_game.games.ten_thousand.events import Illegal
from dice_game.games.ten_thousand.rules import CLASSIC, FARKLE, STANDARD, ZILCH, Sets
from dice_game.games.ten_thousand.scoring import keeps, pieces, score
from dice_game.strategy import Level
from dice_game.strategy.ten_thousand import choose, race
from tests.games.test_random_play import house_rules
from tests.games.test_ten_thousand import play, refusal, table, totals

FOR_POINTS = replace(CLASSIC, straight=0, three_pairs=0, four_and_pair=0)
SHORT = replace(FOR_POINTS, straight=1500, short_straights=True)
FIVE = replace(FOR_POINTS, dice=5, sets=Sets.ADD, short_straights=True, full_house=1500)
PENALTY = replace(STANDARD, penalty=500, continuing=False)
BUST = "roll 2 2 3 3 4 6"


def faces(text):
    return tuple(map(int, text.split()))


@pytest.mark.parametrize(
    ("rules", "dice", "points", "hot"),
    [
        (FARKLE, "1 1 1 2 3 4", 300, False),
        (FARKLE, "2 2 2 2 5 6", 1050, False),
        (FARKLE, "2 2 2 3 3 3", 2500, True),
        (replace(STANDARD, sets=Sets.FLAT), "1 1 1 1 2 3", 1100, False),
        (ZILCH, "2 2 3 4 6 6", 500, True),
        (replace(STANDARD, short_straights=True), "1 1 2 3 4 5", 600, True),
    ],
)
def test_the_best_keep(rules, dice, points, hot):
    game = play(table(0, 0, rules=rules), f"roll {dice}")
    assert (game.turn_points, game.in_hand == 6) == (points, hot)


def test_four_flat_ones_are_three_ones_and_a_one():
    found = pieces(faces("1 1 1 1 2 3"), replace(STANDARD, sets=Sets.FLAT))
    assert [piece.dice for piece in found] == [(1, 1, 1), (1,)]


@pytest.mark.parametrize(
    ("rules", "busts", "hot", "total", "average"),
    [
        (FARKLE, 1080, 3936, 18_127_500, 542.063),
        (ZILCH, 0, 4956, 19_942_500, 620.842),
        (replace(ZILCH, penalty=0), 0, 4956, 19_942_500, 623.003),
        (SHORT, 1440, 2916, 18_621_000, 564.438),
        (FIVE, 600, 676, 2_163_750, 371.461),
    ],
)
def test_every_opening_throw_and_best_play(rules, busts, hot, total, average):
    scored = [(score(dice, rules), round(p * 6**rules.dice)) for dice, p in all_throws(rules.dice)]
    assert sum(n for keep, n in scored if not keep.points) == busts
    assert sum(n for keep, n in scored if len(keep.dice) == rules.dice) == hot
    assert sum(n * keep.points for keep, n in scored) == total
    """The long-run average of best play for points, with any penalty and no floor to the total."""
    first_bust = race._bust_costs(rules, 600, rounds=12)[0]
    assert round(50 * race.for_points(rules, 600, first_bust).roll(0, rules.dice), 3) == average


def as_one_piece(dice, rules):
    """The rules again, written the slow and obvious way."""
    face, count, shape = dice[0], len(dice), sorted(dice.count(face) for face in set(dice))
    triple = rules.three_ones if face == 1 else 100 * face
    if count == 1:
        return {1: 100, 5: 50}.get(face, 0)
    if shape == [count] and count >= 3:
        if own := [0, rules.set_of_4, rules.set_of_5, rules.set_of_6][count - 3]:
            return own
        flat = [triple, 1000, 2000, 3000][count - 3]
        return {"double": triple * 2 ** (count - 3), "add": triple * (count - 2), "flat": flat}[
            rules.sets
        ]
    if shape == [1] * 5 and dice[-1] - face == 4 and rules.short_straights:
        return rules.low_straight if face == 1 else rules.high_straight
    by_shape = {
        (1,) * 6: rules.straight,
        (2, 2, 2): rules.three_pairs,
        (2, 4): rules.four_and_pair,
        (3, 3): rules.two_triplets,
        (2, 3): rules.full_house,
    }
    return by_shape.get(tuple(shape), 0)


@pytest.mark.parametrize("seed", range(25))
def test_a_keep_is_all_pieces_and_no_part_of_it_is_worth_more(seed):
    rules = replace(house_rules(Random(seed)), choosing=True, no_score=0)

    def parts(dice):
        return {part for size in range(len(dice)) for part in combinations(dice, size + 1)}

    @cache
    def whole(dice):
        """The best split that uses every die; 0 if there is none."""
        splits = [
            worth + whole(without(dice, part))
            for part in parts(dice)
            if (worth := as_one_piece(part, rules)) and (part == dice or whole(without(dice, part)))
        ]
        return max(splits, default=0)

    @cache
    def may_keep(dice):
        return 0 < whole(dice) == max(map(whole, parts(dice)))

    for dice, _ in all_throws(6):
        assert set(keeps(dice, rules)) == {(whole(p), p) for p in parts(dice) if may_keep(p)}


def test_the_smallest_bank_holds_on_every_turn_and_counts_inherited_points():
    game = table(700, 700, rules=replace(STANDARD, smallest_bank=300))
    assert refusal(play(game, "roll 1 1 5 2 3 4"), "pass") == (Illegal.BANK_TOO_SMALL, 250, 300)
    assert totals(play(game, "roll 3 3 3 2 4 6, pass, continue 5 2 3, pass")) == [1000, 1050]


def test_the_smallest_bank_never_bars_an_exact_win():
    game = table(9900, 0, rules=replace(STANDARD, smallest_bank=300))
    assert play(game, "roll 1 2 3 4 6 6").winners == game.report(100)[0].winners == (0,)


def test_the_third_bust_running_costs_the_penalty_which_clears_the_count():
    game = table(2000, rules=PENALTY)
    after = [totals(game := play(game, BUST))[0] for _ in range(6)]
    assert after == [2000, 2000, 1500, 1500, 1500, 1000]


def test_a_bank_clears_the_count_but_an_overshoot_or_a_skip_leaves_it():
    game = play(table(9500, rules=PENALTY), f"{BUST}, {BUST}")
    assert totals(play(game, f"roll 1 2 3 4 6 6, pass, {BUST}")) == [9600]
    assert totals(play(game, f"roll 1 1 1 2 3 4, {BUST}")) == [9000]
    assert totals(play(game.skip()[0], BUST)) == [9000]


def test_a_total_stops_at_0_and_whoever_is_in_stays_in():
    game = play(table(300, rules=PENALTY), f"{BUST}, {BUST}, {BUST}")
    assert totals(game) == [0]
    assert totals(play(game, "roll 5 2 3 4 6 6, pass")) == [50]


def test_first_past_wins_on_the_bank_with_no_overshoot_and_no_last_round():
    game = play(table(9900, 9950, rules=replace(STANDARD, first_past=True)), "roll 1 1 1 2 3 4")
    assert not game.winners
    assert (play(game, "pass").winners, totals(play(game, "pass"))) == ((0,), [10_900, 9950])


def test_with_five_dice_five_ones_win_and_the_six_dice_combinations_do_not_exist():
    game = table(0, 0, rules=replace(STANDARD, dice=5, no_score=500))
    assert play(game, "roll 1 1 1 1 1").winners == (0,)
    assert play(game, "roll 2 2 3 4 6").turn == 1
    assert play(game, "roll 1 1 1 5 5").in_hand == 5


def test_a_plain_roll_or_pass_keeps_the_dice_that_are_held():
    game, _ = play(table(700, 0, rules=FARKLE), "roll 1 5 2 3 3 6").hold((1,))
    assert totals(play(game, "pass")) == [800, 0]
    assert play(game, "roll 5 2 3 4 4").turn_points == 150


@pytest.mark.parametrize("level", [Level.NORMAL, Level.HARD])
def test_a_robot_on_two_busts_takes_less_risk(level):
    game = play(table(3000, 3000, rules=replace(CLASSIC, penalty=1000)), "roll 1 1 2 3 4 6")
    game = replace(game, dice=(1, 2, 3, 4), aside=(1, 5), carried=150)
    assert choose(game, level).action is Action.ROLL
    assert choose(replace(game, busts=(0, 0)), level).action is Action.PASS


def test_a_robot_that_is_in_with_nothing_need_not_get_in_again():
    game = TenThousand(seats=(Seat(0), Seat(1)), rules=PENALTY, got_in=(0,))
    assert choose(play(game, "roll 4 4 4 5 2 3"), Level.HARD) == Move(Action.PASS)
