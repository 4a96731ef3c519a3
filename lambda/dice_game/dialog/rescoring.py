"""Changing a game's score sheet, with all that follows: its totals, its result and the records."""

from typing import NamedTuple

from msgspec.structs import replace

from dice_game.dialog.playing import finished
from dice_game.dialog.refusals import Reason
from dice_game.dialog.table import Table
from dice_game.dialog.table.parts import Result
from dice_game.dialog.table.sheet import Kind, Sheet
from dice_game.games.game import Forbidden, Refusal


class Effects(NamedTuple):
    """Of a change, for the players to hear before they agree to it."""

    seat: int
    was: int
    total: int
    won: tuple[int, ...] = ()  # who would win by it
    unwon: bool = False  # a game that was over would go on
    last_round: int = 0  # 1 if it would start one, and -1 if it would cancel one


def effects(before: Table, after: Table, seat: int) -> Effects:
    was, now = before.require_game(), after.require_game()
    in_last_round = before.game_type.in_last_round
    return Effects(
        seat,
        was.seat(seat).total,
        now.seat(seat).total,
        () if now.winners == was.winners else now.winners,
        bool(was.winners and not now.winners),
        0 if was.winners or now.winners else in_last_round(now) - in_last_round(was),
    )


def rescored(table: Table, sheet: Sheet, seat: int) -> Table:
    """With a sheet on which that seat's lines have changed."""
    game, totals = table.require_game(), sheet.running_totals(seat)
    if min(totals) < 0:
        raise Refusal(Reason.TOTAL_BELOW_ZERO)
    early = bool(game.winners) and _result(table).early
    table = uncounted(table)
    seats = tuple(replace(s, total=totals[-1]) if s.id == seat else s for s in game.seats)
    started = bool(game.dice) or any(line.kind is not Kind.HEAD_START for line in sheet.lines)
    game = table.game_type.rescored(replace(game, seats=seats, started=started), sheet, seat)
    if early and not game.winners:
        game = replace(game, winners=game.leaders)
    table = table.with_game(game).with_sheet(sheet).with_recent(undo=None, result=None)
    table = table.with_story(table.story and table.story.with_totals(game, ()))
    return finished(table, early=early) if game.winners else table


def uncounted(table: Table) -> Table:
    """With the records as they were before its game was won, if it has been."""
    return replace(table, records=_result(table).records) if table.require_game().winners else table


def with_last_game(table: Table) -> Table:
    """A finished game comes back to the table, if the next has not begun."""
    result, game = table.recent.result, table.game
    if result is None or (game and game.started):
        return table
    saved = replace(result.saved, data=table.saved_game(result.game_id).data)
    return replace(table, saved={**table.saved, result.game_id: saved}).switched_to(result.game_id)


def _result(table: Table) -> Result:
    result = table.recent.result
    if result is None or result.game_id != table.game_id:
        raise Refusal(Forbidden.GAME_OVER)
    return result
