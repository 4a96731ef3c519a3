"""Making moves, a person's or a computer player's, and taking back a pass."""

from dataclasses import replace

from dice_game.dialog import records
from dice_game.dialog.commands import Command
from dice_game.dialog.events import Abridged, Problem, Undone
from dice_game.dialog.families import FAMILIES
from dice_game.dialog.replies import Ask, Clarify, Moment, Reply, game_of
from dice_game.dialog.table import BeforePass, Table
from dice_game.games.game import Action, Events, Game, Move, Refusal, Throw, Thrown

# All that the computer players tell of in one reply, which bounds its length and the saved record.
_THROWS_TOLD = 9


def play(table: Table, command: Command, moment: Moment) -> Reply:
    move = FAMILIES[table.kind].move_for(game_of(table), command)
    return _make(table, move, moment.throw)


def choose(table: Table, command: Command, moment: Moment) -> Reply:
    """Hold a choice of dice in the session until the player rolls or passes."""
    game, family = game_of(table), FAMILIES[table.kind]
    if not command.picks:
        return Reply(table)
    keep = family.move_for(game, command).keep
    may_pass = Move(Action.PASS, keep) in game.legal_moves()
    raise Clarify(Ask.ROLL_OR_PASS if may_pass else Ask.ROLL_AGAIN, command)


def undo(table: Table, command: Command, moment: Moment) -> Reply:
    before = table.undo
    if before is None or before.kind is not table.kind:
        raise Refusal(Problem.NOTHING_TO_UNDO)
    table = replace(table, undo=None, records=before.records or table.records)
    return Reply(table.with_game(before.game), (Undone(before.game.current.id),))


def advance(table: Table, game: Game, events: Events) -> Reply:
    """Put a game's new state on the table, with its effect on the records."""
    kept, news = records.updated(table, game, events)
    return Reply(replace(table.with_game(game), records=kept), (*events, *news))


def robots_play(reply: Reply, throw: Throw) -> Reply:
    """Play on until it is a person's turn."""
    table, turns = reply.table, dict[int, Events]()
    while (game := table.live_game) and (level := table.player(game.current.id).level):
        made = _make(table, FAMILIES[table.kind].robot_move(game, level), throw)
        table = replace(made.table, thrown=reply.table.thrown, undo=None)
        turns[game.current.id] = turns.get(game.current.id, ()) + made.events
    told = (e for seat in turns for e in _abridged(seat, turns[seat], _THROWS_TOLD // len(turns)))
    return Reply(table, (*reply.events, *told))


def _make(table: Table, move: Move, throw: Throw) -> Reply:
    before = game_of(table)
    game, events = before.apply(move, throw)
    if game is before:
        return Reply(table, events)
    reply = advance(table, game, events)
    if thrown := next((event for event in events if isinstance(event, Thrown)), None):
        after = replace(reply.table, undo=None, thrown=Thrown(thrown.seat, thrown.dice))
    else:
        changed = None if reply.table.records is table.records else table.records
        after = replace(reply.table, undo=BeforePass(table.kind, before, changed))
    return Reply(after, reply.events)


def _abridged(seat: int, events: Events, most: int) -> Events:
    throws = [at for at, event in enumerate(events) if isinstance(event, Thrown)]
    if len(throws) <= most:
        return events
    return Abridged(seat, len(throws) - most + 1), *events[throws[1 - most] :]
