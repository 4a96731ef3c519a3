"""The reroll games, on a screen."""

from collections.abc import Iterator
from itertools import pairwise

from dice_game.dialog.commands import moves
from dice_game.dialog.commands.switching import TakeUp
from dice_game.dialog.picks import picks_at
from dice_game.games.game import Dice, Events, Thrown
from dice_game.games.reroll.engine import Reroll
from dice_game.games.reroll.events import Checked
from dice_game.games.reroll.rules import PRACTICE_TWO, Hand, Variant, hand, points
from dice_game.play.reroll.throws import hand_name
from dice_game.screens.controls import Control
from dice_game.screens.game_screen import Board, Die, GameScreen, Step
from dice_game.speech.voice import Voice


class RerollScreen(GameScreen[Reroll]):
    def __init__(self, variant: Variant) -> None:
        self.variant = variant

    def tiles(self, tile: Control, voice: Voice) -> list[Control]:
        """Practice has one, and its board then chooses how many dice."""
        return [tile] if self.variant.rounds or self.variant == PRACTICE_TWO else []

    def usual_moves(self, voice: Voice) -> tuple[str, str]:
        return "roll", "check"

    def board(self, game: Reroll, voice: Voice) -> Board:
        board = self._dice(game, voice)
        return board._replace(card=_counts(voice)) if game.practice else board

    def _dice(self, game: Reroll, voice: Voice) -> Board:
        if game.winners:
            return Board("", "", [])
        if game.dice:
            dice = [
                die._replace(tap=moves.Reroll(picks_at([at])))
                for at, die in enumerate(_hand(game.dice))
            ]
            again = voice.hinted.places if voice.hinted else ()
            if again:
                dice = [die._replace(scoring=at not in again) for at, die in enumerate(dice)]
            left = game.rerolls_left
            detail = voice.say("screen.rerolls", count=left) if left else voice.say("screen.reroll")
            return Board(_worth(game.dice, game, voice), detail, dice, held=bool(again))
        match [event for event in voice.table.history.last if isinstance(event, Checked)]:
            case [*_, checked]:
                name = voice.say("screen.hand", hand=hand_name(checked.dice, voice))
                return Board(_scored(checked, voice), name, _hand(checked.dice))
        return Board(voice.say("screen.ready"), "", [Die(0)] * game.variant.dice)

    def steps(self, events: Events, game: Reroll, voice: Voice) -> Iterator[Step]:
        for event, following in pairwise((*events, None)):
            if isinstance(event, Checked) and not game.practice:
                yield Step(event.seat, _scored(event, voice), _hand(event.dice), event.points)
            elif isinstance(event, Thrown) and not isinstance(following, Checked):
                yield Step(event.seat, _worth(event.dice, game, voice), _hand(event.dice))


def _counts(voice: Voice) -> tuple[Control, ...]:
    table = voice.table
    return tuple(
        Control(
            voice.say("screen.dice_count", dice=each.practises), TakeUp(id), id == table.game_id
        )
        for id, each in table.game_types.items()
        if each.practises
    )


def _scored(checked: Checked, voice: Voice) -> str:
    return voice.about(checked.seat, "screen.scored", points=checked.points)


def _worth(dice: Dice, game: Reroll, voice: Voice) -> str:
    name, total = hand_name(dice, voice), sum(dice)
    if game.practice:
        return voice.say("screen.hand_total" if name else "screen.total", hand=name, total=total)
    return voice.say("screen.hand_worth", hand=name, points=points(dice))


def _hand(dice: Dice) -> list[Die]:
    straight = len(set(dice)) == len(dice) == 5 and hand(dice) is Hand.STRAIGHT
    return [Die(face, dice.count(face) > 1 or straight) for face in dice]
