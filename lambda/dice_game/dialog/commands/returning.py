"""Before the same line-up plays again, asking after whoever was sitting out."""

from dice_game.dialog.commands.answers import Agreed, Confirm, No, Yes
from dice_game.dialog.protocol import Command, Context, Outcome
from dice_game.dialog.table import Table
from dice_game.games.values import AnyOf


def ask_who_is_back(command: Command, table: Table, context: Context) -> None:
    if table.away:
        AreTheyBack(command).require(context)


class AreTheyBack(Confirm):
    """Either way, the game begins."""

    def interpret(self, command: Command, table: Table) -> Command:
        if isinstance(command, Yes | No):
            return Agreed(AllBack(self.pending) if isinstance(command, Yes) else self.pending)
        return command


class AllBack(Command):
    pending: AnyOf[Command]

    def carry_out(self, table: Table, context: Context) -> Outcome:
        for seat in table.seats:
            table = table.with_seat(seat.with_members(seat.members, ()))
        return self.pending.carry_out(table, context)
