"""Wins and bests, which players call the records."""

from dice_game.dialog.commands.queries import HonoursBoard
from dice_game.dialog.families.playing import BestBeaten
from dice_game.speech.telling import tell
from dice_game.speech.voice import Voice, joined


@tell.register
def _board(query: HonoursBoard, voice: Voice) -> str:
    honours = voice.table.honours
    tallies = [
        voice.say("tally", player=name, wins=wins, games=games)
        for name, wins, games in sorted(honours.tallies, key=lambda tally: -tally.wins)
    ]
    bests = [
        voice.say(f"best.{kind.family}", game=kind, points=best.points, player=best.name)
        for kind, best in honours.bests.items()
    ]
    return joined(*tallies, *bests) or voice.say("no_honours")


@tell.register
def _beaten(event: BestBeaten, voice: Voice) -> str:
    family = voice.table.kind.family
    if voice.alone:
        return voice.say(f"BestBeaten.alone.{family}")
    return voice.about(event.seat, f"BestBeaten.{family}")
