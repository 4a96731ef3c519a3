"""Ten Thousand, on a screen."""

from collections.abc import Iterator

from dice_game.dialog.commands.moves import Holding
from dice_game.dialog.commands.reporting import AwaitReport, UpNext
from dice_game.dialog.families.picks import places_of
from dice_game.dialog.families.ten_thousand import Hinted
from dice_game.games.game import Event, Events
from dice_game.games.ten_thousand.daily import Challenge
from dice_game.games.ten_thousand.engine import TenThousand
from dice_game.screens.families import Board, Die, Family, Step
from dice_game.screens.families.ten_thousand.choosing import places_with, tap_on
from dice_game.screens.families.ten_thousand.steps import lit, steps_of, winning_throw
from dice_game.speech.voice import Voice


class TenThousandScreen(Family[TenThousand]):
    def subtitle(self, game: TenThousand, voice: Voice) -> str:
        if game.owed:
            return voice.say("screen.last_round")
        return voice.say(
            "screen.to_exactly" if game.rules.exact else "screen.to", target=game.rules.target
        )

    def goal(self, game: TenThousand) -> int:
        return game.rules.target

    def usual_moves(self, voice: Voice) -> tuple[str, str]:
        return ("enter", "bust") if isinstance(voice.asking, AwaitReport) else ("roll", "pass")

    def is_advice(self, event: Event) -> bool:
        return isinstance(event, Hinted)

    def steps(self, events: Events, game: TenThousand, voice: Voice) -> Iterator[Step]:
        return iter(steps_of(events, game, voice))

    def board(self, game: TenThousand, voice: Voice) -> Board:
        if game.winners:
            return _won(game, voice)
        if isinstance(voice.asking, AwaitReport):
            return _keypad(game, voice)
        if game.dice:
            headline, detail, dice = _mid_turn(game, voice)
        elif game.offered:
            headline = voice.say("screen.on_offer", points=game.carried)
            detail = voice.say("screen.offer", left=game.in_hand, dice=game.rules.dice)
            dice = [Die(0)] * game.in_hand
        else:
            headline, detail, dice = _between_turns(game, voice)
        return Board(headline, detail, dice, game.aside)


def _keypad(game: TenThousand, voice: Voice) -> Board:
    """With real dice, the keys take the place of the dice."""
    keyed = voice.asking.keyed if isinstance(voice.asking, UpNext) else 0
    points = keyed or (game.turn_points if game.dice else 0)
    headline = voice.say("screen.this_turn" if points else "screen.enter", points=points)
    offer = voice.say("screen.real_offer", points=game.carried, left=game.in_hand)
    detail = offer if game.offered and not keyed else _need(game, points, voice)
    return Board(headline, detail, [])


def _mid_turn(game: TenThousand, voice: Voice) -> tuple[str, str, list[Die]]:
    held = voice.asking.held if isinstance(voice.asking, Holding) else ()
    chosen = places_of(held, game.dice) or places_with(game.dice, game.best.dice)
    dice = [Die(face, at in chosen, tap_on(game, chosen, at)) for at, face in enumerate(game.dice)]
    points, left = game.turn_points, game.left_after(game.best)
    note = _need(game, points, voice)
    detail = voice.say("screen.dice_left" if left else "screen.hot_dice", left=left, note=note)
    if len(game.choices) > 1:
        detail = voice.say("screen.choose", detail=detail)
    return voice.say("screen.this_turn", points=points), detail, dice


def _need(game: TenThousand, points: int, voice: Voice) -> str:
    if isinstance(game, Challenge):
        return voice.say("screen.daily.banked", points=game.top_total)
    if not game.is_in and points < game.rules.entry:
        return voice.say("screen.to_get_in", points=game.rules.entry)
    if 0 < points < game.least_bank:
        return voice.say("screen.to_bank", points=game.least_bank)
    if game.penalty_due:
        return voice.say("screen.penalty", points=game.penalty_due)
    if game.owed:
        return voice.say("screen.to_beat", points=game.top_total)
    short = game.needed - points
    return voice.say("screen.to_go" if short > 0 else "screen.reached", points=short)


def _between_turns(game: TenThousand, voice: Voice) -> tuple[str, str, list[Die]]:
    """How the last turn ended stays in view until the next throw."""
    detail, blank = _need(game, 0, voice), [Die(0)] * game.rules.dice
    match steps_of(voice.table.last, game, voice):
        case [*_, Step(_, headline, dice, int(gain))]:
            return headline, detail, dice if dice and gain <= 0 else blank
    return voice.say("screen.ready"), detail, blank


def _won(game: TenThousand, voice: Voice) -> Board:
    throw = winning_throw(voice.table.last, game)
    if throw is None:
        return Board("", "", [])
    headline = "" if throw.points else voice.say("six_ones", dice=len(throw.dice))
    return Board(headline, "", lit(throw.dice, throw.scoring))


FAMILY = TenThousandScreen()
