"""Putting a game of any family on the table, move by move, with its effect on the honours."""

from dataclasses import replace

from dice_game.dialog.families import family_of
from dice_game.dialog.host.journalling import with_careers, with_move_noted
from dice_game.dialog.host.reacting import with_reactions
from dice_game.dialog.protocol import Changed
from dice_game.dialog.table import BeforePass, Kind, Table
from dice_game.dialog.table.honours import Best
from dice_game.dialog.table.kinds import MAIN_GAME
from dice_game.dialog.table.story import Story
from dice_game.games.frozen import frozen
from dice_game.games.game import Event, Events, Game, Played, Seat, Throw, Thrown

# These bound the saved record.
MOST_ROBOT_THROWS = 20
MOST_AUTO_THROWS = 8


@frozen
class Started(Event):
    counted: bool = False  # the names may have been misheard, so say how many there are


@frozen
class Abridged(Played):
    """Stands for the early throws of a long turn."""

    throws: int


@frozen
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
    return Changed(table.with_story(Story() if kind.has_players else None), Started(counted))


def advance(table: Table, game: Game, events: Events) -> Changed:
    after = with_move_noted(table.with_game(game), table.require_game(), events)
    if game.winners and after.contest:
        honours = after.honours.after_game(after.seated, game.winners)
        after = with_careers(replace(after, honours=honours), game)
    if game.winners:
        after = family_of(table.kind).at_end(after, game)
    changed = _with_bests(after, events)
    return with_reactions(changed.table, changed.events)


def _with_bests(table: Table, events: Events) -> Changed:
    if not table.contest or table.keeps_score or (table.story and table.story.reported):
        return Changed(table, *events)
    tries = family_of(table.kind).tries_for_best(table.contest, events)
    by_people = {seat: points for seat, points in tries if not table.player(seat).level}
    if not by_people:
        return Changed(table, *events)
    honours, old, points = (
        table.honours,
        table.honours.bests.get(table.kind),
        max(by_people.values()),
    )
    top = [table.player(seat) for seat in by_people if by_people[seat] == points]
    if table.kind is MAIN_GAME:
        honours = honours.with_career(honours.career_of(top[0].name).with_turn(points))
    if points > (old.points if old else 0):
        news = old is not None and old.established
        old = Best(points, top[0].name, top[0].id, news)
        events += tuple(BestBeaten(player.id, points) for player in top if news)
    if old and points == old.points:
        honours = honours.with_best(table.kind, old.reached_by(*(player.name for player in top)))
    return Changed(replace(table, honours=honours), *events)


def moved(table: Table, game: Game, events: Events) -> Changed:
    """After a person's move: a throw can be asked about, and anything else taken back."""
    changed = advance(table, game, events)
    if thrown := next((event for event in events if isinstance(event, Thrown)), None):
        after = replace(
            changed.table, undo=None, thrown=Thrown(thrown.seat, thrown.dice), thrown_before=()
        )
    else:
        after = undoable(table, changed.table) if table.contest else changed.table
    return Changed(after, *changed.events)


def undoable(before: Table, after: Table) -> Table:
    honours = None if after.honours == before.honours else before.honours
    return replace(
        after, undo=BeforePass(before.kind, before.require_game(), honours, before.story)
    )


def auto_roll(changed: Changed, throw: Throw) -> Changed:
    """After a person's throw, throw on for as long as they have no choice."""
    family = family_of(changed.table.kind)
    throws = [event.dice for event in changed.events if isinstance(event, Thrown)]
    if not (throws and changed.table.pace.auto_roll) or changed.table.keeps_score:
        return changed
    while (game := changed.table.live_game) and (move := family.forced_move(game)):
        changed = moved(changed.table, *game.apply(move, throw)).after(*changed.events)
    throws = [event.dice for event in changed.events if isinstance(event, Thrown)]
    table = replace(changed.table, thrown_before=tuple(throws[-MOST_AUTO_THROWS:-1]))
    return Changed(table, *changed.events)


def robots_play(changed: Changed, throw: Throw) -> Changed:
    """Play on until it is a person's turn."""
    table, events = changed.table, list[Event]()
    while (game := table.live_game) and (level := table.player(game.current.id).level):
        made = advance(table, *game.apply(family_of(table.kind).robot_move(game, level), throw))
        table = replace(made.table, undo=_overtaken(table))
        events += made.events
    if threw := [Thrown(event.seat, event.dice) for event in events if isinstance(event, Thrown)]:
        table = replace(table, robots_threw=tuple(threw[-MOST_ROBOT_THROWS:]))
    return Changed(table, *changed.events, *events)


def _overtaken(table: Table) -> BeforePass | None:
    """A robot throws at once, so a misheard report must stay open to correction."""
    if not (table.undo and table.keeps_score):
        return None
    return table.undo._replace(overtaken=True, honours=table.undo.honours or table.honours)


def abridged(events: Events, most: int) -> Events:
    """Past so many throws in all, each turn keeps its share: the last of its own."""
    throws = [(at, event.seat) for at, event in enumerate(events) if isinstance(event, Thrown)]
    if len(throws) <= most:
        return events
    seats, kept = dict.fromkeys(seat for _, seat in throws), list(events)
    share = max(most // len(seats), 1)
    for seat in reversed(seats):
        own = [at for at, thrower in throws if thrower == seat]
        if len(own) > share:
            kept[own[0] : own[-share]] = [Abridged(seat, len(own) - share)]
    return tuple(kept)
