import pytest
from msgspec.structs import replace

from dice_game.games.game import Action, Forbidden, Move, Refusal, Seat
from dice_game.games.ten_thousand.engine import TenThousand
from dice_game.games.ten_thousand.events import Busted, Continued, Declined, Illegal, Rolled
from dice_game.games.ten_thousand.rules import CLASSIC, STANDARD

CHOOSING = replace(STANDARD, choosing=True)


def table(*totals, rules=STANDARD):
    return TenThousand(seats=tuple(Seat(*seat) for seat in enumerate(totals)), rules=rules)


def play(game, moves):
    """Moves such as "roll 1 2 3 4 5 6, pass", with any dice kept in brackets: "pass (1 5)"."""
    for move in moves.split(","):
        words, _, kept = move.partition("(")
        action, *faces = words.split()

        def throw(count, faces=faces):
            assert count == len(faces)
            return list(map(int, faces))

        game, _ = game.apply(Move(Action(action), tuple(map(int, kept.strip(") ").split()))), throw)
    return game


def refusal(game, move):
    with pytest.raises(Refusal) as refused:
        play(game, move)
    return refused.value.event.reason, *refused.value.event.numbers


def totals(game):
    return [seat.total for seat in game.seats]


def test_600_gets_in_and_leaves_two_dice():
    game = play(table(0, 700), "roll 3 3 3 3 2 6, pass")
    assert (totals(game), game.turn, game.carried, game.in_hand) == ([600, 700], 1, 600, 2)


def test_150_does_not_get_in():
    game = play(table(0, 0), "roll 1 5 2 3 4 4")
    assert (refusal(game, "pass"), game.in_hand) == ((Illegal.NOT_IN, 150, 600), 4)


def test_a_straight_earns_nothing_extra():
    game = play(table(0, 0), "roll 1 2 3 4 5 6")
    assert (game.turn_points, game.in_hand) == (150, 4)


def test_three_pairs_bust():
    game = play(table(0, 0), "roll 2 2 3 3 4 4")
    assert (totals(game), game.turn) == ([0, 0], 1)


def test_dice_from_different_throws_never_combine():
    game = play(table(700, 700), "roll 4 4 4 2 3 6, roll 4 2 3")
    assert (totals(game), game.turn, game.offered) == ([700, 700], 1, False)


def test_hot_dice_must_be_rolled_with_all_six():
    game = play(table(700, 0), "roll 1 1 1 5 5 5")
    assert (refusal(game, "pass"), game.turn_points) == ((Illegal.HOT_DICE,), 1500)
    assert play(game, "roll 1 2 3 4 6 6").turn_points == 1600


def test_offers_chain_and_the_passer_keeps_their_points():
    game = play(table(0, 700), "roll 3 3 3 3 2 6, pass, continue 5 3, pass")
    assert (totals(game), game.carried, game.in_hand) == ([600, 1350], 650, 1)
    assert totals(play(game, "continue 2")) == [600, 1350]
    assert play(game, "fresh 1 2 3 4 6 6").turn_points == 100


def test_any_other_move_leaves_the_offer_standing():
    game = play(table(0, 700), "roll 3 3 3 3 2 6, pass")
    assert refusal(game, "roll") == refusal(game, "pass") == (Illegal.OFFER_STANDING, 600)


@pytest.mark.parametrize(
    ("game", "offered"),
    [
        (table(0, 0), False),
        (table(700), False),
        (table(0, 9400), False),
        (table(0, 9350), True),
        (table(0, 0, rules=replace(STANDARD, entry=0)), True),
        (table(0, 700, rules=replace(STANDARD, continuing=False)), False),
        (table(0, 9900, rules=replace(STANDARD, last_round=True)), True),
    ],
)
def test_who_gets_an_offer(game, offered):
    assert play(game, "roll 3 3 3 3 2 6, pass").offered is offered


@pytest.mark.parametrize(
    ("banked", "moves", "total", "wins"),
    [
        (9900, "roll 1 2 3 4 6 6", 10_000, True),
        (9900, "roll 5 2 3 4 6 6, pass", 9950, False),
        (9200, "roll 2 2 2 6 6 6", 10_000, True),
        (0, "roll 1 1 1 1 1 1", 0, True),
        (9950, "roll 1 1 1 1 1 1", 9950, True),
    ],
)
def test_the_finish(banked, moves, total, wins):
    game = play(table(banked, 700), moves)
    assert (totals(game)[0], game.winners) == (total, (0,) if wins else ())


def test_an_overshoot_loses_the_turn_and_offers_nothing():
    game = play(table(9900, 700), "roll 1 5 2 3 4 6")
    assert (totals(game), game.turn, game.offered) == ([9900, 700], 1, False)


def test_passing_on_hot_dice_offers_nothing_on():
    game = play(
        table(700, 700, rules=replace(STANDARD, hot_dice_may_pass=True)), "roll 1 1 1 5 5 5, pass"
    )
    assert (totals(game), game.offered) == ([2200, 700], False)


def test_a_player_may_choose_only_dice_that_score():
    game = play(table(700, 0, rules=CHOOSING), "roll 1 4 4 4 5 6")
    assert play(game, "roll 5 2 3 4 6 (1)").turn_points == 150
    assert totals(play(game, "pass (4 4 4)")) == [1100, 0]
    assert totals(play(game, "pass")) == [1250, 0]
    assert refusal(game, "pass (1 4 4)") == (Illegal.DOES_NOT_SCORE, 4)
    assert refusal(game, "pass (1 1)") == (Forbidden.NOT_SHOWING, 1, 1)


def test_a_chooser_overshoots_only_if_every_choice_does():
    game = play(table(9750, 0, rules=CHOOSING), "roll 1 1 1 2 3 4")
    assert (game.turn, game.turn_points) == (0, 200)
    assert refusal(game, "pass (1 1 1)") == (Illegal.WOULD_OVERSHOOT, 1000, 250, 1, 1, 1)
    assert play(table(9950, 0, rules=CHOOSING), "roll 1 1 1 2 3 4").turn == 1
    assert play(table(9950, 0, rules=CHOOSING), "roll 1 1 1 2 3 5").winners == (0,)


def test_three_ones_are_never_three_single_ones():
    assert not play(table(9700, 0, rules=CHOOSING), "roll 1 1 1 2 3 4").winners


def test_in_a_last_round_everyone_else_gets_one_turn_and_ties_share():
    game = play(table(9900, 9900, 9000, rules=CLASSIC), "roll 1 2 3 4 6 6")
    assert not game.winners
    game = play(game, "pass")
    assert game.owed == (1, 2)
    with pytest.raises(Refusal, match="last_round"):
        game.join(3)
    assert play(game, "roll 1 2 3 4 6 6, pass, roll 2 2 3 3 4 6").winners == (0, 1)
    assert play(game, "roll 1 1 1 1 1 1, pass, roll 2 2 3 3 4 6").winners == (1,)


def test_a_lone_player_wins_a_last_round_on_the_bank():
    assert play(table(9900, rules=CLASSIC), "roll 1 1 3 4 6 6, pass").winners == (0,)


def test_six_ones_end_a_last_round_at_once():
    game = table(9900, 0, 0, rules=replace(CLASSIC, six_ones_win=True))
    assert play(game, "roll 1 2 3 4 6 6, pass, roll 1 1 1 1 1 1").winners == (1,)


def test_skipping_or_removing_the_last_player_owed_a_turn_ends_the_game():
    game = play(table(9900, 0, rules=CLASSIC), "roll 1 2 3 4 6 6, pass")
    assert game.skip()[0].winners == game.leave(1)[0].winners == (0,)


def test_only_removing_the_current_player_moves_the_turn():
    game = play(table(0, 700, 700), "roll 3 3 3 3 2 6, pass")
    for leaver, current, offered in (0, 1, True), (2, 1, True), (1, 2, False):
        after, _ = game.leave(leaver)
        assert (after.current.id, after.offered) == (current, offered)
    assert not game.skip()[0].offered
    assert not game.leave(0)[0].leave(2)[0].offered, "a lone player has no offers"


def test_a_player_stays_in_whatever_becomes_of_their_total():
    game = play(table(0), "roll 3 3 3 3 2 6, pass")
    assert (table(0).is_in, replace(game, seats=(Seat(0),)).is_in) == (False, True)


def test_a_keep_that_overshoots_counts_the_turn_so_far():
    game = play(table(9650, 0, rules=CHOOSING), "roll 1 2 3 4 6 6, roll 1 1 1 2 3")
    assert refusal(game, "pass (1 1 1)") == (Illegal.WOULD_OVERSHOOT, 1000, 250, 1, 1, 1)


def test_a_combination_may_be_chosen_and_only_where_dice_are():
    assert totals(play(table(0, rules=CLASSIC), "roll 2 2 3 3 4 4, pass (2 2 3 3 4 4)")) == [1500]
    assert refusal(play(table(700), "roll 1 1 2 3 4 6"), "pass (1)") == (Illegal.NO_CHOOSING,)


def test_who_played_last_is_forgotten_only_when_they_leave():
    game = play(table(0, 700, 700), "roll 3 3 3 3 2 6, pass")
    assert (game.leave(0)[0].previous, game.leave(2)[0].previous) == (None, 0)


def test_a_lone_player_left_at_an_offer_throws_all_six():
    game = play(table(0, 700), "roll 3 3 3 3 2 6, pass").leave(0)[0]
    assert play(game, "roll 1 2 3 4 6 6").turn_points == 100


def test_the_eleventh_player_is_refused():
    with pytest.raises(Refusal, match="table_full"):
        table(*[0] * 10).join(10)


def test_a_turn_that_ends_at_once_still_tells_how_it_began():
    game = play(table(0, 700), "roll 3 3 3 3 2 6, pass")
    assert game.apply(Move(Action.CONTINUE), lambda count: [2, 3])[1] == (
        Continued(1, 600),
        Rolled(1, (2, 3), (), 0, 0),
        Busted(1, 600),
    )
    assert game.apply(Move(Action.FRESH), lambda count: [1] * 6)[1][0] == Declined(1)
