"""Putting a new game on the table, with what the line-up brings to it."""

from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from dice_game.dialog.playing import make_move
from dice_game.dialog.protocol import Aside, Changed, Context, Started
from dice_game.dialog.refusals import Reason
from dice_game.dialog.setup import Setup
from dice_game.dialog.table import Table
from dice_game.dialog.table.match import Match
from dice_game.dialog.table.parts import Recent, SavedGame
from dice_game.dialog.table.players import ANYONE
from dice_game.dialog.table.sheet import Kind, Line, Sheet
from dice_game.dialog.table.story import Story
from dice_game.games.game import Action, Events, Game, Move, Refusal, Seat

MOST_ROUNDS = 99


class OtherLength(Aside, tag="other_length"):
    """The game that starts is to another target than the last one, or has lost its limit."""


def begin(
    table: Table,
    setup: Setup,
    seats: Sequence[Seat] = (),
    *,
    first: int | None = None,
    counted: bool = False,
) -> Changed:
    """Every game starts here. With no seats given, it is for the same line-up."""
    game_id = setup.game_id(table)
    game_type, last = table.game_types[game_id], table.saved_game(game_id)
    seats = (seats or table.seats) if game_type.has_players else [Seat(ANYONE.id)]
    require_robot_plays(table, game_id, (seat.id for seat in seats))
    seats = _in_order([seat.afresh() for seat in seats], first, table)
    real_dice, (target, rounds) = setup.has_real_dice(table), setup.length(table)

    ruled = game_type.with_rule_set(setup.rules, table)
    table = ruled.table.switched_to(game_id).with_saved(game_id, target=target)
    if game_type.takes_real_dice:
        table = table.with_real_dice(real_dice)
    game = game_type.new_game(tuple(seats), table)
    opener = next((seat for seat in seats if seat.present), seats[0])
    game = replace(game.at_start_of_turn(opener.id), limit=limit_for(game, rounds) if rounds else 0)
    story = Story() if game_type.has_players else None
    table = replace(
        table.with_saved(
            game_id, game=game, story=story, sheet=Sheet(), rounds=game.limit, rethrown=False
        ),
        recent=Recent(),
        records=replace(
            table.records.at_new_game(game_type.presets), match=table.records.live_match
        ),
    )
    table = with_head_starts(_with_match_of(setup.best_of, table), game_id)
    return Changed(table, Started(counted), *_other_length(last, game), *ruled.events)


def first_roll(started: Changed, context: Context) -> Changed:
    """Not with real dice; nor in a match, where it is someone else's turn to start."""
    table, match = started.table, started.table.records.live_match
    if table.keeps_score or (table.contest and match and match.games):
        return started
    return make_move(table, Move(Action.ROLL), context.throw).after(*started.events)


def limit_for(game: Game, rounds: int) -> int:
    """To end it after so many. A game that would end then anyway needs none."""
    if rounds < game.round:
        raise Refusal(Reason.ROUND_HAS_PASSED, game.round)
    if rounds > (most := game.rounds or MOST_ROUNDS):
        raise Refusal(Reason.TOO_MANY_ROUNDS, most)
    return 0 if rounds == game.rounds else rounds


def _with_match_of(best_of: int | None, table: Table) -> Table:
    """One that is under way carries on."""
    if best_of is None or bool(best_of) is bool(table.records.match):
        return table
    if best_of and len(table.lineup) < 2:
        raise Refusal(Reason.MATCH_ALONE)
    return table.with_match(Match(best_of) if best_of else None)


def _other_length(last: SavedGame, game: Game) -> Events:
    last_target = last.game.target if last.game else last.target
    differs = last_target not in (0, game.target) or (last.rounds and not game.limit)
    return (OtherLength(),) if differs else ()


def for_lineup(table: Table, seats: Sequence[Seat]) -> Table:
    """A line-up that takes the place of the old one does not get its head starts."""
    return table if is_same_lineup(seats, table.seats) else table.with_roster(head_starts=())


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


def may_get_head_start(table: Table, game_id: str, seat: int) -> bool:
    """Someone may who has no points of their own yet, until a last round begins."""
    game, lines = table.games[game_id], table.saved[game_id].sheet.of(seat)
    scored = sum(line.gain for line in lines if line.kind is not Kind.HEAD_START)
    return not (scored or table.game_types[game_id].in_last_round(game))


def with_head_starts(table: Table, game_id: str) -> Table:
    """Written into the game, for whoever may get one. One too large for its rules is cut."""
    game, sheet = table.games[game_id], table.saved[game_id].sheet
    if not (table.roster.head_starts or sheet.rows):
        return table
    game_type = table.game_types[game_id]
    seats = [seat for seat in game.seat_ids if may_get_head_start(table, game_id, seat)]
    points = {
        given.seat: min(given.points, game_type.head_starts(game)[-1])
        for given in table.roster.head_starts
        if given.game_id == game_id
    }
    lines = [Line(0, seat, Kind.HEAD_START, points[seat]) for seat in seats if seat in points]
    lines += [ln for ln in sheet.lines if ln.kind is not Kind.HEAD_START or ln.seat not in seats]
    sheet = sheet.rewritten(lines)
    for seat in seats:
        game = game.with_seat(replace(game.seat(seat), total=points.get(seat, 0)))
        game = game_type.rescored(game, sheet, seat)
    story = table.saved[game_id].story
    story = story and story.with_totals(game, ())
    return table.with_saved(game_id, game=game, sheet=sheet, story=story)


def require_robot_plays(table: Table, game_id: str, seats: Iterable[int]) -> None:
    if not table.game_types[game_id].has_robot and any(table.person(seat).level for seat in seats):
        raise Refusal(Reason.ROBOT_CANNOT_PLAY)
