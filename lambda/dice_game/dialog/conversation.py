"""One exchange: a command and the table go in, and a reply comes out."""

from typing import assert_never

from msgspec.structs import replace

from dice_game.dialog.changes import with_change_kept
from dice_game.dialog.commands.answers import Agreed, Confirm, FollowUp, No, Yes
from dice_game.dialog.commands.entries import Correction
from dice_game.dialog.commands.following import DoThat, followers, hinted, is_hint
from dice_game.dialog.commands.leaving import Cancel, ConfirmForget, Pause, Stop
from dice_game.dialog.commands.matches import with_match_checked
from dice_game.dialog.commands.menu import Browsing
from dice_game.dialog.commands.moves import Pass, Roll
from dice_game.dialog.commands.opening import opening, retold
from dice_game.dialog.commands.queries import Help
from dice_game.dialog.commands.setting_up import Choices, ShallIStart, on_set_up
from dice_game.dialog.commands.undoing import Undo
from dice_game.dialog.hosting import with_lessons
from dice_game.dialog.last_game import with_last_game
from dice_game.dialog.playing import abridged, auto_roll, robots_play
from dice_game.dialog.protocol import (
    Changed,
    Command,
    Context,
    Effect,
    Erased,
    Farewell,
    Memory,
    NeedsAnswer,
    Noted,
    Outcome,
    Question,
    Reply,
    Said,
    Standing,
)
from dice_game.dialog.questions import CarryOn, game_question, unprompted
from dice_game.dialog.refusals import Reason
from dice_game.dialog.setup import Setup
from dice_game.dialog.table import Table
from dice_game.dialog.table.parts import Erasure, History
from dice_game.games.game import Event, Events, Refusal, Refused

REQUESTS_REMEMBERED = 16
_THROWS_TOLD = 16  # with every die, that takes over a minute
_THROWS_SAVED = 3
_LATEST_SECONDS = 30 * 60  # what seems older than this comes from a clock that was put back


class Crossed(Event, tag="crossed"):
    """Another request saved first."""


def respond(table: Table, command: Command, context: Context) -> Reply:
    context = context._replace(asked=_pending_question(table, context))
    if context.request in table.history.requests:
        return _reply(table, _delivered_again(table, context), context)
    if _from_before_erasure(table.history, context) and not isinstance(command, Stop | Pause):
        return _reply(table, Said(Refused(Reason.BEFORE_ERASURE), *opening(table)), context)
    if context.asked and context.memory:
        context = context._replace(set_up=context.memory.set_up)
    elif context.touched and context.touched.moves == table.history.moves:
        context = context._replace(set_up=context.touched.set_up)
    if _is_stale_tap(table, command, context):
        # The second of a double tap cuts off the reply to the first, so tell that move again.
        return _reply(table, Said(Refused(Reason.STALE_TAP), *retold(table)), context)
    outcome: Outcome = command
    try:
        while isinstance(outcome, Command):
            command = _meaning(table, outcome, context)
            outcome = _carry_out(table, command, context)
    except Refusal as refusal:
        outcome = Said(_about_set_up(refusal.event) if context.set_up else refusal.event)
    except NeedsAnswer as needed:
        outcome = Said(*needed.events, question=needed.question)
    dropped = _dropped(context.asked, command, outcome)
    tapped_on = context.asked if context.touched is not None else None
    then = tapped_on.after_tap(command) if tapped_on else None
    context = context._replace(set_up=_set_up_after(command, outcome, context))
    match outcome:
        case Said() if _is_miss(outcome):
            return _missed(table, outcome, context)
        case Said():
            said = Said(*dropped, *outcome.events, question=outcome.question or then)
            return _reply(table, said, context)
        case Changed():
            still_idle = command.is_setting and table.is_idle(context.now)
            changed = auto_roll(outcome.after(*dropped), context.throw)
            changed = with_lessons(robots_play(changed, context.throw))
            after = stamped(changed, context, still_idle=still_idle)
            table = with_change_kept(table, after, changed.events)
            said = Said(*abridged(changed.events, _THROWS_TOLD), question=then)
            return _reply(table, said, context)._replace(effect=Effect.SAVE)
        case Noted():
            said = Said(*dropped, *outcome.said.events, question=outcome.said.question or then)
            return _reply(outcome.table, said, context)._replace(effect=Effect.SAVE)
        case Erased():
            return erased(table, outcome.events, context)
        case _:
            assert_never(outcome)


def crossed(table: Table, context: Context) -> Reply:
    """The reply when another request saved first, leaving this table."""
    if context.request in table.history.requests:
        return _reply(table, _delivered_again(table, context), context)
    return _reply(table, Said(Crossed(), *opening(table)), context)


def erased(table: Table, events: Events, context: Context) -> Reply:
    """All that is left is what will recognise an earlier request, should it come again."""
    moves, requests = table.history.moves, table.history.requests
    history = History(moves, requests=requests, erased=Erasure(context.now, moves + 1))
    blank = replace(table.blank(), history=history)
    return Reply(stamped(Changed(blank, *events), context), events, None, Effect.ERASE)


def stamped(changed: Changed, context: Context, *, still_idle: bool = False) -> Table:
    """The table as it is saved: with this change noted, and nobody who has no seat."""
    table, history = changed.table, changed.table.history
    seats = (*table.seats, *(seat for game in table.remembered_games for seat in game.seats))
    seated = {player for seat in seats for player in (seat.id, *seat.team)}
    requests = (context.request, *history.requests) if context.request else ()
    history = replace(
        history,
        moves=history.moves + 1,
        played_at=history.played_at if still_idle else context.now,
        last=abridged(changed.events, _THROWS_SAVED),
        requests=requests[:REQUESTS_REMEMBERED],
        erased=replace(history.erased, at=min(history.erased.at, context.now)),
    )
    table = table.with_players(*(player for player in table.players if player.id in seated))
    return replace(table, history=history)


def _meaning(table: Table, command: Command, context: Context) -> Command:
    """The question that was asked has its say, then any set-up screen, and then the game."""
    asked, after_hint = context.asked, is_hint(context.just_heard, table)
    if isinstance(command, DoThat) and not after_hint and context.touched is None:
        command = Yes()
    if isinstance(command, Cancel) and isinstance(asked, Confirm | FollowUp):
        command = No()
    command = asked.interpret(command, table) if asked else unprompted(command, table)
    if isinstance(command, Yes) and after_hint:  # the question had no use for it
        command = DoThat()
    if context.has_screen and command in (Roll(), Pass()):
        word = "roll" if command == Roll() else "pass"
        command = followers(hinted(context.just_heard, table)).get(word, command)
    if isinstance(command, Undo) and isinstance(asked, Confirm):
        command = Standing()  # what was asked about has not been done
    if context.set_up:
        command = on_set_up(command, context.set_up, table)
    table = with_last_game(table) if isinstance(command, Correction) else table
    return table.game_type.interpret(command, table)


def _about_set_up(refused: Refused) -> Refused:
    """The usual words would list the players of the game behind the screen."""
    return Refused(Reason.NOT_IN_SET_UP) if refused.reason == Reason.NO_SUCH_PLAYER else refused


def _set_up_after(command: Command, outcome: Outcome, context: Context) -> Setup | None:
    """The screen stays open until a game starts or changes, or a page of the menu replaces it."""
    said = outcome.said if isinstance(outcome, Noted) else outcome
    if isinstance(said, Said) and not isinstance(said.question, Browsing):
        return said.set_up or context.set_up
    if isinstance(said, Changed) and command.is_setting:
        return said.set_up or context.set_up
    return None


def _dropped(asked: Question | None, command: Command, outcome: Outcome) -> Events:
    asked_again = isinstance(outcome, Said) and type(outcome.question) is type(asked)
    return asked.dropped() if asked and not (asked_again or isinstance(command, Agreed)) else ()


def _is_miss(said: Said) -> bool:
    return said.events in ((Refused(Reason.NOT_UNDERSTOOD),), (Refused(Reason.NOT_ASKED),))


def _missed(table: Table, said: Said, context: Context) -> Reply:
    """Table talk must not cost the reply before it, nor get the long help more than once."""
    memory = context.memory if context.asked else None
    if memory and memory.missed and memory.helped:
        said = Said(Refused(Reason.MISSED_AGAIN), question=said.question)
    elif memory and memory.missed:
        long_help = [] if table.keeps_score else [Help()]  # a scorekeeper needs only an example
        said = Said(Refused(Reason.STILL_NOT_UNDERSTOOD), *long_help, question=said.question)
    return _reply(table, said, context)._replace(interrupted=memory.events if memory else ())


def _carry_out(table: Table, command: Command, context: Context) -> Outcome:
    if command.is_move and _has_moved_on(table.history, context.memory):
        return Said(Refused(Reason.MOVED_ON), *opening(table))
    asked, tapped = context.asked, context.touched is not None
    reminded = asked is not None and (asked.reminds or (tapped and asked.by_touch))
    if command.changes_game and table.is_idle(context.now) and not reminded:
        return Said(Standing())
    if command.needs_game:
        table.require_game()
    if command.needs_players and not table.game_type.has_players:
        raise Refusal(Reason.NO_PLAYERS)
    outcome = command.carry_out(table, context)
    return with_match_checked(table, outcome) if isinstance(outcome, Changed) else outcome


def _from_before_erasure(history: History, context: Context) -> bool:
    """By its time, or by the move that its session last heard of.

    A session that knows the latest change began after the erasure, whatever the clock says.
    """
    memory = context.memory
    if memory and memory.moves is not None and not _has_moved_on(history, memory):
        return False
    if 0 < history.erased.at - context.now < _LATEST_SECONDS:
        return True
    heard = memory.moves if memory else None
    return heard is not None and (heard < history.erased.move or heard > history.moves == 0)


def _is_stale_tap(table: Table, command: Command, context: Context) -> bool:
    """A tap counts only on the screen of the latest move, and answers only the question there."""
    if context.touched is None:
        return False
    another_question = context.asked is None or context.asked.id != context.touched.question
    if context.memory and context.memory.moves is None:  # that screen was drawn without the table
        return another_question
    misplaced = isinstance(command, Yes | No) and another_question
    return misplaced or context.touched.moves != table.history.moves


def _pending_question(table: Table, context: Context) -> Question | None:
    """The question just asked. Once the table has moved on, nobody has been asked anything."""
    memory = context.memory
    if memory is None:
        return None if context.new_session else _question_for(table, context)
    if memory.moves is None:  # asked without this table, so it cannot be leave to erase it
        return None if isinstance(memory.question, ConfirmForget) else memory.question
    return None if _has_moved_on(table.history, memory) else memory.question


def _has_moved_on(history: History, memory: Memory | None) -> bool:
    """Whether the table has changed since this session last heard of it."""
    if memory is None or memory.last_heard is None:
        return False
    return memory.last_heard != history.moves or memory.request not in ("", history.latest_request)


def _question_for(table: Table, context: Context) -> Question:
    return CarryOn() if table.is_idle(context.now) else game_question(table)


def _reply(table: Table, said: Said, context: Context) -> Reply:
    if any(isinstance(event, Farewell) for event in said.events):
        question = None
    elif said.question and (context.touched is not None or not said.question.by_touch):
        question = said.question
    elif context.set_up:
        screen = ShallIStart() if context.touched is None else Choices()
        question = screen.after(said.events, table, context)
    else:
        question = _question_for(table, context).after(said.events, table, context)
    return Reply(table, said.events, question, now=context.now, set_up=context.set_up)


def _delivered_again(table: Table, context: Context) -> Said:
    """Only the latest change is kept whole; an older one is answered with how things stand."""
    is_latest = context.request == table.history.latest_request
    return Said(*(table.history.last if is_latest else opening(table)))
