"""Keeping a card for real dice, and putting one right."""

from dice_game.dialog.refusals import Reason
from dice_game.dialog.table.sheet import Line
from dice_game.games.game import Refused
from dice_game.games.scorecard.engine import Scorecard
from dice_game.games.scorecard.events import Illegal
from dice_game.games.scorecard.rules import FIXED, Box, Mark, can_hold
from dice_game.play.scorecard.corrections import ConfirmMark, ConfirmTheseDice, WhatInBox
from dice_game.play.scorecard.given import HowManyInBox, WhichBoxFor
from dice_game.play.scorecard.lines import marks_by_line
from dice_game.play.scorecard.real_dice import AwaitDice, MarkChanged, NextToThrow
from dice_game.speech import refusals
from dice_game.speech.sheet import consequences
from dice_game.speech.voice import Renderers, Voice, joined


def scored(line: Line, voice: Voice) -> str:
    mark = marks_by_line(voice.table)[line]
    told, more = _mark(mark, voice), line.points - mark.points
    return voice.say("card.mark.more", mark=told, points=more) if more else told


def _mark(mark: Mark, voice: Voice) -> str:
    return voice.say("card.mark", points=mark.points, box=voice.say(f"box.{mark.box}"))


def _holds(seat: int, mark: Mark, voice: Voice) -> str:
    return voice.about(seat, "InBox", box=voice.say(f"box.{mark.box}"), points=mark.points)


def _refused(refused: Refused, voice: Voice) -> str:
    if refused.reason == Reason.ROBOT_HAS_THROWN:
        return voice.say("card.robot_has_thrown")
    if refused.reason != Illegal.NOT_FOR_THAT_BOX:
        return refusals.explain(refused, voice)
    box, points = Box(refused.name), refused.numbers[0]
    values = [*map(str, can_hold(box))]
    if not (box.face or box in FIXED):
        least, *_, most = filter(None, can_hold(box))
        span = voice.say("card.range", least=least, most=most)
        values = [span] if box is Box.CHANCE else ["0", span]
    return voice.say("card.can_hold", box=voice.say(f"box.{box}"), values=values, points=points)


def _changed(event: MarkChanged, voice: Voice) -> str:
    return joined(
        voice.say("Corrected"),
        voice.say("Filled", box=voice.say(f"box.{event.mark.box}"), points=event.mark.points),
        voice.about(event.seat, "Banked.short", total=event.total),
    )


def _confirm_these_dice(question: ConfirmTheseDice, voice: Voice) -> str:
    box, points = voice.say(f"box.{question.mark.box}"), question.mark.points
    return voice.about_next("ConfirmTheseDice", box=box, points=points)


def _confirm_mark(question: ConfirmMark, voice: Voice) -> str:
    seat, was, total, *_ = question.effects
    new = _mark(question.new, voice)
    return joined(
        _holds(seat, question.old, voice),
        voice.say("ConfirmMark.same_total", mark=new, total=total)
        if total == was
        else voice.say("ConfirmCorrection.total", lines=[new], was=was, total=total),
        consequences(question.effects, voice),
        voice.say("ConfirmCorrection"),
    )


def _what_in_box(question: WhatInBox, voice: Voice) -> str:
    if (box := question.pending.box) not in (None, question.old.box) and not voice.before:
        return voice.say("HowManyInBox", box=voice.say(f"box.{box}"))
    return joined(_holds(question.seat, question.old, voice), voice.say("WhatInBox"))


def _how_many(question: HowManyInBox, voice: Voice) -> str:
    return voice.say("HowManyInBox", box=voice.say(f"box.{question.box}"))


def _which_box(question: WhichBoxFor, voice: Voice) -> str:
    points = question.points
    return voice.say("WhichBoxFor" if points else "WhichBoxFor.zero", points=points)


def _next(question: NextToThrow, voice: Voice) -> str:
    if keyed := voice.table.recent.keyed:
        return voice.say("faces", dice=tuple(map(int, str(keyed))))
    return voice.about_next("UpNext" if voice.game(Scorecard).previous else "UpNext.now")


RENDERERS: Renderers = {
    Refused: _refused,
    MarkChanged: _changed,
    ConfirmTheseDice: _confirm_these_dice,
    ConfirmMark: _confirm_mark,
    WhatInBox: _what_in_box,
    HowManyInBox: _how_many,
    WhichBoxFor: _which_box,
    AwaitDice: lambda question, voice: voice.to_player("AwaitDice"),
    NextToThrow: _next,
}
