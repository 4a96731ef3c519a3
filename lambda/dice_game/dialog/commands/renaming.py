"""A player gets another name, which follows them into every game and record."""

from msgspec.structs import replace

from dice_game.dialog.commands.queries import Players
from dice_game.dialog.commands.seating import Seating
from dice_game.dialog.commands.starting import Start
from dice_game.dialog.protocol import (
    Changed,
    Context,
    Outcome,
    Said,
    Upsetting,
)
from dice_game.dialog.refusals import Reason
from dice_game.dialog.routes import intent
from dice_game.dialog.setup import Setup
from dice_game.dialog.table import Table
from dice_game.dialog.table.players import Name, Player, folded
from dice_game.dialog.table.records import Records
from dice_game.games.game import (
    Played,
    Refusal,
)


class Renamed(Played, Upsetting, tag="renamed"):
    undone_as = "name"
    was: Name


@intent("RenameIntent")
class Rename(Seating):
    changes_game, is_setting = False, True

    def carry_out(self, table: Table, context: Context) -> Outcome:
        if not self.who and self.names:  # "I'm Sam"
            if not table.lineup:
                return Start(Setup(names=self.names))
            if any(folded(player.name) == folded(self.names[0]) for player in table.people):
                return Said(Players())
        if (divided := self._divided(table)) != self:
            return divided.carry_out(table, context)
        player = self.speaker_or_named(table, context)
        if player.level:
            raise Refusal(Reason.ROBOT_KEEPS_NAME)
        # The name follows them into their other saved games, so it must be free there too.
        player = table.person(table.own_id(player))
        every = [table.seats, *(game.seats for game in table.remembered_games)]
        tables = [[member for seat in seats for member in seat.members] for seats in every]
        others = {other for ids in tables if player.id in ids for other in ids} - {player.id}
        taken = [table.person(other).name for other in others]
        name = self.new_name(" ".join(self.names), taken, context)
        return Changed(with_name(table, player, name), Renamed(player.id, player.name))

    def _divided(self, table: Table) -> "Rename":
        """In "call Mary Jane Janey", only the table shows where the old name ends."""
        if not (self.who and isinstance(self.who, str)):
            return self
        words, seated = (
            " ".join((self.who, *self.names)).split(),
            [folded(p.name) for p in table.people],
        )
        for end in range(len(words), 0, -1):
            if folded(old := " ".join(words[:end])) in seated:
                return Rename(old, (" ".join(words[end:]),) if words[end:] else ())
        return self


def with_name(table: Table, was: Player, name: str) -> Table:
    now = replace(was, name=name)
    in_progress = [table.switched_to(id).record_id for id in table.games if table.has_progress(id)]

    def renamed(records: Records) -> Records:
        return records.renamed(was, name, in_progress, table.seated)

    if result := table.result:
        table = replace(table, finished=replace(result, records=renamed(result.records)))
    players = (now if player.id == now.id else player for player in table.players)
    return replace(table.with_players(*players), records=renamed(table.records))
