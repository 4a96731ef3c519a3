"""Telling what happens in Scorecard."""

from dice_game.dialog.hosting import TookLead
from dice_game.games.scorecard.engine import Scorecard
from dice_game.games.scorecard.events import Filled, Tossed
from dice_game.games.scorecard.rules import BONUS, Box
from dice_game.play.scorecard import offers
from dice_game.play.scorecard.moves import (
    ConfirmAllFive,
    ConfirmGiveUpHand,
    FollowTheHint,
    KeepOrBox,
    Lesson,
)
from dice_game.play.scorecard.queries import ThrowsLeft
from dice_game.speech.voice import Renderers, Voice, joined


def _tossed(event: Tossed, voice: Voice) -> str:
    dice, game = tuple(sorted(event.dice)), voice.game(Scorecard)
    if voice.sums_up(event.seat):
        return ""
    if voice.recap or voice.teaches(Lesson.KEEPING):
        return voice.about_thrower(event.seat, "Tossed", dice=dice)
    made, joker = _made(event, game), game.dice == event.dice and game.card.is_joker(dice)
    return joined(
        "" if event.reported else voice.label(event.seat),
        voice.say("cheer.huge") if voice.may_remark and len(set(dice)) == 1 else "",
        voice.say("card.dice", dice=dice),
        voice.say(f"made.{made}", points=game.choices[made]) if made else "",
        voice.say("card.rules.joker" if voice.teaches(Lesson.JOKER) else "card.joker")
        if joker
        else "",
        throws_left(game, voice) if game.throws_left == 1 else "",
    )


def _made(event: Tossed, game: Scorecard) -> Box | None:
    """The hand that is announced with the throw."""
    is_open = game.dice == event.dice and game.throws_left and not game.card.is_joker(game.dice)
    return offers.made_hand(game) if is_open else None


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


def _throws_left(query: ThrowsLeft, voice: Voice) -> str:
    if voice.table.keeps_score:
        return voice.say("ThrowsLeft.real_dice")
    return throws_left(voice.game(Scorecard), voice) or voice.say("ThrowsLeft.none")


def _keep_or_box(question: KeepOrBox, voice: Voice) -> str:
    game = voice.game(Scorecard)
    if box := offers.obvious_box(game):
        named = isinstance(voice.previous, Tossed) and _made(voice.previous, game) is box
        if named and not (voice.by_name or voice.teaches(Lesson.KEEPING)):
            return voice.say("KeepOrBox.it")
        return voice.to_player(
            "KeepOrBox.box", box=voice.say(f"box.{box}"), points=game.choices[box]
        )
    if not (kept := offers.obvious_keep(game)):
        return voice.to_player("KeepOrBox")
    if len(set(kept)) > 1:
        return voice.to_player("KeepOrBox.straight")
    return voice.to_player("KeepOrBox.face", face=kept[0])


def _confirm_all_five(question: ConfirmAllFive, voice: Voice) -> str:
    return voice.say("ConfirmAllFive", dice=tuple(sorted(voice.game(Scorecard).dice)))


def _confirm_give_up_hand(question: ConfirmGiveUpHand, voice: Voice) -> str:
    hand = offers.made_hand(voice.game(Scorecard))
    return voice.say("ConfirmGiveUpHand", box=voice.say(f"box.{hand}"))


RENDERERS: Renderers = {
    ConfirmGiveUpHand: _confirm_give_up_hand,
    Tossed: _tossed,
    Filled: _filled,
    ThrowsLeft: _throws_left,
    KeepOrBox: _keep_or_box,
    FollowTheHint: lambda question, voice: voice.to_player("FollowTheHint"),
    ConfirmAllFive: _confirm_all_five,
}
