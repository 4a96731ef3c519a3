"""Changing a game's score sheet, with all that follows: its totals, its result and the records."""

from typing import NamedTuple

from msgspec.structs import replace

from dice_game.dialog.playing import finished, missed_lines
from dice_game.dialog.refusals import Reason
from dice_game.dialog.table import Table
from dice_game.dialog.table.sheet import Kind, Sheet
from dice_game.games.game import Events, Forbidden, Game, Refusal

_NOT_PLAY = (Kind.HEAD_START, Kind.MISSED)


class Effects(NamedTuple):
    """Of a change, for the players to hear before they agree to it."""

    seat: int
    was: int
    total: int
    won: tuple[int, ...] = ()  # who would win by it
    unwon: bool = False  # a game that was over would go on
    last_round: int = 0  # 1 if it would start one, and -1 if it would cancel one
    dropped: int = 0  # the points of the turn under way, if it would cost them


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
        was.turn_points if was.dice and not (now.dice or now.winners) else 0,
    )


def rescored(table: Table, sheet: Sheet, seat: int) -> Table:
    """With a sheet on which that seat's lines have changed."""
    game, totals = table.require_game(), sheet.running_totals(seat)
    if min(totals) < 0:
        raise Refusal(Reason.TOTAL_BELOW_ZERO)
    game = game.with_seat(replace(game.seat(seat), total=totals[-1]))
    return decided(table.with_game(table.game_type.rescored(game, sheet, seat)).with_sheet(sheet))


def decided(table: Table) -> Table:
    """Who is owed a turn, and whether the game is over, follow from the lines alone."""
    was, sheet, game_type = table.require_game(), table.sheet, table.game_type
    started = bool(was.dice) or any(line.kind not in _NOT_PLAY for line in sheet.lines)
    game = game_type.decided(replace(was, winners=(), started=started), sheet)
    if was.early:
        game = replace(game, winners=game.winners or game.leaders)
    elif not game.winners and (was.winners or any(map(game_type.in_last_round, (was, game)))):
        game, events = _after_last_turn(game, sheet)
        sheet = sheet.with_more(missed_lines(events))
    table = uncounted(table).with_game(game).with_sheet(sheet)
    table = table.with_result_settled() if started else table
    table = table.with_story(table.story and table.story.with_totals(game, ()))
    return finished(table) if game.winners else table


def _after_last_turn(game: Game, sheet: Sheet) -> tuple[Game, Events]:
    """A turn that is under way, or an offer, stands if it is still that player's."""
    if game.dice and game.is_due(game.current):
        return game, ()
    if last := sheet.last_turn:
        after, events = replace(game.at_start_of_turn(last.seat), round=last.round).hand_on()
    else:
        after, events = replace(game.at_start_of_turn(game.seat_ids[0]), round=1).settled()
    if not after.winners and (after.turn, after.round) == (game.turn, game.round):
        after = game
    return replace(after, previous=(played := sheet.last_played) and played.seat), events


def uncounted(table: Table) -> Table:
    """With the records as they were before its game was won, if it has been."""
    if not table.require_game().winners:
        return table
    result = table.result
    if result is None or result.game_id != table.game_id:
        raise Refusal(Forbidden.GAME_OVER)
    return replace(table, records=result.records, finished=None)
