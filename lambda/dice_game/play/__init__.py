"""How each engine is played at the table. `GAMES` joins that to its speech and its screen."""

from importlib import import_module
from pkgutil import walk_packages
from typing import Any, NamedTuple

from dice_game import dialog
from dice_game.dialog.game_type import GameType
from dice_game.dialog.table import Table
from dice_game.games.reroll import rules
from dice_game.play.pig import PigType
from dice_game.play.pig.screen import PigScreen
from dice_game.play.pig.speech import PigSpeech
from dice_game.play.reroll import RerollType
from dice_game.play.reroll.screen import RerollScreen
from dice_game.play.reroll.speech import RerollSpeech
from dice_game.play.scorecard import ScorecardType
from dice_game.play.scorecard.screen import ScorecardScreen
from dice_game.play.scorecard.speech import ScorecardSpeech
from dice_game.play.ten_thousand import TenThousandType
from dice_game.play.ten_thousand.daily import DailyType
from dice_game.play.ten_thousand.daily.screen import DailyScreen
from dice_game.play.ten_thousand.daily.speech import DailySpeech
from dice_game.play.ten_thousand.screen import TenThousandScreen
from dice_game.play.ten_thousand.speech import TenThousandSpeech
from dice_game.screens.game_screen import GameScreen
from dice_game.speech.game_speech import GameSpeech

# Importing a module declares its commands, questions and events.
for module in walk_packages(dialog.__path__, f"{dialog.__name__}."):
    import_module(module.name)


class GameParts(NamedTuple):
    play: GameType[Any]
    speech: GameSpeech[Any]
    screen: GameScreen[Any]


def _reroll(id: str, variant: rules.Variant) -> GameParts:
    return GameParts(RerollType(id, variant), RerollSpeech(variant), RerollScreen(variant))


# The first is the main game. A screen shows them in this order.
GAMES = [
    GameParts(TenThousandType(), TenThousandSpeech(), TenThousandScreen()),
    _reroll("three_dice", rules.THREE_DICE),
    _reroll("five_dice", rules.FIVE_DICE),
    GameParts(ScorecardType(), ScorecardSpeech(), ScorecardScreen()),
    GameParts(PigType(), PigSpeech(), PigScreen()),
    GameParts(DailyType(), DailySpeech(), DailyScreen()),
    _reroll("practice_one", rules.Variant(dice=1)),
    _reroll("practice_two", rules.PRACTICE_TWO),
    _reroll("practice_three", rules.Variant(dice=3)),
    _reroll("practice_four", rules.Variant(dice=4)),
    _reroll("practice_five", rules.Variant(dice=5)),
    _reroll("practice_six", rules.Variant(dice=6)),
]

# Each layer is handed its own part of every game, by the game's id.
GAME_TYPES = {game.play.id: game.play for game in GAMES}
SPEECHES = {game.play.id: game.speech for game in GAMES}
SCREENS = {game.play.id: game.screen for game in GAMES}

BLANK_TABLE = Table(GAMES[0].play.id, game_types=GAME_TYPES)
