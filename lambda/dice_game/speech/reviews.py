"""How someone has played, and how the luck has run, in any game."""

from dice_game.dialog.commands.reviewing import HowDrawn, LuckSoFar, OtherSlip, Reviewed
from dice_game.dialog.table.journal import Verdict
from dice_game.speech.voice import Renderers, Voice, joined


def _reviewed(review: Reviewed, voice: Voice) -> str:
    which = voice.say("review.of", game=voice.game_name(review.game)) if review.game else ""
    voice = _in_its_game(review, voice)
    unrated = voice.speech.unrated(review.unrated, voice) if review.unrated else ""
    return joined(which, _choices(review, voice), unrated, _luck(review, voice))


def _other_slip(review: OtherSlip, voice: Voice) -> str:
    voice, slips = _in_its_game(review, voice), review.choices - review.matched
    if review.worst:
        slip = voice.speech.slip(review.seat, review.worst, voice)
        return joined(slip, _cost(review.worst, voice))
    return voice.say("OtherSlip.not_kept" if slips > 1 else "OtherSlip.one" if slips else "no_slip")


def _in_its_game(review: Reviewed, voice: Voice) -> Voice:
    return voice._replace(table=voice.table.switched_to(review.game)) if review.game else voice


def _choices(review: Reviewed, voice: Voice) -> str:
    seat, choices, matched = review.seat, review.choices, review.matched
    if not choices:
        return "" if review.unrated else voice.about(seat, "review.no_choices")
    if review.worst is None:
        return voice.about(seat, "review.perfect", count=choices)
    return joined(
        voice.about(seat, "review.matched", matched=matched, count=choices),
        voice.say("review.only_slip" if choices - matched == 1 else "review.costliest"),
        voice.speech.slip(seat, review.worst, voice),
        _cost(review.worst, voice),
    )


def _cost(verdict: Verdict, voice: Voice) -> str:
    """The solver's chances are good to about a point in a hundred."""
    if verdict.of_winning:
        percent = round(verdict.cost / 100)
        return voice.say("review.cost.chance" if percent else "review.cost.slight", count=percent)
    return voice.say(
        "review.cost.points" if verdict.cost else "review.cost.tiny", count=verdict.cost
    )


def _luck(review: Reviewed, voice: Voice) -> str:
    if not review.luck:
        return "" if review.luck is None else voice.say("review.luck.usual")
    about = _roughly(review.luck)
    return voice.say("review.luck.kind" if review.luck > 0 else "review.luck.unkind", points=about)


def _how_drawn(event: HowDrawn, voice: Voice) -> str:
    robots = any(player.level for player in voice.table.seated)
    return joined(
        voice.say("HowDrawn.real_dice") if voice.table.keeps_score else "",
        voice.say("HowDrawn"),
        voice.say("HowDrawn.robot") if robots or not voice.table.contest else "",
    )


def _luck_so_far(event: LuckSoFar, voice: Voice) -> str:
    points = event.points
    return joined(
        "" if isinstance(voice.previous, LuckSoFar) else voice.say("LuckSoFar"),
        voice.about(
            event.seat,
            "luck.good" if points > 0 else "luck.bad" if points else "luck.usual",
            points=_roughly(points),
        ),
    )


def _roughly(points: int) -> int:
    """Their size, to two figures."""
    return round(abs(points), 2 - len(str(abs(points))))


RENDERERS: Renderers = {
    Reviewed: _reviewed,
    OtherSlip: _other_slip,
    HowDrawn: _how_drawn,
    LuckSoFar: _luck_so_far,
}
