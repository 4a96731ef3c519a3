"""A card that nobody can see: what is on it, what is left, and what a box would get."""

from dice_game.dialog.commands.explaining import Why, WhyLost
from dice_game.dialog.commands.queries import Needed
from dice_game.dialog.commands.reading import speaker
from dice_game.games.scorecard.engine import Scorecard
from dice_game.games.scorecard.events import Filled
from dice_game.games.scorecard.rules import BONUS, BONUS_AT, BOXES, DICE, Box
from dice_game.play.scorecard import offers
from dice_game.play.scorecard.moves import BoxesTaught
from dice_game.play.scorecard.queries import (
    BestBoxes,
    BoxesLeft,
    ForTheBonus,
    InBox,
    ReadCard,
    UpperTotal,
    WouldGet,
)
from dice_game.speech.explaining import last_move_by_people
from dice_game.speech.figures import gap
from dice_game.speech.sheet import totals
from dice_game.speech.voice import Renderers, Voice, joined

_MOST_NAMED = 9  # with more boxes open than this, it is shorter to say which are not


def offer(box: Box, points: int, voice: Voice) -> str:
    return voice.say("card.offer", box=voice.say(f"box.{box}"), points=points)


def rule_of(box: Box, voice: Voice) -> str:
    if box.face:
        return voice.say("card.rule.upper", box=voice.say(f"box.{box}"), face=box.face)
    return voice.say(f"box_rule.{box}")


def _left(query: BoxesLeft, voice: Voice) -> str:
    card = voice.game(Scorecard).card_of(query.seat or 0)
    if not (card.marks and card.open):
        return voice.about(card.seat, "BoxesLeft.none" if card.marks else "BoxesLeft.all")
    few = len(card.open) <= _MOST_NAMED
    boxes = [voice.say(f"box.{box}") for box in BOXES if (box in card.open) == few]
    return voice.about(card.seat, "BoxesLeft" if few else "BoxesLeft.all_but", boxes=boxes)


def _needed(query: Needed, voice: Voice) -> str:
    """That may be points or boxes."""
    seat = speaker(voice.table) if query.seat is None else query.seat
    return joined("" if voice.alone else gap(seat, voice), _left(BoxesLeft(seat=seat), voice))


def _read(query: ReadCard, voice: Voice) -> str:
    card = voice.game(Scorecard).card_of(query.seat or 0)
    if not card.marks:
        return voice.about(card.seat, "BoxesLeft.all")
    marks = [offer(box, card.filled[box], voice) for box in BOXES if box in card.filled]
    return joined(
        voice.about(card.seat, "ReadCard", marks=marks),
        voice.say("ReadCard.bonus", points=card.bonus) if card.bonus else "",
        voice.say("ReadCard.extra", points=card.extra) if card.extra else "",
        totals([card.seat], voice),
    )


def _bonus(query: ForTheBonus, voice: Voice) -> str:
    card = voice.game(Scorecard).card_of(query.seat or 0)
    short, upper = BONUS_AT - card.upper, [box for box in card.open if box.face]
    if short <= 0:
        return voice.about(card.seat, "ForTheBonus.earned", bonus=BONUS)
    if short > DICE * sum(box.face for box in upper):
        return voice.about(card.seat, "ForTheBonus.lost", points=short)
    boxes = [voice.say(f"box.{box}") for box in upper]
    return voice.about(card.seat, "ForTheBonus", points=short, boxes=boxes, bonus=BONUS)


def _would_get(query: WouldGet, voice: Voice) -> str:
    game, box = voice.game(Scorecard), query.box or Box.CHANCE
    if not game.winners and box in game.card.filled:
        return voice.say("refused.box_filled", numbers=(game.card.filled[box],))
    if not game.dice:
        return rule_of(box, voice)
    if box not in game.choices:
        allowed = [offer(other, points, voice) for other, points in game.choices.items()]
        return voice.say("WouldGet.joker", boxes=allowed)
    told = voice.say("WouldGet", box=voice.say(f"box.{box}"), points=game.choices[box])
    return joined(told, "" if game.choices[box] else rule_of(box, voice))


def _upper(query: UpperTotal, voice: Voice) -> str:
    card = voice.game(Scorecard).card_of(query.seat or 0)
    told = voice.about(card.seat, "UpperTotal", points=card.upper)
    return joined(told, _bonus(ForTheBonus(seat=card.seat), voice))


def _in_box(query: InBox, voice: Voice) -> str:
    card, box = voice.game(Scorecard).card_of(query.seat or 0), voice.say(f"box.{query.box}")
    points = card.filled.get(query.box) if query.box else None
    is_so = (points is None) is (query.yes_if == "open")
    return joined(
        voice.say("InBox.yes" if is_so else "InBox.no") if query.yes_if else "",
        voice.about(card.seat, "InBox.open", box=box)
        if points is None
        else voice.about(card.seat, "InBox", box=box, points=points),
    )


def _best_boxes(query: BestBoxes, voice: Voice) -> str:
    best = offers.best_boxes(voice.game(Scorecard))
    return voice.say("BestBoxes", boxes=[offer(box, best[box], voice) for box in best])


def _why(query: Why, voice: Voice) -> str:
    game = voice.game(Scorecard)
    latest = [event for event in last_move_by_people(voice) if isinstance(event, Filled)]
    if game.dice or not latest:
        return voice.speech.help(game, voice)
    mark = latest[-1].mark
    were = voice.say("card.were", dice=mark.dice) if mark.dice else ""
    return joined(were, rule_of(mark.box, voice))


RENDERERS: Renderers = {
    BoxesTaught: lambda event, voice: joined(*(rule_of(box, voice) for box in event.boxes)),
    BoxesLeft: _left,
    Needed: _needed,
    ReadCard: _read,
    ForTheBonus: _bonus,
    UpperTotal: _upper,
    InBox: _in_box,
    BestBoxes: _best_boxes,
    WouldGet: _would_get,
    Why: _why,
    WhyLost: _why,
}
