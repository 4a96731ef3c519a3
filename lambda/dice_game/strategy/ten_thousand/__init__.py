"""How each level plays Ten Thousand."""

from dice_game.games.game import Move
from dice_game.games.ten_thousand.daily import Challenge
from dice_game.games.ten_thousand.engine import TenThousand
from dice_game.strategy import Level
from dice_game.strategy.ten_thousand import duel, habits, par, race


def choose(game: TenThousand, level: Level) -> Move:
    moves = game.legal_moves()
    if len(moves) == 1:
        return moves[0]
    if level is Level.HARD and isinstance(game, Challenge):
        return par.best_move(game)
    if level is Level.HARD:
        return duel.best_move(game) if duel.covers(game) else race.best_move(game)
    return habits.move(game, habits.EASY if level is Level.EASY else habits.NORMAL)
