"""Keeping score for real dice."""

from dice_game.dialog.commands.mending import ConfirmScore
from dice_game.dialog.commands.reporting import AwaitReport, RealDiceSet, UpNext
from dice_game.games.ten_thousand.engine import TenThousand
from dice_game.games.ten_thousand.events import Held, Rolled
from dice_game.speech.telling import tell
from dice_game.speech.voice import Voice, joined


@tell.register
def _set(event: RealDiceSet, voice: Voice) -> str:
    if not voice.table.real_dice:
        return voice.say("RealDiceSet.off")
    return joined(
        voice.say("RealDiceSet.on" if voice.table.keeps_score else "RealDiceSet.elsewhere"),
        voice.say("lesson.telling") if voice.table.keeps_score and voice.table.live_game else "",
    )


@tell.register
def _await(question: AwaitReport, voice: Voice) -> str:
    if question.offered:
        game = voice.game(TenThousand)
        return voice.to_player("AwaitReport.offer", points=game.carried, dice=game.in_hand)
    return voice.to_player(
        "AwaitReport.next" if isinstance(voice.previous, Rolled | Held) else "AwaitReport"
    )


@tell.register
def _up_next(question: UpNext, voice: Voice) -> str:
    game = voice.game(TenThousand)
    if question.keyed:
        return voice.say("UpNext.keyed", points=question.keyed)
    seat, points, dice = game.current.id, game.carried, game.in_hand
    if game.offered:
        return voice.about(seat, "UpNext.offer", points=points, dice=dice)
    return voice.about(
        seat, "UpNext" if game.previous is not None and not game.dice else "UpNext.now"
    )


@tell.register
def _confirm(question: ConfirmScore, voice: Voice) -> str:
    was = voice.table.require_game().seat(question.seat).total
    return voice.about(question.seat, "ConfirmScore", was=was, total=question.total)
