from dataclasses import FrozenInstanceError, replace

import pytest

from dice_game.dialog.commands.moves import Roll
from dice_game.games.frozen import frozen


@frozen
class Point:
    across: int
    up: int = 0


@frozen
class Spot(Point):
    pass


def test_it_compares_hashes_and_shows_itself_as_a_frozen_dataclass_does():
    assert {Point(1), Point(1, 0), replace(Point(2), across=1)} == {Point(up=0, across=1)}
    assert Point(1) not in (Point(1, 1), Spot(1), (1, 0))
    assert repr(Spot(1)) == "Spot(across=1, up=0)"


@pytest.mark.parametrize("name", ["up", "other"])
def test_nothing_can_be_assigned(name):
    with pytest.raises(FrozenInstanceError):
        setattr(Point(1), name, 2)


def test_a_command_is_frozen_too():
    with pytest.raises(FrozenInstanceError):
        Roll().number = 3
