"""The daily challenge, on a screen."""

from dice_game.games.ten_thousand.daily import TURNS, Challenge
from dice_game.games.ten_thousand.engine import TenThousand
from dice_game.screens.families import Board
from dice_game.screens.families.ten_thousand import TenThousandScreen
from dice_game.speech.voice import Voice


class DailyScreen(TenThousandScreen):
    def subtitle(self, game: TenThousand, voice: Voice) -> str:
        return voice.say("screen.daily.turn", number=voice.game(Challenge).turn_number, turns=TURNS)

    def board(self, game: TenThousand, voice: Voice) -> Board:
        if not game.winners:
            return super().board(game, voice)
        _, score, par, streak, _ = voice.table.daily
        headline = voice.say("screen.daily.result", score=score, par=par)
        return Board(headline, voice.say("screen.daily.streak", count=streak), [])


FAMILY = DailyScreen()
