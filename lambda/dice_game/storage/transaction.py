"""Load, decide, put into words, save: and what to do when the record or the write goes wrong."""

from collections.abc import Callable
from typing import Protocol, TypeVar, assert_never

from dice_game.dialog import conversation, trouble
from dice_game.dialog.protocol import Command, Effect, Moment, Reply
from dice_game.storage.persistence import StaleSave
from dice_game.storage.record import DamagedRecord, NewerRecord
from dice_game.storage.saved import SavedTable

T = TypeVar("T")

# Each call to storage gives up within two seconds, and a player must hear something within five.
_SECONDS_TO_READ_AGAIN = 2.5


class Log(Protocol):
    @property
    def seconds(self) -> float: ...
    def replied(self, reply: Reply) -> None: ...
    def crossed(self) -> None: ...
    def failed(self, error: BaseException) -> None: ...


def transact(
    saved: SavedTable, command: Command, moment: Moment, tell: Callable[[Reply], T], log: Log
) -> T:
    """The reply as `tell` puts it, once whatever it announces has been saved."""
    reply = _decide(saved, command, moment, log)
    told = tell(reply)  # first, because a move that cannot be told must not be saved
    try:
        _commit(saved, reply)
    except StaleSave:
        if log.seconds > _SECONDS_TO_READ_AGAIN:
            raise
        log.crossed()
        reply = conversation.crossed(saved.load(), moment)
        told = tell(reply)
    if reply.table_known:
        log.replied(reply)
    return told


def _decide(saved: SavedTable, command: Command, moment: Moment, log: Log) -> Reply:
    try:
        table = saved.load()
    except (DamagedRecord, NewerRecord) as error:
        respond = trouble.damaged if isinstance(error, DamagedRecord) else trouble.too_new
        reply = respond(command, moment)
        if not reply.table_known:
            log.failed(error)
        return reply
    return conversation.respond(table, command, moment)


def _commit(saved: SavedTable, reply: Reply) -> None:
    match reply.effect:
        case Effect.SAVE:
            saved.save(reply.table)
        case Effect.ERASE:
            saved.erase()
        case Effect.NONE:
            pass
        case _:
            assert_never(reply.effect)
