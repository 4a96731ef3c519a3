"""The daily challenge's result, which may be asked for from any game."""

from dice_game.dialog.commands.daily import AfterChallenge, AlreadyPlayed, TodaysChallenge
from dice_game.dialog.commands.opening import ChallengeWaits
from dice_game.speech.telling import tell
from dice_game.speech.voice import Voice, joined


def result(voice: Voice) -> str:
    """Of the latest try that was finished."""
    _, score, par, streak, _ = voice.table.daily
    return joined(
        voice.say(
            "daily.over_par"
            if score > par
            else "daily.under_par"
            if score < par
            else "daily.on_par",
            score=score,
            par=par,
        ),
        voice.say("daily.streak", count=streak),
    )


@tell.register
def _already(event: AlreadyPlayed, voice: Voice) -> str:
    return joined(voice.say("AlreadyPlayed"), result(voice))


@tell.register
def _ordinary_game(question: AfterChallenge, voice: Voice) -> str:
    title = voice._replace(table=voice.table.switched_to(question.game)).title
    saved = voice.table.has_progress(question.game)
    return voice.say("AfterChallenge.saved" if saved else "AfterChallenge", game=title)


@tell.register
def _waits(event: ChallengeWaits, voice: Voice) -> str:
    return "" if isinstance(voice.asking, TodaysChallenge) else voice.say("ChallengeWaits")
