"""The questions of a round in the reroll games, and the moves that answer them."""

from collections.abc import Mapping
from enum import StrEnum, auto

from dice_game.dialog.commands import moves
from dice_game.dialog.commands.answers import Answer, Resume
from dice_game.dialog.commands.switching import TakeUp
from dice_game.dialog.parsing import EVERYTHING, Count, Pick, Picks
from dice_game.dialog.picks import places_of
from dice_game.dialog.protocol import Command, Context, NeedsAnswer, Outcome, Question
from dice_game.dialog.questions import Ready
from dice_game.dialog.refusals import Reason
from dice_game.dialog.routes import intent
from dice_game.dialog.table import Table
from dice_game.games.game import Action, Forbidden, Move, Refusal, Refused
from dice_game.games.reroll.engine import Reroll
from dice_game.games.reroll.events import Illegal


class Lesson(StrEnum):
    ROUNDS = auto()
    REROLLING = auto()
    BUST_SCORES = auto()


class RerollOrCheck(Question):
    id = "reroll_or_check"
    for_player = True

    def interpret(self, command: Command, table: Table) -> Command:
        """Other dice named alone could be to keep, but nobody keeps "the low one"."""
        if isinstance(command, Answer) and command.dice == (Pick(rank=-1),):
            return moves.Reroll(command.dice)
        return moves.Reroll() if isinstance(command, Resume) else command

    def buttons(self, table: Table) -> Mapping[str, Command]:
        return {"check": moves.Pass()}


class PracticeOn(Ready):
    def buttons(self, table: Table) -> Mapping[str, Command]:
        return {"roll": moves.Roll(), "check": moves.Pass()}


@intent("PracticeIntent")
@intent("PracticeOneIntent", number=1)
class Practice(Command):
    number: Count = 2

    def carry_out(self, table: Table, context: Context) -> Outcome:
        return TakeUp(moves.practice_with(self.number, table))


def move_for(command: moves.Moving, game: Reroll) -> Move:
    match command:
        case moves.Roll(dice=()):
            if not game.allows(Action.ROLL):
                raise NeedsAnswer(moves.WhichToReroll(), Refused(Illegal.ALREADY_THROWN))
            if isinstance(command.number, int) and command.number != game.variant.dice:
                raise Refusal(Reason.OTHER_DICE_COUNT, game.variant.dice)
            return Move(Action.ROLL)
        case moves.Pass(dice):
            if dice:
                places_of(dice, game.dice)  # which refuses dice that are not showing
            return Move(Action.PASS)
        case moves.Keep(dice) if dice == EVERYTHING:
            return Move(Action.PASS)
        case moves.Keep(dice) | moves.Roll(dice):  # as in "keep the sixes and roll"
            kept = _named(game, dice, moves.WhichToKeep(), keeping=True)
            others = tuple(place for place in range(len(game.dice)) if place not in kept)
            return Move(Action.REROLL, places=others)
        case moves.Reroll(dice):
            return Move(Action.REROLL, places=_named(game, dice, moves.WhichToReroll()))
    raise Refusal(Forbidden.NO_OFFER)


def _named(
    game: Reroll, dice: Picks, otherwise: Question, *, keeping: bool = False
) -> tuple[int, ...]:
    if not game.dice:
        raise Refusal(Forbidden.ROLL_FIRST)
    if not dice:
        raise NeedsAnswer(otherwise)
    try:
        return places_of(dice, game.dice, keeping=keeping)
    except Refusal as refusal:
        raise NeedsAnswer(otherwise, refusal.event) from None
