"""How someone has played, in any game."""

from dice_game.dialog.commands.reviewing import Reviewed
from dice_game.dialog.table.journal import Verdict
from dice_game.speech.voice import Renderers, Voice, joined


def _reviewed(review: Reviewed, voice: Voice) -> str:
    unrated = voice.speech.unrated(review.unrated, voice) if review.unrated else ""
    return joined(_choices(review, voice), unrated, _luck(review, voice))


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
    about = abs(review.luck)
    about = round(about, 2 - len(str(about)))  # two figures
    return voice.say("review.luck.kind" if review.luck > 0 else "review.luck.unkind", points=about)


RENDERERS: Renderers = {Reviewed: _reviewed}
