"""From the dice that a player named to the places where they lie."""

from dataclasses import astuple

from dice_game.dialog.commands import Command
from dice_game.dialog.events import Problem
from dice_game.games.game import FACES, Dice, Forbidden, Refusal


def places_of(command: Command, dice: Dice) -> tuple[int, ...]:
    """Places count from 0. Of several dice with a face, the first not yet named is meant."""
    if not dice:
        raise Refusal(Forbidden.ROLL_FIRST)
    if command.unheard:
        raise Refusal(Problem.DICE_UNHEARD)
    places: set[int] = set()
    for face, count, place in map(astuple, sorted(command.picks, key=lambda p: p.face is not None)):
        if face is None and count is None:
            return tuple(range(len(dice)))
        if face is None:
            if place != -1 and not 1 <= place <= len(dice):
                raise Refusal(Problem.NO_SUCH_PLACE, len(dice))
            places.add(len(dice) - 1 if place == -1 else place - 1)
            continue
        if face not in FACES:
            raise Refusal(Problem.NO_SUCH_FACE, face)
        free = [at for at, shown in enumerate(dice) if shown == face and at not in places]
        if len(free) < (count or 1):
            raise Refusal(Forbidden.NOT_SHOWING, face, dice.count(face))
        places.update(free[:count])
    return tuple(sorted(places))
