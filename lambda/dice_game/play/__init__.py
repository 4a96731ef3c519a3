"""How each game is played at the table. A game is one folder here, and one line of `GAMES`."""

from importlib import import_module
from pkgutil import walk_packages
from typing import Any

from dice_game import dialog
from dice_game.dialog.game_type import GameType
from dice_game.dialog.table import Table
from dice_game.games.reroll import rules
from dice_game.play.reroll import RerollType
from dice_game.play.scorecard import ScorecardType
from dice_game.play.ten_thousand import TenThousandType
from dice_game.play.ten_thousand.daily import DailyType

# Importing a module declares its commands, questions and events.
for module in walk_packages(dialog.__path__, f"{dialog.__name__}."):
    import_module(module.name)

# The first is the main game. A screen shows them in this order.
GAMES: list[GameType[Any]] = [
    TenThousandType(),
    RerollType("three_dice", rules.THREE_DICE),
    RerollType("five_dice", rules.FIVE_DICE),
    ScorecardType(),
    DailyType(),
    RerollType("practice_one", rules.Variant(dice=1)),
    RerollType("practice_two", rules.PRACTICE_TWO),
    RerollType("practice_three", rules.PRACTICE_THREE),
    RerollType("practice_four", rules.Variant(dice=4)),
    RerollType("practice_five", rules.Variant(dice=5)),
    RerollType("practice_six", rules.Variant(dice=6)),
]

BLANK_TABLE = Table(GAMES[0].id, game_types={game_type.id: game_type for game_type in GAMES})
