"""One exchange: a command and the table go in, and a reply comes out."""

from collections.abc import Callable
from dataclasses import replace

from dice_game.dialog import answers, house_rules, moves, queries, seating, setup
from dice_game.dialog.commands import Command, Verb
from dice_game.dialog.events import Problem, RecordBroken, Report, Reported, Retold
from dice_game.dialog.families import FAMILIES
from dice_game.dialog.replies import Ask, Clarify, Moment, Question, Reply, report
from dice_game.dialog.table import Table
from dice_game.games.game import Events, Forbidden, Played, Refusal, Refused

IDLE_SECONDS = 12 * 60 * 60
REQUESTS_REMEMBERED = 16

Step = Callable[[Table, Command, Moment], Reply]


def respond(table: Table, command: Command, moment: Moment) -> Reply:
    """The reply's table is a new object exactly when it needs saving."""
    if moment.request in table.requests:
        return _asking(_delivered_again(table, moment), moment)
    asked = pending_question(table, moment)
    try:
        command = answers.meaning(command, asked)
        reply = _carry_out(table, command, moment, asked)
    except Refusal as refusal:
        reply = Reply(table, (refusal.event,))
    except Clarify as unclear:
        reply = Reply(table, unclear.events, unclear.question)
    if reply.table is not table:
        reply = _stamped(moves.robots_play(reply, moment.throw), table, command, moment)
    return _asking(reply, moment)


def respond_to_tap(table: Table, command: Command, moment: Moment, token: str) -> Reply:
    """A tap counts only on the screen of the latest move, and answers only the question there."""
    counter, _, ask = token.partition(" ")
    asked = pending_question(table, moment)
    answerable = command.verb not in (Verb.YES, Verb.NO) or (asked and asked.ask == ask)
    if (counter == str(table.moves) and answerable) or moment.request in table.requests:
        return respond(table, command, moment)
    # The second of a double tap cuts off the reply to the first, so tell that move again.
    return _asking(Reply(table, (Refused(Problem.STALE_TAP), *_retold(table))), moment)


def tap_token(reply: Reply) -> str:
    return f"{reply.table.moves} {reply.question.ask if reply.question else ''}"


def crossed(table: Table, moment: Moment) -> Reply:
    """The reply when another request saved first, leaving this table."""
    if moment.request in table.requests:
        return _asking(_delivered_again(table, moment), moment)
    return _asking(_opening(table).after(Reported(Report.CROSSED)), moment)


def pending_question(table: Table, moment: Moment) -> Question | None:
    """The question just asked. Once the table has moved on, nobody has been asked anything."""
    if memory := moment.memory:
        # A blank table has just been erased, perhaps by this very request.
        return memory.question if memory.moves in (None, table.moves) or not table.moves else None
    return None if moment.new_session else _question(table, moment)


def _question(table: Table, moment: Moment) -> Question:
    if table.game is None:
        return Question(Ask.SAME_PLAYERS if table.lineup else Ask.WHO_PLAYS)
    if table.game.winners:
        return Question(Ask.REMATCH)
    return Question(
        Ask.CARRY_ON if _idle(table, moment) else FAMILIES[table.kind].question(table.game)
    )


def _idle(table: Table, moment: Moment) -> bool:
    return table.has_progress(table.kind) and moment.now - table.played_at >= IDLE_SECONDS


def _asking(reply: Reply, moment: Moment) -> Reply:
    if reply.leaving or reply.question:
        return reply
    return Reply(reply.table, reply.events, _question(reply.table, moment))


def _carry_out(table: Table, command: Command, moment: Moment, asked: Question | None) -> Reply:
    verb, ask = command.verb, asked and asked.ask
    if verb is Verb.ROLL and ask is Ask.SAME_PLAYERS:
        return _start_and_roll(table, asked and asked.command, moment)
    reminded = command.confirmed or ask in _AFTER_A_REMINDER
    if verb in _CHANGE_THE_GAME and _idle(table, moment) and not reminded:
        return report(table, Report.STANDING)
    match verb:
        case Verb.RESUME if ask is Ask.CARRY_ON or command.confirmed:
            return _opening(replace(table))  # a copy, so that it is saved as just played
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
    opening = report(table, Report.STANDING) if _idle(table, moment) else _opening(table)
    return opening.after(Reported(Report.WELCOME)) if command.verb is Verb.OPEN else opening


def _opening(table: Table) -> Reply:
    return report(table, Report.STANDING).after(*_retold(table))


def _retold(table: Table) -> Events:
    played = [e for e in table.last if isinstance(e, Played) and not isinstance(e, RecordBroken)]
    return (Retold(tuple(played)),) if played else ()


def _delivered_again(table: Table, moment: Moment) -> Reply:
    """Only the latest change is kept whole; an older one is answered with how things stand."""
    return Reply(table, table.last) if moment.request == table.requests[0] else _opening(table)


def _stamped(reply: Reply, before: Table, command: Command, moment: Moment) -> Reply:
    table = reply.table
    seated = {*table.lineup, *(seat for game in table.games.values() for seat in game.seat_ids)}
    requests = (moment.request, *table.requests) if moment.request else ()
    still_idle = command.verb in _SETTINGS and _idle(before, moment)
    table = replace(
        table,
        players=tuple(player for player in table.players if player.id in seated),
        played_at=table.played_at if still_idle else moment.now,
        moves=table.moves + 1,
        last=reply.events,
        requests=requests[:REQUESTS_REMEMBERED],
    )
    return Reply(table, reply.events)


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
_SETTINGS = {Verb.EXPERT, Verb.USE_RULES, Verb.SET_RULE, Verb.RENAME}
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
