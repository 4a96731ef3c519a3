"""The chances of one throw, taken from the engine's own scoring."""

from collections import defaultdict
from functools import lru_cache

from dice_game.games.game import all_throws
from dice_game.games.ten_thousand.engine import TenThousand
from dice_game.games.ten_thousand.rules import STEP, Rules
from dice_game.games.ten_thousand.scoring import keeps

# The solvers count points in steps of 50, and hot dice as all of them in hand.
Choice = tuple[int, int]  # steps scored, dice then in hand


@lru_cache(maxsize=24)
def outcomes(rules: Rules, count: int) -> dict[tuple[Choice, ...] | None, float]:
    """The chance of each set of choices. An empty set is a bust, and None an outright win."""
    chances: dict[tuple[Choice, ...] | None, float] = defaultdict(float)
    for dice, chance in all_throws(count):
        choices = {
            (k.points // STEP, count - len(k.dice) or rules.dice) for k in keeps(dice, rules)
        }
        if not rules.exact:
            # With nothing to overshoot, more points for the same dice in hand are always better.
            choices = {max(c for c in choices if c[1] == left) for _, left in choices}
        chances[None if rules.wins_outright(dice) else tuple(sorted(choices))] += chance
    return dict(chances)


def risks(game: TenThousand, points: int, count: int) -> tuple[float, float]:
    """The chances that throwing `count` dice, with `points` at stake, busts and overshoots."""
    chances = outcomes(game.rules, count)
    room = (game.needed - points) // STEP
    over = sum(chance for choices, chance in chances.items() if choices and choices[0][0] > room)
    return chances.get((), 0.0), over if game.rules.exact else 0


def average(rules: Rules, count: int) -> tuple[float, float]:
    """The points of a throw's best keep, and the chance that it busts."""
    chances = outcomes(rules, count)
    steps = sum(chance * max(choices)[0] for choices, chance in chances.items() if choices)
    return steps * STEP, chances.get((), 0.0)
