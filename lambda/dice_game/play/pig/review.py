"""Reviewing Pig. Only judging may load the solver, so that import is in a function."""

from math import sqrt

from msgspec.structs import replace

from dice_game.dialog.table.journal import Journal, Luck, Verdict
from dice_game.games.game import FACES, Action, Events, Move, Seat, Skipped
from dice_game.games.pig import BUST, Pig, PigThrew

LUCK_NEEDS_JUDGING = False
_WIDTH = 4
_POINTS_A_TURN = 8  # roughly
_SPREAD_OF_A_THROW = 5  # points, roughly


def noted(journal: Journal, before: Pig, events: Events) -> Journal:
    threw = next((event for event in events if isinstance(event, PigThrew)), None)
    if threw:
        was, stake = journal.luck, before.points
        gained = was.gained + threw.points - stake
        journal = replace(
            journal, luck=Luck((was.throws[0] + 1,), (was.staked[0] + stake,), gained)
        )
    if not before.dice or any(isinstance(event, Skipped) for event in events):
        return journal
    if before.round == before.limit:  # it was not for the target
        return replace(journal, unrated=journal.unrated + 1)
    rival = max((seat.total + 1 for seat in before.seats if seat is not before.current), default=0)
    return journal.noting(before.current.total, rival, before.points, bool(threw))


def most_unjudged(game: Pig) -> int:
    return _WIDTH * 90


def judged(journal: Journal, game: Pig) -> Journal:
    return journal.with_verdicts([_verdict(game.goal, *row) for row in journal.rows(_WIDTH)])


def _verdict(goal: int, own: int, rival: int, points: int, rolled: int) -> Verdict | None:
    """`rival` is one more than the leading rival's total, or 0 if there is none."""
    from dice_game.strategy.pig import Position, worth

    seats = (Seat(0, own), *([Seat(1, rival - 1)] if rival else []))
    moves = worth(Position.of(Pig(seats=seats, goal=goal, points=points)))
    made = Action.ROLL if rolled else Action.PASS
    if made is moves.best:
        return None
    cost = abs(moves.rolling - moves.passing) * (10_000 if rival else _POINTS_A_TURN)
    return Verdict(round(cost), (), points, 1, Move(made), Move(moves.best), bool(rival))


def luck(journal: Journal, game: Pig) -> tuple[float, float]:
    """On average, a throw adds its share of the other faces, and loses a sixth of the stake."""
    throws, staked = journal.luck.throws[0], journal.luck.staked[0]
    usual = (throws * (sum(FACES) - BUST) - staked) / len(FACES)
    return journal.luck.gained - usual, _SPREAD_OF_A_THROW * sqrt(throws)
