"""Setting a game's best turn or best total."""

from msgspec.structs import replace

from dice_game.dialog.table import Table
from dice_game.dialog.table.records import Best
from dice_game.dialog.table.sheet import Kind
from dice_game.games.game import Events, Played


class BestBeaten(Played, tag="best_beaten"):
    points: int


def after_move(table: Table, events: Events) -> Table:
    """A turn with the skill's dice counts at once. One with real dice may yet be corrected."""
    end = table.game_type.turn_end(events)
    if table.game_type.best == "turn" and end and end.kind is Kind.BANK and not table.keeps_score:
        return _with_tries(table, {end.event.seat: end.points})
    return table


def at_end(table: Table) -> Table:
    if table.game_type.best == "total":
        return _with_tries(table, {seat.id: seat.total for seat in table.seats})
    banks = [line for line in (*table.sheet.earlier, *table.sheet.lines) if line.kind is Kind.BANK]
    banks.sort(key=lambda line: line.points)  # so that each seat's highest is the one kept
    return _with_tries(table, {line.seat: line.points for line in banks})


def beaten(was: Table, table: Table) -> Events:
    """It is news only if the old one has outlasted a game."""
    old, new = (each.records.bests.get(table.record_id) for each in (was, table))
    if not (old and new and old.established and new.points > old.points):
        return ()
    return tuple(BestBeaten(p.id, new.points) for p in table.people if p.name in new.holders)


def _with_tries(table: Table, by_seat: dict[int, int]) -> Table:
    tries = {person: by_seat[person.id] for person in table.people if by_seat.get(person.id)}
    records, record_id = table.records, table.record_id
    for person, points in tries.items():
        if table.game_type.best == "turn":
            records = records.with_career(
                records.career_of(person.name).with_turn(record_id, points)
            )
        best = records.bests.get(record_id)
        if best is None or points > best.points:
            best = Best(points, person.name, person.id, bool(best and best.established))
        if points == best.points:
            records = records.with_best(record_id, best.reached_by(person.name))
    is_kept = records != table.records and table.sets_bests
    return replace(table, records=records) if is_kept else table
