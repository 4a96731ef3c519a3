"""Keeping score for real dice."""

from dice_game.games.ten_thousand.engine import TenThousand
from dice_game.games.ten_thousand.events import Held, Rolled
from dice_game.play.ten_thousand.corrections import ConfirmScore
from dice_game.play.ten_thousand.real_dice import AwaitReport, UpNext
from dice_game.speech.voice import Renderers, Voice


def _await(question: AwaitReport, voice: Voice) -> str:
    if question.offered:
        game = voice.game(TenThousand)
        return voice.to_player("AwaitReport.offer", points=game.carried, dice=game.in_hand)
    return voice.to_player(
        "AwaitReport.next" if isinstance(voice.previous, Rolled | Held) else "AwaitReport"
    )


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


def _confirm(question: ConfirmScore, voice: Voice) -> str:
    was = voice.table.require_game().seat(question.seat).total
    return voice.about(question.seat, "ConfirmScore", was=was, total=question.total)


RENDERERS: Renderers = {AwaitReport: _await, UpNext: _up_next, ConfirmScore: _confirm}
