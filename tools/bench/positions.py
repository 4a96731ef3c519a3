"""Saved tables for the speed benchmark to start from."""

import time
from itertools import cycle
from random import Random

from msgspec.structs import replace

from dice_game.alexa import create_handler
from dice_game.dialog.beginning import begin
from dice_game.dialog.playing import advance, make_move
from dice_game.dialog.setup import Setup
from dice_game.dialog.table import Table
from dice_game.dialog.table.parts import History
from dice_game.dialog.table.players import ROBOT, Player
from dice_game.dialog.table.story import Story
from dice_game.games.game import FACES, MAX_PLAYERS, Action, Dice, Game, Move, Seat
from dice_game.games.pig import Pig
from dice_game.games.reroll.engine import Reroll
from dice_game.games.reroll.rules import FIVE_DICE
from dice_game.games.scorecard.engine import Scorecard
from dice_game.games.ten_thousand.engine import TenThousand
from dice_game.games.ten_thousand.rules import CLASSIC, STANDARD, ZILCH, Rules
from dice_game.play import BLANK_TABLE
from dice_game.play.ten_thousand.settings import with_settings
from dice_game.strategy import Level
from simulator.echo import SKILL_ID, Echo
from simulator.sqlite import SqliteTables

_EVERY_RULE = replace(ZILCH, two_triplets=2500, full_house=1500, short_straights=True)
_MOST_TO_SOLVE = replace(_EVERY_RULE, target=20_000, entry=1000, last_round=False, continuing=True)


def _just_played(*players: Player) -> Table:
    return replace(BLANK_TABLE, history=History(played_at=int(time.time()))).with_players(*players)


def _table(game_id: str, game: Game, level: Level | None = Level.HARD) -> Table:
    rivals = (Player(seat, f"Robot {seat}", level) for seat in game.seat_ids[1:])
    return _just_played(Player(1, "Sam"), *rivals).switched_to(game_id).with_game(game)


def _racing(rules: Rules, *totals: int, level: Level | None = Level.HARD) -> Table:
    seats = tuple(Seat(at + 1, total) for at, total in enumerate(totals))
    game = TenThousand(
        seats=seats, rules=rules, dice=(1, 2, 3, 4, 5, 5), carried=2000, started=True
    )
    return _table("ten_thousand", game, level)


def two_people() -> Table:
    return _racing(STANDARD, 1000, 1000, level=None)


def needing_strategy() -> dict[str, Table]:
    """A pass here sets the robots going, and a hint or the odds need a solver."""
    seats, dice = tuple(map(Seat, range(1, 5))), (1, 2, 3, 4, 6)
    five_dice = Reroll(seats=seats, variant=FIVE_DICE, dice=dice, rerolls_left=5, started=True)
    return {
        "standard, two seats": _racing(STANDARD, 1000, 1000),
        "standard, three robots": _racing(STANDARD, 1000, 0, 2000, 3000),
        "classic, last round": _racing(replace(CLASSIC, continuing=True), 8000, 0, 9000, 9500),
        "zilch, three robots": _racing(ZILCH, 1000, 0, 2000, 3000),
        "every rule, exact to 20,000": _racing(_MOST_TO_SOLVE, 1000, 2000, 0, 3000),
        "five dice": _table("five_dice", five_dice),
    }


def at_a_card() -> dict[str, Table]:
    """Filling a box here sets three robots going."""
    game = Scorecard(seats=tuple(map(Seat, range(1, 5))), dice=(1, 2, 4, 4, 6), throws_left=2)
    return {"scorecard": _table("scorecard", replace(game, started=True))}


def in_pig() -> dict[str, Table]:
    """A pass here sets three robots going."""
    game = Pig(seats=tuple(map(Seat, range(1, 5))), dice=(6,), points=12, started=True)
    return {"pig": _table("pig", game)}


def at_the_end_of_the_daily() -> tuple[Table, str]:
    """With the words that end today's challenge, whose reply needs par."""
    tables = SqliteTables()
    echo = Echo(create_handler(tables, skill_id=SKILL_ID), exact=True, storage=tables)
    echo.say("daily challenge")
    for words in cycle(("roll", "pass")):
        before = echo.table()
        echo.say(words)
        if not echo.table().live_game:
            break
    return before, words


def needing_review() -> dict[str, Table]:
    """Long games by someone who makes every third choice at random."""
    return {
        "standard, two seats": _played_badly("ten_thousand", STANDARD, 2),
        "standard, alone": _played_badly("ten_thousand", STANDARD, 1),
        "zilch": _played_badly("ten_thousand", ZILCH, 1),
        "every rule, exact to 20,000": _played_badly("ten_thousand", _MOST_TO_SOLVE, 1),
        "five dice": _played_badly("five_dice", STANDARD, 1),
        "scorecard": _played_badly("scorecard", STANDARD, 1),
        "pig": _played_badly("pig", STANDARD, 2),
    }


def _played_badly(game_id: str, rules: Rules, seats: int) -> Table:
    """Of five such games, the point at which most choices were waiting to be judged."""
    random, game_type = Random(1), BLANK_TABLE.game_types[game_id]
    players = (Player(1, "Sam"), Player(2, ROBOT, Level.HARD))[:seats]
    empty, tables = with_settings(_just_played(*players), rules, None), []
    for _ in range(5):
        table = begin(empty, Setup(game_id), [Seat(player.id) for player in players]).table
        while game := table.live_game:
            careless = game.turn == 0 and random.random() < 1 / 3
            move = (
                random.choice(game.legal_moves())
                if careless
                else game_type.robot_move(game, Level.HARD)
            )
            tables += [table] if game.turn == 0 else []
            table = advance(table, *game.apply(move, lambda n: random.choices(FACES, k=n))).table
    return max(tables, key=lambda t: sum(len(j.unjudged) for j in (t.story or Story()).journals))


def ten_people(rounds: int) -> Table:
    """Each banks a little a round, on the way to 20,000. With no offers, a roll is a move."""
    players = [Player(seat, f"Player {seat}") for seat in range(1, MAX_PLAYERS + 1)]
    rules, random = replace(STANDARD, target=20_000, entry=0, continuing=False), Random(1)
    table = with_settings(_just_played(*players), rules, None)
    table = begin(table, Setup("ten_thousand"), [Seat(player.id) for player in players]).table

    def throw(count: int) -> Dice:
        return random.choice((1, 5)), random.choice((1, 2, 5)), 3, 4, 6, 6

    for action in (Action.ROLL, Action.PASS) * rounds * MAX_PLAYERS:
        table = make_move(table, Move(action), throw).table
    return table
