"""The handler chain. Each command declares the intents and the taps that ask for it."""

import time
from abc import abstractmethod
from typing import Any

from ask_sdk_core.attributes_manager import AbstractPersistenceAdapter
from ask_sdk_core.dispatch_components import AbstractExceptionHandler, AbstractRequestHandler
from ask_sdk_core.handler_input import HandlerInput
from ask_sdk_core.utils import is_request_type
from ask_sdk_model import Response

from dice_game.alexa import envelope, log
from dice_game.alexa.memory import recall
from dice_game.alexa.responses import respond
from dice_game.alexa.slots import Slots, filled
from dice_game.dialog import conversation, errors, routes
from dice_game.dialog.commands.opening import Open
from dice_game.dialog.commands.queries import Unknown
from dice_game.dialog.protocol import Command, Context, Effect, Reply
from dice_game.games.game import Throw
from dice_game.languages import language_for
from dice_game.play import BLANK_TABLE
from dice_game.storage.persistence import DEADLINE, NotErased, StaleSave, digest, owner
from dice_game.storage.record import DamagedRecord, NewerRecord
from dice_game.storage.saved import SavedTable

# Each call to storage gives up within two seconds, and a player must hear something within five.
_SECONDS_TO_READ_AGAIN = 2.5
_SECONDS_TO_FINISH = 0.5  # for the log and the answer, before Lambda's own time-out


class CommandHandler(AbstractRequestHandler):
    """Loads the table, carries out a command, puts the reply into words, and saves."""

    request_type: str

    def __init__(self, adapter: AbstractPersistenceAdapter, throw: Throw) -> None:
        self._adapter, self._throw = adapter, throw

    @abstractmethod
    def command(self, request: Any) -> Command: ...

    def can_handle(self, handler_input: HandlerInput) -> bool:
        return is_request_type(self.request_type)(handler_input)

    def handle(self, handler_input: HandlerInput) -> Response:
        command = self.command(handler_input.request_envelope.request)
        handler_input.attributes_manager.request_attributes["command"] = command
        context = self._context(handler_input, command)
        saved = SavedTable(self._adapter, handler_input.request_envelope)
        reply = _reply(handler_input, saved, command, context)
        response = respond(handler_input, reply)  # first, so that what cannot be told is not saved
        try:
            if reply.effect is Effect.SAVE:
                saved.save(reply.table)
            elif reply.effect is Effect.ERASE:
                saved.forget(reply.table)
        except StaleSave:
            if log.seconds_taken(handler_input) > _SECONDS_TO_READ_AGAIN:
                raise
            return respond(handler_input, conversation.crossed(saved.load(), context))
        return response

    def _context(self, handler_input: HandlerInput, command: Command) -> Context:
        request: Any = handler_input.request_envelope.request
        session: Any = handler_input.request_envelope.session
        now, name = int(request.timestamp.timestamp()), type(command).__name__.lower()
        touched = request.object_type == envelope.TOUCH
        return Context(
            now=now,
            request=digest(request.request_id + name)[:10] if request.request_id else "",
            throw=self._throw,
            parser=language_for(request.locale).parser,
            new_session=session.new,
            memory=recall(session.attributes),
            touched=routes.shown_by((*request.arguments, "", "")[1]) if touched else None,
            locale=request.locale or "",
            has_screen=envelope.has_screen(handler_input.request_envelope),
        )


def _reply(
    handler_input: HandlerInput, saved: SavedTable, command: Command, context: Context
) -> Reply:
    noted = handler_input.attributes_manager.request_attributes
    try:
        table = saved.load()
    except (DamagedRecord, NewerRecord) as error:
        answer = errors.damaged if isinstance(error, DamagedRecord) else errors.too_new
        reply = answer(BLANK_TABLE, command, context)
        noted["error"] = None if reply.table_known else error
        return reply
    noted["moves"] = table.history.moves
    return conversation.respond(table, command, context)


class LaunchHandler(CommandHandler):
    request_type = envelope.LAUNCH

    def command(self, request: Any) -> Command:
        return Open()


class IntentHandler(CommandHandler):
    request_type = envelope.INTENT

    def command(self, request: Any) -> Command:
        command = routes.INTENTS.get(request.intent.name, Unknown())
        slots = Slots(request.intent.slots, language_for(request.locale))
        return slots.stray(command.lone_slots) or filled(command, slots)


class TouchHandler(CommandHandler):
    """A tap's arguments are its command's tag, the screen's token, and the command's fields."""

    request_type = envelope.TOUCH

    def command(self, request: Any) -> Command:
        tag, _, fields = (*request.arguments, "", "", "")[:3]
        try:
            return routes.tapped(tag, fields)
        except (KeyError, ValueError, RecursionError):
            return Unknown()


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
            response = respond(handler_input, errors.failed(BLANK_TABLE, noted.get("command")))
        log.WriteLine().process(handler_input, response)  # the SDK skips it after an exception
        return response
