"""The handler chain. `routes.py` says which command each intent and each tap asks for."""

import time
from abc import abstractmethod
from typing import Any

from ask_sdk_core.attributes_manager import AbstractPersistenceAdapter
from ask_sdk_core.dispatch_components import AbstractExceptionHandler, AbstractRequestHandler
from ask_sdk_core.handler_input import HandlerInput
from ask_sdk_core.utils import is_request_type
from ask_sdk_model import Response

from dice_game.alexa import envelope, intents, log
from dice_game.alexa.responses import recall, respond
from dice_game.dialog import conversation, trouble
from dice_game.dialog.commands.opening import Open
from dice_game.dialog.protocol import Command, Effect, Moment, Reply
from dice_game.dialog.table.days import day_at
from dice_game.games.game import Throw
from dice_game.languages import language_for
from dice_game.storage.persistence import DEADLINE, NotErased, StaleSave, digest, owner
from dice_game.storage.record import DamagedRecord, NewerRecord
from dice_game.storage.saved import SavedTable

# Each call to storage gives up within two seconds, and a player must hear something within five.
_SECONDS_TO_READ_AGAIN = 2.5
_SECONDS_TO_FINISH = 0.5  # for the log and the answer, before Lambda's own time-out


class CommandHandler(AbstractRequestHandler):
    """Loads the table, carries out a command, puts the reply into words, and saves."""

    def __init__(self, adapter: AbstractPersistenceAdapter, throw: Throw) -> None:
        self._adapter, self._throw = adapter, throw

    @abstractmethod
    def command(self, request: Any) -> Command: ...

    def handle(self, handler_input: HandlerInput) -> Response:
        command = self.command(handler_input.request_envelope.request)
        handler_input.attributes_manager.request_attributes["command"] = command
        moment = self._moment(handler_input, command)
        saved = SavedTable(self._adapter, handler_input.request_envelope)
        reply = _reply(handler_input, saved, command, moment)
        response = respond(handler_input, reply)  # first, so that what cannot be told is not saved
        try:
            if reply.effect is Effect.SAVE:
                saved.save(reply.table)
            elif reply.effect is Effect.ERASE:
                saved.forget(reply.table)
        except StaleSave:
            if log.seconds_taken(handler_input) > _SECONDS_TO_READ_AGAIN:
                raise
            return respond(handler_input, conversation.crossed(saved.load(), moment))
        return response

    def _moment(self, handler_input: HandlerInput, command: Command) -> Moment:
        request: Any = handler_input.request_envelope.request
        session: Any = handler_input.request_envelope.session
        now, name = int(request.timestamp.timestamp()), type(command).__name__.lower()
        touched = request.object_type == envelope.TOUCH
        return Moment(
            now=now,
            request=digest(request.request_id + name)[:10] if request.request_id else "",
            throw=self._throw,
            hearing=language_for(request.locale).hearing,
            new_session=session.new,
            memory=recall(handler_input),
            touched=intents.token_of(request.arguments) if touched else None,
            today=day_at(now, request.locale or ""),
        )


def _reply(
    handler_input: HandlerInput, saved: SavedTable, command: Command, moment: Moment
) -> Reply:
    noted = handler_input.attributes_manager.request_attributes
    try:
        table = saved.load()
    except (DamagedRecord, NewerRecord) as error:
        answer = trouble.damaged if isinstance(error, DamagedRecord) else trouble.too_new
        reply = answer(command, moment)
        noted["error"] = None if reply.table_known else error
        return reply
    noted["moves"] = table.moves
    return conversation.respond(table, command, moment)


class LaunchHandler(CommandHandler):
    def can_handle(self, handler_input: HandlerInput) -> bool:
        return is_request_type(envelope.LAUNCH)(handler_input)

    def command(self, request: Any) -> Command:
        return Open()


class IntentHandler(CommandHandler):
    def can_handle(self, handler_input: HandlerInput) -> bool:
        return is_request_type(envelope.INTENT)(handler_input)

    def command(self, request: Any) -> Command:
        return intents.from_intent(request.intent, language_for(request.locale))


class TouchHandler(CommandHandler):
    def can_handle(self, handler_input: HandlerInput) -> bool:
        return is_request_type(envelope.TOUCH)(handler_input)

    def command(self, request: Any) -> Command:
        return intents.from_touch(request.arguments)


class SilentHandler(AbstractRequestHandler):
    """The end of a session, and every other request that takes an empty response."""

    def can_handle(self, handler_input: HandlerInput) -> bool:
        return True

    def handle(self, handler_input: HandlerInput) -> Response:
        handler_input.attributes_manager.session_attributes = None  # type: ignore[assignment]
        return handler_input.response_builder.response


class SkillDisabledHandler(SilentHandler):
    """Erases every device of the account, for as long as Lambda allows."""

    def __init__(self, adapter: AbstractPersistenceAdapter) -> None:
        self._adapter = adapter

    def can_handle(self, handler_input: HandlerInput) -> bool:
        return is_request_type(envelope.DISABLED)(handler_input)

    def handle(self, handler_input: HandlerInput) -> Response:
        account, _ = owner(handler_input.request_envelope)
        ms_left = getattr(handler_input.context, "get_remaining_time_in_millis", None)
        DEADLINE.set(ms_left and time.monotonic() + ms_left() / 1000 - _SECONDS_TO_FINISH)
        try:
            self._adapter.delete_attributes(handler_input.request_envelope)
        except NotErased:
            raise
        except Exception as error:
            raise NotErased(account) from error
        return super().handle(handler_input)


class ApologyHandler(AbstractExceptionHandler):
    def can_handle(self, handler_input: HandlerInput, exception: Exception) -> bool:
        """Nobody would hear that data was left behind, so that fails the invocation."""
        return not isinstance(exception, NotErased)

    def handle(self, handler_input: HandlerInput, exception: Exception) -> Response:
        noted: dict[str, Any] = handler_input.attributes_manager.request_attributes
        noted["error"] = exception
        if is_request_type(envelope.DISABLED)(handler_input):
            response = SilentHandler().handle(handler_input)
        else:
            response = respond(handler_input, trouble.failed(noted.get("command")))
        log.WriteLine().process(handler_input, response)  # the SDK skips it after an exception
        return response
