"""One exchange: a command and the table go in, and a reply comes out."""

from dataclasses import replace

from dice_game.dialog import answers, moves
from dice_game.dialog.commands import Command, Verb
from dice_game.dialog.events import Problem, Report, Reported
from dice_game.dialog.replies import Clarify, Moment, Question, Reply
from dice_game.dialog.standing import is_idle, opening, question_for, retold
from dice_game.dialog.steps import carry_out
from dice_game.dialog.table import Table
from dice_game.games.game import Refusal, Refused

REQUESTS_REMEMBERED = 16

# Changing one of these does not count as coming back to an idle game.
_SETTINGS = {Verb.EXPERT, Verb.USE_RULES, Verb.SET_RULE, Verb.RENAME}


def respond(table: Table, command: Command, moment: Moment) -> Reply:
    """The reply's table is a new object exactly when it needs saving."""
    if moment.request in table.requests:
        return _asking(_delivered_again(table, moment), moment)
    asked = _pending_question(table, moment)
    try:
        command = answers.meaning(command, asked)
        reply = carry_out(table, command, moment, asked)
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
    asked = _pending_question(table, moment)
    answerable = command.verb not in (Verb.YES, Verb.NO) or (asked and asked.ask == ask)
    if (counter == str(table.moves) and answerable) or moment.request in table.requests:
        return respond(table, command, moment)
    # The second of a double tap cuts off the reply to the first, so tell that move again.
    return _asking(Reply(table, (Refused(Problem.STALE_TAP), *retold(table))), moment)


def tap_token(reply: Reply) -> str:
    return f"{reply.table.moves} {reply.question.ask if reply.question else ''}"


def crossed(table: Table, moment: Moment) -> Reply:
    """The reply when another request saved first, leaving this table."""
    if moment.request in table.requests:
        return _asking(_delivered_again(table, moment), moment)
    return _asking(opening(table).after(Reported(Report.CROSSED)), moment)


def _pending_question(table: Table, moment: Moment) -> Question | None:
    """The question just asked. Once the table has moved on, nobody has been asked anything."""
    if memory := moment.memory:
        # A blank table has just been erased, perhaps by this very request.
        return memory.question if memory.moves in (None, table.moves) or not table.moves else None
    return None if moment.new_session else question_for(table, moment)


def _asking(reply: Reply, moment: Moment) -> Reply:
    if reply.leaving or reply.question:
        return reply
    return Reply(reply.table, reply.events, question_for(reply.table, moment))


def _delivered_again(table: Table, moment: Moment) -> Reply:
    """Only the latest change is kept whole; an older one is answered with how things stand."""
    return Reply(table, table.last) if moment.request == table.requests[0] else opening(table)


def _stamped(reply: Reply, before: Table, command: Command, moment: Moment) -> Reply:
    table = reply.table
    seated = {*table.lineup, *(seat for game in table.games.values() for seat in game.seat_ids)}
    requests = (moment.request, *table.requests) if moment.request else ()
    still_idle = command.verb in _SETTINGS and is_idle(before, moment)
    table = replace(
        table,
        players=tuple(player for player in table.players if player.id in seated),
        played_at=table.played_at if still_idle else moment.now,
        moves=table.moves + 1,
        last=reply.events,
        requests=requests[:REQUESTS_REMEMBERED],
    )
    return Reply(table, reply.events)
