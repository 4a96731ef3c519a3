"""Questions that are answered by counting or comparing what is on the score sheet."""

from dice_game.dialog.commands.queries import PlayerQuery
from dice_game.dialog.commands.reading import SheetEmpty
from dice_game.dialog.protocol import Context, Outcome, Query, Said
from dice_game.dialog.routes import intent
from dice_game.dialog.table import Table, names
from dice_game.dialog.table.players import Name


@intent("BustCountIntent")
class BustCount(PlayerQuery):
    needs_game = True


@intent("MostBustsIntent")
class MostBusts(Query):
    needs_game = True


class TurnsQuery(PlayerQuery):
    """About one player's turns, or everyone's."""

    needs_game = True

    def carry_out(self, table: Table, context: Context) -> Outcome:
        return super().carry_out(table, context) if table.sheet.last_played else Said(SheetEmpty())


@intent("HighestTurnIntent")
class HighestTurn(TurnsQuery):
    pass


@intent("AverageIntent")
class Average(TurnsQuery):
    pass


@intent("GapIntent")
class Gap(PlayerQuery):
    """To whoever is named; or else to the leader, or over the next player."""

    needs_game = needs_players = True

    rival: Name = ""
    rival_seat: int | None = None

    def carry_out(self, table: Table, context: Context) -> Outcome:
        seat, rival = (
            names.find_owner(table, name, context.parser).id if name else None
            for name in (self.who, self.rival)
        )
        return Said(Gap(seat=seat, rival_seat=rival))
