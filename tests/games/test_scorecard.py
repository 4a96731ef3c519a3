"""Scorecard's counts, bonus and joker, and its solver."""

from itertools import product
from random import Random

import pytest
from msgspec.structs import replace

from dice_game.games.game import FACES, Action, Move, Refusal, Seat
from dice_game.games.scorecard.engine import Scorecard
from dice_game.games.scorecard.rules import BOXES, LOWER, UPPER, Box, Card, Mark, points
from dice_game.strategy import Level, scorecard
from dice_game.strategy.scorecard.table import Position, still_to_score

FOURS = (4,) * 5


@pytest.mark.parametrize(
    ("box", "scoring", "total"),
    [
        *((box, 4651, 6480 * face) for face, box in enumerate(UPPER, start=1)),
        (Box.THREE_OF_A_KIND, 1656, 28_980),
        (Box.FOUR_OF_A_KIND, 156, 2730),
        (Box.FULL_HOUSE, 300, 7500),
        (Box.SMALL_STRAIGHT, 1200, 36_000),
        (Box.LARGE_STRAIGHT, 240, 9600),
        (Box.FIVE_OF_A_KIND, 6, 300),
        (Box.CHANCE, 7776, 136_080),
    ],
)
def test_the_counts(box, scoring, total):
    scores = [points(box, dice) for dice in product(FACES, repeat=5)]
    assert (sum(map(bool, scores)), sum(scores)) == (scoring, total)


def card(**filled):
    return Card(0, tuple(Mark(Box(box), points) for box, points in filled.items()))


def showing(dice, card, **more):
    game = Scorecard(seats=(Seat(0),), cards=(card,), dice=dice, round=len(card.marks) + 1)
    return replace(game, **{"throws_left": 0} | more)


def gain(game, box):
    return game.apply(Move(Action.PASS, box=box), None)[0].top_total


@pytest.mark.parametrize(("ones", "total"), [((1, 1, 2, 3, 4), 2), ((1, 1, 1, 3, 4), 38)])
def test_the_bonus_comes_at_63(ones, total):
    assert gain(showing(ones, card(sixes=30, fives=25, twos=2, threes=3)), Box.ONES) == total


@pytest.mark.parametrize(("held", "extra"), [(50, 100), (0, 0)])
def test_a_joker_must_go_in_its_upper_box(held, extra):
    game = showing(FOURS, card(five_of_a_kind=held))
    assert game.choices == {Box.FOURS: 20}
    assert gain(game, Box.FOURS) == 20 + extra
    with pytest.raises(Refusal, match="joker_goes_up"):
        gain(game, Box.LARGE_STRAIGHT)


@pytest.mark.parametrize(("held", "extra"), [(50, 100), (0, 0)])
def test_otherwise_it_scores_in_full_in_any_lower_box(held, extra):
    game = showing(FOURS, card(five_of_a_kind=held, fours=8))
    assert [*game.choices.values()] == [20, 20, 25, 30, 40, 20]
    assert gain(game, Box.LARGE_STRAIGHT) == 40 + extra
    with pytest.raises(Refusal, match="joker_goes_down"):
        gain(game, Box.ONES)


def test_with_no_lower_box_it_puts_0_in_an_upper_one():
    game = showing(FOURS, card(fours=8, **dict.fromkeys(LOWER, 50)))
    assert game.choices == dict.fromkeys(set(UPPER) - {Box.FOURS}, 0)
    assert gain(game, Box.ONES) == 100


def test_five_alike_is_no_joker_while_its_box_is_open():
    choices = showing(FOURS, card(fours=8)).choices
    assert (choices[Box.FULL_HOUSE], choices[Box.ONES], choices[Box.FIVE_OF_A_KIND]) == (0, 0, 50)


def test_the_most_that_a_game_can_score():
    game = Scorecard(seats=(Seat(0),))
    for box in dict.fromkeys([Box.FIVE_OF_A_KIND, *BOXES]):
        game, _ = game.apply(Move(Action.ROLL), lambda count, box=box: [box.face or 6] * count)
        game, _ = game.apply(Move(Action.PASS, box=box), None)
    assert (game.top_total, game.winners) == (1575, (0,))


def test_a_turn_has_three_throws_and_may_rethrow_what_was_kept():
    game, _ = Scorecard(seats=(Seat(0),)).apply(Move(Action.ROLL), lambda n: [1] * n)
    game, _ = game.apply(Move(Action.REROLL, places=(0, 1)), lambda n: [2] * n)
    game, _ = game.apply(Move(Action.REROLL, places=(1, 4)), lambda n: [3] * n)
    assert game.dice == (2, 3, 1, 1, 3)
    with pytest.raises(Refusal, match="no_throws_left"):
        game.apply(Move(Action.REROLL, places=(0,)), None)


def test_a_skipped_turn_leaves_a_box_empty():
    game, random = Scorecard(seats=(Seat(0),)).skip()[0], Random(1)
    while not game.winners:
        game, _ = game.apply(
            scorecard.choose(game, Level.HARD), lambda n: random.choices(FACES, k=n)
        )
    assert len(game.card.open) == 1


def test_the_shipped_table_starts_at_the_published_average():
    assert scorecard.average() == pytest.approx(254.5877, abs=1 / 256)


@pytest.mark.parametrize("seed", range(10))
def test_a_turn_solved_on_demand_agrees_with_the_table(seed):
    random, game = Random(seed), Scorecard(seats=(Seat(0),))

    def throw(count):
        return random.choices(FACES if seed % 2 else [3, 3, 3, 3, 6], k=count)

    while not game.winners:
        if not game.dice:
            turn = scorecard._turn(game.card, game.turns_after_this, None, solved=True)
            assert turn.keeping((), 3) == pytest.approx(
                still_to_score(Position.of(game.card)), abs=1 / 128
            )
        game, _ = game.apply(random.choice(game.legal_moves()), throw)


def test_the_deciding_turn_is_played_for_the_lead():
    def choice(rival):
        seats = (Seat(1, rival), Seat(0))
        game = showing((2, 3, 4, 5, 5), Card(0), seats=seats, turn=1, limit=1, throws_left=2)
        return scorecard.choose(game, Level.HARD)

    assert choice(45) == Move(Action.REROLL, places=(0, 1, 2)), "only five alike would do"
    assert choice(35) == Move(Action.REROLL, places=(4,))
