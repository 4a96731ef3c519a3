"""What one throw is worth, and which of its dice may be set aside."""

from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

from dice_game.games.game import Dice
from dice_game.games.ten_thousand.rules import DICE, SINGLES, TRIPLES, Rules


class Keep(NamedTuple):
    """Scoring dice, sorted, and their points."""

    points: int
    dice: Dice


def group_points(face: int, count: int) -> int:
    return TRIPLES[face] << (count - 3) if count >= 3 else SINGLES.get(face, 0) * count


def combination_points(dice: Dice, rules: Rules) -> int:
    """What six dice are worth as a straight, three pairs, or four of a kind and a pair."""
    shape = tuple(sorted(map(dice.count, set(dice))))
    worth = {(1,) * DICE: rules.straight, (2, 2, 2): rules.three_pairs, (2, 4): rules.four_and_pair}
    return worth.get(shape, 0)


@lru_cache(maxsize=2048)
def score(dice: Dice, rules: Rules) -> Keep:
    """The highest-scoring reading of the dice; between equals, the one that uses more of them."""
    groups = {face: group_points(face, dice.count(face)) for face in set(dice)}
    points = sum(groups.values())
    combination = combination_points(dice, rules)
    if combination and combination >= points:
        return Keep(combination, tuple(sorted(dice)))
    return Keep(points, tuple(sorted(face for face in dice if groups[face])))


@lru_cache(maxsize=2048)
def keeps(dice: Dice, rules: Rules) -> tuple[Keep, ...]:
    """Every way to set dice aside, best first. A bust has none."""
    best = score(dice, rules)
    if not rules.choosing:
        return (best,) if best.points else ()
    subsets = {part for size in range(len(best.dice)) for part in combinations(best.dice, size + 1)}
    choices = (keep for part in subsets if (keep := score(part, rules)).dice == part)
    return tuple(sorted(choices, key=lambda k: (k.points, len(k.dice), k.dice), reverse=True))
