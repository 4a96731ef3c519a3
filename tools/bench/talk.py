"""Talk time: the words in replies to moves, over whole two-player games."""

from statistics import fmean

from dice_game.games.game import Action
from dice_game.games.ten_thousand.engine import TenThousand
from dice_game.strategy import Level
from dice_game.strategy.ten_thousand import choose
from simulator.dice import Dice
from tools.bench import conclude
from tools.bench.watched import watched_echo

GAMES = 60
MOST_WORDS = {"off": 24, "on": 10}  # by expert mode
WORDS = {Action.FRESH: "fresh dice"}


def play(seed: int, expert: str, opening: str) -> tuple[list[int], int]:
    """The length of each reply, and how many utterances made no move."""
    echo, tables = watched_echo(Dice(seed=seed))
    echo.say(f"expert {expert}")
    echo.say(opening)
    lengths, wasted = [], 0
    while isinstance(game := tables.table.live_game, TenThousand):
        action = choose(game, Level.HARD if seed % 2 else Level.NORMAL).action
        lengths.append(len(echo.say(WORDS.get(action, action)).speech.split()))
        wasted += tables.table.game == game
    return lengths, wasted


def main() -> None:
    results = {}
    for expert, most in MOST_WORDS.items():
        for opening in ("Sam and Jo", "two players"):
            games = [play(seed, expert, opening) for seed in range(GAMES)]
            lengths = [length for replies, _ in games for length in replies]
            wasted = sum(wasted for _, wasted in games)
            results[
                f'expert {expert}, "{opening}": '
                f"{fmean(lengths):.1f} words a reply (at most {most}), "
                f"{len(lengths) / GAMES:.0f} utterances a game, {wasted} that made no move"
            ] = fmean(lengths) <= most and not wasted
    conclude(results)


if __name__ == "__main__":
    main()
