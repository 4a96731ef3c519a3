"""Who sits at the table. Nothing here is in any language, but for the names that people gave."""

from typing import TypeVar

from dice_game.games.values import Value
from dice_game.strategy import Level


class StandIn(Value, tag="stand_in"):
    """Takes the place of a name. Each language has its words for it: "Player 2", or "Robot"."""

    number: int
    robot: bool = False


OwnName = str | StandIn


class Team(Value, tag="team"):
    """The name of a shared seat. It is called after its first member."""

    members: tuple[OwnName, ...]


Name = OwnName | Team
N = TypeVar("N", str, Name)
ROBOTS = tuple(StandIn(number, robot=True) for number in (1, 2, 3))
ROBOT = ROBOTS[0]


class Player(Value):
    id: int  # also the id of their seat in each game, unless they are on a team
    name: Name
    level: Level | None = None  # set for a computer player

    @property
    def nameless(self) -> bool:
        return isinstance(self.name, StandIn) and not self.name.robot


ANYONE = Player(0, StandIn(0))  # throws the dice in practice


def individuals(name: Name) -> tuple[Name, ...]:
    return name.members if isinstance(name, Team) else (name,)


def folded(name: N) -> N:
    """A name as it is compared."""
    return name.casefold() if isinstance(name, str) else name
