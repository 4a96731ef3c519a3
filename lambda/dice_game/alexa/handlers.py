"""The handler chain. Each request's log line travels as the SDK's context."""

from abc import abstractmethod
from functools import partial
from typing import Any

from ask_sdk_core.attributes_manager import AbstractPersistenceAdapter
from ask_sdk_core.dispatch_components import AbstractExceptionHandler, AbstractRequestHandler
from ask_sdk_core.handler_input import HandlerInput
from ask_sdk_model import Response

from dice_game.alexa import envelope, intents
from dice_game.alexa.log import LogLine
from dice_game.alexa.responses import respond_with
from dice_game.alexa.session import carried_copy, carry, recall
from dice_game.dialog import trouble
from dice_game.dialog.commands.opening import Open
from dice_game.dialog.protocol import Command, Moment
from dice_game.dialog.table.days import day_at
from dice_game.games.game import Throw
from dice_game.languages import language_for
from dice_game.storage.persistence import NotErased, digest, owner
from dice_game.storage.saved import Recent, SavedTable
from dice_game.storage.transaction import transact


def _request(handler_input: HandlerInput) -> Any:
    return handler_input.request_envelope.request


def _log(handler_input: HandlerInput) -> LogLine:
    assert isinstance(handler_input.context, LogLine)
    return handler_input.context


class CommandHandler(AbstractRequestHandler):
    """Turns a request into a command and its moment, and the reply into a response."""

    request_type: str

    def __init__(self, adapter: AbstractPersistenceAdapter, throw: Throw, recent: Recent) -> None:
        self._adapter, self._throw, self._recent = adapter, throw, recent

    @abstractmethod
    def read(self, request: Any) -> tuple[Command, str | None]:
        """The command and, for a tap, the token of the screen."""

    def can_handle(self, handler_input: HandlerInput) -> bool:
        return bool(_request(handler_input).object_type == self.request_type)

    def handle(self, handler_input: HandlerInput) -> Response:
        request, session = _request(handler_input), handler_input.request_envelope.session
        command, touched = self.read(request)
        handler_input.attributes_manager.request_attributes["command"] = command
        name = type(command).__name__.lower()
        now = int(request.timestamp.timestamp())
        moment = Moment(
            now=now,
            request=digest(request.request_id + name)[:10] if request.request_id else "",
            throw=self._throw,
            hearing=language_for(request.locale).hearing,
            new_session=bool(session and session.new),
            memory=recall(handler_input),
            touched=touched,
            today=day_at(now, request.locale or ""),
        )
        copy = carried_copy(handler_input)
        saved = SavedTable(self._adapter, handler_input.request_envelope, copy, self._recent)
        tell = partial(respond_with, handler_input)
        response = transact(saved, command, moment, tell, _log(handler_input))
        carry(handler_input, saved.copy)
        return response


class LaunchHandler(CommandHandler):
    request_type = envelope.LAUNCH

    def read(self, request: Any) -> tuple[Command, None]:
        return Open(), None


class IntentHandler(CommandHandler):
    request_type = envelope.INTENT

    def read(self, request: Any) -> tuple[Command, None]:
        return intents.from_intent(request.intent, language_for(request.locale)), None


class TouchHandler(CommandHandler):
    request_type = envelope.TOUCH

    def read(self, request: Any) -> tuple[Command, str]:
        return intents.from_touch(request.arguments)


class SkillDisabledHandler(AbstractRequestHandler):
    def __init__(self, adapter: AbstractPersistenceAdapter) -> None:
        self._adapter = adapter

    def can_handle(self, handler_input: HandlerInput) -> bool:
        return bool(_request(handler_input).object_type == envelope.DISABLED)

    def handle(self, handler_input: HandlerInput) -> Response:
        account, _ = owner(handler_input.request_envelope)
        try:
            SavedTable(self._adapter, handler_input.request_envelope).erase()
        except NotErased:
            raise
        except Exception as error:
            raise NotErased(account) from error
        return Response()


class SilentHandler(AbstractRequestHandler):
    """The end of a session, and every other request that takes an empty response."""

    def can_handle(self, handler_input: HandlerInput) -> bool:
        return True

    def handle(self, handler_input: HandlerInput) -> Response:
        return Response()


class ApologyHandler(AbstractExceptionHandler):
    def can_handle(self, handler_input: HandlerInput, exception: Exception) -> bool:
        """Nobody would hear that data was left behind, so that fails the invocation."""
        return not isinstance(exception, NotErased)

    def handle(self, handler_input: HandlerInput, exception: Exception) -> Response:
        _log(handler_input).failed(exception)
        if _request(handler_input).object_type == envelope.DISABLED:
            return Response()
        command: Any = handler_input.attributes_manager.request_attributes.get("command")
        return respond_with(handler_input, trouble.failed(command))
