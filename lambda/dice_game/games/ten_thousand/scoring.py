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


class Piece(NamedTuple):
    """Dice that score together: those of one face, or a combination."""

    points: int
    dice: Dice
    combination: str | None = None  # the id of its house rule


# Each combination's house rule, by how many dice show each face, fewest first.
COMBINATIONS = {(1,) * DICE: "straight", (2, 2, 2): "three_pairs", (2, 4): "four_and_pair"}


def group_points(face: int, count: int) -> int:
    return TRIPLES[face] << (count - 3) if count >= 3 else SINGLES.get(face, 0) * count


def combination_points(dice: Dice, rules: Rules) -> int:
    """What the dice are worth as one combination."""
    return _as_combination(dice, rules).points


def _as_combination(dice: Dice, rules: Rules) -> Piece:
    rule = COMBINATIONS.get(tuple(sorted(map(dice.count, set(dice)))))
    return Piece(getattr(rules, rule) if rule else 0, tuple(sorted(dice)), rule)


def pieces(dice: Dice, rules: Rules) -> tuple[Piece, ...]:
    """The highest-scoring reading of the dice; between equals, the one that uses more of them."""
    groups = [
        Piece(points, (face,) * dice.count(face))
        for face in sorted(set(dice))
        if (points := group_points(face, dice.count(face)))
    ]
    combination = _as_combination(dice, rules)
    if combination.points and combination.points >= sum(group.points for group in groups):
        return (combination,)
    return tuple(groups)


@lru_cache(maxsize=2048)
def score(dice: Dice, rules: Rules) -> Keep:
    found = pieces(dice, rules)
    return Keep(sum(p.points for p in found), tuple(face for p in found for face in p.dice))


@lru_cache(maxsize=2048)
def keeps(dice: Dice, rules: Rules) -> tuple[Keep, ...]:
    """Every way to set dice aside, best first. A bust has none."""
    best = score(dice, rules)
    if not rules.choosing:
        return (best,) if best.points else ()
    subsets = {part for size in range(len(best.dice)) for part in combinations(best.dice, size + 1)}
    choices = (keep for part in subsets if (keep := score(part, rules)).dice == part)
    return tuple(sorted(choices, key=lambda k: (k.points, len(k.dice), k.dice), reverse=True))
