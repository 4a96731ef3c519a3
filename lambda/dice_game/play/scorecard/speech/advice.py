"""Hints, prospects and hindsight in Scorecard. The solver loads only when it is needed."""

from dice_game.dialog.commands.explaining import WhyAdvised
from dice_game.dialog.commands.queries import Chances, Hint
from dice_game.dialog.table.journal import Verdict
from dice_game.games.game import Dice, Move
from dice_game.games.scorecard.engine import Scorecard
from dice_game.games.scorecard.rules import Box
from dice_game.speech.voice import Renderers, Voice
from dice_game.strategy import Level


def _kept(move: Move, dice: Dice) -> Dice:
    return tuple(sorted(face for place, face in enumerate(dice) if place not in move.places))


def _hint(query: Hint, voice: Voice) -> str:
    from dice_game.strategy.scorecard import choose

    game = voice.game(Scorecard)
    if not game.dice:
        return voice.say("card.hint.roll")
    best = choose(game, Level.HARD)
    if best.box:
        box = Box(best.box)
        return voice.say("card.hint.box", box=voice.say(f"box.{box}"), points=game.choices[box])
    kept = _kept(best, game.dice)
    return voice.say("card.hint.keep" if kept else "card.hint.all_five", dice=kept)


def _prospects(query: Chances, voice: Voice) -> str:
    from dice_game.strategy.scorecard import expected_total

    game = voice.game(Scorecard)
    if not game.fills_its_card:
        return voice.say("card.no_prospects")
    given = game.current.total - game.card.total
    return voice.say("card.prospects", total=round(expected_total(game, game.current.id)) + given)


def _choice(move: Move, dice: Dice, voice: Voice) -> str:
    if move.box:
        return voice.say("card.choice.box", box=voice.say(f"box.{move.box}"))
    kept = _kept(move, dice)
    return voice.say("card.choice.keep" if kept else "card.choice.all_five", dice=kept)


def _why(event: WhyAdvised, voice: Voice) -> str:
    from dice_game.strategy.scorecard import choose, values

    game = voice.game(Scorecard)
    worth = values(game) if game.dice else {}
    if len(worth) < 2:
        return voice.say("card.why.no_choice")
    if not game.fills_its_card or (game.limit and game.gap_on_last_turn is not None):
        return voice.say("card.why.limit")
    best = worth.pop(choose(game, Level.HARD))
    second = max(worth, key=worth.__getitem__)
    more, instead = round(best - worth[second]), _choice(second, game.dice, voice)
    return voice.say("card.why" if more else "card.why.close", count=more, instead=instead)


def slip(seat: int, verdict: Verdict, voice: Voice) -> str:
    did, instead = (_choice(move, verdict.dice, voice) for move in (verdict.made, verdict.better))
    return voice.about(seat, "card.slip", dice=verdict.dice, did=did, instead=instead)


RENDERERS: Renderers = {Hint: _hint, WhyAdvised: _why, Chances: _prospects}
