"""What one throw is worth, and which of its dice may be set aside."""

from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

from dice_game.games.game import Dice, without
from dice_game.games.ten_thousand.rules import (
    DICE,
    SINGLES,
    STANDARD,
    TRIPLES,
    Rules,
    Sets,
)


class Keep(NamedTuple):
    """Scoring dice, sorted, and their points."""

    points: int
    dice: Dice


class Piece(NamedTuple):
    """Dice that score together: those of one face, or a combination."""

    points: int
    dice: Dice
    combination: str | None = None  # the id of its house rule


# The house rule of each combination that is known by how many dice show each face, fewest first.
COMBINATIONS = {
    (1,) * DICE: "straight",
    (2, 2, 2): "three_pairs",
    (2, 4): "four_and_pair",
    (3, 3): "two_triplets",
    (2, 3): "full_house",
}
COMBINATION_RULES = (*COMBINATIONS.values(), "short_straights", "no_score")


def group_points(face: int, count: int, rules: Rules = STANDARD) -> int:
    """What dice of one face are worth as one piece."""
    if count < 3:
        return SINGLES.get(face, 0) * count
    if count in rules.set_values:
        return rules.set_values[count]
    triple = rules.three_ones if face == 1 else TRIPLES[face]
    return triple * (count - 2) if rules.sets is Sets.ADD else triple << (count - 3)


def _as_combination(dice: Dice, rules: Rules) -> Piece:
    if dice in rules.short_straight_values:
        return Piece(rules.short_straight_values[dice], dice, "short_straights")
    rule = COMBINATIONS.get(tuple(sorted(map(dice.count, set(dice)))))
    return Piece(getattr(rules, rule) if rule else 0, dice, rule)


def pieces(dice: Dice, rules: Rules) -> tuple[Piece, ...]:
    """The highest-scoring split of the dice; between equals, the one that uses more of them."""
    dice = tuple(sorted(dice))
    # A combination takes five dice or six, so a split has at most one.
    parts = dict.fromkeys(part for size in (DICE, DICE - 1) for part in combinations(dice, size))
    splits = [
        (piece, *_by_face(without(dice, part), rules))
        for part in parts
        if (piece := _as_combination(part, rules)).points
    ]
    best = max([*splits, _by_face(dice, rules)], key=_merit)
    if not best and len(dice) == DICE and rules.no_score:
        return (Piece(rules.no_score, dice, "no_score"),)
    return best


def _by_face(dice: Dice, rules: Rules) -> tuple[Piece, ...]:
    return tuple(p for face in sorted(set(dice)) for p in _of_face(face, dice.count(face), rules))


def _of_face(face: int, count: int, rules: Rules) -> tuple[Piece, ...]:
    """A large set may be worth less than its parts, as four ones are under flat sets."""
    points = group_points(face, count, rules)
    whole = (Piece(points, (face,) * count),) if points else ()
    splits = (
        (*_of_face(face, size, rules), *_of_face(face, count - size, rules))
        for size in range(3, count)
    )
    return max([whole, *splits], key=_merit)


def _merit(split: tuple[Piece, ...]) -> tuple[int, int]:
    return sum(piece.points for piece in split), sum(len(piece.dice) for piece in split)


@lru_cache(maxsize=2048)
def score(dice: Dice, rules: Rules) -> Keep:
    found = pieces(dice, rules)
    return Keep(sum(p.points for p in found), tuple(sorted(face for p in found for face in p.dice)))


@lru_cache(maxsize=2048)
def keeps(dice: Dice, rules: Rules) -> tuple[Keep, ...]:
    """Every way to set dice aside, best first. A bust has none."""
    best = score(dice, rules)
    if not rules.choosing:
        return (best,) if best.points else ()
    subsets = {part for size in range(len(dice)) for part in combinations(sorted(dice), size + 1)}
    choices = (keep for part in subsets if (keep := score(part, rules)).dice == part)
    return tuple(sorted(choices, key=lambda k: (k.points, len(k.dice), k.dice), reverse=True))
