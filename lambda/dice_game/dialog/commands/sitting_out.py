"""Sitting out, and coming back. The seat and its points are kept."""

from dice_game.dialog.commands.answers import Where
from dice_game.dialog.commands.queries import Players
from dice_game.dialog.commands.seating import (
    ConfirmEnding,
    Seating,
    require_someone_else,
    reseated,
)
from dice_game.dialog.protocol import AboutPlayer, Command, Context, Outcome, Said, Upsetting
from dice_game.dialog.routes import intent, tap
from dice_game.dialog.table import Table
from dice_game.dialog.table.players import Name


class SatOut(AboutPlayer, Upsetting, tag="sat_out"):
    undone_as = "sitting_out"


class CameBack(AboutPlayer, tag="came_back"):
    undone_as = "return"


class ConfirmSitOut(ConfirmEnding):
    pass


@intent("SitOutIntent")
@tap
class SitOut(Seating):
    def carry_out(self, table: Table, context: Context) -> Outcome:
        player = self.player(table, context)
        require_someone_else(player, table)
        seat = table.seat(player.id)
        seat = seat.with_members(seat.members, (*seat.away, table.own_id(player)))
        changed = reseated(seat, ConfirmSitOut(self, player.name), table, context)
        return changed.after(SatOut(player.name))


@intent("ComeBackIntent")
class ComeBack(Command):
    """With nobody sitting out, "I'm back" only asks where the game had got to."""

    who: Name = ""

    def carry_out(self, table: Table, context: Context) -> Outcome:
        if not (self.who or (table.away and table.game_type.has_players)):
            return Where()
        return Rejoin(self.who or ("" if table.away[1:] else table.away[0]))


@tap
class Rejoin(Seating):
    def carry_out(self, table: Table, context: Context) -> Outcome:
        player = self.player(table, context)
        if player.name not in table.away:
            return Said(Players())
        seat = table.seat(player.id)
        seat = seat.with_members(seat.members, set(seat.away) - {table.own_id(player)})
        changed = reseated(seat, ConfirmSitOut(self, player.name), table, context)
        return changed.after(CameBack(player.name))
