"""Best play within one turn under any rules, given what each way of ending it is worth."""

from array import array
from collections.abc import Callable
from functools import lru_cache
from math import inf
from operator import itemgetter
from typing import Any

from dice_game.games.ten_thousand.rules import DICE, STEP, Rules
from dice_game.strategy.ten_thousand.throws import outcomes

_ROW = DICE + 1  # positions lie in one flat list, at steps * _ROW + dice in hand

_Lookups = list[tuple[float, Callable[[list[float]], Any]]]


@lru_cache(maxsize=4)
def _lookups(rules: Rules) -> list[tuple[int, float, float, _Lookups]]:
    """For each number of dice: the chances to bust and to win, and where other throws can lead.

    An itemgetter reads a throw's choices at C speed, which is what lets Lambda solve a turn while
    the player waits. It is given the first choice twice, so that it always returns a tuple.
    """
    table = []
    for count in range(1, rules.dice + 1):
        chances = outcomes(rules, count)
        scoring: _Lookups = [
            (chance, itemgetter(*(steps * _ROW + left for steps, left in (*choices, choices[0]))))
            for choices, chance in chances.items()
            if choices
        ]
        table.append((count, chances.get((), 0.0), chances.get(None, 0.0), scoring))
    return table


@lru_cache(maxsize=4)
def _largest_throw(rules: Rules) -> int:
    throws = (choices for count in range(rules.dice) for choices in outcomes(rules, count + 1))
    return max(max(choices)[0] for choices in throws if choices)


class Turn:
    """The value of rolling at each turn score in `span`. Past the span, the player banks."""

    def __init__(
        self,
        rules: Rules,
        span: range,
        bank: Callable[[int], float],
        *,
        bust: float,
        win: float,
        entry: int = 0,
        exact: float = inf,
    ) -> None:
        self.bank = bank
        self._start, largest = span.start, _largest_throw(rules)
        size = int(min(span.stop, exact)) - span.start
        reach = int(min(size + largest, exact - span.start))
        # Rolling on is never worse than a bust, so an overshoot is only chosen when it is forced.
        best = [bust] * (size + largest) * _ROW
        for row in range(size, reach):
            best[row * _ROW : (row + 1) * _ROW] = [bank(span.start + row)] * _ROW
        if span.start + reach == exact:
            best[reach * _ROW : (reach + 1) * _ROW] = [win] * _ROW
        self._rolls = array("d", [0.0]) * (size * _ROW)
        lookups, least = _lookups(rules), max(entry, rules.smallest_bank // STEP, 1)
        for row in reversed(range(size)):
            steps = span.start + row
            banked = bank(steps) if steps >= least else -inf
            ahead = best[row * _ROW : (row + largest + 1) * _ROW]
            for count, busts, wins, scoring in lookups:
                value = busts * bust + wins * win + sum([p * max(at(ahead)) for p, at in scoring])
                may_pass = count < rules.dice or rules.hot_dice_may_pass
                self._rolls[row * _ROW + count] = value
                best[row * _ROW + count] = max(value, banked) if may_pass else value

    def roll(self, steps: int, dice: int) -> float:
        return self._rolls[(steps - self._start) * _ROW + dice]
