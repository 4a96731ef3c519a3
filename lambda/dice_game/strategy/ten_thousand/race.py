"""Strong play for any table and any house rules, worked out from the rule data.

Until the finish is in sight, a player minimises their own expected number of turns. A bank that
would start or answer a last round is judged by the chance that nobody beats it.
"""

from collections.abc import Callable, Sequence
from functools import lru_cache
from math import exp, inf, prod

from dice_game.games.game import Action, Move
from dice_game.games.ten_thousand.engine import TenThousand
from dice_game.games.ten_thousand.rules import STANDARD, STEP, Rules
from dice_game.strategy.ten_thousand import tables
from dice_game.strategy.ten_thousand.turn import Turn

# All in steps. These bound the work for one move, whatever the rules and the scores.
_SIGHT = 40  # how far past the turn's present points a plan looks, at least
_ENDGAME = 12  # an exact finish is solved from this near; further out, turns grow in line
_LONGEST_CHASE = 160
_SAFE_LEAD = 30  # a lead that wins about three games in four, late in a game


def best_move(game: TenThousand) -> Move:
    moves = [m for m in game.legal_moves() if m.keep or game.offered or not game.rules.choosing]
    return max(moves, key=_valuer(game))


def points_lost(game: TenThousand, move: Move) -> float:
    """Against the best move: the turns that this one wastes, at the points that a turn averages."""
    value = _valuer(game)
    return (value(best_move(game)) - value(move)) * _pace(game.rules) * STEP


def _valuer(game: TenThousand) -> Callable[[Move], float]:
    def value(move: Move) -> float:
        if move.action is Action.FRESH:
            return plan(0).roll(0, game.rules.dice)
        keep = game.choose(move.keep)
        steps = (game.carried + keep.points) // STEP
        if move.action is Action.PASS:
            return plan(steps).bank(steps)
        return plan(steps).roll(steps, game.in_hand_after(keep))

    plan = _planner(game)
    return value


def for_points(rules: Rules, horizon: int, bust_cost: float = 0) -> Turn:
    """The turn that scores the most steps on average, with no target and no getting in."""
    return Turn(rules, range(horizon), float, bust=-bust_cost, win=horizon)


@lru_cache(maxsize=4)
def _bust_costs(rules: Rules, horizon: int = _SIGHT, rounds: int = 1) -> tuple[float, float, float]:
    """In steps, what a first, a second and a third bust running cost, beyond the turn's points.

    An early bust costs what it takes off the next turn's worth. Each round refines that.
    """

    def worth(bust_cost: float) -> float:
        return for_points(rules, horizon, bust_cost).roll(0, rules.dice)

    first, second, third = 0.0, 0.0, rules.penalty / STEP
    on_two = worth(third) if third else 0
    for _ in range(rounds if third else 0):
        on_none = worth(first)
        second = on_none - on_two
        first = on_none - worth(second)
    return first, second, third


def solve_alone(rules: Rules, furthest: int) -> list[float]:
    """A lone player's expected turns to the finish, for each distance up to `furthest`."""
    turns = [0.0]
    for need in range(1, furthest + 1):
        entry = rules.entry // STEP if need * STEP == rules.target else 0  # not yet in
        turns.append(
            _own_turns(rules, need, range(need), lambda left: turns[max(left, 0)], turns[-1], entry)
        )
    return turns


def _planner(game: TenThousand) -> Callable[[int], Turn]:
    rules, total = game.rules, game.current.total // STEP
    rivals = [seat for seat in game.seats if seat is not game.current]
    if not game.finishing:
        costs = _bust_costs(rules)
        # A total stops at 0, so there is less to fear near it.
        cost = costs[game.busts_running] * min(total / costs[-1], 1) if rules.penalty else 0
        if rules.last_round:
            total = 0  # turns grow in line with the distance, so one plan serves every total
        return lambda steps: _racing(rules, total, game.is_in, cost, _span(steps))
    lead = total - max((seat.total // STEP for seat in rivals), default=-_LONGEST_CHASE)
    to_come = game.last_turns or [seat.id for seat in rivals if seat.present]
    chasers = tuple(total - seat.total // STEP for seat in rivals if seat.id in to_come)
    need, entry = game.needed // STEP, 0 if game.is_in else rules.entry // STEP
    return lambda steps: _finishing(
        rules, lead, chasers, need, entry, _span(steps), last=bool(game.last_turns)
    )


def _span(steps: int) -> range:
    start = steps - steps % _SIGHT
    return range(start, start + 2 * _SIGHT)


@lru_cache(maxsize=512)
def _racing(rules: Rules, total: int, is_in: bool, bust_cost: float, span: range) -> Turn:
    need, turns = rules.target // STEP - total, _turns_left(rules)
    # Getting in costs turns of its own, which a bust would have to spend again.
    own = turns(need) if is_in else _turns_from_nothing(rules)
    own += bust_cost / _pace(rules) if bust_cost else 0
    return _fewest_turns(rules, need, span, turns, own, 0 if is_in else rules.entry // STEP)


@lru_cache(maxsize=4)
def _pace(rules: Rules) -> float:
    """Steps a turn."""
    return for_points(rules, _SIGHT).roll(0, rules.dice)


@lru_cache(maxsize=4)
def _turns_left(rules: Rules) -> Callable[[int], float]:
    """Expected turns to the target, by the distance to it."""
    if rules == STANDARD:
        return tables.turns_alone().__getitem__
    pace = _pace(rules)
    if rules.last_round:
        return lambda need: need / pace
    near: Sequence[float] = solve_alone(rules, _ENDGAME)
    return lambda need: near[min(max(need, 0), _ENDGAME)] + max(need - _ENDGAME, 0) / pace


@lru_cache(maxsize=4)
def _turns_from_nothing(rules: Rules) -> float:
    need, turns = rules.target // STEP, _turns_left(rules)
    return _own_turns(rules, need, range(_SIGHT), turns, turns(need), rules.entry // STEP)


def _fewest_turns(
    rules: Rules, need: int, span: range, turns: Callable[[int], float], own: float, entry: int
) -> Turn:
    return Turn(
        rules,
        span,
        lambda steps: -turns(need - steps),
        bust=-own,
        win=0,
        entry=entry,
        exact=need if rules.exact else inf,
    )


def _own_turns(
    rules: Rules,
    need: int,
    span: range,
    turns: Callable[[int], float],
    guess: float,
    entry: int = 0,
) -> float:
    """A bust leads back to the same position, so its value is a fixed point: find it by secants."""

    def excess(own: float) -> float:
        return 1 - _fewest_turns(rules, need, span, turns, own, entry).roll(0, rules.dice) - own

    last, last_excess = guess, excess(guess)
    own = guess + last_excess
    while abs(own_excess := excess(own)) > 1e-7:
        slope = (own_excess - last_excess) / (own - last)
        last, last_excess, own = own, own_excess, own - own_excess / slope
    return own


@lru_cache(maxsize=4)
def _chase(rules: Rules) -> Callable[[int], float]:
    """The chance that one turn overtakes a lead."""
    goal = _LONGEST_CHASE + 1
    turn = Turn(rules, range(goal + 1), lambda steps: steps >= goal, bust=0, win=1)
    return lambda lead: turn.roll(min(max(_LONGEST_CHASE - lead, 0), goal), rules.dice)


@lru_cache(maxsize=256)
def _finishing(
    rules: Rules,
    lead: int,
    chasers: tuple[int, ...],
    need: int,
    entry: int,
    span: range,
    *,
    last: bool,
) -> Turn:
    """Values are chances to win. The turn is the player's last, or else a bank may make it so."""
    overtakes = _chase(rules)

    def playing_on(steps: int) -> float:
        return 1 / (1 + sum(exp(-(c + steps) / _SAFE_LEAD) for c in chasers)) if chasers else 0

    def bank(steps: int) -> float:
        if steps < need and not last:
            return playing_on(steps)
        if steps >= need and not rules.last_round:
            return 1
        if lead + steps < 0:
            # Banking a losing score inside the span is pointless; past it, the chase goes on.
            return overtakes(-lead - steps) if steps >= span.stop else 0
        share = 0.5 if lead + steps == 0 else 1
        return share * prod(1 - overtakes(gap + steps) for gap in chasers)

    # Under a limit, a leader may bust and still win. That is never a reason to roll on.
    bust = 0.99 * bank(0) if last else playing_on(0)
    return Turn(
        rules, span, bank, bust=bust, win=1, entry=entry, exact=need if rules.exact else inf
    )
