"""Pig at the table."""

from enum import StrEnum, auto

from dice_game.dialog.commands.moves import Keep, Moving, Pass, Reroll, Roll
from dice_game.dialog.game_type import GameType
from dice_game.dialog.playing import make_move
from dice_game.dialog.protocol import Context, Outcome, Question, Started
from dice_game.dialog.questions import Ready, RollOrPass
from dice_game.dialog.refusals import Reason
from dice_game.dialog.table import Table
from dice_game.dialog.table.sheet import Kind
from dice_game.dialog.table.story import TurnEnd
from dice_game.games.game import Action, Event, Events, Move, Refusal, Seat
from dice_game.games.pig import QUICK_TARGET, TARGET, Pig, PigBanked, PigBusted
from dice_game.play.pig import review
from dice_game.strategy import Level


class Lesson(StrEnum):
    PIG_GOAL = auto()
    PIG_PASSING = auto()


class PigType(GameType[Pig]):
    id = "pig"

    has_robot = is_simplest = True
    full_target, short_targets = TARGET, (QUICK_TARGET,)
    best = "turn"
    reviewer = review
    first_lesson = Lesson.PIG_PASSING

    def new_game(self, seats: tuple[Seat, ...], table: Table) -> Pig:
        return Pig(seats=seats, goal=table.saved_game(self.id).target or TARGET)

    def question(self, game: Pig, table: Table) -> Question:
        return RollOrPass() if game.dice else Ready()

    def play(self, command: Moving, game: Pig, table: Table, context: Context) -> Outcome:
        """With one die, to keep is to pass, and to reroll is to roll."""
        if not isinstance(command, Roll | Reroll | Pass | Keep):
            raise Refusal(Reason.NO_SUCH_MOVE)
        if isinstance(command, Roll) and command.number not in (None, 1):
            raise Refusal(Reason.OTHER_DICE_COUNT, 1)
        action = Action.ROLL if isinstance(command, Roll | Reroll) else Action.PASS
        return make_move(table, Move(action), context.throw)

    def turn_end(self, events: Events) -> TurnEnd | None:
        for event in events:
            if isinstance(event, PigBanked):
                return TurnEnd(event, event.points)
            if isinstance(event, PigBusted):
                return TurnEnd(event, event.lost, Kind.BUST)
        return None

    def robot_move(self, game: Pig, level: Level) -> Move:
        from dice_game.strategy.pig import choose  # a solver loads only when it is needed

        return choose(game, level)

    def lessons_in(self, event: Event, game: Pig, table: Table) -> list[str]:
        return [Lesson.PIG_GOAL] if isinstance(event, Started) else []

    def lessons_before_moving(self, game: Pig, table: Table) -> list[str]:
        return [Lesson.PIG_PASSING] if game.dice else []
