"""The daily challenge, on a screen."""

from dice_game.games.ten_thousand.daily import TURNS
from dice_game.games.ten_thousand.engine import TenThousand
from dice_game.play.ten_thousand.daily.results import results
from dice_game.play.ten_thousand.screen import TenThousandScreen
from dice_game.screens.controls import Control
from dice_game.screens.game_screen import Board
from dice_game.speech.voice import Voice


class DailyScreen(TenThousandScreen):
    def subtitle(self, game: TenThousand, voice: Voice) -> str:
        return voice.say("screen.daily.turn", number=game.round, turns=TURNS)

    def board(self, game: TenThousand, voice: Voice) -> Board:
        if not game.winners:
            return super().board(game, voice)
        last = results(voice.table)
        headline = voice.say("screen.daily.result", score=last.score, par=last.par)
        streak = voice.say("screen.daily.streak", count=last.streak)
        return Board(headline, streak, [], banner=voice.say("screen.daily.done"))

    def tiles(self, tile: Control, voice: Voice) -> list[Control]:
        return [tile]
