"""Why a throw of Ten Thousand came to what it did, or a move was refused."""

from dice_game.dialog.commands.adjusting import NotEntered
from dice_game.dialog.commands.explaining import (
    Explain,
    Topic,
    Valued,
    Why,
    WhyLost,
    WhyRefused,
)
from dice_game.dialog.refusals import Reason
from dice_game.games.game import Events, Forbidden, Refused
from dice_game.games.ten_thousand.engine import TenThousand
from dice_game.games.ten_thousand.events import Banked, Busted, Illegal, Overshot, Penalised, Rolled
from dice_game.games.ten_thousand.rules import Rules
from dice_game.games.ten_thousand.scoring import Piece, pieces
from dice_game.play.ten_thousand.corrections import WhatInstead
from dice_game.play.ten_thousand.house_rules import RULE_OF, SET_SIZES
from dice_game.play.ten_thousand.real_dice import AwaitReport
from dice_game.play.ten_thousand.settings import rules_in_force, settings
from dice_game.play.ten_thousand.speech import house_rules, throws
from dice_game.speech import refusals
from dice_game.speech.explaining import last_move_by_people
from dice_game.speech.voice import Renderers, Voice, joined

_TOPICS: dict[str, Topic] = {
    Forbidden.ROLL_FIRST: Topic.TURNS,
    Forbidden.NO_OFFER: Topic.CONTINUING,
    Illegal.OFFER_STANDING: Topic.CONTINUING,
    Illegal.HOT_DICE: Topic.HOT_DICE,
    Illegal.NOT_IN: Topic.GETTING_IN,
    Illegal.BANK_TOO_SMALL: Topic.GETTING_IN,
    Illegal.DOES_NOT_SCORE: Topic.SCORING,
    Illegal.WOULD_OVERSHOOT: Topic.WINNING,
}


def refusal(refused: Refused, voice: Voice) -> str:
    match refused.reason, refused.numbers:
        case Illegal.NO_CHOOSING, _ if settings(voice.table).rules.choosing:
            return voice.say("choosing_starts_later")
        case Illegal.WOULD_OVERSHOOT, (points, room, *dice):
            return voice.say("refused.would_overshoot", dice=dice, points=points, room=room)
        case Illegal.WRONG_DICE_COUNT, (left, fresh, *dice):
            return voice.say(
                "refused.wrong_dice_count.offer" if fresh else "refused.wrong_dice_count",
                dice=dice,
                heard=len(dice),
                left=left,
                fresh=fresh,
            )
        case Illegal.NOT_IN | Illegal.BANK_TOO_SMALL, (points, least) if isinstance(
            voice.asking, AwaitReport | WhatInstead
        ):
            return voice.say("too_few_to_report", points=points, least=least)
        case Reason.NOT_THEIR_TURN, (seat, person) if _may_have_meant_a_correction(seat, voice):
            player = voice.table.person(person).name
            return joined(refusals.explain(refused, voice), voice.say("to_correct", player=player))
    return refusals.explain(refused, voice)


def _may_have_meant_a_correction(seat: int, voice: Voice) -> bool:
    return bool(voice.aside(NotEntered)) and any(ln.reported for ln in voice.table.sheet.of(seat))


def _why_refused(asked: WhyRefused, voice: Voice) -> str:
    topic = _TOPICS.get(asked.refused.reason)
    return voice.render(Explain(topic=topic) if topic else asked.refused)


def why(query: Why, voice: Voice) -> str:
    game, last_move = voice.game(TenThousand), last_move_by_people(voice)
    topics = house_rules.topics(game.rules, voice)
    if game.winners:
        outright = any(
            isinstance(e, Rolled) and game.rules.wins_outright(e.dice)
            for e in voice.table.history.last
        )
        return (
            house_rules.as_set("six_ones_win", game.rules, voice)
            if outright
            else topics[Topic.WINNING]
        )
    if game.dice:
        return turn_so_far(game, voice)
    if lost := lost_turn(last_move, game.rules, voice):
        return lost
    if game.owed:
        return topics[Topic.WINNING]
    match last_move:
        case (*_, Banked(seat, points, total)) if not game.offered:
            got_in = points == total and game.rules.entry
            banked = voice.about(seat, "why.banked", points=points)
            return joined(banked, topics[Topic.GETTING_IN] if got_in else "")
    return voice.speech.help(game, voice)


def _why_lost(query: WhyLost, voice: Voice) -> str:
    rules = rules_in_force(voice.table)
    safe = "" if rules.penalty else voice.say("why.safe")
    lost = lost_turn(last_move_by_people(voice), rules, voice)
    return lost or joined(house_rules.topics(rules, voice)[Topic.BUSTING], safe)


def _valued(asked: Valued, voice: Voice) -> str:
    return worth(asked, rules_in_force(voice.table), voice)


def lost_turn(events: Events, rules: Rules, voice: Voice) -> str:
    """Nothing, unless these events end by losing a turn."""
    match events:
        case (*before, Penalised()):
            return lost_turn(tuple(before), rules, voice)
        case (*before, Busted(_, lost)):
            thrown = [voice.say("why.bust", dice=e.dice) for e in before if isinstance(e, Rolled)]
            cost = voice.say("why.bust.lost" if lost else "why.bust.ends", points=lost)
            safety = (
                house_rules.as_set("penalty", rules, voice)
                if rules.penalty
                else voice.say("why.safe")
            )
            return joined(*thrown[-1:], cost, safety)
        case (*_, Overshot(_, points, needed)):
            over = voice.say("why.over", points=points, needed=needed, target=rules.target)
            return joined(over, "" if rules.penalty else voice.say("why.safe"))
    return ""


def turn_so_far(game: TenThousand, voice: Voice) -> str:
    topics = house_rules.topics(game.rules, voice)
    return joined(
        *(_worth(piece, voice) for piece in pieces(game.best.dice, game.rules)),
        voice.say("why.carried", points=game.carried, total=game.turn_points)
        if game.carried
        else "",
        topics[Topic.HOT_DICE] if game.in_hand == game.rules.dice else voice.say("why.idle"),
        topics[Topic.GETTING_IN] if game.turn_points < game.least_bank else "",
    )


def worth(asked: Valued, rules: Rules, voice: Voice) -> str:
    rule = RULE_OF.get(asked.hand) if asked.hand else None
    if rules.all_alike_win and rule == f"set_of_{rules.dice}":
        return house_rules.as_set("all_alike_win", rules, voice)
    if rule and (rule not in SET_SIZES or SET_SIZES[rule] in rules.set_values):
        return house_rules.as_set(rule, rules, voice)
    if asked.dice == rules.all_ones or rules.wins_outright(asked.dice):
        return house_rules.as_set("six_ones_win", rules, voice)
    if not asked.dice:
        return house_rules.topics(rules, voice)[Topic.SCORING]
    found = pieces(asked.dice, rules)
    if not found:
        nothing = voice.say("worth.nothing", dice=asked.dice, count=len(asked.dice))
        return joined(nothing, voice.say("why.idle"))
    return joined(*(_worth(piece, voice) for piece in found))


def _worth(piece: Piece, voice: Voice) -> str:
    words, count = throws.named(piece, voice)
    return voice.say("worth", scoring=words, count=count, points=piece.points)


RENDERERS: Renderers = {
    Refused: refusal,
    WhyRefused: _why_refused,
    Why: why,
    WhyLost: _why_lost,
    Valued: _valued,
}
