"""Hints, odds, goals and hindsight in Ten Thousand. A solver loads only when it is needed."""

from dice_game.dialog.commands.queries import Chances, GotIn, Hint, Needed
from dice_game.dialog.table.journal import Verdict
from dice_game.games.game import Action
from dice_game.games.ten_thousand.engine import TenThousand
from dice_game.play.ten_thousand.speech import questions
from dice_game.speech.explaining import percent
from dice_game.speech.figures import gap
from dice_game.speech.scores import scores
from dice_game.speech.voice import Renderers, Voice, joined
from dice_game.strategy import Level


def _odds(query: Chances, voice: Voice) -> str:
    from dice_game.strategy.ten_thousand import duel
    from dice_game.strategy.ten_thousand.throws import risks

    game = voice.game(TenThousand)
    bust, over = map(percent, risks(game, game.turn_points, game.in_hand))
    win = percent(duel.chance_to_win(game)) if game.is_duel else 0
    return joined(
        voice.say("Odds.over" if over else "Odds", dice=game.in_hand, risk=bust, over=over),
        voice.say("Odds.penalty", points=game.penalty_due) if game.penalty_due else "",
        voice.say("Odds.win", win=win) if win else "",
    )


def _hint(query: Hint, voice: Voice) -> str:
    from dice_game.strategy.ten_thousand import choose
    from dice_game.strategy.ten_thousand.throws import risks

    game = voice.game(TenThousand)
    best = choose(game, Level.HARD)
    keep = game.choose(best.keep)
    points, dice = game.carried + keep.points, game.in_hand_after(keep)
    move, short = voice.say(f"move.{best.action}"), game.needed - points
    if best.keep not in ((), game.best.dice):
        move = voice.say("phrase.keep_and", dice=best.keep, move=move)
    if best.action is Action.ROLL:
        if not any(legal.action is Action.PASS for legal in game.legal_moves()):
            return voice.say("Hinted.no_choice", move=move)
        if game.last_turns and game.current.total + points < game.top_total:
            return voice.say("Hinted.behind", move=move)
        if game.rules.exact and short <= questions.NEAR // 4 and not game.last_turns:
            return voice.say("Hinted.awkward", move=move, short=short)
    risk = percent(sum(risks(game, points, dice)))
    return voice.say(f"hint.{best.action}", move=move, points=points, dice=dice, risk=risk)


def _needed(query: Needed, voice: Voice) -> str:
    game = voice.game(TenThousand)
    points = game.turn_points if game.dice else 0
    if game.winners:
        return scores(voice)
    if query.seat is not None and not (points and query.seat == game.current.id):
        return _needed_by(query.seat, game, voice)
    if not game.is_in and points < game.rules.entry:
        return voice.say("Needed.to_get_in", entry=game.rules.entry)
    if not (goal := questions.goal(game, points, within=game.needed)):
        return scores(voice)
    if points:
        return voice.say(f"need_beyond.{goal.aim}", turn=points, points=goal.points)
    return voice.say(f"need_more.{goal.aim}", points=goal.points)


def _needed_by(seat: int, game: TenThousand, voice: Voice) -> str:
    theirs = game.at_start_of_turn(seat)
    goal = questions.goal(theirs, 0, within=theirs.needed)
    if goal is None or (game.last_turns and seat not in game.last_turns):
        return gap(seat, voice)
    return joined(
        voice.about(seat, f"needs.{goal.aim}", points=goal.points),
        "" if theirs.is_in else voice.say("needs.to_get_in", entry=game.rules.entry),
    )


def _got_in(asked: GotIn, voice: Voice) -> str:
    game = voice.game(TenThousand)
    seat, entry = game.current.id if asked.seat is None else asked.seat, game.rules.entry
    if seat in game.got_in or not entry:
        return voice.about(seat, "Banked.in", total=game.seat(seat).total)
    enough = seat == game.current.id and game.turn_points >= entry
    return voice.about(seat, "GotIn.on_passing" if enough else "GotIn.not_yet", entry=entry)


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


RENDERERS: Renderers = {Chances: _odds, Hint: _hint, Needed: _needed, GotIn: _got_in}
