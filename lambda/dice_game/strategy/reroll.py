"""The reroll games, solved for the most points a round."""

from functools import lru_cache

from dice_game.games.game import FACES, Action, Dice, Move, all_throws
from dice_game.games.reroll.engine import Reroll
from dice_game.games.reroll.rules import Variant, points
from dice_game.strategy import Level

_KEPT = 6000  # values: those of a few whole solutions


def _worth(dice: Dice, gap: int | None) -> float:
    """Its points; or, on the turn that decides a game, 1 if it wins and a half if it ties."""
    if gap is None:
        return points(dice)
    return 0.5 if points(dice) == gap else float(points(dice) > gap)


@lru_cache(maxsize=_KEPT)
def hand_value(dice: Dice, rerolls: int, gap: int | None = None) -> float:
    """What best play makes of a sorted hand, on average."""
    places = range(len(dice) if rerolls else 0)
    return max([_worth(dice, gap), *(reroll_value(dice, at, rerolls, gap) for at in places)])


def reroll_value(dice: Dice, place: int, rerolls: int, gap: int | None = None) -> float:
    return _value_of_holding(tuple(sorted(dice[:place] + dice[place + 1 :])), rerolls, gap)


@lru_cache(maxsize=_KEPT)
def _value_of_holding(held: Dice, rerolls: int, gap: int | None) -> float:
    hands = (tuple(sorted((*held, face))) for face in FACES)
    return sum(hand_value(hand, rerolls - 1, gap) for hand in hands) / len(FACES)


def best_reroll(dice: Dice, rerolls: int, gap: int | None = None) -> tuple[int, float]:
    """The die to reroll, and the worth to expect. One at a time is never worse than several."""
    values = [reroll_value(dice, place, rerolls, gap) for place in range(len(dice))]
    return values.index(max(values)), max(values)


def chance_of_improving(dice: Dice, place: int) -> float:
    after = ((*dice[:place], face, *dice[place + 1 :]) for face in FACES)
    return sum(points(hand) > points(dice) for hand in after) / len(FACES)


def choose(game: Reroll, level: Level) -> Move:
    """Hard plans all its rerolls, normal looks one ahead, and easy takes only its first."""
    if not game.dice:
        return Move(Action.ROLL)
    if level is Level.EASY and game.rerolls_left != game.variant.rerolls:
        return Move(Action.PASS)
    ahead, gap = (game.rerolls_left or 1) if level is Level.HARD else 1, game.gap_on_last_turn
    place, value = best_reroll(game.dice, ahead, gap)
    if gap is not None and not value:  # no lead is in sight, so it may as well play for points
        gap, (place, value) = None, best_reroll(game.dice, ahead)
    better = value > _worth(game.dice, gap)
    return Move(Action.REROLL, places=(place,)) if better else Move(Action.PASS)


def move_value(game: Reroll, move: Move) -> float:
    """The points to expect from this round, with best play after the move."""
    if move.action is Action.PASS:
        return points(game.dice)
    held = [face for place, face in enumerate(game.dice) if place not in move.places]
    left = (game.rerolls_left or 0) - len(move.places)
    throws = all_throws(len(move.places))
    return sum(chance * hand_value(tuple(sorted((*held, *new))), left) for new, chance in throws)


def round_average(variant: Variant) -> float:
    rerolls = variant.rerolls or 0
    return sum(chance * hand_value(dice, rerolls) for dice, chance in all_throws(variant.dice))
