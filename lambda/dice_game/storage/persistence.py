"""What the DynamoDB and SQLite adapters share.

An item's attributes are its `record`, the time it `expires`, and a `revision`. A save hands back
the revision that was read, and the adapter refuses it if the item has been written since. An
adapter that does so returns the new revision.
"""

from collections.abc import Callable
from concurrent.futures import Future
from contextvars import ContextVar
from hashlib import sha256
from secrets import token_hex
from threading import Thread
from typing import Any

from ask_sdk_core.exceptions import PersistenceException
from ask_sdk_model import RequestEnvelope

RECORD, REVISION, EXPIRES = "record", "revision", "expires"

# When erasing must be over, by `time.monotonic`. The SDK's adapters take no such argument.
DEADLINE = ContextVar[float | None]("deadline", default=None)


class StaleSave(PersistenceException):
    """Another request has changed the item since it was read."""


class NotErased(PersistenceException):
    """Some of an account's devices may still be stored."""

    def __init__(self, account: str, left: int | None = None) -> None:
        super().__init__(f"Devices remain. To finish: make erase ACCOUNT={account}")
        self.account, self.left = account, left  # its key; and how many, if that is known


def call_within(call: Callable[[], Any], seconds: float) -> Any:
    """Raises TimeoutError after that long. A client's own time-outs bound only each byte's wait.

    Each call has a thread of its own, so one that never ends holds up neither the next nor exit.
    """
    answer = Future[Any]()

    def work() -> None:
        try:
            answer.set_result(call())
        except Exception as error:
            answer.set_exception(error)

    Thread(target=work, daemon=True).start()
    return answer.result(seconds)


def new_revision() -> str:
    return token_hex(8)


def digest(identifier: str | None) -> str:
    """Amazon's ids run to hundreds of characters, and need not be kept."""
    return sha256((identifier or "").encode()).hexdigest()[:32]


def owner(envelope: RequestEnvelope) -> tuple[str, str]:
    """The keys of the account and the device. A request with no device gets one of its own."""
    system = envelope.context and envelope.context.system
    if not (system and system.user and system.user.user_id):
        raise PersistenceException("The request names no account.")
    return digest(system.user.user_id), digest(system.device.device_id if system.device else None)


def erases_account(envelope: RequestEnvelope) -> bool:
    """Whether a delete covers every device of the account."""
    request = envelope.request
    return request is not None and request.object_type == "AlexaSkillEvent.SkillDisabled"
