"""Which step carries out each command."""

from collections.abc import Callable
from dataclasses import replace

from dice_game.dialog import house_rules, moves, queries, seating, setup
from dice_game.dialog.commands import Command, Verb
from dice_game.dialog.events import Problem, Report, Reported
from dice_game.dialog.replies import Ask, Moment, Question, Reply, report
from dice_game.dialog.standing import is_idle, opening
from dice_game.dialog.table import Table
from dice_game.games.game import Forbidden, Refusal, Refused

Step = Callable[[Table, Command, Moment], Reply]


def carry_out(table: Table, command: Command, moment: Moment, asked: Question | None) -> Reply:
    verb, ask = command.verb, asked and asked.ask
    if verb is Verb.ROLL and ask is Ask.SAME_PLAYERS:
        return _start_and_roll(table, asked and asked.command, moment)
    reminded = command.confirmed or ask in _AFTER_A_REMINDER
    if verb in _CHANGE_THE_GAME and is_idle(table, moment) and not reminded:
        return report(table, Report.STANDING)
    match verb:
        case Verb.RESUME if ask is Ask.CARRY_ON or command.confirmed:
            return opening(replace(table))  # a copy, so that it is saved as just played
        case Verb.RESUME:
            return report(table, Report.STANDING)
        case Verb.REPEAT if asked and moment.memory:
            return Reply(table, moment.memory.events, asked)
        case Verb.HELP:
            return report(table, Report.HELP, asked)
        case Verb.UNKNOWN:
            return Reply(table, (Refused(Problem.NOT_UNDERSTOOD),), asked)
        case Verb.ANSWER if table.game is None and not (asked or command.picks or command.who):
            return _STEPS[Verb.START](table, replace(command, verb=Verb.START), moment)
        case Verb.ANSWER:
            problem = Problem.NOT_UNDERSTOOD if command.unheard else Problem.NOT_ASKED
            return Reply(table, (Refused(problem),), asked)
    return _STEPS[verb](table, command, moment)


def _roll(table: Table, command: Command, moment: Moment) -> Reply:
    if table.live_game:
        return moves.play(table, command, moment)
    if table.game is None:
        table, player = setup.lone_player(table)
        table = replace(table, lineup=(player,))
    return _start_and_roll(table, None, moment)


def _start_and_roll(table: Table, start: Command | None, moment: Moment) -> Reply:
    started = setup.start(table, start or Command(Verb.START), moment)
    return moves.play(started.table, Command(Verb.ROLL), moment).after(*started.events)


def _move(table: Table, command: Command, moment: Moment) -> Reply:
    if table.game and table.game.winners:
        raise Refusal(Forbidden.GAME_OVER)
    return (moves.choose if command.verb is Verb.CHOOSE else moves.play)(table, command, moment)


def _expert(table: Table, command: Command, moment: Moment) -> Reply:
    if command.unheard:
        raise Refusal(Problem.NOT_UNDERSTOOD)
    expert = {"on": True, "off": False}.get(command.choice, not table.expert)
    return report(replace(table, expert=expert), Report.EXPERT)


def _open(table: Table, command: Command, moment: Moment) -> Reply:
    reply = report(table, Report.STANDING) if is_idle(table, moment) else opening(table)
    return reply.after(Reported(Report.WELCOME)) if command.verb is Verb.OPEN else reply


_MOVES = (Verb.PASS, Verb.CONTINUE, Verb.FRESH, Verb.KEEP, Verb.CHOOSE, Verb.REROLL)
_CHANGE_THE_GAME = {
    *_MOVES,
    Verb.ROLL,
    Verb.UNDO,
    Verb.SKIP,
    Verb.REMOVE,
    Verb.ADD,
    Verb.ADD_ROBOT,
}
_AFTER_A_REMINDER = {Ask.CARRY_ON, Ask.WHO, Ask.NAME, Ask.WHICH_DIE, Ask.WHICH_DICE_TO_THROW}
_REPORTS = (Verb.OPTIONS, Verb.PLAYERS, Verb.HOUSE_RULES, Verb.GAMES, Verb.RECORDS, Verb.LAST_THROW)

_STEPS: dict[Verb, Step] = {
    Verb.ROLL: _roll,
    **dict.fromkeys(_MOVES, _move),
    Verb.UNDO: moves.undo,
    Verb.START: setup.start,
    Verb.PLAY: setup.play,
    Verb.PRACTICE: setup.practice,
    Verb.QUICK_GAME: setup.quick_game,
    Verb.VERSUS_ROBOT: setup.versus_robot,
    Verb.NEW_GAME: setup.new_game,
    Verb.END_GAME: setup.end_game,
    Verb.FORGET: setup.forget,
    Verb.ADD: seating.add,
    Verb.ADD_ROBOT: seating.add_robot,
    Verb.REMOVE: seating.remove,
    Verb.SKIP: seating.skip,
    Verb.RENAME: seating.rename,
    Verb.EXPERT: _expert,
    Verb.USE_RULES: house_rules.use_rules,
    Verb.SET_RULE: house_rules.set_rule,
    Verb.SCORE: queries.score,
    Verb.ALL_SCORES: queries.score,
    Verb.NEEDED: queries.score,
    Verb.RULES: queries.rules,
    Verb.HINT: queries.coach,
    Verb.ODDS: queries.coach,
    **dict.fromkeys(_REPORTS, queries.tell),
    Verb.OPEN: _open,
    Verb.REPEAT: _open,
    Verb.PAUSE: lambda table, *_: report(table, Report.PAUSED),
    Verb.STOP: lambda table, *_: report(table, Report.GOODBYE),
}
