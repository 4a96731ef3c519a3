"""Putting a new game on the table, with what the line-up brings to it."""

from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from dice_game.dialog.protocol import Changed, Started
from dice_game.dialog.refusals import Reason
from dice_game.dialog.table import Table
from dice_game.dialog.table.parts import Recent
from dice_game.dialog.table.sheet import Kind, Line, Sheet
from dice_game.dialog.table.story import Story
from dice_game.games.game import Refusal, Seat


def begin(
    table: Table, game_id: str, lineup: Iterable[int | Seat], *, counted: bool = False
) -> Changed:
    """For a line-up that takes the place of the old one, and so of its head starts."""
    seats = [Seat(seat) if isinstance(seat, int) else seat for seat in lineup]
    if table.game_types[game_id].has_players and not is_same_lineup(seats, table.seats):
        table = table.with_roster(head_starts=())
    return begin_again(table, game_id, seats, counted=counted)


def begin_again(
    table: Table,
    game_id: str,
    seats: Sequence[Seat] = (),
    *,
    first: int | None = None,
    counted: bool = False,
) -> Changed:
    """For the same line-up; or for these seats, if someone has come or gone."""
    seats, game_type = [seat.afresh() for seat in seats or table.seats], table.game_types[game_id]
    require_robot_plays(table, game_id, (seat.id for seat in seats))
    seats = _in_order(seats, first, table)
    game, old = game_type.new_game(tuple(seats), table), table.games.get(game_id)
    opener = next((seat for seat in seats if seat.present), seats[0])
    limit = old.limit if old and not (old.started or old.winners) else 0  # still being set up
    game = replace(game.at_start_of_turn(opener.id), limit=limit)
    # A pass that won can still be taken back in a rematch, until its first throw.
    rematch = table.game and table.game.winners and is_same_lineup(seats, table.seats)
    story = Story() if game_type.has_players else None
    table = replace(
        table.switched_to(game_id).with_saved(game_id, game=game, story=story, sheet=Sheet()),
        recent=Recent(table.recent.undo if rematch else None, result=table.recent.result),
        records=replace(table.records.at_new_game(game_id), match=table.records.live_match),
    )
    return Changed(with_head_starts(table, game_id), Started(counted))


def _in_order(seats: list[Seat], first: int | None, table: Table) -> list[Seat]:
    """Robots sit last, unless someone is to go first: that keeps the order round the table."""
    match, ids = table.records.live_match, [seat.id for seat in seats]
    if first is None and match:
        first = match.starter
    if first is None or first not in ids:
        return sorted(seats, key=lambda seat: table.person(seat.id).level is not None)
    return [*seats[ids.index(first) :], *seats[: ids.index(first)]]


def is_same_lineup(one: Iterable[Seat], other: Iterable[Seat]) -> bool:
    return {(s.id, *sorted(s.team)) for s in one} == {(s.id, *sorted(s.team)) for s in other}


def with_head_starts(table: Table, game_id: str) -> Table:
    """Written into a game that has had no throw. One that is too large for its rules is cut."""
    game, sheet = table.games[game_id], table.saved[game_id].sheet
    if not (table.roster.head_starts or sheet.rows):
        return table
    game_type = table.game_types[game_id]
    points = {
        given.seat: min(given.points, game_type.head_starts(game)[-1])
        for given in table.roster.head_starts
        if given.game_id == game_id
    }
    lines = [
        Line(0, seat, Kind.HEAD_START, points[seat]) for seat in game.seat_ids if seat in points
    ]
    sheet = sheet.rewritten([*lines, *(ln for ln in sheet.lines if ln.kind is not Kind.HEAD_START)])
    for seat in game.seats:
        game = game.with_seat(replace(seat, total=points.get(seat.id, 0)))
        game = game_type.rescored(game, sheet, seat.id)
    return table.with_saved(game_id, game=game, sheet=sheet)


def require_robot_plays(table: Table, game_id: str, seats: Iterable[int]) -> None:
    if not table.game_types[game_id].has_robot and any(table.person(seat).level for seat in seats):
        raise Refusal(Reason.ROBOT_CANNOT_PLAY)
