"""Best play in Pig. The table values the start of each turn, and the turn is solved from that.

A quick game is the end of a full one, so every total here is moved up to a target of 100.
"""

from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from dice_game.games.game import FACES, Action, Move
from dice_game.games.pig import BUST, TARGET, Pig
from dice_game.strategy import Level
from dice_game.strategy.pig import table

PASSES_ON = {Level.EASY: 10, Level.NORMAL: 20}
SCORING = [face for face in FACES if face != BUST]


class Position(NamedTuple):
    own: int
    rival: int | None  # the leading one, or None for someone who plays alone
    points: int

    @classmethod
    def of(cls, game: Pig) -> "Position":
        start = TARGET - game.target
        rivals = [start + seat.total for seat in game.seats if seat is not game.current]
        return cls(start + game.current.total, max(rivals, default=None), game.points)


class Worth(NamedTuple):
    """Of each move: the chance of winning; or, alone, minus the turns that are then needed."""

    rolling: float
    passing: float

    @property
    def best(self) -> Action:
        return Action.ROLL if self.rolling > self.passing else Action.PASS


def solve_turn(needed: int, banking: Callable[[int], float]) -> list[Worth]:
    """By the turn's points. `banking` values a turn that ends with so many, and a bust is 0."""
    won = Worth(banking(needed), banking(needed))
    turn = [won] * (needed + max(FACES))
    for points in reversed(range(needed)):
        rolling = banking(0) + sum(max(turn[points + face]) for face in SCORING)
        turn[points] = Worth(rolling / len(FACES), banking(points))
    return turn


@lru_cache(maxsize=50)
def _turn(own: int, rival: int | None) -> list[Worth]:
    def banking(points: int) -> float:
        if rival is None:
            return -1 - table.turns_alone(own + points)
        return 1 - table.chance_at_start(rival, own + points) if own + points < TARGET else 1

    return solve_turn(TARGET - own, banking)


def worth(at: Position) -> Worth:
    return _turn(at.own, at.rival)[min(at.points, TARGET - at.own)]


def chance_to_win(game: Pig) -> float:
    """If both of two players play their best from here."""
    return max(worth(Position.of(game)))


def choose(game: Pig, level: Level) -> Move:
    """In the last round of a limit, only the lead is worth banking."""
    at = Position.of(game)
    if not game.dice or (game.last_turns and at.own + at.points <= (at.rival or 0)):
        return Move(Action.ROLL)
    if game.gap_on_last_turn is not None:
        return Move(Action.PASS)
    if level is Level.HARD:
        return Move(worth(at).best)
    return Move(Action.PASS if game.points >= PASSES_ON[level] else Action.ROLL)
