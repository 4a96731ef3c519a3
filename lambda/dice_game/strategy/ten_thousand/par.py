"""Best play for points alone, which sets the daily challenge's par and reviews a try."""

from functools import lru_cache

from dice_game.games.game import Action, Move, Seat
from dice_game.games.ten_thousand.daily import Challenge
from dice_game.games.ten_thousand.engine import TenThousand
from dice_game.games.ten_thousand.rules import STEP, Rules
from dice_game.strategy.ten_thousand.race import for_points
from dice_game.strategy.ten_thousand.turn import Turn

_HORIZON = 600  # steps; under every twist, even six dice are banked before this
_DECIMALS = 6  # values that agree this far are equal, on any Python


def best_move(game: TenThousand) -> Move:
    """Between equal choices it keeps more dice, and banks."""
    moves = [move for move in game.legal_moves() if move.keep or not game.rules.choosing]
    return max(
        moves,
        key=lambda move: (_points(game, move), len(move.keep), move.action is Action.PASS),
        default=Move(Action.ROLL),
    )


def points_lost(game: TenThousand, move: Move) -> float:
    return _points(game, best_move(game)) - _points(game, move)


def turns(day: int, rules: Rules) -> tuple[int, ...]:
    """What each turn banks on the day's dice, without knowing them."""
    game, banked = Challenge(seats=(Seat(0),), rules=rules, day=day), list[int]()
    while not game.winners:
        game, _ = game.apply(best_move(game), lambda count: ())
        if not game.dice:
            banked.append(game.top_total - sum(banked))
    return tuple(banked)


def _points(game: TenThousand, move: Move) -> float:
    """What the turn comes to on average, after this move."""
    keep = game.choose(move.keep)
    points = game.carried + keep.points
    if move.action is Action.PASS:
        return points
    if points // STEP >= _HORIZON:
        return 0
    rolling = _plan(game.rules).roll(points // STEP, game.in_hand_after(keep))
    return round(STEP * rolling, _DECIMALS)


@lru_cache(maxsize=2)
def _plan(rules: Rules) -> Turn:
    return for_points(rules, _HORIZON)
