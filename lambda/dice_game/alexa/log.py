"""One JSON line for each request. It holds nothing that a player said, and no id from Amazon."""

import json
import logging
import re
import time
from pathlib import PurePath
from traceback import walk_tb
from typing import Any

from ask_sdk_core.dispatch_components import AbstractRequestInterceptor, AbstractResponseInterceptor
from ask_sdk_core.handler_input import HandlerInput
from ask_sdk_model import Response

from dice_game.dialog.conversation import Crossed
from dice_game.dialog.last_game import unwrapped
from dice_game.dialog.protocol import Effect, Reply
from dice_game.dialog.refusals import UNCLEAR
from dice_game.games.game import Refused
from dice_game.storage.persistence import NotErased

logger = logging.getLogger("dice_game")


class StartClock(AbstractRequestInterceptor):
    def process(self, handler_input: HandlerInput) -> None:
        handler_input.attributes_manager.request_attributes["began"] = time.monotonic()


class WriteLine(AbstractResponseInterceptor):
    """Handlers leave the `reply`, and any `error`, in the request's attributes."""

    def process(self, handler_input: HandlerInput, response: Response) -> None:
        noted: dict[str, Any] = handler_input.attributes_manager.request_attributes
        ms = round(1000 * seconds_taken(handler_input), 1)
        write(handler_input.request_envelope.request, noted.get("reply"), noted.get("error"), ms)


def seconds_taken(handler_input: HandlerInput) -> float:
    began: Any = handler_input.attributes_manager.request_attributes["began"]
    return float(time.monotonic() - began)


def write(
    request: Any,
    reply: Reply | None = None,
    error: BaseException | None = None,
    ms: float | None = None,
) -> None:
    fields = _request(request) | (_error(error) if error else _reply(reply) if reply else {})
    fields["ms"] = ms
    logger.info(json.dumps({name: value for name, value in fields.items() if value is not None}))


def _request(request: Any) -> dict[str, object]:
    # Alexa reports a response that it could not use in a request of its own.
    complaint = request.error
    return {
        "request": _label(request.object_type),
        "intent": _label(request.intent.name) if hasattr(request, "intent") else None,
        "locale": _label(request.locale),
        "ended": _label(request.reason),
        "outcome": "error" if complaint else "ok",
        "error": _label(complaint),
    }


def _reply(reply: Reply) -> dict[str, object]:
    fields: dict[str, object] = {
        "game": reply.table.game_id,
        "asked": reply.question and reply.question.id,
    }
    for event in unwrapped(reply.events):
        if isinstance(event, Crossed):
            fields.update(outcome="crossed")
        elif isinstance(event, Refused) and reply.effect is Effect.NONE:
            outcome = "misunderstood" if event.reason in UNCLEAR else "refused"
            fields.update(outcome=outcome, reason=event.reason)
    return fields


def _error(error: BaseException) -> dict[str, object]:
    """An exception's message may quote a name, so give its type and place instead."""
    cause = error.__cause__ or error
    frames = walk_tb(cause.__traceback__)
    return {
        "outcome": "error",
        "error": type(error).__name__,
        "cause": type(cause).__name__,
        "at": [f"{PurePath(frame.f_code.co_filename).name}:{line}" for frame, line in frames][-4:],
        **({"account": error.account, "left": error.left} if isinstance(error, NotErased) else {}),
    }


def _label(value: str | None) -> str | None:
    return value and re.sub(r"[^\w.-]", "_", value[:60])
