"""Starting, switching and ending games."""

from dataclasses import replace

from dice_game.dialog import names, records
from dice_game.dialog.commands import Command, Verb
from dice_game.dialog.events import Problem, Report
from dice_game.dialog.families import FAMILIES
from dice_game.dialog.house_rules import rules_in_force
from dice_game.dialog.replies import Ask, Clarify, Moment, Reply, confirm, game_of, report
from dice_game.dialog.table import ANYONE, Kind, Table
from dice_game.games.game import MAX_PLAYERS, Refusal, Seat
from dice_game.games.ten_thousand.rules import QUICK_TARGET, Rules
from dice_game.strategy import Level

_PRACTICE = {None: Kind.PRACTICE_TWO, 2: Kind.PRACTICE_TWO, 3: Kind.PRACTICE_THREE}


def start(table: Table, command: Command, moment: Moment) -> Reply:
    """A new game for the players named or counted, or else for those at the table."""
    kind = command.game or _game_for_players(table)
    if not kind.has_players:
        raise Refusal(Problem.NO_PLAYERS)
    table, lineup = _lineup(table, replace(command, game=kind))
    if table.has_progress(kind):
        confirm(replace(command, game=kind))
    return begin(table, kind, lineup, _next_rules(table))


def quick_game(table: Table, command: Command, moment: Moment) -> Reply:
    table, lineup = _lineup(table, command)
    if table.has_progress(Kind.TEN_THOUSAND):
        confirm(replace(command, game=Kind.TEN_THOUSAND))
    return begin(table, Kind.TEN_THOUSAND, lineup, replace(table.house_rules, target=QUICK_TARGET))


def versus_robot(table: Table, command: Command, moment: Moment) -> Reply:
    if command.unheard:
        raise Refusal(Problem.UNKNOWN_LEVEL)
    kind = command.game if command.game and command.game.has_players else _game_for_players(table)
    if table.has_progress(kind):
        confirm(replace(command, game=kind))
    table, person = lone_player(table)
    table, robot = names.enrolled(table, names.ROBOT, command.level or Level.HARD)
    return begin(table, kind, (person, robot), _next_rules(table))


def play(table: Table, command: Command, moment: Moment) -> Reply:
    """Switch to a game: resume it if it is saved, and otherwise begin it."""
    kind = command.game
    if kind is None:
        raise Refusal(Problem.UNKNOWN_GAME)
    if command.names or command.number is not None or command.unheard:
        return start(table, command, moment)
    saved = table.games.get(kind)
    if saved and not saved.winners:
        thrown = table.thrown if kind is table.kind else None
        return report(replace(table, kind=kind, thrown=thrown), Report.SWITCHED)
    if not kind.has_players:
        return begin(table, kind, (ANYONE.id,), table.house_rules)
    return start(table, command, moment)


def practice(table: Table, command: Command, moment: Moment) -> Reply:
    if command.unheard or command.number not in _PRACTICE:
        raise Refusal(Problem.PRACTICE_DICE)
    return play(table, Command(Verb.PLAY, game=_PRACTICE[command.number]), moment)


def new_game(table: Table, command: Command, moment: Moment) -> Reply:
    if command.unheard:
        raise Refusal(Problem.UNKNOWN_GAME)
    if command.game:
        return start(table, command, moment)
    if not table.kind.has_players:
        return begin(table, table.kind, (ANYONE.id,), table.house_rules)
    if table.game is None:
        return Reply(table)
    if table.has_progress(table.kind):
        confirm(command)
    return report(table.without_game(), Report.DISCARDED)


def end_game(table: Table, command: Command, moment: Moment) -> Reply:
    game_of(table)
    if table.has_progress(table.kind):
        confirm(command)
    return report(replace(table.without_game(), kind=_game_for_players(table)), Report.ENDED)


def forget(table: Table, command: Command, moment: Moment) -> Reply:
    confirm(command)
    return report(Table(), Report.FORGOTTEN)


def begin(table: Table, kind: Kind, lineup: tuple[int, ...], rules: Rules) -> Reply:
    people_first = sorted(lineup, key=lambda seat: table.player(seat).level is not None)
    game = FAMILIES[kind].new_game(kind, tuple(map(Seat, people_first)), rules)
    # A pass that won can still be taken back in a rematch, until its first throw.
    rematch = table.game is not None and table.game.winners and lineup == table.lineup
    table = replace(
        table,
        kind=kind,
        thrown=None,
        undo=table.undo if rematch else None,
        records=records.at_new_game(table.records, kind),
    )
    return report(table.with_game(game), Report.STARTED)


def lone_player(table: Table) -> tuple[Table, int]:
    """The one person at the table or, if there are none or several, a nameless one."""
    people = [player.id for player in table.seated if not player.level]
    return (table, people[0]) if len(people) == 1 else names.enrolled(table, names.numbered(1))


def _next_rules(table: Table) -> Rules:
    """Saying who plays, before the first throw of a quick game, leaves it quick."""
    return table.house_rules if table.has_progress(Kind.TEN_THOUSAND) else rules_in_force(table)


def _game_for_players(table: Table) -> Kind:
    return table.kind if table.kind.has_players else Kind.TEN_THOUSAND


def _lineup(table: Table, command: Command) -> tuple[Table, tuple[int, ...]]:
    try:
        wanted = _names_wanted(command)
    except Refusal as refusal:
        again = replace(command, names=(), number=None, unheard=False)
        raise Clarify(Ask.WHO_PLAYS, again, refusal.event) from None
    if not wanted and table.lineup:
        return table, table.lineup
    lineup = []
    for name in wanted or [names.numbered(1)]:
        table, seat = names.enrolled(table, name)
        lineup.append(seat)
    return table, tuple(lineup)


def _names_wanted(command: Command) -> list[str]:
    if command.unheard:
        raise Refusal(Problem.COUNT_UNHEARD)
    count = len(command.names) or command.number
    if count is None:
        return []
    if not 1 <= count <= MAX_PLAYERS:
        raise Refusal(Problem.COUNT_OUT_OF_RANGE, MAX_PLAYERS)
    wanted: list[str] = []
    for heard in command.names:
        wanted.append(names.checked(heard, wanted))
    return wanted or [names.numbered(seat + 1) for seat in range(count)]
