"""The reroll games, solved for the most points a round."""

from functools import cache

from dice_game.games.game import FACES, Action, Dice, Move, all_throws
from dice_game.games.reroll.engine import Reroll
from dice_game.games.reroll.rules import Variant, points
from dice_game.strategy import Level


@cache
def hand_value(dice: Dice, rerolls: int) -> float:
    """What best play makes of a sorted hand, on average."""
    if not rerolls:
        return points(dice)
    return max(points(dice), *(reroll_value(dice, place, rerolls) for place in range(len(dice))))


def reroll_value(dice: Dice, place: int, rerolls: int) -> float:
    return _value_of_holding(tuple(sorted(dice[:place] + dice[place + 1 :])), rerolls)


@cache
def _value_of_holding(held: Dice, rerolls: int) -> float:
    return sum(hand_value(tuple(sorted((*held, face))), rerolls - 1) for face in FACES) / len(FACES)


def best_reroll(dice: Dice, rerolls: int) -> tuple[int, float]:
    """The die to reroll, and the points to expect. One at a time is never worse than several."""
    values = [reroll_value(dice, place, rerolls) for place in range(len(dice))]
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
    place, value = best_reroll(game.dice, (game.rerolls_left or 1) if level is Level.HARD else 1)
    return Move(Action.REROLL, places=(place,)) if value > points(game.dice) else Move(Action.PASS)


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
