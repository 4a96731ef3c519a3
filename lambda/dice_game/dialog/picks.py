"""From the dice that a player named to the places where they lie."""

from collections.abc import Iterable

from dice_game.dialog.parsing import Pick, Picks, Unheard
from dice_game.dialog.refusals import Reason
from dice_game.games.game import FACES, Dice, Forbidden, Refusal

_MOST_DICE = 6


def places_of(picks: Picks, dice: Dice, *, keeping: bool = False) -> tuple[int, ...]:
    """Places count from 0. Of several dice with a face, the first not yet named is meant.

    "The highest" is one die to reroll, but every such die to keep.
    """
    if not dice:
        raise Refusal(Forbidden.ROLL_FIRST)
    if isinstance(picks, Unheard):
        raise Refusal(Reason.DICE_UNHEARD)
    places: set[int] = set()
    for pick in sorted(picks, key=lambda pick: pick.place is None):
        if pick.rank:
            pick = Pick(max(dice) if pick.rank > 0 else min(dice), None if keeping else 1)
        places.update(_places(pick, dice, places))
    return tuple(sorted(places))


def faces_of(picks: Picks, showing: Dice) -> Dice:
    """Dice that are only being asked about need not be showing."""
    if isinstance(picks, Unheard):
        raise Refusal(Reason.DICE_UNHEARD)
    named = [(pick.face, pick.count) for pick in picks if pick.face is not None]
    faces = [face for face, count in named for _ in range(count or showing.count(face) or 1)]
    if any(pick.face is None for pick in picks):
        faces = [showing[place] for place in places_of(picks, showing)]
    if wrong := [face for face in faces if face not in FACES]:
        raise Refusal(Reason.NO_SUCH_FACE, wrong[0])
    if len(faces) > _MOST_DICE:
        raise Refusal(Reason.TOO_MANY_DICE, _MOST_DICE)
    return tuple(sorted(faces))


def faces_named(picks: Picks, *counts: int) -> Dice:
    """A whole throw, which should have one of those counts. Each die must be named by its face."""
    if isinstance(picks, Unheard) or any(None in (pick.face, pick.count) for pick in picks):
        raise Refusal(Reason.DICE_UNHEARD)
    faces, ones = faces_of(picks, ()), tuple(1 for pick in picks if pick.after_one)
    return ones + faces if len(faces) not in counts and len(ones + faces) in counts else faces


def picks_at(places: Iterable[int]) -> tuple[Pick, ...]:
    return tuple(Pick(place=place + 1) for place in places)


def _places(pick: Pick, dice: Dice, taken: set[int]) -> list[int]:
    face, everywhere = pick.face, list(range(len(dice)))
    if pick.place is not None:
        if pick.place != -1 and not 1 <= pick.place <= len(dice):
            raise Refusal(Reason.NO_SUCH_PLACE, len(dice))
        return [everywhere[-1] if pick.place == -1 else pick.place - 1]
    if face is None and pick.count is None:
        return everywhere
    if face is None:
        matching = [at for at in everywhere if dice.count(dice[at]) == pick.count]
        if len(matching) != pick.count:
            raise Refusal(Reason.DICE_UNHEARD)
        return matching
    if face not in FACES:
        raise Refusal(Reason.NO_SUCH_FACE, face)
    free = [at for at in everywhere if dice[at] == face and at not in taken]
    if len(free) < (pick.count or 1):
        raise Refusal(Forbidden.NOT_SHOWING, face, dice.count(face))
    return free[: pick.count]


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
