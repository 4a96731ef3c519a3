from collections import Counter
from itertools import combinations, product

import pytest
from msgspec.structs import asdict, replace

from dice_game.games.game import FACES, all_throws
from dice_game.games.reroll.rules import Hand, hand, points
from dice_game.games.ten_thousand.rules import CLASSIC, HOUSE_RULES, SIX_ONES, STANDARD
from dice_game.games.ten_thousand.scoring import keeps, pieces, score


def throws(count):
    return Counter(tuple(sorted(dice)) for dice in product(FACES, repeat=count))


@pytest.mark.parametrize(
    ("count", "busts", "hot", "total"),
    [
        (1, 4, 2, 150),
        (2, 16, 4, 1_800),
        (3, 60, 12, 18_750),
        (4, 204, 52, 186_000),
        (5, 600, 236, 1_755_750),
        (6, 1_440, 1_115, 15_751_000),
    ],
)
def test_every_throw_adds_up_to_the_known_counts(count, busts, hot, total):
    scored = [(score(dice, STANDARD), n) for dice, n in throws(count).items() if dice != SIX_ONES]
    assert sum(n for keep, n in scored if not keep.points) == busts
    assert sum(n for keep, n in scored if len(keep.dice) == count) == hot
    assert sum(n * keep.points for keep, n in scored) == total
    assert {dice: round(p * 6**count) for dice, p in all_throws(count)} == throws(count)


def test_with_three_pairs_scoring_six_dice_bust_1080_times():
    rules = replace(STANDARD, three_pairs=750)
    assert sum(n for dice, n in throws(6).items() if not keeps(dice, rules)) == 1080


@pytest.mark.parametrize(
    ("worth", "kept"), [(1500, (2000, 4)), (2000, (2000, 6)), (2500, (2500, 6))]
)
def test_four_ones_and_a_pair_count_as_their_best_reading(worth, kept):
    keep = score((1, 1, 1, 1, 2, 2), replace(STANDARD, four_and_pair=worth))
    assert (keep.points, len(keep.dice)) == kept


TABLE = {
    1: [0, 100, 200, 1000, 2000, 4000, 8000],
    5: [0, 50, 100, 500, 1000, 2000, 4000],
    **{face: [0, 0, 0, *(face * n for n in (100, 200, 400, 800))] for face in (2, 3, 4, 6)},
}


def best_reading(dice, rules):
    """The rules again, written the slow and obvious way: points, and dice used."""
    counts = Counter(dice)
    scoring = [(TABLE[face][n], n) for face, n in counts.items() if TABLE[face][n]]
    readings = [(sum(p for p, _ in scoring), sum(n for _, n in scoring))]
    shape = sorted(counts.values())
    for wanted, worth in (
        ([1] * 6, rules.straight),
        ([2] * 3, rules.three_pairs),
        ([2, 4], rules.four_and_pair),
    ):
        if shape == wanted and worth:
            readings.append((worth, 6))
    return max(readings)


@pytest.mark.parametrize("choosing", [False, True])
@pytest.mark.parametrize(
    "rules",
    [STANDARD, CLASSIC]
    + [
        replace(STANDARD, **{name: worth})
        for name in ("straight", "three_pairs", "four_and_pair")
        for worth in (50, 150, 300, 1000, 2000, 3000)
    ],
)
def test_every_throw_has_just_the_right_keeps_under_each_scoring_rule(rules, choosing):
    rules = replace(rules, choosing=choosing)
    for count in range(1, 7):
        for dice, _ in all_throws(count):
            found = keeps(dice, rules)
            best = best_reading(dice, rules)
            assert ((found[0].points, len(found[0].dice)) if found else (0, 0)) == best
            parts = {part for n in range(1, count + 1) for part in combinations(dice, n)}
            readings = {part: best_reading(part, rules) for part in parts} if choosing else {}
            whole = {(worth, part) for part, (worth, used) in readings.items() if used == len(part)}
            assert set(found) == whole if choosing else len(found) <= 1


@pytest.mark.parametrize(
    ("count", "hands", "total"),
    [
        (3, {Hand.NOTHING: 120, Hand.PAIR: 90, Hand.THREE_OF_A_KIND: 6}, 3_339),
        (5, dict(zip(Hand, [480, 3600, 1800, 1200, 300, 240, 150, 6], strict=True)), 511_875),
    ],
)
def test_every_reroll_hand_adds_up_to_the_known_counts(count, hands, total):
    every = list(product(FACES, repeat=count))
    assert Counter(map(hand, every)) == hands
    assert sum(map(points, every)) == total


@pytest.mark.parametrize(
    ("dice", "found"),
    [
        ((5, 4, 4, 1, 4, 6), [(100, (1,), None), (400, (4, 4, 4), None), (50, (5,), None)]),
        ((6, 5, 4, 3, 2, 1), [(1500, (1, 2, 3, 4, 5, 6), "straight")]),
        ((2, 2, 3, 3, 3, 3), [(1500, (2, 2, 3, 3, 3, 3), "four_and_pair")]),
        ((1, 1, 1, 1, 2, 2), [(2000, (1, 1, 1, 1), None)]),
        ((1, 1, 1, 5, 5, 5), [(1000, (1, 1, 1), None), (500, (5, 5, 5), None)]),
        ((2, 2, 3, 4, 6, 6), []),
    ],
)
def test_scoring_names_the_pieces_that_it_found(dice, found):
    assert list(pieces(dice, CLASSIC)) == found


def test_every_house_rule_has_its_row():
    assert list(HOUSE_RULES) == list(asdict(STANDARD))


def test_between_equal_readings_the_one_with_more_dice_counts():
    assert pieces((2, 2, 3, 3, 3, 3), replace(STANDARD, four_and_pair=600))[0].combination
