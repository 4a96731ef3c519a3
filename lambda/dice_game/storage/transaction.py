"""Load, decide, put into words, save: and what to do when the record or the write goes wrong."""

from collections.abc import Callable, Sequence
from typing import Protocol, TypeVar, assert_never

from dice_game.dialog import conversation, trouble
from dice_game.dialog.protocol import Command, Effect, Moment, Reply
from dice_game.games.game import Throw
from dice_game.storage.persistence import StaleSave
from dice_game.storage.record import DamagedRecord, NewerRecord
from dice_game.storage.saved import SavedTable

T = TypeVar("T")

# Each call to storage gives up within two seconds, and a player must hear something within five.
_SECONDS_TO_CALL_AGAIN = 2.5


class Log(Protocol):
    @property
    def seconds(self) -> float: ...
    def replied(self, reply: Reply) -> None: ...
    def crossed(self) -> None: ...
    def failed(self, error: BaseException) -> None: ...


class _SameDice:
    """A move that is decided twice has one throw."""

    def __init__(self, throw: Throw) -> None:
        self._throw, self._faces, self._used = throw, list[int](), 0

    def throw(self, count: int) -> Sequence[int]:
        start, self._used = self._used, self._used + count
        if self._used > len(self._faces):
            self._faces += self._throw(self._used - len(self._faces))
        return self._faces[start : self._used]

    def pick_up(self) -> None:
        self._used = 0


def transact(
    saved: SavedTable, command: Command, moment: Moment, tell: Callable[[Reply], T], log: Log
) -> T:
    """The reply as `tell` puts it, once whatever it announces has been saved.

    What is decided from the session's copy is told only when a write or a read shows it current.
    """
    dice, carried = _SameDice(moment.throw), saved.copy
    moment = moment._replace(throw=dice.throw)
    copied = saved.load_copy()
    guess = conversation.respond(copied, command, moment) if copied else None
    written = guess is not None and guess.effect is not Effect.NONE
    if guess and written:
        told = tell(guess)  # first, because a move that cannot be told must not be saved
        if _commit(saved, guess):
            log.replied(guess)
            return told
        _require_time(log)
    dice.pick_up()
    try:
        table = saved.load()
    except (DamagedRecord, NewerRecord) as error:
        reply = _without_table(error, command, moment, log)
    else:
        current = guess if saved.copy == carried else None
        reply = current or conversation.respond(table, command, moment)
    told = tell(reply)
    if written and reply.effect is not Effect.NONE:
        _require_time(log)
    if not _commit(saved, reply):
        _require_time(log)
        log.crossed()
        reply = conversation.crossed(saved.load(), moment)
        told = tell(reply)
    if reply.table_known:
        log.replied(reply)
    return told


def _without_table(error: Exception, command: Command, moment: Moment, log: Log) -> Reply:
    respond = trouble.damaged if isinstance(error, DamagedRecord) else trouble.too_new
    reply = respond(command, moment)
    if not reply.table_known:
        log.failed(error)
    return reply


def _commit(saved: SavedTable, reply: Reply) -> bool:
    """False if another request has written first."""
    try:
        match reply.effect:
            case Effect.SAVE:
                saved.save(reply.table)
            case Effect.ERASE:
                saved.forget(reply.table)
            case Effect.NONE:
                pass
            case _:
                assert_never(reply.effect)
    except StaleSave:
        return False
    return True


def _require_time(log: Log) -> None:
    if log.seconds > _SECONDS_TO_CALL_AGAIN:
        raise StaleSave("The table has changed, and there is no time to begin again.")
