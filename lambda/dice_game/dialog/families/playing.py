"""Putting a game of any family on the table, move by move, with its effect on the honours."""

from dataclasses import dataclass, replace

from dice_game.dialog.families import family_of
from dice_game.dialog.protocol import Changed
from dice_game.dialog.table import BeforePass, Kind, Table
from dice_game.dialog.table.honours import Best
from dice_game.games.game import Event, Events, Game, Played, Seat, Throw, Thrown

# All that the computer players tell of in one reply, which bounds its length and the saved record.
_THROWS_TOLD = 9


@dataclass(frozen=True)
class Started(Event):
    counted: bool = False  # the names may have been misheard, so say how many there are


@dataclass(frozen=True)
class Abridged(Played):
    """Stands for the early throws of a computer player's long turn."""

    throws: int


@dataclass(frozen=True)
class BestBeaten(Played):
    points: int


def begin(
    table: Table,
    kind: Kind,
    lineup: tuple[int, ...],
    *,
    first: int | None = None,
    counted: bool = False,
) -> Changed:
    """Robots sit last, unless someone is to go first: that keeps the order round the table."""
    if first is None:
        seats = sorted(lineup, key=lambda seat: table.player(seat).level is not None)
    else:
        at = lineup.index(first)
        seats = [*lineup[at:], *lineup[:at]]
    game = family_of(kind).new_game(kind, tuple(map(Seat, seats)), table)
    # A pass that won can still be taken back in a rematch, until its first throw.
    rematch = table.game is not None and table.game.winners and lineup == table.lineup
    table = replace(
        table,
        kind=kind,
        games={**table.games, kind: game},
        thrown=None,
        robots_threw=(),
        undo=table.undo if rematch else None,
        honours=table.honours.at_new_game(kind),
    )
    return Changed(table, Started(counted))


def advance(table: Table, game: Game, events: Events) -> Changed:
    honours = table.honours
    if game.winners:
        honours = honours.after_game(map(table.player, game.seat_ids), game.winners)
    tries = family_of(table.kind).tries_for_best(game, events)
    by_people = ((points, seat) for seat, points in tries if not table.player(seat).level)
    points, seat = max(by_people, default=(0, 0))
    old = honours.bests.get(table.kind)
    if points > (old.points if old else 0):
        news = old is not None and old.established
        honours = honours.with_best(table.kind, Best(points, table.player(seat).name, seat, news))
        events += (BestBeaten(seat, points),) if news else ()
    return Changed(replace(table.with_game(game), honours=honours), *events)


def moved(table: Table, game: Game, events: Events) -> Changed:
    """After a person's move: a throw can be asked about, and anything else taken back."""
    changed = advance(table, game, events)
    if thrown := next((event for event in events if isinstance(event, Thrown)), None):
        after = replace(changed.table, undo=None, thrown=Thrown(thrown.seat, thrown.dice))
    else:
        honours = None if changed.table.honours == table.honours else table.honours
        after = replace(changed.table, undo=BeforePass(table.kind, table.require_game(), honours))
    return Changed(after, *changed.events)


def robots_play(changed: Changed, throw: Throw) -> Changed:
    """Play on until it is a person's turn."""
    table, turns = changed.table, dict[int, Events]()
    while (game := table.live_game) and (level := table.player(game.current.id).level):
        made = advance(table, *game.apply(family_of(table.kind).robot_move(game, level), throw))
        table = replace(made.table, undo=None)
        turns[game.current.id] = turns.get(game.current.id, ()) + made.events
    told = [e for seat in turns for e in _abridged(seat, turns[seat], _THROWS_TOLD // len(turns))]
    if threw := tuple(Thrown(e.seat, e.dice) for e in told if isinstance(e, Thrown)):
        table = replace(table, robots_threw=threw)
    return Changed(table, *changed.events, *told)


def _abridged(seat: int, events: Events, most: int) -> Events:
    throws = [at for at, event in enumerate(events) if isinstance(event, Thrown)]
    if len(throws) <= most:
        return events
    return Abridged(seat, len(throws) - most + 1), *events[throws[1 - most] :]
