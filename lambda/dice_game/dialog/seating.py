"""People come, go, step out and get their names corrected."""

from dataclasses import replace
from itertools import count

from dice_game.dialog import names, records, setup
from dice_game.dialog.commands import Command
from dice_game.dialog.events import Joined, Left, Problem, Renamed
from dice_game.dialog.moves import advance
from dice_game.dialog.replies import Ask, Clarify, Moment, Reply, confirm, game_of
from dice_game.dialog.table import Player, Table
from dice_game.games.game import MAX_PLAYERS, Forbidden, Refusal
from dice_game.strategy import Level

MAX_ROBOTS = 3


def add(table: Table, command: Command, moment: Moment) -> Reply:
    _require_room(table, len(command.names))
    taken = [player.name for player in table.seated]
    numbered = map(names.numbered, count(len(taken) + 1))
    newcomers: list[str] = []
    for heard in command.names:
        newcomers.append(_checked(heard, taken + newcomers, command))
    seats = []
    for name in newcomers or [next(name for name in numbered if name not in taken)]:
        table, seat = names.enrolled(table, name)
        seats.append(seat)
    return _seat(table, *seats)


def add_robot(table: Table, command: Command, moment: Moment) -> Reply:
    _require_room(table, 1)
    if command.unheard:
        raise Refusal(Problem.UNKNOWN_LEVEL)
    if not table.lineup:
        return setup.versus_robot(table, command, moment)
    taken = [player.name for player in table.seated]
    robots = [names.ROBOT, *(f"{names.ROBOT} {number + 1}" for number in range(1, MAX_ROBOTS))]
    name = next((name for name in robots if name not in taken), None)
    if name is None:
        raise Refusal(Problem.TOO_MANY_ROBOTS, MAX_ROBOTS)
    return _seat(*names.enrolled(table, name, command.level or Level.HARD))


def remove(table: Table, command: Command, moment: Moment) -> Reply:
    player = _named(table, command)
    if not any(not other.level for other in table.seated if other is not player):
        raise Refusal(Problem.LAST_PERSON)
    table, left = replace(table, undo=None), Left(player.name)
    game = table.live_game
    if game is None:
        lineup = tuple(seat for seat in table.lineup if seat != player.id)
        return setup.begin(table, table.kind, lineup, table.house_rules).after(left)
    after, events = game.leave(player.id)
    if game.seat(player.id).total or (game.dice and game.current.id == player.id) or after.winners:
        confirm(replace(command, who=player.name))
    if table.thrown and table.thrown.seat == player.id:
        table = replace(table, thrown=None)
    return advance(table, after, events).after(left)


def skip(table: Table, command: Command, moment: Moment) -> Reply:
    game = game_of(table)
    player = _named(table, command)
    after, events = game.skip()
    if player.id != game.current.id:
        raise Refusal(Problem.NOT_THEIR_TURN, name=player.name)
    if game.dice or after.winners:
        confirm(replace(command, who=player.name))
    # Undo restores only the records that its pass changed, so it cannot reach back over a win.
    return advance(replace(table, undo=None) if after.winners else table, after, events)


def rename(table: Table, command: Command, moment: Moment) -> Reply:
    people = [player.name for player in table.seated if not player.level]
    if not command.who and len(people) == 1:
        command = replace(command, who=people[0])
    player = _named(table, command)
    if player.level:
        raise Refusal(Problem.ROBOT_KEEPS_NAME)
    # The name follows them into their other saved games, so it must be free there too.
    tables = [table.lineup, *(game.seat_ids for game in table.games.values())]
    others = {seat for seats in tables if player.id in seats for seat in seats} - {player.id}
    taken = [table.player(seat).name for seat in others]
    name = _checked(" ".join(command.names), taken, replace(command, who=player.name))
    players = tuple(p._replace(name=name) if p is player else p for p in table.players)
    table = records.renamed(replace(table, players=players), player.id)
    return Reply(table, (Renamed(player.id, player.name),))


def _require_room(table: Table, newcomers: int) -> None:
    if not table.kind.has_players:
        raise Refusal(Problem.NO_PLAYERS)
    if len(table.lineup) + max(newcomers, 1) > MAX_PLAYERS:
        raise Refusal(Forbidden.TABLE_FULL, MAX_PLAYERS)


def _seat(table: Table, *seats: int) -> Reply:
    game = table.live_game
    if game is None:
        return setup.begin(table, table.kind, (*table.lineup, *seats), table.house_rules)
    for seat in seats:
        game = game.join(seat)
    return Reply(replace(table.with_game(game), undo=None), tuple(map(Joined, seats)))


def _named(table: Table, command: Command) -> Player:
    if not table.kind.has_players:
        raise Refusal(Problem.NO_PLAYERS)
    if not table.lineup:
        raise Refusal(Problem.NO_GAME)
    if not command.who:
        raise Clarify(Ask.WHO, command)
    return names.find(table, command.who)


def _checked(heard: str, taken: list[str], command: Command) -> str:
    try:
        return names.checked(heard, taken)
    except Refusal as refusal:
        raise Clarify(Ask.NAME, replace(command, names=()), refusal.event) from None
