"""One JSON line for each request. It holds nothing that a player said, and no id from Amazon."""

import json
import logging
import re
import time
from pathlib import PurePath
from traceback import walk_tb

from dice_game.alexa.envelope import text
from dice_game.dialog.protocol import Reply
from dice_game.dialog.refusals import Unclear
from dice_game.games.game import Refused
from dice_game.storage.persistence import NotErased

logger = logging.getLogger("dice_game")

_MISUNDERSTOOD = frozenset(Unclear)


class LogLine:
    def __init__(self, event: object) -> None:
        self._began = time.monotonic()
        self._fields: dict[str, object] = {
            "request": _label(text(event, "request", "type")),
            "intent": _label(text(event, "request", "intent", "name")),
            "locale": _label(text(event, "request", "locale")),
            "ended": _label(text(event, "request", "reason")),
            "outcome": "ok",
        }
        # Alexa reports a response that it could not use in a request of its own.
        if complaint := _label(text(event, "request", "error", "type")):
            self._fields.update(outcome="error", error=complaint)

    @property
    def seconds(self) -> float:
        return time.monotonic() - self._began

    def replied(self, reply: Reply) -> None:
        self._fields.update(game=reply.table.kind, asked=reply.question and reply.question.id)
        for event in reply.events:
            if isinstance(event, Refused):
                outcome = "misunderstood" if event.reason in _MISUNDERSTOOD else "refused"
                self._fields.update(outcome=outcome, reason=event.reason)

    def crossed(self) -> None:
        self._fields.update(outcome="crossed")

    def failed(self, error: BaseException) -> None:
        """An exception's message may quote a name, so give its type and place instead."""
        cause = error.__cause__ or error
        frames = [
            f"{PurePath(f.f_code.co_filename).name}:{at}" for f, at in walk_tb(cause.__traceback__)
        ]
        self._fields.update(
            outcome="error", error=type(error).__name__, cause=type(cause).__name__, at=frames[-4:]
        )
        if isinstance(error, NotErased):
            self._fields.update(account=error.account, left=error.left)

    def write(self) -> None:
        fields = {name: value for name, value in self._fields.items() if value is not None}
        logger.info(json.dumps({**fields, "ms": round(1000 * self.seconds, 1)}))


def _label(value: str | None) -> str | None:
    return value and re.sub(r"[^\w.-]", "_", value[:60])
