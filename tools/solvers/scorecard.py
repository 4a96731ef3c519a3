"""Solve Scorecard for points, working back from a full card."""

import numpy as np
from numba import njit
from numpy.typing import NDArray

from dice_game.games.game import FACES
from dice_game.games.scorecard.rules import (
    BONUS,
    BONUS_AT,
    BOXES,
    EXTRA,
    THROWS,
    UPPER,
    Box,
    points,
)
from dice_game.strategy.scorecard import table
from dice_game.strategy.scorecard.table import SCALE, UPPER_SETS, UPPER_TOTALS, member_name
from dice_game.strategy.scorecard.turn import HANDS, INDEX, KEEPS, kept_from, scores

PATH = table.PATH
BEST_AVERAGE = 254.5877  # as published for these rules
BOX_COUNT, UPPER_COUNT, FIVE = len(BOXES), len(UPPER), BOXES.index(Box.FIVE_OF_A_KIND)
FULL = 2**BOX_COUNT - 1
LOWER_BITS = FULL - (UPPER_SETS - 1)

Floats = NDArray[np.float64]
Ints = NDArray[np.int64]


@njit()
def best_box(
    values: Floats, filled: int, upper: int, fifty: int, scored: Ints, jokers: Ints, alike: int
) -> float:
    """For one hand. `alike` is its face if all five are the same, and otherwise 0."""
    allowed, extra = FULL & ~filled, 0
    if alike and filled >> FIVE & 1:
        scored, extra = jokers, EXTRA * fifty
        allowed = (allowed & 1 << alike - 1) or (allowed & LOWER_BITS) or allowed
    best = 0.0
    for box in range(BOX_COUNT):
        if allowed >> box & 1:
            reached = min(upper + scored[box], BONUS_AT) if box < UPPER_COUNT else upper
            gain = scored[box] + extra + (BONUS if upper < BONUS_AT <= reached else 0)
            holds_fifty = 1 if fifty or (box == FIVE and scored[box]) else 0
            best = max(best, gain + values[holds_fifty, filled | 1 << box, reached])
    return best


@njit()
def solve(
    reachable: Ints, scored: Ints, jokers: Ints, alike: Ints, one_more: Ints, keeps_of: Ints
) -> Floats:
    """By whether five of a kind holds 50, the boxes filled, and the upper total."""
    values, hands = np.zeros((2, FULL + 1, UPPER_TOTALS)), len(scored)
    keeps, best = np.zeros(hands + len(one_more)), np.zeros(hands)
    for filled in range(FULL - 1, -1, -1):
        for fifty in range(1 + (filled >> FIVE & 1)):
            for upper in range(UPPER_TOTALS):
                if not reachable[filled % UPPER_SETS, upper]:
                    continue
                for hand in range(hands):
                    best[hand] = best_box(
                        values, filled, upper, fifty, scored[hand], jokers[hand], alike[hand]
                    )
                for _ in range(THROWS):
                    throw_once(best, keeps, one_more, keeps_of)
                values[fifty, filled, upper] = keeps[-1]
    return values


@njit()
def throw_once(best: Floats, keeps: Floats, one_more: Ints, keeps_of: Ints) -> None:
    """From each hand's value, that of each keep before a throw; and so of each hand before it."""
    keeps[: len(best)] = best
    for at in range(len(one_more)):
        total = 0.0
        for face in range(one_more.shape[1]):
            total += keeps[one_more[at, face]]
        keeps[len(best) + at] = total / one_more.shape[1]
    for hand in range(len(best)):
        for at in range(keeps_of.shape[1]):
            best[hand] = max(best[hand], keeps[keeps_of[hand, at]])


def reachable_totals() -> Ints:
    """For each set of upper boxes, the totals they can hold. The rest stay 0, and pack well."""
    reachable = np.zeros((UPPER_SETS, UPPER_TOTALS), np.int64)
    for filled in range(UPPER_SETS):
        totals = {0}
        for face in (face for face in FACES if filled >> face - 1 & 1):
            totals = {min(total + face * n, BONUS_AT) for total in totals for n in range(6)}
        reachable[filled, sorted(totals)] = 1
    return reachable


def build() -> dict[str, bytes]:
    keeps_of = [[INDEX[kept] for kept in kept_from(hand)] for hand in HANDS]
    widest = max(map(len, keeps_of))
    values = solve(
        reachable_totals(),
        np.array([*zip(*scores().values(), strict=True)]),
        np.array([[points(box, hand, joker=True) for box in BOXES] for hand in HANDS]),
        np.array([hand[0] if len(set(hand)) == 1 else 0 for hand in HANDS]),
        np.array([[INDEX[tuple(sorted((*k, f)))] for f in FACES] for k in KEEPS[len(HANDS) :]]),
        np.array([row + row[-1:] * (widest - len(row)) for row in keeps_of]),
    )
    print(f"Best play in Scorecard averages {values[0, 0, 0]:.4f}.")
    if round(values[0, 0, 0], 4) != BEST_AVERAGE:
        raise SystemExit(f"It should be {BEST_AVERAGE}.")
    # Many values lie exactly between two steps. The nudge rounds them alike on every processor.
    rounded = np.floor(values * SCALE + 0.5 + 1e-7).astype("<u2")
    return {
        member_name(filled, bool(fifty)): rounded[fifty, filled : filled + UPPER_SETS].tobytes()
        for filled in range(0, FULL, UPPER_SETS)
        for fifty in range(1 + (filled >> FIVE & 1))
    }
