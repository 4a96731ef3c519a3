"""Which boxes are worth a mention. This needs no solver, so it gives no hint away."""

from dice_game.games.game import Dice
from dice_game.games.scorecard.engine import Scorecard
from dice_game.games.scorecard.rules import DICE, FIXED, UPPER, USUAL, Box, longest_run


def best_boxes(game: Scorecard) -> dict[Box, int]:
    """The one with the most points, and the two that do best for their kind; by their points."""
    choices = game.choices
    for_its_kind = sorted(choices, key=lambda box: USUAL[box] - choices[box])
    best = dict.fromkeys([max(for_its_kind, key=choices.__getitem__), *for_its_kind[:2]])
    first, *others = sorted(best, key=lambda box: -choices[box])
    others = [box for box in others if choices[box]] or others  # a 0 only for want of a choice
    return {box: choices[box] for box in (first, *others)}


def made_hand(game: Scorecard) -> Box | None:
    """The best open box with a fixed score that the dice already make."""
    choices = game.choices
    return max((box for box in FIXED if choices.get(box)), key=FIXED.__getitem__, default=None)


def obvious_box(game: Scorecard) -> Box | None:
    """For a hand that another throw is unlikely to better."""
    if len(set(game.dice)) == 1:
        return next(iter(best_boxes(game)))
    return None if _is_one_short_of_a_straight(game) else made_hand(game)


def obvious_keep(game: Scorecard) -> Dice:
    """Four in a row, or three or four alike, if there is a box that wants them."""
    if obvious_box(game):
        return ()
    if _is_one_short_of_a_straight(game):
        return longest_run(game.dice)
    face = max(game.dice, key=game.dice.count)
    boxes = {UPPER[face - 1], Box.THREE_OF_A_KIND, Box.FOUR_OF_A_KIND, Box.FIVE_OF_A_KIND}
    is_wanted = game.dice.count(face) >= 3 and not boxes.isdisjoint(game.card.open)
    return (face,) * game.dice.count(face) if is_wanted else ()


def _is_one_short_of_a_straight(game: Scorecard) -> bool:
    return len(longest_run(game.dice)) == 4 and Box.LARGE_STRAIGHT in game.card.open


def worth_keeping(game: Scorecard) -> bool:
    """Whether throwing all five would give up a made hand, or dice that were kept."""
    three_alike = max(map(game.dice.count, game.dice)) >= 3
    return bool(made_hand(game) or three_alike or game.held)


def would_be_broken(game: Scorecard) -> bool:
    """Whether a made hand needs some die that is not held."""
    hand, held = made_hand(game), tuple(game.dice[place] for place in game.held)
    return bool(hand) and not (hand is Box.SMALL_STRAIGHT and len(longest_run(held)) == DICE - 1)
