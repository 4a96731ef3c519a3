"""Telling what happens in Scorecard."""

from dice_game.dialog.hosting import TookLead
from dice_game.dialog.refusals import Reason
from dice_game.games.game import Refused
from dice_game.games.scorecard.engine import Scorecard
from dice_game.games.scorecard.events import Filled, Illegal, Tossed
from dice_game.games.scorecard.rules import BONUS
from dice_game.play.scorecard import offers
from dice_game.play.scorecard.moves import ConfirmAllFive, ConfirmTheseDice, Lesson
from dice_game.play.scorecard.real_dice import AwaitDice, ConfirmMark, NextToThrow
from dice_game.speech import refusals
from dice_game.speech.sheet import consequences
from dice_game.speech.voice import Renderers, Voice, joined


def _tossed(event: Tossed, voice: Voice) -> str:
    dice, game = tuple(sorted(event.dice)), voice.game(Scorecard)
    if voice.sums_up(event.seat):
        return ""
    if voice.recap or voice.teaches(Lesson.KEEPING):
        return voice.about_thrower(event.seat, "Tossed", dice=dice)
    made = offers.made_hand(game) if game.dice == event.dice and game.throws_left else None
    joker = game.dice == event.dice and game.card.is_joker(dice)
    return joined(
        "" if event.reported else voice.label(event.seat),
        voice.say("cheer.huge") if voice.may_remark and len(set(dice)) == 1 else "",
        voice.say("card.dice", dice=dice),
        voice.say(f"made.{made}", points=game.choices[made]) if made and not joker else "",
        voice.say("card.rules.joker" if voice.teaches(Lesson.JOKER) else "card.joker")
        if joker
        else "",
        throws_left(game, voice) if game.throws_left == 1 else "",
    )


def throws_left(game: Scorecard, voice: Voice) -> str:
    return voice.say("card.throws_left", count=game.throws_left) if game.throws_left else ""


def _filled(event: Filled, voice: Voice) -> str:
    seat, box, points = event.seat, event.mark.box, event.mark.points
    extra = event.gain - points - BONUS * event.bonus
    name, lead = voice.say(f"box.{box}"), voice.aside(TookLead)
    if voice.recap:
        told = voice.about(
            seat, "Filled.recap" if points else "Filled.recap.zero", box=name, points=points
        )
    else:
        told = voice.say("Filled", box=name, points=points)
    total = voice.about(seat, "Banked.short", total=event.total)
    return joined(
        told,
        voice.say("Filled.extra", points=extra) if extra else "",
        voice.say("Filled.bonus", points=BONUS) if event.bonus else "",
        "" if voice.game(Scorecard).winners or (voice.recap and event.total == points) else total,
        voice.about(lead.seat, "takes_the_lead") if lead and voice.lively else "",
    )


def _confirm_these_dice(question: ConfirmTheseDice, voice: Voice) -> str:
    game, box = voice.game(Scorecard), voice.say(f"box.{question.box}")
    points = game.choices.get(question.box, 0)
    return voice.about_next("ConfirmTheseDice", box=box, points=points)


def _refused(refused: Refused, voice: Voice) -> str:
    if refused.reason == Reason.ROBOT_HAS_THROWN:
        refused = Refused(Illegal.GIVE_THE_POINTS)
    return refusals.explain(refused, voice)


def _confirm_all_five(question: ConfirmAllFive, voice: Voice) -> str:
    return voice.say("ConfirmAllFive", dice=tuple(sorted(voice.game(Scorecard).dice)))


def _confirm_mark(question: ConfirmMark, voice: Voice) -> str:
    (seat, was, total, *_), old = question.effects, question.old
    return joined(
        voice.about(seat, "ConfirmMark", box=voice.say(f"box.{old.box}"), points=old.points),
        voice.say("ConfirmCorrection.total", lines=[str(question.points)], was=was, total=total),
        consequences(question.effects, voice),
        voice.say("ConfirmCorrection"),
    )


def _next(question: NextToThrow, voice: Voice) -> str:
    if keyed := voice.table.recent.keyed:
        return voice.say("faces", dice=tuple(map(int, str(keyed))))
    return voice.about_next("UpNext" if voice.game(Scorecard).previous else "UpNext.now")


RENDERERS: Renderers = {
    Tossed: _tossed,
    Filled: _filled,
    Refused: _refused,
    ConfirmTheseDice: _confirm_these_dice,
    ConfirmAllFive: _confirm_all_five,
    ConfirmMark: _confirm_mark,
    AwaitDice: lambda question, voice: voice.to_player("AwaitDice"),
    NextToThrow: _next,
}
