"""One exchange: a command and the table go in, and a reply comes out."""

from dataclasses import replace
from typing import assert_never

from dice_game.dialog.commands.answers import Agreed, No, Yes
from dice_game.dialog.commands.daily import (
    TodaysChallenge,
    after_challenge,
    offers_todays,
    up_to_date,
)
from dice_game.dialog.commands.leaving import ConfirmForget, Pause, Stop
from dice_game.dialog.commands.opening import opening, retold
from dice_game.dialog.commands.queries import Help
from dice_game.dialog.commands.reporting import as_report
from dice_game.dialog.commands.reseating import loose_answer
from dice_game.dialog.commands.starting import (
    CarryOn,
    Rematch,
    SamePlayers,
    WhoPlays,
)
from dice_game.dialog.families import family_of
from dice_game.dialog.families.playing import abridged, auto_roll, robots_play
from dice_game.dialog.host.teaching import with_lessons
from dice_game.dialog.protocol import (
    Answer,
    Changed,
    Command,
    Effect,
    Erased,
    Farewell,
    Memory,
    Moment,
    NeedsAnswer,
    Noted,
    Outcome,
    Question,
    Reply,
    Said,
    Standing,
)
from dice_game.dialog.refusals import Problem, Unclear
from dice_game.dialog.table import Erasure, Table
from dice_game.games.game import Event, Events, Refusal, Refused

REQUESTS_REMEMBERED = 16
_THROWS_TOLD = 16  # with every die, that nears the 90 seconds that Alexa allows
_THROWS_SAVED = 3
_LATEST_SECONDS = 24 * 60 * 60  # what seems older than this comes from a clock that is wrong


class Crossed(Event):
    """Another request saved first."""


def respond(table: Table, command: Command, moment: Moment) -> Reply:
    table = up_to_date(table, moment.today)
    moment = moment._replace(asked=_pending_question(table, moment))
    if moment.request in table.requests:
        return _reply(table, _delivered_again(table, moment), moment)
    if _from_before_erasure(table, moment) and not isinstance(command, Stop | Pause):
        return _reply(table, Said(Refused(Problem.BEFORE_ERASURE), *opening(table)), moment)
    if _is_stale_tap(table, command, moment):
        # The second of a double tap cuts off the reply to the first, so tell that move again.
        return _reply(table, Said(Refused(Problem.STALE_TAP), *retold(table)), moment)
    try:
        command = _meaning(table, command, moment.asked)
        outcome = _carry_out(table, command, moment)
    except Refusal as refusal:
        outcome = Said(refusal.event)
    except NeedsAnswer as needed:
        outcome = Said(*needed.events, question=needed.question)
    dropped, then = _dropped(moment.asked, command, outcome), command.then()
    match outcome:
        case Said() if _is_miss(outcome):
            return _missed(table, outcome, moment)
        case Said():
            said = Said(*dropped, *outcome.events, question=outcome.question or then)
            return _reply(table, said, moment)
        case Changed():
            still_idle = command.is_setting and table.is_idle(moment.now)
            changed = auto_roll(outcome.after(*dropped), moment.throw)
            changed = with_lessons(robots_play(changed, moment.throw))
            table = stamped(changed, moment, still_idle=still_idle)
            said = Said(*abridged(changed.events, _THROWS_TOLD), question=then)
            return _reply(table, said, moment)._replace(effect=Effect.SAVE)
        case Noted():
            said = Said(*dropped, *outcome.said.events, question=outcome.said.question or then)
            return _reply(outcome.table, said, moment)._replace(effect=Effect.SAVE)
        case Erased():
            return erased(table, outcome.events, moment)
        case _:
            assert_never(outcome)


def crossed(table: Table, moment: Moment) -> Reply:
    """The reply when another request saved first, leaving this table."""
    if moment.request in table.requests:
        return _reply(table, _delivered_again(table, moment), moment)
    return _reply(table, Said(Crossed(), *opening(table)), moment)


def erased(table: Table, events: Events, moment: Moment) -> Reply:
    """All that is left is what will recognise an earlier request, should it come again."""
    erasure = Erasure(moment.now, table.moves + 1)
    blank = Table(moves=table.moves, requests=table.requests, erased=erasure)
    return Reply(stamped(Changed(blank, *events), moment), events, None, Effect.ERASE)


def stamped(changed: Changed, moment: Moment, *, still_idle: bool = False) -> Table:
    """The table as it is saved: with this change noted, and nobody who has no seat."""
    table = changed.table
    seated = {*table.lineup, *(seat for game in table.games.values() for seat in game.seat_ids)}
    requests = (moment.request, *table.requests) if moment.request else ()
    return replace(
        table,
        players=tuple(player for player in table.players if player.id in seated),
        played_at=table.played_at if still_idle else moment.now,
        moves=table.moves + 1,
        last=abridged(changed.events, _THROWS_SAVED),
        requests=requests[:REQUESTS_REMEMBERED],
    )


def tap_token(reply: Reply) -> str:
    return f"{reply.table.moves} {reply.question.id if reply.question else ''}"


def game_question(table: Table) -> Question:
    """What the table asks, when nothing else is pending."""
    if table.game is None:
        return SamePlayers() if table.lineup else WhoPlays()
    if table.game.winners:
        return Rematch() if table.contest else after_challenge(table)
    return family_of(table.kind).question(table.game, table)


def _meaning(table: Table, command: Command, asked: Question | None) -> Command:
    command = as_report(table, command.meaning(asked))
    if isinstance(command, Answer):
        command = loose_answer(table, command, asked)
    return asked.interpret(command) if asked else command


def _dropped(asked: Question | None, command: Command, outcome: Outcome) -> Events:
    asked_again = isinstance(outcome, Said) and type(outcome.question) is type(asked)
    return asked.dropped() if asked and not (asked_again or isinstance(command, Agreed)) else ()


def _is_miss(said: Said) -> bool:
    return said.events in ((Refused(Unclear.NOT_UNDERSTOOD),), (Refused(Unclear.NOT_ASKED),))


def _missed(table: Table, said: Said, moment: Moment) -> Reply:
    """A stray remark must not cost the reply before it, and a second miss gets more help."""
    memory = moment.memory if moment.asked else None
    if memory and memory.missed:
        said = Said(Refused(Unclear.STILL_NOT_UNDERSTOOD), Help(), question=said.question)
    return _reply(table, said, moment)._replace(interrupted=memory.events if memory else ())


def _carry_out(table: Table, command: Command, moment: Moment) -> Outcome:
    if command.is_move and _has_moved_on(table, moment.memory):
        return Said(Refused(Problem.MOVED_ON), *opening(table))
    reminded = moment.asked is not None and moment.asked.reminds
    if command.changes_game and table.is_idle(moment.now) and not reminded:
        return Said(Standing())
    if command.needs_players and not table.kind.has_players:
        raise Refusal(Problem.NO_PLAYERS)
    return command.carry_out(table, moment)


def _from_before_erasure(table: Table, moment: Moment) -> bool:
    """By its time, or by the move that its session last heard of."""
    if 0 < table.erased.at - moment.now < _LATEST_SECONDS:
        return True
    heard_of = moment.memory.moves if moment.memory else None
    return heard_of is not None and (heard_of < table.erased.move or heard_of > table.moves == 0)


def _is_stale_tap(table: Table, command: Command, moment: Moment) -> bool:
    """A tap counts only on the screen of the latest move, and answers only the question there."""
    if moment.touched is None:
        return False
    counter, _, shown = moment.touched.partition(" ")
    another_question = moment.asked is None or moment.asked.id != shown
    if moment.memory and moment.memory.moves is None:  # that screen was drawn without the table
        return another_question
    return counter != str(table.moves) or (isinstance(command, Yes | No) and another_question)


def _pending_question(table: Table, moment: Moment) -> Question | None:
    """The question just asked. Once the table has moved on, nobody has been asked anything."""
    memory = moment.memory
    if memory is None:
        return None if moment.new_session else _question_for(table, moment)
    if memory.moves is None:  # asked without this table, so it cannot be leave to erase it
        return None if isinstance(memory.question, ConfirmForget) else memory.question
    return None if _has_moved_on(table, memory) else memory.question


def _has_moved_on(table: Table, memory: Memory | None) -> bool:
    """Whether the table has changed since this session last heard of it."""
    if memory is None or memory.last_heard is None:
        return False
    return memory.last_heard != table.moves or memory.request not in ("", table.latest_request)


def _question_for(table: Table, moment: Moment) -> Question:
    return CarryOn() if table.is_idle(moment.now) else game_question(table)


def _reply(table: Table, said: Said, moment: Moment) -> Reply:
    if any(isinstance(event, Farewell) for event in said.events):
        return Reply(table, said.events, None)
    if said.question and (moment.touched is not None or not said.question.by_touch):
        return Reply(table, said.events, said.question)
    if offers_todays(table, said.events, moment):
        return Reply(table, said.events, TodaysChallenge())
    return Reply(table, said.events, _question_for(table, moment).after(said.events))


def _delivered_again(table: Table, moment: Moment) -> Said:
    """Only the latest change is kept whole; an older one is answered with how things stand."""
    return Said(*(table.last if moment.request == table.requests[0] else opening(table)))
