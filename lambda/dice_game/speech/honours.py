"""Wins and bests, which players call the records."""

from dice_game.dialog.commands.queries import HonoursBoard, OwnHonours
from dice_game.dialog.families.playing import BestBeaten
from dice_game.speech.series import series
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
    return joined(series(voice) if voice.table.lineup else "", *tallies, *bests) or voice.say(
        "no_honours"
    )


@tell.register
def _own(asked: OwnHonours, voice: Voice) -> str:
    own = voice.table.honours.of(voice.table.player(asked.seat).name)
    tally = (
        voice.about(asked.seat, "own.tally", wins=wins, count=games)
        for _, wins, games in own.tallies
    )
    bests = (
        voice.about(asked.seat, f"own.best.{kind.family}", game=kind, points=best.points)
        for kind, best in own.bests.items()
    )
    return joined(joined(*tally) or voice.about(asked.seat, "own.nothing"), *bests)


@tell.register
def _beaten(event: BestBeaten, voice: Voice) -> str:
    family = voice.table.kind.family
    if voice.alone:
        return voice.say(f"BestBeaten.alone.{family}")
    return voice.about(event.seat, f"BestBeaten.{family}")
