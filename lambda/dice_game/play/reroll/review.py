"""Reviewing Three Dice and Five Dice. The solver is imported only by what needs it."""

from math import sqrt

from msgspec.structs import replace

from dice_game.dialog.table.journal import Journal, Verdict, every_throw
from dice_game.games.game import Action, Events, Move, Seat, Skipped
from dice_game.games.reroll.engine import Reroll
from dice_game.games.reroll.events import Checked, Rerolled
from dice_game.games.reroll.rules import Variant, points
from dice_game.strategy import Level

LUCK_NEEDS_JUDGING = True
_WIDTH = 3
_SPREAD_OF_A_ROUND = {3: 11, 5: 100}  # points, roughly, by the number of dice
_NEGLIGIBLE = 1e-6


def noted(journal: Journal, before: Reroll, events: Events) -> Journal:
    if any(isinstance(event, Skipped) for event in events):
        return replace(journal, skipped=journal.skipped + 1)
    move = next((event for event in events if isinstance(event, Rerolled | Checked)), None)
    if move is None or not before.rerolls_left:
        return journal
    if before.gap_on_last_turn is not None:  # it was for the lead, and not for points
        return replace(journal, unrated=journal.unrated + 1)
    rerolled = move.was if isinstance(move, Rerolled) else ()
    showing, rerolled_at = (every_throw().index(tuple(sorted(d))) for d in (before.dice, rerolled))
    return journal.noting(showing, before.rerolls_left, rerolled_at)


def most_unjudged(game: Reroll) -> int:
    return _WIDTH * 180


def judged(journal: Journal, game: Reroll) -> Journal:
    return journal.with_verdicts([_verdict(game.variant, *row) for row in journal.rows(_WIDTH)])


def _verdict(variant: Variant, showing: int, left: int, rerolled: int) -> Verdict | None:
    from dice_game.strategy import reroll as strategy

    dice, faces = every_throw()[showing], every_throw()[rerolled]
    game = Reroll(seats=(Seat(0),), variant=variant, dice=dice, rerolls_left=left)
    places = tuple(dice.index(face) + faces[:at].count(face) for at, face in enumerate(faces))
    made = Move(Action.REROLL, places=places) if places else Move(Action.PASS)
    better = strategy.choose(game, Level.HARD)
    cost = strategy.move_value(game, better) - strategy.move_value(game, made)
    return (
        Verdict(round(cost), dice, points(dice), left, made, better) if cost > _NEGLIGIBLE else None
    )


def luck(journal: Journal, game: Reroll) -> tuple[float, float]:
    """What was scored, with what the choices cost put back, against what best play averages."""
    from dice_game.strategy import reroll as strategy

    seat = game.seat(journal.seat)
    rounds, scored = seat.turns - journal.skipped, float(seat.total + journal.cost)
    if game.dice and game.current == seat:
        rounds += 1
        scored += strategy.hand_value(tuple(sorted(game.dice)), game.rerolls_left or 0)
    usual = rounds * strategy.round_average(game.variant)
    return scored - usual, _SPREAD_OF_A_ROUND[game.variant.dice] * sqrt(rounds)
