"""The device's records: wins and games by name, and each game's best."""

from dataclasses import replace

from dice_game.dialog.events import RecordBroken
from dice_game.dialog.families import FAMILIES
from dice_game.dialog.table import Best, Kind, Records, Table, Tally
from dice_game.games.game import Events, Game

MAX_TALLIES = 12


def updated(table: Table, game: Game, events: Events) -> tuple[Records, Events]:
    """The records after a move, and the news of any that it broke."""
    records = _tallied(table, game) if game.winners else table.records
    attempts = FAMILIES[table.kind].record_attempts(game, events)
    by_people = ((points, seat) for seat, points in attempts if not table.player(seat).level)
    points, seat = max(by_people, default=(0, 0))
    old = records.bests.get(table.kind)
    if points <= (old.points if old else 0):
        return records, ()
    news = old is not None and old.standing
    best = Best(points, table.player(seat).name, seat, news)
    records = replace(records, bests={**records.bests, table.kind: best})
    return records, (RecordBroken(seat, points),) if news else ()


def at_new_game(records: Records, kind: Kind) -> Records:
    past = (
        {kind: best._replace(seat=None, standing=True)} if (best := records.bests.get(kind)) else {}
    )
    return replace(records, bests={**records.bests, **past})


def renamed(table: Table, seat: int) -> Table:
    """A best from a game still in progress takes the new name. Finished games keep the old one."""

    def corrected(records: Records) -> Records:
        own = {k: b for k, b in records.bests.items() if b.seat == seat and table.has_progress(k)}
        named = {kind: best._replace(name=table.player(seat).name) for kind, best in own.items()}
        return replace(records, bests={**records.bests, **named})

    undo = table.undo
    if undo and undo.records:
        undo = undo._replace(records=corrected(undo.records))
    return replace(table, records=corrected(table.records), undo=undo)


def _tallied(table: Table, game: Game) -> Records:
    """When there are too many names, whoever has gone longest without a game is dropped."""
    others = {tally.name.casefold(): tally for tally in table.records.tallies}
    played = []
    for seat in game.seat_ids:
        name = table.player(seat).name
        _, wins, games = others.pop(name.casefold(), (name, 0, 0))
        played.append(Tally(name, wins + (seat in game.winners), games + 1))
    return replace(table.records, tallies=(*played, *others.values())[:MAX_TALLIES])
