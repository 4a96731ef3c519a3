"""Which dice are gold, and what a tap on each one would choose."""

from dice_game.dialog.families.picks import picks_at
from dice_game.dialog.families.ten_thousand import Choose
from dice_game.games.game import Dice
from dice_game.games.ten_thousand.engine import TenThousand


def tap_on(game: TenThousand, chosen: tuple[int, ...], place: int) -> Choose | None:
    """Each tap leads to a legal choice: one four of three takes the other two with it."""
    if len(game.choices) < 2:
        return None
    dropping = place in chosen
    wanted = set(chosen) ^ {place}
    order = sorted(range(len(game.dice)), key=lambda at: (at not in wanted, at == place))
    for keep in sorted(game.choices, key=lambda k: len(k.dice), reverse=dropping):
        places = places_with(game.dice, keep.dice, order)
        if wanted.issuperset(places) if dropping else wanted.issubset(places):
            return Choose(picks_at(places))
    return Choose() if dropping else None


def places_with(dice: Dice, faces: Dice, order: list[int] | None = None) -> tuple[int, ...]:
    """Where these faces lie, taking equal dice in the given order."""
    free = order or range(len(dice))
    return tuple(
        sorted(
            place
            for face in set(faces)
            for place in [at for at in free if dice[at] == face][: faces.count(face)]
        )
    )
