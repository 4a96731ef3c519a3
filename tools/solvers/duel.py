"""Solve the standard two-player game exactly."""

import numpy as np
from numba import njit
from numpy.typing import NDArray

from dice_game.games.ten_thousand.rules import DICE, STANDARD, STEP
from dice_game.strategy.ten_thousand import race, tables
from dice_game.strategy.ten_thousand.tables import GOAL
from dice_game.strategy.ten_thousand.throws import outcomes

PATH = tables.PATH
ENTRY = STANDARD.entry // STEP
TIE = 1e-12  # so that rounding, which may differ between processors, never decides a move

Floats = NDArray[np.float64]
Bytes = NDArray[np.uint8]


def scoring_throws() -> tuple[Floats, Floats]:
    """Rows of (dice thrown, steps scored, dice then in hand, chance); and outright wins by dice."""
    rows, wins = [], np.zeros(DICE + 1)
    for count in range(1, DICE + 1):
        chances = outcomes(STANDARD, count)
        wins[count] = chances.get(None, 0)
        rows += [(count, *choices[0], chance) for choices, chance in chances.items() if choices]
    return np.array(rows), wins


@njit()
def play_turn(
    own: int, rival: int, bust: float, rolls: Floats, choices: Bytes, throws: Floats, wins: Floats
) -> float:
    """Fill in one turn, given the value of busting. Returns the chance that it does bust."""
    need = GOAL - own
    best, busts = np.ones((need + 1, DICE + 1)), np.zeros((need + 1, DICE + 1))
    for steps in range(need - 1, -1, -1):
        best[steps], busts[steps] = wins + (1 - wins) * bust, 1 - wins
        for row in range(len(throws)):
            dice, after, left = (
                int(throws[row, 0]),
                steps + int(throws[row, 1]),
                int(throws[row, 2]),
            )
            if after <= need:
                best[steps, dice] += throws[row, 3] * (best[after, left] - bust)
                busts[steps, dice] += throws[row, 3] * (busts[after, left] - 1)
        rolls[own, rival, steps] = best[steps]
        choices[own, 0, steps, rival] = 0
        for dice in range(1, DICE):
            banked = -1.0
            if steps >= (1 if own else ENTRY):
                reply = rolls[rival, own + steps, 0, DICE]
                if rival and rival + steps < GOAL:
                    reply = max(reply, rolls[rival, own + steps, steps, dice])
                banked = 1 - reply
            if best[steps, dice] > banked + TIE:
                choices[own, 0, steps, rival] |= 1 << (dice - 1)
            else:
                best[steps, dice], busts[steps, dice] = banked, 0
    return float(busts[0, DICE])


@njit()
def solve(throws: Floats, wins: Floats) -> tuple[Floats, Bytes]:
    """Banking only raises the sum of the totals, so work from the highest sum down."""
    rolls = np.zeros((GOAL, GOAL, GOAL, DICE + 1))
    choices = np.zeros((GOAL, 2, GOAL, GOAL), dtype=np.uint8)
    for both in range(2 * GOAL - 2, -1, -1):
        for a in range(max(0, both - GOAL + 1), both // 2 + 1):
            b = both - a
            if 0 < a < ENTRY or 0 < b < ENTRY:
                continue
            # Each player's bust is the other's start. For fixed play that is linear, so Newton's
            # method lands on the fixed point as soon as the play stops changing.
            guess, change = 0.5, 1.0
            while abs(change) > TIE / 10:
                a_busts = play_turn(a, b, 1 - guess, rolls, choices, throws, wins)
                b_busts = play_turn(b, a, 1 - rolls[a, b, 0, DICE], rolls, choices, throws, wins)
                change = (rolls[b, a, 0, DICE] - guess) / (1 - a_busts * b_busts)
                guess += change
    for own in range(ENTRY, GOAL):
        for rival in range(GOAL):
            for steps in range(1, GOAL - own):
                for dice in range(1, DICE):
                    if rolls[own, rival, steps, dice] > rolls[own, rival, 0, DICE] + TIE:
                        choices[own, 1, steps, rival] |= 1 << (dice - 1)
    return rolls[:, :, 0, DICE].copy(), choices


def build() -> dict[str, bytes]:
    chances, choices = solve(*scoring_throws())
    alone = race.solve_alone(STANDARD, GOAL)
    print(f"The first of two players wins {chances[0, 0]:.4%}.")
    print(f"A lone player needs {alone[GOAL]:.4f} turns.")
    return {
        "chances": np.rint(chances * tables.CERTAIN).astype("<u2").tobytes(),
        "alone": np.round(alone, 6).astype("<f8").tobytes(),
        **{f"choices/{a}": choices[a, :, : GOAL - a].tobytes() for a in (0, *range(ENTRY, GOAL))},
    }
