"""Wires the handler chain to storage and dice."""

import json
from collections.abc import Callable
from random import SystemRandom
from typing import Any

from ask_sdk_core.attributes_manager import AbstractPersistenceAdapter
from ask_sdk_core.skill_builder import CustomSkillBuilder
from ask_sdk_model import RequestEnvelope

from dice_game.alexa import envelope, handlers
from dice_game.alexa.envelope import Json
from dice_game.alexa.log import LogLine
from dice_game.games.game import FACES, Throw

Handler = Callable[[Json, Any], Json]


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
    for kind in (handlers.IntentHandler, handlers.LaunchHandler, handlers.TouchHandler):
        builder.add_request_handler(kind(persistence, throw or fair_throw))
    builder.add_request_handler(handlers.SkillDisabledHandler(persistence))
    builder.add_request_handler(handlers.SilentHandler())
    builder.add_exception_handler(handlers.ApologyHandler())
    skill: Any = builder.create()

    def handler(event: Json, context: object = None) -> Json:
        log = LogLine(event)
        try:
            request = skill.serializer.deserialize(
                json.dumps(envelope.trimmed(event)), RequestEnvelope
            )
            request.request.timestamp = envelope.sent_at(event)
            response: Json = skill.serializer.serialize(skill.invoke(request, log))
        except Exception as error:
            log.failed(error)
            raise
        finally:
            log.write()
        if not response["response"]:
            del response["sessionAttributes"]
        return response

    return handler
