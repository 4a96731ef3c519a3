from random import Random

import pytest
from msgspec.structs import replace

from dice_game.games.game import FACES, Action, Move, Seat, all_throws
from dice_game.games.reroll.engine import Reroll
from dice_game.games.reroll.rules import FIVE_DICE, THREE_DICE
from dice_game.games.ten_thousand.engine import TenThousand
from dice_game.games.ten_thousand.rules import CLASSIC, STANDARD
from dice_game.strategy import Level, reroll, ten_thousand
from dice_game.strategy.ten_thousand import duel, habits, race, tables
from dice_game.strategy.ten_thousand.throws import risks
from tests.games.test_random_play import house_rules, seats
from tests.games.test_ten_thousand import play, table
from tools.bench.strength import THREE_HUNDRED


def test_the_published_game_averages_590_66_with_its_thresholds():
    turn = race.for_points(replace(CLASSIC, entry=0, straight=2000, four_and_pair=0), 600)
    assert round(50 * turn.roll(0, 6), 2) == 590.66
    passes_from = [next(50 * s for s in range(1, 600) if turn.roll(s, n) <= s) for n in range(1, 7)]
    assert passes_from == [350, 250, 450, 1050, 3100, 18_100]


def test_the_shipped_table_holds_the_known_figures():
    assert tables.chance_at_start(0, 0) == pytest.approx(0.526545, abs=1 / tables.CERTAIN)
    assert round(tables.turns_alone()[-1], 4) == 28.3416
    assert race.solve_alone(STANDARD, 20) == pytest.approx(tables.turns_alone()[:21], abs=1e-6)


def test_a_lone_player_with_no_points_must_also_get_in():
    *nearer, from_nothing = race.solve_alone(replace(STANDARD, target=1000), 20)
    assert nearer == pytest.approx(tables.turns_alone()[:20], abs=1e-6)
    assert from_nothing > tables.turns_alone()[20] + 0.1


@pytest.mark.parametrize(("dice", "average"), [(3, 26.3501), (5, 191.1259)])
def test_the_reroll_games_average_the_known_figures(dice, average):
    assert (
        round(sum(p * reroll.hand_value(hand, dice) for hand, p in all_throws(dice)), 4) == average
    )


@pytest.mark.parametrize("totals", [(0, 0), (3000, 4000), (9700, 9000)])
def test_looking_ahead_from_every_first_throw_gives_back_the_solved_chance(totals):
    start, chances, expected = table(*totals), {}, 0
    for dice, chance in all_throws(6):
        game, _ = start.apply(Move(Action.ROLL), lambda count, dice=dice: dice)
        position = (game.turn, game.turn_points, game.in_hand, game.winners)
        if position not in chances:
            mover_wins = 1 if game.winners else duel.chance_to_win(game)
            chances[position] = 1 - mover_wins if game.turn else mover_wins
        expected += chance * chances[position]
    assert expected == pytest.approx(duel.chance_to_win(start), abs=0.005)


@pytest.mark.parametrize("seed", range(3))
def test_a_slip_is_priced_to_within_one_win_in_a_hundred(seed):
    random, game, slips = Random(seed), table(0, 0), 0
    while slips < 5:
        move = random.choice(game.legal_moves())
        if len(game.legal_moves()) > 1 and move != (best := duel.best_move(game)):
            could, did = (duel.chance_after(game, made, negligible=2e-5) for made in (best, move))
            assert duel.chance_lost(game, move) == pytest.approx(could - did, abs=0.01)
            slips += 1
        game, _ = game.apply(move, lambda count: random.choices(FACES, k=count))


def test_the_risks_of_a_throw():
    assert risks(table(0, 0), 0, 6) == pytest.approx((1440 / 46_656, 0))
    assert risks(table(9850, 0), 100, 1) == pytest.approx((4 / 6, 1 / 6))
    assert risks(table(9850, 0, rules=CLASSIC), 100, 1) == pytest.approx((4 / 6, 0))


@pytest.mark.parametrize("level", Level)
def test_in_its_final_turn_a_robot_passes_only_to_lead(level):
    game = play(table(9900, 9000, rules=CLASSIC), "roll 1 2 3 4 6 6, pass")
    assert ten_thousand.choose(play(game, "roll 6 6 6 1 5 2"), level).action is Action.ROLL
    assert ten_thousand.choose(play(game, "roll 1 1 1 5 2 3"), level).action is Action.PASS


def test_where_it_may_choose_the_hard_robot_keeps_dice_in_hand():
    game = play(table(1000, 0, rules=CLASSIC), "roll 1 5 2 3 3 6")
    assert ten_thousand.choose(game, Level.HARD) == Move(Action.ROLL, (1,))


@pytest.mark.parametrize(
    ("total", "dice", "action"),
    [(700, "3 3 3 2 4 6", "pass"), (700, "2 2 2 5 4 6", "roll"), (9650, "5 2 3 4 6 6", "pass")],
)
def test_the_300_point_player(total, dice, action):
    assert habits.move(play(table(total, 0), f"roll {dice}"), THREE_HUNDRED).action == action


@pytest.mark.parametrize("seed", range(30))
def test_every_level_finishes_any_game_with_legal_moves(seed):
    random, players = Random(seed), seats(1 + seed % 3)
    rules = house_rules(random) if seed > 2 else STANDARD
    variant = random.choice([THREE_DICE, FIVE_DICE])
    for game, choose in (
        (TenThousand(seats=players, rules=rules), ten_thousand.choose),
        (Reroll(seats=(Seat(0), Seat(1), Seat(2)), variant=variant), reroll.choose),
    ):
        for _ in range(5000):
            move = choose(game, list(Level)[2 - game.turn])
            assert move in game.legal_moves()
            game, _ = game.apply(move, lambda count: random.choices(FACES, k=count))
            if game.winners:
                break
        assert game.winners


def test_in_the_reroll_games_only_hard_gives_up_points_now_for_more_later():
    game = Reroll(seats=seats(1), variant=FIVE_DICE, dice=(1, 2, 3, 4, 5), rerolls_left=5)
    assert reroll.choose(game, Level.NORMAL) == Move(Action.PASS)
    assert reroll.choose(game, Level.HARD) == Move(Action.REROLL, places=(0,))
