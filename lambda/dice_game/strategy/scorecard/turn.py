"""Best play within one turn, given what each way of ending it is worth."""

from collections.abc import Callable, Iterable
from functools import cache
from itertools import combinations, combinations_with_replacement
from operator import itemgetter
from typing import Any

from dice_game.games.game import FACES, Dice
from dice_game.games.scorecard.rules import BOXES, DICE, THROWS, Box, Card, points

# Sorted dice that may be kept, the most first. Those with all five are the hands.
KEEPS = [
    dice
    for count in reversed(range(DICE + 1))
    for dice in combinations_with_replacement(FACES, count)
]
HANDS = [dice for dice in KEEPS if len(dice) == DICE]
INDEX = {dice: at for at, dice in enumerate(KEEPS)}
FIVE_ALIKE = [INDEX[(face,) * DICE] for face in FACES]

_Lookups = list[Callable[[list[float]], Any]]


def kept_from(hand: Dice) -> Iterable[Dice]:
    """Every choice of fewer than all five, the largest first."""
    return dict.fromkeys(
        kept for count in reversed(range(DICE)) for kept in combinations(hand, count)
    )


@cache
def scores() -> dict[Box, list[int]]:
    """For each hand, jokers aside."""
    return {box: [points(box, hand) for hand in HANDS] for box in BOXES}


@cache
def _lookups() -> tuple[_Lookups, _Lookups]:
    """For each keep short of five, the keeps with one more die; and for each hand, its keeps."""
    one_more: _Lookups = [
        itemgetter(*(INDEX[tuple(sorted((*kept, face)))] for face in FACES))
        for kept in KEEPS[len(HANDS) :]
    ]
    return one_more, [itemgetter(INDEX[h], *map(INDEX.__getitem__, kept_from(h))) for h in HANDS]


class Turn:
    """`worth` values a box by its points, and by whether five alike has earned 100 more."""

    def __init__(self, card: Card, worth: Callable[[Box, int, bool], float]) -> None:
        self._card, self._worth = card, worth
        by_box = []
        for box in card.open:
            by_points = {scored: worth(box, scored, False) for scored in set(scores()[box])}
            by_box.append(map(by_points.__getitem__, scores()[box]))
        hands = [*map(max, zip(*by_box, strict=True))]
        for at in FIVE_ALIKE:
            hands[at] = max(self.boxes(HANDS[at]).values())
        one_more, keeps_of = _lookups()
        self._keeps: list[list[float]] = [[]]  # by the throws left
        for _ in range(THROWS):
            values = [*hands]
            for following in one_more:  # the rest are thrown one at a time
                values.append(sum(following(values)) / len(FACES))
            self._keeps.append(values)
            hands = [max(keeps(values)) for keeps in keeps_of]

    def boxes(self, dice: Dice) -> dict[Box, float]:
        extra = self._card.earns_extra(dice)
        return {box: self._worth(box, n, extra) for box, n in self._card.choices(dice).items()}

    def keeping(self, kept: Dice, throws_left: int) -> float:
        """The worth of throwing all but these sorted dice."""
        return self._keeps[throws_left][INDEX[kept]]
