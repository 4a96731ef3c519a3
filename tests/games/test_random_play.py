"""One contract for every game, under any rules, with people coming and going."""

from contextlib import suppress
from itertools import count
from random import Random

import pytest
from msgspec.structs import replace

from dice_game.games.game import FACES, Action, Move, Refusal, Seat, Thrown, Won
from dice_game.games.reroll import rules as variants
from dice_game.games.reroll.engine import Reroll
from dice_game.games.ten_thousand.engine import TenThousand
from dice_game.games.ten_thousand.events import Penalised
from dice_game.games.ten_thousand.rules import HOUSE_RULES, Amount, OneOf, Rules
from dice_game.play import BLANK_TABLE, GAME_TYPES
from dice_game.storage import record


def house_rules(random):
    """Any value of every rule. Long odds go with a short race: at a high smallest bank, a high
    penalty takes points faster than any play can win them.
    """

    def value(rule):
        if isinstance(rule, Amount):
            return random.choice([0, random.randrange(rule.least, rule.most + 1, 50)])
        return random.choice(rule.values if isinstance(rule, OneOf) else [True, False])

    rules = Rules(**{rule.id: value(rule) for rule in HOUSE_RULES.values()})
    long = [] if rules.penalty else [20_000, *range(2100, 4000, 350)]
    target = random.choice([1000, 1050, 1400, 1750, *long])
    return replace(rules, target=target, last_round=rules.last_round and not rules.first_past)


def play(game, random, most=20_000):
    """Yields each state, after checking the step that led to it."""
    newcomers = count(100)

    def throw(count):
        return random.choices(FACES, k=count)

    for _ in range(most):
        if game.winners:
            return
        legal = game.legal_moves()
        assert legal, "no state is without a legal move"
        for move in set(map(Move, Action)).difference(legal):
            with pytest.raises(Refusal):
                game.apply(move, None)
        before, chance = game, random.random()
        if chance < 0.005:
            game, events = game.skip()
        elif chance < 0.01 and len(game.seats) > 1:
            game, events = game.leave(random.choice(game.seat_ids))
        elif chance < 0.05 and (kept := [move.keep for move in legal if move.keep]):
            game, events = game.hold(random.choice(kept))
        else:
            game, events = game.apply(random.choice(legal), throw)
            assert sum(isinstance(event, Thrown) for event in events) <= 1
        if chance > 0.995:
            with suppress(Refusal):
                game = game.join(next(newcomers))
        assert (any(isinstance(event, Won) for event in events)) == bool(game.winners)
        assert 1 <= len(game.seats) <= 10
        for seat in set(before.seat_ids) & set(game.seat_ids):
            gain = game.seat(seat).total - before.seat(seat).total
            gain += sum(e.points for e in events if isinstance(e, Penalised) and e.seat == seat)
            assert gain >= 0 if seat == before.current.id else gain == 0
        assert record.loads(record.dumps(BLANK_TABLE.with_game(game))).game == game
        yield game


def seats(number):
    return tuple(map(Seat, range(number)))


def check_ten_thousand(game, random):
    rules = game.rules
    for state in play(game, random):
        assert set(game.got_in) & set(state.seat_ids) <= set(state.got_in), "whoever is in stays in"
        game = state
        assert game.rules == rules
        assert len(game.aside) + len(game.dice) in (
            (rules.dice,) if game.dice else range(rules.dice)
        )
        for seat in game.seats:
            assert seat.total % 50 == 0
            assert seat.total >= 0
            assert seat.total == 0 or seat.total >= rules.entry or rules.penalty
            assert game.busts.count(seat.id) <= (2 if rules.penalty else 0)
            assert rules.last_round or seat.total < rules.target or seat.id in game.winners
    assert game.winners, "every game can end"
    assert not game.legal_moves()


@pytest.mark.parametrize(
    "kind", [game for game in GAME_TYPES.values() if game.has_players], ids=lambda game: game.id
)
def test_every_declared_game_ends(kind):
    *_, last = play(kind.new_game(seats(3), BLANK_TABLE), Random(1))
    assert last.winners


@pytest.mark.parametrize("players", range(1, 11))
def test_the_standard_game(players):
    check_ten_thousand(TenThousand(seats=seats(players)), Random(players))


@pytest.mark.parametrize("seed", range(120))
def test_any_mix_of_house_rules(seed):
    random = Random(seed)
    check_ten_thousand(TenThousand(seats=seats(1 + seed % 4), rules=house_rules(random)), random)


@pytest.mark.parametrize("players", range(1, 11))
@pytest.mark.parametrize("variant", [variants.THREE_DICE, variants.FIVE_DICE])
def test_the_reroll_games(variant, players):
    states = list(play(Reroll(seats=seats(players), variant=variant), Random(players)))
    assert all(1 <= game.rerolls_left <= variant.rerolls for game in states if game.dice)
    last = states[-1]
    assert (last.round, last.winners) == (10, last.leaders)
    assert {seat.turns for seat in last.seats if seat.id < 100} <= {10}


@pytest.mark.parametrize("variant", [variants.PRACTICE_TWO, variants.Variant(dice=3)])
def test_practice_never_ends_or_scores(variant):
    states = list(play(Reroll(seats=seats(1), variant=variant), Random(1), most=200))
    assert len(states) == 200
    assert not any(seat.total for game in states for seat in game.seats)
