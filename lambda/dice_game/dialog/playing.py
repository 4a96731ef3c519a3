"""Putting any game on the table, move by move, with its effect on the records."""

from msgspec.structs import replace

from dice_game.dialog import bests
from dice_game.dialog.hosting import with_move_noted, with_reactions
from dice_game.dialog.protocol import Changed
from dice_game.dialog.table import Table
from dice_game.dialog.table.parts import Result
from dice_game.dialog.table.series import best_level
from dice_game.dialog.table.sheet import Kind, Line
from dice_game.games.game import (
    Event,
    Events,
    Game,
    Missed,
    Move,
    Played,
    Throw,
    Thrown,
)

# These bound the saved record.
MOST_ROBOT_THROWS = 20
MOST_AUTO_THROWS = 8
_ENOUGH_TO_RATE = 10  # choices in a game


class Abridged(Played, tag="abridged"):
    """Stands for the early throws of a long turn."""

    throws: int


def make_move(table: Table, move: Move, throw: Throw) -> Changed:
    """A person's. A throw can then be asked about."""
    changed = advance(table, *table.require_game().apply(move, throw))
    if thrown := next((event for event in changed.events if isinstance(event, Thrown)), None):
        latest = Thrown(thrown.seat, thrown.dice)
        return Changed(changed.table.with_recent(thrown=latest, thrown_before=()), *changed.events)
    return changed


def advance(table: Table, game: Game, events: Events) -> Changed:
    """Puts the game's new state on the table, with all that follows from it."""
    before, missed = table.require_game(), missed_lines(events)
    events = tuple(event for event in events if not isinstance(event, Missed))
    after = with_move_noted(table.with_game(game), before, events)
    after = (after.with_result_settled() if game.started else after).with_recent(keys=())
    if lines := [*_lines(table, game, events), *missed]:
        after = after.with_sheet(table.sheet.with_more([*_missed_openings(table), *lines]))
    after = finished(after) if game.winners else bests.after_move(after, events)
    return with_reactions(after, (*events, *bests.beaten(table, after)))


def _lines(table: Table, after: Game, events: Events) -> list[Line]:
    """For the sheet, if these events end a turn. The table still has the game as it was."""
    was = table.require_game().current
    played = any(isinstance(event, Played) for event in events)
    if not played or after.seat(was.id).turns == was.turns:
        return []
    gain, end = after.seat(was.id).total - was.total, table.game_type.turn_end(events)
    kind, points = (end.kind, end.points) if end else (Kind.SKIP, 0)
    reported = table.keeps_score and not table.player(was.id).level
    turn = Line(table.round, was.id, kind, points, reported)
    penalty = replace(turn, kind=Kind.PENALTY, points=gain - turn.gain)
    return [turn, penalty] if penalty.points else [turn]


def missed_lines(events: Events) -> list[Line]:
    return [Line(e.round, e.seat, Kind.MISSED) for e in events if isinstance(e, Missed)]


def _missed_openings(table: Table) -> list[Line]:
    """Nobody has missed a turn until the first one ends."""
    game = table.require_game()
    passed_over = game.seats[: game.turn] if game.round == 1 and not table.sheet.last_turn else ()
    return [Line(1, seat.id, Kind.MISSED) for seat in passed_over]


def finished(table: Table) -> Table:
    """Counts the table's game, which has just been won, in a way that can be put right."""
    game = table.require_game()
    if table.contest:
        result = Result(table.game_id, table.saved[table.game_id], table.records)
        table = bests.at_end(replace(_with_result(table, game), finished=result))
    return table.game_type.at_end(game, table)


def _with_result(table: Table, game: Game) -> Table:
    records, level = table.records.after_game(table.seated, game.winners), best_level(table.seated)
    for person in table.people:
        career = records.career_of(person.name)
        if level:
            career = career.against(level, int(person.id in game.winners))
        journal = table.story and table.story.journal_of(person.id)
        journal = None if game.seat(person.id).team else journal  # the choices were shared
        if journal and journal.judged >= _ENOUGH_TO_RATE:
            career = career.with_form(round(100 * journal.matched / journal.judged))
        records = records.with_career(career)
    match = records.live_match and records.live_match.after_game(game)
    return replace(table, records=replace(records, match=match))


def auto_roll(changed: Changed, throw: Throw) -> Changed:
    """After a person's throw, throw on for as long as they have no choice."""
    game_type = changed.table.game_type
    throws = [event.dice for event in changed.events if isinstance(event, Thrown)]
    if not (throws and changed.table.preferences.auto_roll) or changed.table.keeps_score:
        return changed
    while (game := changed.table.live_game) and (move := game_type.forced_move(game)):
        changed = make_move(changed.table, move, throw).after(*changed.events)
    throws = [event.dice for event in changed.events if isinstance(event, Thrown)]
    table = changed.table.with_recent(thrown_before=tuple(throws[-MOST_AUTO_THROWS:-1]))
    return Changed(table, *changed.events)


def robots_play(changed: Changed, throw: Throw) -> Changed:
    """Play on until it is a person's turn."""
    table, events = changed.table, list[Event]()
    while (game := table.live_game) and (level := table.player(game.current.id).level):
        made = advance(table, *game.apply(table.game_type.robot_move(game, level), throw))
        table = made.table
        events += made.events
    if threw := [Thrown(event.seat, event.dice) for event in events if isinstance(event, Thrown)]:
        table = table.with_recent(robots_threw=tuple(threw[-MOST_ROBOT_THROWS:]))
    return Changed(table, *changed.events, *events)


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
