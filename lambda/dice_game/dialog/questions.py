"""What the table asks between turns and between games, and what is meant when it asked nothing."""

from collections.abc import Mapping
from typing import ClassVar

from msgspec.structs import replace

from dice_game.dialog.commands.answers import Answer, GoAhead, GoOn, No, Resume, Yes, YesOrNo
from dice_game.dialog.commands.leaving import Pause, Stop
from dice_game.dialog.commands.moves import MyTurn, Pass, Roll
from dice_game.dialog.commands.opening import Open
from dice_game.dialog.commands.remarks import Hello
from dice_game.dialog.commands.reseating import Reseat
from dice_game.dialog.commands.starting import AGAINST_ROBOT, SettingUp, Start, Wake, WhoPlays
from dice_game.dialog.protocol import Command, NeedsAnswer, Question
from dice_game.dialog.setup import Setup
from dice_game.dialog.table import Table
from dice_game.games.game import MAX_PLAYERS


def game_question(table: Table) -> Question:
    """What is asked when nothing else is pending."""
    if table.game is None:
        return SamePlayers() if table.lineup else WhoPlays()
    if table.game.winners:
        return table.game_type.question_at_end(table) or Rematch()
    return table.game_type.question(table.game, table)


def unprompted(command: Command, table: Table) -> Command:
    """What it means where nothing has been asked, as with the first words of a session."""
    match command:
        case Yes() | No() | GoOn() | Hello():
            return Open()
        case Answer(stray=False) if table.game is None:
            return WhoPlays().interpret(command, table)
        case Answer():
            return _as_lineup(command, table)
    return command


class Ready(Question):
    """A turn is about to begin."""

    id = "roll"
    for_player = True

    def interpret(self, command: Command, table: Table) -> Command:
        match command:
            case Yes() | Resume() | GoAhead():
                return Roll()
            case No():
                return Pause()
            case Answer():
                return _as_lineup(command, table)
        return command

    def buttons(self, table: Table) -> Mapping[str, Command]:
        return {"roll": Roll()}


class RollOrPass(Question):
    id = "roll_or_pass"
    for_player = True

    def interpret(self, command: Command, table: Table) -> Command:
        return Roll() if isinstance(command, Resume) else command

    def buttons(self, table: Table) -> Mapping[str, Command]:
        return {"roll": Roll(), "pass": Pass()}


class AnotherGame(Question):
    """Offers a game, once one has ended."""

    help_topic: ClassVar[str]


class Rematch(AnotherGame):
    id = "rematch"
    help_topic = "game_over"

    def interpret(self, command: Command, table: Table) -> Command:
        match command:
            case Yes() | Resume() | GoAhead():
                return Start()
            case No():
                return Stop()
            case Answer():
                return _as_lineup(command, table)
        return command

    def buttons(self, table: Table) -> Mapping[str, Command]:
        return {"play_again": Start()}


class SamePlayers(SettingUp):
    id = "same_players"

    def interpret(self, command: Command, table: Table) -> Command:
        match command:
            case Yes():
                return self.pending
            case GoOn() if not self.pending.replacing:
                return self.pending
            case No():
                nobody_yet = self.pending.setup.plus(Setup(names=("",)))
                raise NeedsAnswer(WhoPlays(replace(self.pending, setup=nobody_yet)))
            case Roll(number=None) | MyTurn():
                return replace(self.pending, roll=True)
        return super().interpret(command, table)

    def buttons(self, table: Table) -> Mapping[str, Command]:
        return {"same_players": Yes(), "robot": AGAINST_ROBOT}


class CarryOn(YesOrNo):
    """About a game that has lain idle. After a no, it stays saved until a new one replaces it."""

    id = "carry_on"
    reminds = True

    def interpret(self, command: Command, table: Table) -> Command:
        if isinstance(command, No):
            raise NeedsAnswer(SamePlayers(Start(replacing=True)))
        return Wake() if isinstance(command, Yes | GoOn) else command


def _as_lineup(answer: Answer, table: Table) -> Command:
    """Until the first throw, a bare number or name says who plays."""
    if answer.stray or not table.contest or table.has_progress(table.game_id):
        return answer
    if answer.names:
        return Reseat(answer.names, answer.doubtful)
    if not table.live_game:
        return answer  # a number that is said of a finished game is more likely a score
    if answer.number == len(table.lineup):
        return Start()
    is_count = answer.number in range(1, MAX_PLAYERS + 1)
    return Start(Setup(number=answer.number)) if is_count else answer
