"""Telling how a turn of Ten Thousand ended. A robot's whole turn is told here."""

from dice_game.dialog.hosting import BustRun, TookLead
from dice_game.games.ten_thousand.engine import TenThousand
from dice_game.games.ten_thousand.events import (
    Banked,
    Busted,
    Continued,
    Overshot,
    Penalised,
    Rolled,
)
from dice_game.play.ten_thousand.moves import Lesson
from dice_game.play.ten_thousand.speech.questions import NEAR
from dice_game.speech.voice import Renderers, Voice, joined

PAINFUL = 1000  # points lost to one bust
_CRUSHING = 2500
_BOLD = 300  # the least that a robot's risk must be, to be worth telling of


def _busted(event: Busted, voice: Voice) -> str:
    lost = event.lost
    if voice.sums_up(event.seat):
        return _robot_busted(event, voice)
    if voice.table.keeps_score and not voice.table.player(event.seat).level:
        total, fined = (
            voice.game(TenThousand).seat(event.seat).total,
            isinstance(voice.following, Penalised),
        )
        return voice.about(
            event.seat, "Busted.reported.fined" if fined else "Busted.reported", total=total
        )
    if voice.teaches(Lesson.BUST):
        return voice.say("lesson.bust.losing" if lost else "lesson.bust", points=lost)
    if voice.brief:
        unheard = sum(isinstance(e, Rolled) for e in voice.before) > 1  # auto roll won it
        return voice.say(
            "Busted.brief.losing" if lost >= PAINFUL or (lost and unheard) else "Busted.brief",
            points=lost,
        )
    if not lost:
        told = voice.say("Busted")
    elif lost < PAINFUL or not voice.may_remark:
        told = voice.say("Busted.losing", points=lost)
    else:
        return voice.say("Busted.painful" if lost < _CRUSHING else "Busted.crushing", points=lost)
    run = voice.aside(BustRun) if voice.may_remark and not voice.recap else None
    return joined(told, voice.say("bust_run", running=run.count) if run else "")


def _robot_busted(event: Busted, voice: Voice) -> str:
    robot, lost = voice.name(event.seat), event.lost
    if lost < _BOLD or voice.brief:
        return voice.say("robot.busts", player=robot)
    dice = len(voice.previous.dice) if isinstance(voice.previous, Rolled) else 0
    return joined(
        voice.say("robot.busts.risking", player=robot, points=lost, dice=dice),
        voice.say("robot.ouch") if voice.may_remark and lost >= PAINFUL else "",
    )


def _penalised(event: Penalised, voice: Voice) -> str:
    lead = voice.aside(TookLead)
    return joined(
        voice.about(event.seat, "Penalised", points=event.points, total=event.total)
        if event.points
        else voice.say("Penalised.nothing"),
        voice.about(lead.seat, "takes_the_lead") if lead and voice.lively else "",
    )


def _overshot(event: Overshot, voice: Voice) -> str:
    points, needed = event.points, event.needed
    if voice.sums_up(event.seat):
        return voice.say("robot.goes_over", player=voice.name(event.seat))
    if voice.recap:
        return voice.about(event.seat, "Overshot", points=points, needed=needed)
    if voice.table.keeps_score:
        total = voice.game(TenThousand).seat(event.seat).total
        return voice.about(event.seat, "Overshot.reported", points=points, total=total)
    if voice.teaches(Lesson.OVERSHOOT):
        rules = voice.game(TenThousand).rules
        return joined(
            voice.say("lesson.overshoot", points=points, target=rules.target),
            "" if rules.choosing or voice.plain else voice.say("lesson.overshoot.all_count"),
        )
    return voice.say("Overshot.brief" if voice.brief else "Overshot.short", points=points)


def _banked(event: Banked, voice: Voice) -> str:
    if voice.game(TenThousand).winners:  # the totals are about to be told
        return voice.about(event.seat, "Banked.final", points=event.points)
    if voice.brief and (voice.sums_up(event.seat) or not (voice.recap or voice.table.keeps_score)):
        return _total(event, voice)
    lead = voice.aside(TookLead)
    lead = lead if lead and lead.seat == event.seat else None
    if voice.sums_up(event.seat):
        told = _robot_banked(event, voice, leads=lead is not None)
    else:
        told = _person_banked(event, voice, leads=lead is not None)
    if voice.teaches(Lesson.CORRECTING):
        return joined(told, voice.say("lesson.correcting"))
    if not voice.may_remark:
        return told
    short = voice.game(TenThousand).rules.target - event.total
    if 0 < short <= NEAR < short + event.points and not voice.alone:
        return joined(
            told,
            voice.say(
                "within_reach.robot" if voice.table.player(event.seat).level else "within_reach"
            ),
        )
    return joined(told, voice.say("comeback") if lead and lead.comeback else "")


def _person_banked(event: Banked, voice: Voice, *, leads: bool) -> str:
    seat, points, total = event.seat, event.points, event.total
    if _got_in(event, voice):
        return voice.about(seat, "Banked.in_front" if leads else "Banked.in", total=total)
    if voice.recap or voice.all_dice or voice.table.keeps_score:
        told = voice.about(
            seat, "Banked.final" if points == total else "Banked", points=points, total=total
        )
        return joined(told, voice.about(seat, "takes_the_lead") if leads else "")
    return voice.about(seat, "Banked.leads", total=total) if leads else _total(event, voice)


def _total(event: Banked, voice: Voice) -> str:
    """Someone with no name who has just passed is "you": a seat's number adds nothing."""
    player = voice.table.player(event.seat)
    if player.nameless and not (player.level or voice.names_thrower(event.seat)):
        return voice.to_you("Banked.short", total=event.total)
    return voice.about(
        event.seat, "Banked.brief" if voice.brief else "Banked.short", total=event.total
    )


def _robot_banked(event: Banked, voice: Voice, *, leads: bool) -> str:
    robot, points, total = voice.name(event.seat), event.points, event.total
    if _got_in(event, voice):
        return _person_banked(event, voice, leads=leads)
    own = [e for e in voice.before if isinstance(e, Continued | Rolled) and e.seat == event.seat]
    risked = own[-1].turn_points - own[-1].points if own and isinstance(own[-1], Rolled) else 0
    if own and isinstance(own[0], Continued):
        told = voice.say("robot.continues", player=robot, points=points)
    else:
        told = voice.say(
            "robot.risks" if risked >= _BOLD else "robot.banks", player=robot, points=points
        )
    return voice.say("robot.leads" if leads else "robot.total", banks=told, total=total)


def _got_in(event: Banked, voice: Voice) -> bool:
    return event.points == event.total and voice.game(TenThousand).rules.entry > 0


RENDERERS: Renderers = {
    Busted: _busted,
    Penalised: _penalised,
    Overshot: _overshot,
    Banked: _banked,
}
