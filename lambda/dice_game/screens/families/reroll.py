"""The reroll games, on a screen."""

from dice_game.dialog.commands import moves
from dice_game.dialog.families.picks import picks_at
from dice_game.games.game import Dice
from dice_game.games.reroll.engine import Reroll
from dice_game.games.reroll.events import Checked
from dice_game.games.reroll.rules import Hand, hand, points
from dice_game.screens.families import Board, Die, Family
from dice_game.speech.families.reroll.events import hand_name
from dice_game.speech.voice import Voice


class RerollScreen(Family[Reroll]):
    def subtitle(self, game: Reroll, voice: Voice) -> str:
        rounds = game.variant.rounds
        return voice.say("screen.round", round=game.round, rounds=rounds) if rounds else ""

    def board(self, game: Reroll, voice: Voice) -> Board:
        goal, left = game.top_total, game.rerolls_left
        if game.dice:
            dice = [
                Die(face, _matches(game.dice, face), moves.Reroll(picks_at([at])))
                for at, face in enumerate(game.dice)
            ]
            detail = voice.say("screen.rerolls", count=left) if left else voice.say("screen.reroll")
            return Board(_worth(game, voice), detail, dice, goal)
        match [event for event in voice.table.last if isinstance(event, Checked)]:
            case [*_, Checked(seat, faces, worth)]:
                dice = [Die(face, _matches(faces, face)) for face in faces]
                name = voice.say("screen.hand", hand=hand_name(faces, voice))
                return Board(voice.about(seat, "screen.scored", points=worth), name, dice, goal)
        return Board(voice.say("screen.ready"), "", [Die(0)] * game.variant.dice, goal)


def _worth(game: Reroll, voice: Voice) -> str:
    name, total = hand_name(game.dice, voice), sum(game.dice)
    if game.practice:
        return voice.say("screen.hand_total" if name else "screen.total", hand=name, total=total)
    return voice.say("screen.hand_worth", hand=name, points=points(game.dice))


def _matches(dice: Dice, face: int) -> bool:
    return dice.count(face) > 1 or hand(dice) is Hand.STRAIGHT


FAMILY = RerollScreen()
