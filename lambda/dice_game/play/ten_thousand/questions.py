"""The questions of a turn of Ten Thousand, and what short answers to them mean."""

from collections.abc import Mapping

from dice_game.dialog.commands.answers import No, Resume, Yes
from dice_game.dialog.commands.moves import Continue, Fresh, Pass, Roll
from dice_game.dialog.commands.switching import DiceCount
from dice_game.dialog.protocol import Command, Question
from dice_game.dialog.table import Table


class RollAgain(Question):
    """The player may not pass yet."""

    id = "roll_again"
    for_player = True

    def interpret(self, command: Command, table: Table) -> Command:
        if isinstance(command, No):
            return Pass()  # which is refused, with the reason
        return Roll() if isinstance(command, Yes | Resume) else command

    def buttons(self, table: Table) -> Mapping[str, Command]:
        return {"roll": Roll()}


class Offer(Question):
    id = "offer"
    for_player = True

    def interpret(self, command: Command, table: Table) -> Command:
        if isinstance(command, DiceCount):
            return Roll(number=command.number)
        if isinstance(command, Yes | Resume):
            return Continue()
        return Fresh() if isinstance(command, No) else command

    def buttons(self, table: Table) -> Mapping[str, Command]:
        return {"continue": Continue(), "fresh": Fresh()}
