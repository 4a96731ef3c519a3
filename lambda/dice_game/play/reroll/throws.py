"""Telling what happens in the reroll games."""

from dice_game.dialog.hosting import TookLead
from dice_game.games.game import Dice, Thrown
from dice_game.games.reroll.engine import Reroll
from dice_game.games.reroll.events import Checked, Dealt, Rerolled
from dice_game.games.reroll.rules import MULTIPLIERS, Hand, hand, points
from dice_game.play.reroll.moves import Lesson
from dice_game.speech.voice import Renderers, Voice, joined

_GREAT = {3: 3, 5: 10}  # the least multiplier worth a cheer, by the number of dice


def _dealt(event: Dealt, voice: Voice) -> str:
    if voice.sums_up(event.seat):
        return ""
    if voice.recap:
        return voice.about(event.seat, "rolled", dice=event.dice)
    game, dice = voice.game(Reroll), showing(event.dice, voice)
    learning = voice.teaches(Lesson.REROLLING)
    if (game.practice and not voice.brief) or learning:
        told = voice.about_thrower(event.seat, "Dealt", showing=dice)
    else:
        told = joined(voice.label(event.seat), voice.say("reroll.state", showing=dice))
    return joined(told, _remark(event, voice), rerolls_left(game, voice) if learning else "")


def _rerolled(event: Rerolled, voice: Voice) -> str:
    was, now = event.was, tuple(event.dice[place] for place in event.places)
    same = sorted(was) == sorted(now)
    if voice.sums_up(event.seat):
        return ""
    if voice.recap and isinstance(voice.previous, Thrown):
        return voice.say("Rerolled.then.same" if same else "Rerolled.then", was=was, now=now)
    if voice.recap:
        return voice.about(
            event.seat, "Rerolled.recap.same" if same else "Rerolled.recap", was=was, now=now
        )
    if isinstance(voice.following, Checked):
        last = voice.say("Rerolled.last.same" if same else "Rerolled.last", now=now)
        dice = voice.say("faces", dice=event.dice) if voice.all_dice else ""
        return joined(voice.label(event.seat), last, dice, _remark(event, voice))
    dice = showing(event.dice, voice)
    if voice.brief:
        told = voice.say("reroll.state", showing=dice)
    elif len(event.dice) == 1:
        told = voice.say("face", dice=now)
    elif was == now:
        still = dice if voice.all_dice else _worth(event.dice, voice)
        told = voice.say("Rerolled.same", now=now, still=still)
    else:
        told = voice.say("Rerolled", now=now, showing=dice)
    left = rerolls_left(voice.game(Reroll), voice)
    return joined(voice.label(event.seat), told, _remark(event, voice), left)


def _checked(event: Checked, voice: Voice) -> str:
    if voice.game(Reroll).practice:
        return voice.say("reroll.state", showing=showing(event.dice, voice))
    seat, worth, name = event.seat, event.points, hand_name(event.dice, voice)
    bust = is_bust(hand(event.dice), len(event.dice))
    if voice.game(Reroll).winners or worth == event.total:  # the total is, or will be, told
        told = voice.about(
            seat, "Checked.final.bust" if bust else "Checked.final", points=worth, hand=name
        )
    elif voice.brief:
        told = voice.about(seat, "Checked.brief", points=worth, total=event.total)
    else:
        unheard = voice.recap or isinstance(voice.previous, Rerolled)
        told = voice.about(
            seat,
            ("Checked.bust" if bust else "Checked.hand") if unheard else "Checked",
            points=worth,
            hand=name,
            total=event.total,
        )
    if voice.recap and not voice.sums_up(seat) and isinstance(voice.previous, Rerolled):
        told = joined(voice.say("reroll.ending", dice=event.dice), told)
    if not (voice.lively and (lead := voice.aside(TookLead))):
        return told
    return joined(
        told,
        voice.about(lead.seat, "takes_the_lead"),
        voice.say("comeback") if lead.comeback and voice.may_remark else "",
    )


def _remark(event: Thrown, voice: Voice) -> str:
    if voice.teaches(Lesson.BUST_SCORES):
        return voice.say("lesson.bust_scores")
    if not makes_hands(voice.game(Reroll)):
        return ""
    before = list(event.dice)
    if isinstance(event, Rerolled):
        for place, face in zip(event.places, event.was, strict=True):
            before[place] = face
    news = isinstance(event, Dealt) or hand(tuple(before)) is not hand(event.dice)
    return voice.say("cheer.great") if voice.may_remark and news and is_great(event.dice) else ""


def is_great(dice: Dice) -> bool:
    return len(dice) in _GREAT and MULTIPLIERS[len(dice)][hand(dice)] >= _GREAT[len(dice)]


def hand_name(dice: Dice, voice: Voice) -> str:
    if dice == (6, 6, 6):
        return voice.say("three_sixes")
    return named(hand(dice), len(dice), voice) if makes_hands(voice.game(Reroll)) else ""


def makes_hands(game: Reroll) -> bool:
    """Practice names them only with three dice."""
    return not game.practice or game.variant.dice == 3


def is_bust(kind: Hand, dice: int) -> bool:
    return kind is Hand.NOTHING and dice == 3


def named(kind: Hand, dice: int, voice: Voice) -> str:
    if is_bust(kind, dice):
        return voice.say("bust_hand")
    return voice.say(f"hand.{kind.name}")


def showing(dice: Dice, voice: Voice) -> str:
    """The dice and their worth, to go inside a sentence."""
    name, worth = hand_name(dice, voice), _worth(dice, voice)
    if len(dice) == 1:
        return voice.say("showing.one", dice=dice)
    if voice.game(Reroll).practice:
        return voice.say(
            "showing.total" if name else "showing.two", dice=dice, hand=name, total=worth
        )
    return voice.say(
        "showing.brief" if voice.brief else "showing", dice=dice, hand=name, points=worth
    )


def rerolls_left(game: Reroll, voice: Voice) -> str:
    if game.rerolls_left is None:
        return ""
    return voice.say("rerolls.brief" if voice.brief else "rerolls", count=game.rerolls_left)


def _worth(dice: Dice, voice: Voice) -> int:
    return sum(dice) if voice.game(Reroll).practice else points(dice)


RENDERERS: Renderers = {Dealt: _dealt, Rerolled: _rerolled, Checked: _checked}
