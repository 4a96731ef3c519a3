"""With real dice, undo goes back up the sheet, one entry after another."""

from msgspec.structs import replace

from dice_game.dialog.commands.moves import AmendmentUndone, Undo, Undone
from dice_game.dialog.protocol import Changed, Context, Outcome
from dice_game.dialog.refusals import Reason
from dice_game.dialog.rescoring import rescored, uncounted, with_last_game
from dice_game.dialog.table import Table
from dice_game.games.game import Forbidden, Refusal


class UndoEntry(Undo):
    def carry_out(self, table: Table, context: Context) -> Outcome:
        table = with_last_game(table)
        game, sheet, undo = table.require_game(), table.sheet, table.recent.undo
        if undo and undo.game_id == table.game_id:
            return super().carry_out(table, context)
        if not table.can_undo_from_sheet:
            raise Refusal(_why_not(table))
        table = table.with_recent(thrown=None, keyed=0)
        if game.dice:
            game = game.at_start_of_turn(game.current.id)
            return Changed(table.with_game(game), Undone(game.current.id))
        at = sheet.place_of_last_entry
        line, sheet = sheet.lines[at], sheet.rewritten(sheet.lines[:at])
        if not line.is_turn:
            return Changed(rescored(table, sheet, line.seat), AmendmentUndone(line.seat))
        seats = tuple(replace(s, turns=s.turns - (s.id == line.seat)) for s in game.seats)
        previous = sheet.last_turn.seat if sheet.last_turn else None
        game = game.at_start_of_turn(line.seat)
        game = replace(game, seats=seats, previous=previous, winners=(), round=line.round)
        return Changed(
            rescored(uncounted(table).with_game(game), sheet, line.seat), Undone(line.seat)
        )


def _why_not(table: Table) -> Reason | Forbidden:
    last = table.sheet.last_turn
    if table.require_game().winners and last and last.reported:
        return Forbidden.GAME_OVER
    by_robot = last and last.is_turn and table.player(last.seat).level
    return Reason.ROBOT_HAS_THROWN if by_robot else Reason.NOTHING_TO_CORRECT
