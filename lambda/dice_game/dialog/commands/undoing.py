"""Undo takes back the latest key, or change; and past those, real dice's entries from the sheet."""

from msgspec.structs import replace

from dice_game.dialog.changes import taken_back
from dice_game.dialog.commands.answers import Confirm, Yes
from dice_game.dialog.commands.sitting_out import CameBack
from dice_game.dialog.commands.switching import Switched
from dice_game.dialog.protocol import (
    Changed,
    Command,
    Context,
    Noted,
    Outcome,
    Said,
    Standing,
    Started,
    Undone,
)
from dice_game.dialog.refusals import Reason
from dice_game.dialog.rescoring import rescored, uncounted
from dice_game.dialog.routes import intent, tap
from dice_game.dialog.table import Table
from dice_game.dialog.table.sheet import Kind
from dice_game.games.game import Played, Refusal


@tap
@intent("UndoIntent")
@intent("MisheardIntent", of_reply=True)
class Undo(Command):
    changes_game = is_move = True
    of_reply: bool = False  # it objects to the last reply, which may have changed nothing

    def carry_out(self, table: Table, context: Context) -> Outcome:
        if table.recent.keys:
            return Noted(table.with_recent(keys=table.recent.keys[:-1]), Said(Undone("key")))
        changed = _latest_change(table) if table.undoable else _latest_entry(table)
        threw = any(change.threw for change in table.undoable[:1])
        if threw or (self.of_reply and not _has_just_changed(table, context)):
            undone = changed.events[0]
            assert isinstance(undone, Undone)
            ConfirmUndo(self, undone, threw).require(context)
        return changed


def _has_just_changed(table: Table, context: Context) -> bool:
    """As far as this session knows."""
    if not (context.memory and context.asked):
        return True
    told, made = context.memory.events, table.history.last
    is_change = any(isinstance(event, Played) or event.undone_as for event in made)
    return is_change and told[:1] == made[:1]


class ConfirmUndo(Confirm):
    undone: Undone
    threw: bool

    def interpret(self, command: Command, table: Table) -> Command:
        return super().interpret(Yes() if command == Undo() else command, table)


def _latest_change(table: Table) -> Changed:
    change, back = table.undoable[0], taken_back(table)
    was, game = table.game, back.game
    if not (was and game) or back.game_id != table.game_id or change.what == Started.undone_as:
        where = Switched() if back.has_progress(back.game_id) else Standing()
        return Changed(back, Undone(change.what, change.who), where)
    totals = {seat.id: seat.total for seat in was.seats}
    seats = [seat.id for seat in game.seats if totals.get(seat.id, 0) != seat.total]
    if change.is_move:  # with the skill's dice, what matters is the turn that goes on
        seats = [game.current.id] if back.keeps_score else []
    return Changed(back, Undone(change.what, change.who, tuple(seats), _reopens(table, back)))


def _reopens(table: Table, back: Table) -> bool:
    return bool(back.live_game and not table.live_game)


def _latest_entry(table: Table) -> Changed:
    if not table.can_undo_from_sheet:
        raise Refusal(_why_not(table))
    game, sheet, table = table.require_game(), table.sheet, table.with_recent(thrown=None)
    if game.dice:
        back = table.with_game(game.at_start_of_turn(game.current.id))
        return Changed(back, _entry_undone(table, back))
    at = sheet.place_of_last_entry
    line, kept = sheet.lines[at], sheet.lines[:at]
    if not line.is_turn:
        back = rescored(table, sheet.rewritten([*kept, *sheet.lines[at + 1 :]]), line.seat)
        return Changed(back, Undone("score", "", (line.seat,), _reopens(table, back)))
    if sheet.rewritten(kept).last_played is None:  # so nobody has missed a turn either
        kept = tuple(each for each in kept if each.kind is not Kind.MISSED)
    sheet, seat = sheet.rewritten(kept), game.seat(line.seat).before_turn()
    returns = [] if seat.present else [CameBack(table.person(seat.up).name)]
    seat = seat.with_members(seat.members, set(seat.away) - {seat.up})
    game = game.with_seat(seat).at_start_of_turn(seat.id)
    previous = sheet.last_played and sheet.last_played.seat
    game = replace(game, previous=previous, winners=(), round=line.round)
    back = rescored(uncounted(table).with_game(game), sheet, seat.id)
    return Changed(back, _entry_undone(table, back), *returns)


def _entry_undone(table: Table, back: Table) -> Undone:
    seat = back.require_game().current
    return Undone("entry", back.person(seat.up).name, (seat.id,), _reopens(table, back))


def _why_not(table: Table) -> Reason:
    last = table.sheet.last_played if table.keeps_score else None
    by_robot = last and last.is_turn and table.player(last.seat).level
    return Reason.ROBOT_HAS_THROWN if by_robot else Reason.NOTHING_TO_UNDO
