"""Wires the handler chain to storage and dice."""

import time
from collections.abc import Callable
from random import SystemRandom
from typing import Any

from ask_sdk_core.attributes_manager import AbstractPersistenceAdapter
from ask_sdk_core.skill_builder import CustomSkillBuilder

from dice_game.alexa import envelope, handlers, session
from dice_game.alexa.envelope import Json
from dice_game.alexa.log import LogLine
from dice_game.games.game import FACES, Throw
from dice_game.storage.persistence import DEADLINE
from dice_game.storage.saved import Recent

Handler = Callable[[Json, Any], Json]

_SECONDS_TO_FINISH = 0.5  # for the log and the answer, before Lambda's own time-out


def fair_throw(count: int) -> list[int]:
    return [SystemRandom().choice(FACES) for _ in range(count)]


def create_handler(
    persistence: AbstractPersistenceAdapter,
    *,
    throw: Throw | None = None,
    skill_id: str | None = None,
) -> Handler:
    """A Lambda handler. Given a skill id, it raises on a request for any other skill."""
    builder = CustomSkillBuilder(persistence_adapter=persistence)
    builder.skill_id = skill_id  # type: ignore[assignment]
    recent = Recent()
    for kind in (handlers.IntentHandler, handlers.LaunchHandler, handlers.TouchHandler):
        builder.add_request_handler(kind(persistence, throw or fair_throw, recent))
    builder.add_request_handler(handlers.SkillDisabledHandler(persistence))
    builder.add_request_handler(handlers.SilentHandler())
    builder.add_exception_handler(handlers.ApologyHandler())
    skill: Any = builder.create()

    def handler(event: Json, context: object = None) -> Json:
        log = LogLine(event)
        DEADLINE.set(_deadline(context))
        try:
            request = envelope.parsed(event)
            response: Json = skill.serializer.serialize(skill.invoke(request, log))
        except Exception as error:
            log.failed(error)
            raise
        finally:
            log.write()
        if response["response"]:
            session.drop_copy_if_too_big(response)
        else:
            del response["sessionAttributes"]
        return response

    return handler


def _deadline(context: object) -> float | None:
    milliseconds_left = getattr(context, "get_remaining_time_in_millis", None)
    return milliseconds_left and time.monotonic() + milliseconds_left() / 1000 - _SECONDS_TO_FINISH
