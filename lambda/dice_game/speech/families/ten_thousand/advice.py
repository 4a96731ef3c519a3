"""Hints, odds and hindsight in Ten Thousand."""

from dice_game.dialog.families.ten_thousand import Hinted, Odds
from dice_game.dialog.table.journal import Verdict
from dice_game.games.game import Action
from dice_game.games.ten_thousand.engine import TenThousand
from dice_game.speech.families.ten_thousand import goals
from dice_game.speech.telling import tell
from dice_game.speech.voice import Voice, joined


@tell.register
def _odds(odds: Odds, voice: Voice) -> str:
    dice, over = voice.game(TenThousand).in_hand, odds.overshoot
    return joined(
        voice.say("Odds.over" if over else "Odds", dice=dice, risk=odds.bust, over=over),
        voice.say("Odds.penalty", points=due)
        if (due := voice.game(TenThousand).penalty_due)
        else "",
        voice.say("Odds.win", win=odds.win) if odds.win else "",
    )


@tell.register
def _hint(hint: Hinted, voice: Voice) -> str:
    game, action, points = voice.game(TenThousand), hint.move.action, hint.points
    move, short = voice.say(f"move.{action}"), game.needed - points
    if hint.move.keep not in ((), game.best.dice):
        move = voice.say("phrase.keep_and", dice=hint.move.keep, move=move)
    if action is Action.ROLL:
        if not any(legal.action is Action.PASS for legal in game.legal_moves()):
            return voice.say("Hinted.no_choice", move=move)
        if game.rules.exact and short <= goals.NEAR // 4:
            return voice.say("Hinted.awkward", move=move, short=short)
        if game.owed and goals.goal(game, points):
            return voice.say("Hinted.behind", move=move)
    return voice.say(f"hint.{action}", move=move, points=points, dice=hint.dice, risk=hint.risk)


def slip(seat: int, verdict: Verdict, voice: Voice) -> str:
    made, better = verdict.made, verdict.better
    did, instead = voice.say(f"did.{made.action}"), voice.say(f"doing.{better.action}")
    if made.keep != better.keep:
        return voice.about(
            seat,
            "slip.keep",
            dice=verdict.dice,
            kept=made.keep,
            did=did,
            keep=better.keep,
            instead=instead,
        )
    return voice.about(
        seat,
        "slip" if verdict.dice else "slip.offer",
        points=verdict.points,
        dice=verdict.in_hand,
        did=did,
        instead=instead,
    )
