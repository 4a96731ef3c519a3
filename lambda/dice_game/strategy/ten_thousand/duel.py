"""Perfect play in the standard two-player game, and the chance of winning it."""

from collections import defaultdict
from heapq import heappop, heappush

from dice_game.games.game import Action, Move
from dice_game.games.ten_thousand.engine import TenThousand
from dice_game.games.ten_thousand.rules import DICE, STANDARD, STEP
from dice_game.strategy.ten_thousand import tables
from dice_game.strategy.ten_thousand.throws import outcomes

# A line less likely than this is scored as if banked. That moves the answer by under one point in
# a hundred, and keeps an endless chain of offers to a few hundredths of a second.
_NEGLIGIBLE = 2e-4
# A review prices many slips at once. Each is a difference, in which most of the error cancels.
_NEGLIGIBLE_IN_A_SLIP = 1e-3

_Position = tuple[int, int, int, int]  # the mover's total, the rival's, turn steps, dice in hand


def covers(game: TenThousand) -> bool:
    return game.is_duel


def best_move(game: TenThousand) -> Move:
    if game.offered:
        return Move(Action.CONTINUE if tables.continues(*_position(game)) else Action.FRESH)
    passes = game.allows(Action.PASS) and not tables.rolls_on(*_position(game))
    return Move(Action.PASS if passes else Action.ROLL)


def chance_to_win(game: TenThousand) -> float:
    """Follow best play, through any chain of offers, until each line reaches a fresh turn."""
    return chance_after(game, best_move(game))


def chance_after(game: TenThousand, move: Move, negligible: float = _NEGLIGIBLE) -> float:
    """For the player who makes this move, with best play from then on."""
    own, rival, steps, _ = position = _position(game)
    if move.action is Action.FRESH or not steps:
        return tables.chance_at_start(own, rival)
    lines = _Lines()
    (lines.bank if move.action is Action.PASS else lines.roll)(position, 1, mine=True)
    return lines.play_out(negligible)


def chance_lost(game: TenThousand, move: Move) -> float:
    """Against the best move."""
    best = best_move(game)
    if move == best:
        return 0
    could, did = (chance_after(game, made, _NEGLIGIBLE_IN_A_SLIP) for made in (best, move))
    return max(could - did, 0)


def _position(game: TenThousand) -> _Position:
    rival = game.seats[1 - game.turn]
    return game.current.total // STEP, rival.total // STEP, game.turn_points // STEP, game.in_hand


class _Lines:
    """Positions awaiting a throw. Points only rise, so taking the lowest first merges lines."""

    def __init__(self) -> None:
        self._won = 0.0
        self._chances: dict[tuple[_Position, bool], float] = defaultdict(float)
        self._queue: list[tuple[int, int, _Position, bool]] = []

    def roll(self, position: _Position, chance: float, *, mine: bool) -> None:
        if (position, mine) not in self._chances:
            heappush(self._queue, (position[0] + position[1], position[2], position, mine))
        self._chances[position, mine] += chance

    def decide(self, position: _Position, chance: float, *, mine: bool) -> None:
        rolls = position[3] == DICE or tables.rolls_on(*position)
        (self.roll if rolls else self.bank)(position, chance, mine=mine)

    def bank(self, position: _Position, chance: float, *, mine: bool) -> None:
        own, rival, steps, dice = position
        if tables.continues(rival, own + steps, steps, dice):
            self.roll((rival, own + steps, steps, dice), chance, mine=not mine)
        else:
            self._settle(1 - tables.chance_at_start(rival, own + steps), chance, mine=mine)

    def play_out(self, negligible: float) -> float:
        while self._queue:
            _, _, position, mine = heappop(self._queue)
            own, rival, steps, dice = position
            reached = self._chances.pop((position, mine))
            if reached < negligible:
                self._settle(1 - tables.chance_at_start(rival, own + steps), reached, mine=mine)
                continue
            after_bust = 1 - tables.chance_at_start(rival, own)
            for choices, chance in outcomes(STANDARD, dice).items():
                scored, left = choices[0] if choices else (0, 0)
                if choices is None or own + steps + scored == tables.GOAL:
                    self._settle(1, reached * chance, mine=mine)
                elif not scored or own + steps + scored > tables.GOAL:
                    self._settle(after_bust, reached * chance, mine=mine)
                else:
                    self.decide((own, rival, steps + scored, left), reached * chance, mine=mine)
        return self._won

    def _settle(self, mover_wins: float, chance: float, *, mine: bool) -> None:
        self._won += chance * (mover_wins if mine else 1 - mover_wins)
