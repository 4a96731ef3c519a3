"""The computer player's strength: seeded games through the engine, with the seats rotating."""

import argparse
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from math import sqrt
from random import Random
from statistics import fmean, stdev
from typing import Any, NamedTuple

from dice_game.games.game import FACES, Game, Move, Seat
from dice_game.games.scorecard.engine import Scorecard
from dice_game.games.ten_thousand.engine import TenThousand
from dice_game.games.ten_thousand.rules import CLASSIC, FARKLE, ZILCH
from dice_game.play import BLANK_TABLE, GAME_TYPES
from dice_game.strategy import Level, scorecard, ten_thousand
from dice_game.strategy.ten_thousand import habits
from tools.bench import conclude

YARDSTICK, THREE_HUNDRED = "300-point", habits.Habit(passes_at=300)
GAMES: dict[str, tuple[Callable[..., Game], Callable[[Any, Level], Move]]] = {
    "standard": (TenThousand, ten_thousand.choose),
    "classic": (partial(TenThousand, rules=CLASSIC), ten_thousand.choose),
    "farkle": (partial(TenThousand, rules=FARKLE), ten_thousand.choose),
    "zilch": (partial(TenThousand, rules=ZILCH), ten_thousand.choose),
    **{
        id.replace("_", " "): (partial(each.new_game, table=BLANK_TABLE), each.robot_move)
        for id, each in GAME_TYPES.items()
        if each.has_robot and id not in ("ten_thousand", "scorecard")
    },
}


class Pairing(NamedTuple):
    game: str
    player: str
    rival: str
    seats: int = 2
    least: float | None = None  # otherwise the whole interval must be above an even share


PAIRINGS = [
    Pairing("standard", Level.HARD, YARDSTICK, least=0.71),
    Pairing("standard", Level.HARD, YARDSTICK, seats=4),
    Pairing("classic", Level.HARD, YARDSTICK),
    Pairing("farkle", Level.HARD, YARDSTICK, least=0.65),
    Pairing("zilch", Level.HARD, YARDSTICK, least=0.65),
    *(Pairing(game, Level.HARD, Level.NORMAL) for game in GAMES),
    *(Pairing(game, Level.NORMAL, Level.EASY) for game in GAMES),
]


def card_total(level: Level, seed: int) -> int:
    random, game = Random(seed), Scorecard(seats=(Seat(0),))
    while not game.winners:
        game, _ = game.apply(scorecard.choose(game, level), lambda n: random.choices(FACES, k=n))
    return game.top_total


def card_means(games: int, pool: ProcessPoolExecutor) -> dict[str, bool]:
    """Hard must be within three standard errors of the optimum, and the others well under it."""
    results = {}
    for level in Level:
        totals = list(pool.map(partial(card_total, level), range(games), chunksize=250))
        mean, error = fmean(totals), stdev(totals) / sqrt(games)
        line = (
            f"scorecard, alone: {level} averages {mean:.2f}, with a standard error of {error:.2f}"
        )
        results[line] = (abs(mean - scorecard.average()) <= 3 * error) == (level is Level.HARD)
    return results


def share_of_win(pairing: Pairing, seed: int) -> float:
    new_game, choose = GAMES[pairing.game]
    random, seat = Random(seed), seed % pairing.seats
    game: Any = new_game(seats=tuple(map(Seat, range(pairing.seats))))
    while not game.winners:
        who = pairing.player if game.turn == seat else pairing.rival
        by_habit = who == YARDSTICK
        move = habits.move(game, THREE_HUNDRED) if by_habit else choose(game, Level(who))
        game, _ = game.apply(move, lambda count: random.choices(FACES, k=count))
    return (seat in game.winners) / len(game.winners)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=20_000, help="for each pairing")
    every = [*GAMES, "scorecard"]
    parser.add_argument("--only", nargs="+", choices=every, default=every, help="these games")
    options, results = parser.parse_args(), {}
    games = options.games
    with ProcessPoolExecutor() as pool:
        for pairing in (p for p in PAIRINGS if p.game in options.only):
            shares = list(pool.map(partial(share_of_win, pairing), range(games), chunksize=250))
            mean, margin = fmean(shares), 1.96 * stdev(shares) / sqrt(games)
            line = (
                f"{pairing.game}, {pairing.seats} seats: {pairing.player} wins "
                f"{100 * mean:.2f}% ± {100 * margin:.2f} against {pairing.rival}"
            )
            results[line] = mean - margin > (pairing.least or 1 / pairing.seats)
            print(".", end="", flush=True)
        if "scorecard" in options.only:
            results |= card_means(games, pool)
    conclude(results)


if __name__ == "__main__":
    main()
