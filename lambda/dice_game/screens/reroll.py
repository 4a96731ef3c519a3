"""The reroll games, on a screen."""

from dice_game.dialog.commands import Verb
from dice_game.dialog.replies import Reply
from dice_game.games.game import Action, Dice, Move
from dice_game.games.reroll.engine import Reroll
from dice_game.games.reroll.events import Checked
from dice_game.games.reroll.rules import Hand, hand, points
from dice_game.screens.parts import Board, Die, Tap
from dice_game.speech.reroll import hand_name
from dice_game.speech.voice import Voice
from dice_game.speech.words import capital, counted

_LABELS = {Action.ROLL: "Roll", Action.PASS: "Check"}


def subtitle(game: Reroll) -> str:
    return "" if game.practice else f"Round {game.round} of {game.variant.rounds}"


def board(game: Reroll, reply: Reply) -> Board:
    legal = game.legal_moves()
    buttons = {
        label: Tap(Verb(action)) for action, label in _LABELS.items() if Move(action) in legal
    }
    goal = game.top_total
    if game.dice:
        dice = [
            Die(face, _matches(game.dice, face), Tap(Verb.REROLL, (at,)))
            for at, face in enumerate(game.dice)
        ]
        worth = f"total {sum(game.dice)}" if game.practice else str(points(game.dice))
        headline = capital(" · ".join(filter(None, (hand_name(game.dice), worth))))
        left = f" · {counted(game.rerolls_left, 'reroll')} left" if game.rerolls_left else ""
        return Board(headline, f"Tap a die to reroll{left}", dice, buttons, goal)
    match [event for event in reply.table.last if isinstance(event, Checked)]:
        case [*_, Checked(seat, faces, worth_then)]:
            dice = [Die(face, _matches(faces, face)) for face in faces]
            scored = f"{Voice(reply.table).name(seat)} scored {worth_then}"
            return Board(scored, capital(hand_name(faces)), dice, buttons, goal)
    return Board("Ready to roll", "", [Die(0)] * game.variant.dice, buttons, goal)


def _matches(dice: Dice, face: int) -> bool:
    return dice.count(face) > 1 or hand(dice) is Hand.STRAIGHT
