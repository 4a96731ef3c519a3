"""Reviewing Ten Thousand. Only judging may load a solver, so those imports are in functions."""

from math import sqrt

from msgspec.structs import astuple, replace

from dice_game.dialog.table.journal import Journal, Luck, Verdict, every_throw
from dice_game.games.game import Action, Dice, Events, Move, Seat
from dice_game.games.ten_thousand.daily import Challenge
from dice_game.games.ten_thousand.engine import TenThousand
from dice_game.games.ten_thousand.events import (
    Banked,
    Busted,
    Continued,
    Declined,
    Kept,
    Overshot,
    Rolled,
)
from dice_game.games.ten_thousand.rules import STEP
from dice_game.games.ten_thousand.scoring import score

LUCK_NEEDS_JUDGING = False
_WIDTH = 6
_SPREAD_OF_A_THROW = 380  # points, roughly
_NEGLIGIBLE = 1e-6


def noted(journal: Journal, before: TenThousand, events: Events) -> Journal:
    journal = replace(journal, luck=_luck_after(journal.luck, before, events))
    before, move = replace(before, held=()), _move_made(before, events)
    moves = _distinct_moves(before)
    if move not in moves or len(moves) < 2:
        return journal
    if before.finishing:  # the solver has only rough chances for a last round
        return replace(journal, unrated=journal.unrated + 1)
    return journal.noting(
        before.current.total // STEP,
        before.seats[1 - before.turn].total // STEP + 1 if before.is_duel else 0,
        before.carried // STEP,
        every_throw().index(before.dice),
        len(before.aside) * 6 + before.busts_running * 2 + before.is_in,
        moves.index(move),
    )


def _position(row: list[int], played: TenThousand) -> tuple[TenThousand, Move]:
    """As much of the game as the solvers look at."""
    own, rival, carried, throw, standing, move = row
    aside, busts, is_in = standing // 6, standing % 6 // 2, standing % 2
    game = type(played)(
        seats=(Seat(0, own * STEP), *([Seat(1, (rival - 1) * STEP)] if rival else [])),
        rules=played.rules,
        dice=every_throw()[throw],
        carried=carried * STEP,
        aside=(1,) * aside,
        got_in=(0,) * is_in,
        busts=(0,) * busts,
    )
    return game, _distinct_moves(game)[move]


def _distinct_moves(game: TenThousand) -> list[Move]:
    named = game.rules.choosing and game.dice
    return [move for move in game.legal_moves() if move.keep or not named]


def _move_made(before: TenThousand, events: Events) -> Move | None:
    """None for a skip. A report of a bust, or of more points, shows that the player rolled on."""
    keep = _kept(before, events) if before.rules.choosing else ()
    for event in events:
        match event:
            case Continued():
                return Move(Action.CONTINUE)
            case Declined():
                return Move(Action.FRESH)
            case Rolled() | Busted() | Overshot():
                return Move(Action.ROLL, keep)
            case Banked(_, points) if before.dice:
                passed = points == before.carried + before.choose(keep).points
                return Move(Action.PASS if passed else Action.ROLL, keep)
    return None


def _kept(before: TenThousand, events: Events) -> Dice:
    return next((event.dice for event in events if isinstance(event, Kept)), before.best.dice)


def _luck_after(luck: Luck, before: TenThousand, events: Events) -> Luck:
    fresh = any(isinstance(event, Declined) for event in events)
    stake = 0 if fresh else before.carried + score(_kept(before, events), before.rules).points
    match [event for event in events if isinstance(event, Rolled | Busted | Overshot)]:
        case [Rolled(_, dice)] | [Rolled(_, dice), Busted()]:
            count, gained = len(dice), score(dice, before.rules).points or -stake
        case [Busted()] if before.dice:  # reported, without its faces
            count, gained = before.in_hand, -stake
        case _:
            return luck
    throws, staked = list(luck.throws), list(luck.staked)
    throws[count - 1] += 1
    staked[count - 1] += stake
    return Luck(tuple(throws), tuple(staked), luck.gained + gained)


def most_unjudged(game: TenThousand) -> int:
    slow = game.rules.choosing and game.rules.exact  # each total needs a large plan of its own
    return _WIDTH * (15 if slow else 90)


def judged(journal: Journal, game: TenThousand) -> Journal:
    positions = (_position(row, game) for row in journal.rows(_WIDTH))
    return journal.with_verdicts([_verdict(*position) for position in positions])


def _verdict(game: TenThousand, made: Move) -> Verdict | None:
    from dice_game.strategy.ten_thousand import duel, par, race

    for_points = par if isinstance(game, Challenge) else race
    solver = duel if game.is_duel else for_points
    better = solver.best_move(game)
    if made == better:
        return None
    lost = duel.chance_lost if solver is duel else for_points.points_lost
    cost = lost(game, made) * (10_000 if solver is duel else 1)
    if solver is not duel and cost < _NEGLIGIBLE:
        return None
    keep = game.choose(made.keep)
    points, in_hand = game.carried + keep.points, game.in_hand_after(keep)
    return Verdict(round(cost), game.dice, points, in_hand, made, better, solver is duel)


def luck(journal: Journal, game: TenThousand) -> tuple[float, float]:
    from dice_game.strategy.ten_thousand.throws import average

    throws, staked, gained = astuple(journal.luck)
    usual = 0.0
    for count in range(1, game.rules.dice + 1):
        points, bust = average(game.rules, count)
        usual += throws[count - 1] * points - staked[count - 1] * bust
    return gained - usual, _SPREAD_OF_A_THROW * sqrt(sum(throws))
