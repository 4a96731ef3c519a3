"""Telling what happens in Ten Thousand."""

from dice_game.dialog.families.ten_thousand import Hinted, Odds
from dice_game.games.game import Action
from dice_game.games.ten_thousand.engine import TenThousand
from dice_game.games.ten_thousand.events import (
    Banked,
    Busted,
    Continued,
    Declined,
    Kept,
    Overshot,
    Rolled,
)
from dice_game.games.ten_thousand.rules import DICE, SIX_ONES
from dice_game.games.ten_thousand.scoring import Piece, pieces
from dice_game.speech.families.ten_thousand import goals, reasons
from dice_game.speech.telling import tell
from dice_game.speech.voice import Voice, joined


@tell.register
def _rolled(event: Rolled, voice: Voice) -> str:
    if voice.recap:
        return _recap(event, voice)
    game = _game(voice)
    live = bool(game.dice) and game.current.id == event.seat
    if voice.brief:
        return _briefly(event, game, voice) if live else _ending_briefly(event, voice)
    thrown = voice.about_thrower(event.seat, "rolled", dice=event.dice)
    first = event.points == event.turn_points
    if not event.points:
        return joined(thrown, voice.say("six_ones") if event.scoring else "")
    if first and not live and not game.winners:
        return thrown  # the overshoot that follows will give the number
    scoring, count = _scoring(event, game, voice)
    hot, left = game.in_hand == DICE, game.in_hand
    with_dice = live and not hot
    scored = voice.say(
        "Rolled.adds" if not first else "Rolled.makes_with" if with_dice else "Rolled.makes",
        scoring=scoring,
        count=count,
        points=event.points,
        left=left,
    )
    if not live:
        return joined(thrown, scored)
    stakes = voice.say("stakes" if hot else "stakes.with", points=event.turn_points, left=left)
    return joined(
        thrown,
        scored,
        "" if first else stakes,
        voice.say("hot_dice") if hot else "",
        goals.in_mid_turn(game, voice),
    )


def _briefly(event: Rolled, game: TenThousand, voice: Voice) -> str:
    hot, points = game.in_hand == DICE, event.turn_points
    return joined(
        voice.label(event.seat),
        voice.say("faces", dice=event.dice) if game.rules.choosing else "",
        voice.say("Rolled.brief.hot" if hot else "Rolled.brief", points=points, left=game.in_hand),
        goals.in_mid_turn(game, voice),
        voice.say("six_ones") if event.dice == SIX_ONES else "",
    )


def _ending_briefly(event: Rolled, voice: Voice) -> str:
    return joined(voice.label(event.seat), voice.say("six_ones") if event.dice == SIX_ONES else "")


def _recap(event: Rolled, voice: Voice) -> str:
    dice, points = event.dice, event.turn_points
    if isinstance(voice.previous, Rolled | Kept) and voice.previous.seat == event.seat:
        return voice.say("then.for" if event.points else "then", dice=dice, points=points)
    return voice.about(
        event.seat, "rolled.for" if event.points else "rolled", dice=dice, points=points
    )


def _scoring(event: Rolled, game: TenThousand, voice: Voice) -> tuple[str, int]:
    combination = pieces(event.scoring, game.rules)[0].combination
    return reasons.named(Piece(event.points, event.scoring, combination), voice)


@tell.register
def _kept(event: Kept, voice: Voice) -> str:
    if isinstance(voice.previous, Rolled) and voice.previous.scoring == event.dice:
        return ""
    return voice.about(event.seat, "Kept.recap" if voice.recap else "Kept", dice=event.dice)


@tell.register
def _continued(event: Continued, voice: Voice) -> str:
    return voice.about(event.seat, "Continued", points=event.points) if voice.recap else ""


@tell.register
def _declined(event: Declined, voice: Voice) -> str:
    return voice.about(event.seat, "Declined") if voice.recap else ""


@tell.register
def _busted(event: Busted, voice: Voice) -> str:
    if voice.brief or voice.recap:
        return voice.say("Busted")
    if event.lost:
        return voice.say("Busted.losing", points=event.lost)
    return voice.vary(voice.say("Busted"), voice.say("Busted.again"))


@tell.register
def _overshot(event: Overshot, voice: Voice) -> str:
    if voice.recap:
        return voice.about(event.seat, "Overshot", points=event.points, needed=event.needed)
    return voice.to_you("Overshot", points=event.points, needed=event.needed)


@tell.register
def _banked(event: Banked, voice: Voice) -> str:
    seat, points, total = event.seat, event.points, event.total
    if voice.brief and not voice.recap:
        return voice.about(seat, "Banked.brief", total=total)
    got_in = points == total and _game(voice).rules.entry
    return voice.about(seat, "Banked.in" if got_in else "Banked", points=points, total=total)


@tell.register
def _odds(odds: Odds, voice: Voice) -> str:
    dice, over = _game(voice).in_hand, odds.overshoot
    return joined(
        voice.say("Odds.over" if over else "Odds", dice=dice, bust=odds.bust, over=over),
        voice.say("Odds.win", win=odds.win) if odds.win else "",
    )


@tell.register
def _hint(hint: Hinted, voice: Voice) -> str:
    game, action, points = _game(voice), hint.move.action, hint.points
    move, short = voice.say(f"move.{action}"), game.needed - points
    if hint.move.keep not in ((), game.best.dice):
        move = voice.say("phrase.keep_and", dice=hint.move.keep, move=move)
    if action is Action.ROLL:
        if not any(legal.action is Action.PASS for legal in game.legal_moves()):
            return voice.say("Hinted.no_choice", move=move)
        if not game.rules.last_round and short <= goals.NEAR // 4:
            return voice.say("Hinted.awkward", move=move, short=short)
        if game.owed and goals.goal(game, points):
            return voice.say("Hinted.behind", move=move)
    return voice.say(f"hint.{action}", move=move, points=points, dice=hint.dice, risk=hint.risk)


def _game(voice: Voice) -> TenThousand:
    assert isinstance(voice.table.game, TenThousand)
    return voice.table.game
