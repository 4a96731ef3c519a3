"""Solve Pig by value iteration: for two players' chance of winning, and for a lone one's turns."""

import numpy as np
from numpy.typing import NDArray

from dice_game.games.game import FACES
from dice_game.games.pig import QUICK_TARGET, TARGET
from dice_game.strategy import Level
from dice_game.strategy.pig import PASSES_ON, SCORING, solve_turn, table

PATH = table.PATH
SETTLED = 1e-13

Floats = NDArray[np.float64]


def solve_duel() -> Floats:
    """Each sweep plays a turn from every pair of totals, given the last sweep's chances."""
    chances = np.zeros((TARGET, TARGET))
    while True:
        banking = np.vstack([1 - chances.T, np.ones((TARGET + max(FACES), TARGET))])
        turn = [banking[points : points + TARGET] for points in range(TARGET + max(FACES))]
        for points in reversed(range(TARGET)):
            rolling = (banking[:TARGET] + sum(turn[points + face] for face in SCORING)) / len(FACES)
            turn[points] = np.maximum(rolling, turn[points]) if points else rolling
        if np.abs(turn[0] - chances).max() < SETTLED:
            return turn[0]
        chances = turn[0]


def solve_alone() -> list[float]:
    """From the target back. A bust leads to the same total, so each repeats until it settles."""
    turns: list[float] = [0]  # by the points needed
    for needed in range(1, TARGET + 1):
        turns.append(0)
        change = 1.0
        while abs(change) > SETTLED:
            turn = solve_turn(needed, lambda points: -1 - turns[-1 - points])
            change = -turn[0].rolling - turns[needed]
            turns[needed] += change
    return turns[:0:-1]


def passes_on(own: int, rival: int, chances: Floats) -> int:
    banking = [*(1 - chances[rival, own:]), 1]
    turn = solve_turn(TARGET - own, banking.__getitem__)
    return next(points for points, worth in enumerate(turn) if worth.passing > worth.rolling)


def points_a_turn(passing_on: int) -> float:
    turn = list(map(float, range(passing_on + max(FACES))))
    for points in reversed(range(passing_on)):
        turn[points] = sum(turn[points + face] for face in SCORING) / len(FACES)
    return turn[0]


def build() -> dict[str, bytes]:
    chances, quick = solve_duel(), TARGET - QUICK_TARGET
    passes = [passes_on(*totals, chances) for totals in ((0, 0), (0, 50), (50, 0))]
    for what, found, right in [
        ("the first of two players wins", f"{chances[0, 0]:.4%}", "53.0593%"),
        ("the first wins a quick game", f"{chances[quick, quick]:.4%}", "54.6151%"),
        ("the first wins against a head start of 20", f"{chances[0, 20]:.4%}", "38.0743%"),
        ("best play passes, level, 50 behind and 50 ahead, on", passes, [21, 29, 15]),
        ("normal's turn averages", f"{points_a_turn(PASSES_ON[Level.NORMAL]):.4f}", "8.1418"),
    ]:
        print(f"In Pig, {what} {found}.")
        if found != right:
            raise SystemExit(f"It should be {right}.")
    return {
        "chances": chances.astype("<f4").tobytes(),
        "alone": np.array(solve_alone(), "<f4").tobytes(),
    }
