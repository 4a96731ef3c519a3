"""What a turn writes in a box of a card, or why it cannot."""

from dice_game.games.game import FACES, Dice, Refusal
from dice_game.games.scorecard.events import Illegal
from dice_game.games.scorecard.rules import DICE, UPPER, Box, Card, Mark, can_hold


def by_dice(card: Card, box: Box, dice: Dice) -> Mark:
    require_five(dice)
    require_open(card, box)
    if box not in (choices := card.choices(dice)):
        own_box = UPPER[dice[0] - 1] in choices
        raise Refusal(Illegal.JOKER_GOES_UP if own_box else Illegal.JOKER_GOES_DOWN, dice[0])
    return Mark(box, choices[box], len(set(dice)) == 1, tuple(sorted(dice)))


def by_points(card: Card, box: Box, points: int) -> Mark:
    """Only an upper box can show that the dice were five alike."""
    require_open(card, box)
    if points not in can_hold(box):
        raise Refusal(Illegal.NOT_FOR_THAT_BOX, points, name=box)
    if 0 < points == DICE * box.face:
        return by_dice(card, box, (box.face,) * DICE)
    return Mark(box, points)


def require_five(dice: Dice) -> None:
    if len(dice) != DICE or not set(dice) <= set(FACES):
        raise Refusal(Illegal.FIVE_DICE_WANTED)


def require_open(card: Card, box: Box) -> None:
    if box in card.filled:
        raise Refusal(Illegal.BOX_FILLED, card.filled[box])
