"""Keeping score for real dice."""

from dice_game.dialog.commands.reading import LinesRead
from dice_game.dialog.last_game import with_last_game
from dice_game.games.ten_thousand.engine import TenThousand
from dice_game.games.ten_thousand.events import Held, Rolled
from dice_game.play.ten_thousand.corrections import ConfirmCorrection, WhatInstead
from dice_game.play.ten_thousand.real_dice import AwaitReport, UpNext, WaysToCorrect
from dice_game.play.ten_thousand.several_turns import OutOfOrder
from dice_game.speech.guidance import example
from dice_game.speech.sheet import consequences, worded
from dice_game.speech.voice import Renderers, Voice, joined


def _await(question: AwaitReport, voice: Voice) -> str:
    if question.offered:
        game = voice.game(TenThousand)
        return voice.to_player("AwaitReport.offer", points=game.carried, dice=game.in_hand)
    return voice.to_player(
        "AwaitReport.next" if isinstance(voice.previous, Rolled | Held) else "AwaitReport"
    )


def _up_next(question: UpNext, voice: Voice) -> str:
    game = voice.game(TenThousand)
    if keyed := voice.table.recent.keyed:
        return voice.say("UpNext.keyed", points=keyed)
    if game.offered:
        return voice.about_next("UpNext.offer", points=game.carried, dice=game.in_hand)
    return voice.about_next(
        "UpNext" if game.previous is not None and not game.dice else "UpNext.now"
    )


def _confirm(question: ConfirmCorrection, voice: Voice) -> str:
    old, new, (_, was, total, *_) = question.old, question.new, question.effects
    return joined(
        voice.render(LinesRead(old)),
        voice.say(
            "ConfirmCorrection.total" if new else "ConfirmCorrection.reopened",
            lines=[worded(line, voice) for line in new],
            was=was,
            total=total,
        ),
        consequences(question.effects, voice),
        voice.say("ConfirmCorrection"),
    )


def _what_instead(question: WhatInstead, voice: Voice) -> str:
    if question.line is None:
        return voice.say("WhatInstead")
    line = with_last_game(voice.table).sheet.lines[question.line]
    return joined(
        voice.say("UpNext.keyed", points=question.keyed) if question.keyed else "",
        voice.about(line.seat, "WhatInstead.line", round=line.round),
    )


def _out_of_order(event: OutOfOrder, voice: Voice) -> str:
    after, up, named = (voice.table.person(id).name for id in (event.after, event.up, event.named))
    return voice.say("OutOfOrder", after=after, player=up, named=named)


RENDERERS: Renderers = {
    OutOfOrder: _out_of_order,
    AwaitReport: _await,
    UpNext: _up_next,
    ConfirmCorrection: _confirm,
    WhatInstead: _what_instead,
    WaysToCorrect: lambda query, voice: voice.say("WaysToCorrect", player=example(voice)),
}
