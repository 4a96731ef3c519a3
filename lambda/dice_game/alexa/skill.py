"""Builds the skill from its handlers and interceptors."""

from collections.abc import Callable
from random import SystemRandom
from typing import Any

from ask_sdk_core.attributes_manager import AbstractPersistenceAdapter
from ask_sdk_core.skill_builder import CustomSkillBuilder

from dice_game.alexa import envelope, handlers, log
from dice_game.alexa.envelope import Json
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
    throw = throw or fair_throw
    builder = CustomSkillBuilder(persistence_adapter=persistence)
    builder.skill_id = skill_id  # type: ignore[assignment]
    builder.add_global_request_interceptor(log.StartClock())
    builder.add_request_handler(handlers.LaunchHandler(persistence, throw))
    builder.add_request_handler(handlers.IntentHandler(persistence, throw))
    builder.add_request_handler(handlers.TouchHandler(persistence, throw))
    builder.add_request_handler(handlers.SkillDisabledHandler(persistence))
    builder.add_request_handler(handlers.SilentHandler())
    builder.add_exception_handler(handlers.ApologyHandler())
    builder.add_global_response_interceptor(log.WriteLine())
    skill: Any = builder.create()

    def handler(event: Json, context: object = None) -> Json:
        """Takes the place of `builder.lambda_handler()`, whose parser raises on anything new."""
        request_envelope = envelope.parsed(event)
        try:
            response: Json = skill.serializer.serialize(skill.invoke(request_envelope, context))
        except Exception as error:
            log.write(request_envelope.request, error=error)
            raise
        return response

    return handler
