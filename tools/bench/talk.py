"""Talk time: the words in replies to moves, over whole two-player games."""

from statistics import fmean

from ask_sdk_model import RequestEnvelope

from dice_game.alexa import create_handler
from dice_game.dialog.table import Table
from dice_game.games.game import Action
from dice_game.games.ten_thousand.engine import TenThousand
from dice_game.storage import record
from dice_game.storage.persistence import RECORD
from dice_game.strategy import Level
from dice_game.strategy.ten_thousand import choose
from simulator.dice import Dice
from simulator.echo import Echo
from simulator.sqlite import SqliteTables
from tools.bench import conclude

GAMES = 60
MOST_WORDS = {"off": 24, "on": 10}  # by expert mode
WORDS = {Action.FRESH: "fresh dice"}


class WatchedTables(SqliteTables):
    """Lets the benchmark's players see the game, to choose their moves."""

    table = Table()

    def save_attributes(
        self, request_envelope: RequestEnvelope, attributes: dict[str, object]
    ) -> None:
        super().save_attributes(request_envelope, attributes)
        self.table = record.loads(attributes[RECORD])


def play(seed: int, expert: str, opening: str) -> tuple[list[int], int]:
    """The length of each reply, and how many utterances made no move."""
    tables, dice = WatchedTables(), Dice(seed=seed)
    echo = Echo(create_handler(tables, throw=dice.throw), dice)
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
