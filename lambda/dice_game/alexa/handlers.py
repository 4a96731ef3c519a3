"""The handler chain. Each request's log line travels as the SDK's context."""

from abc import abstractmethod
from typing import Any

from ask_sdk_core.attributes_manager import AbstractPersistenceAdapter
from ask_sdk_core.dispatch_components import AbstractExceptionHandler, AbstractRequestHandler
from ask_sdk_core.handler_input import HandlerInput
from ask_sdk_model import Response

from dice_game.alexa import envelope, intents
from dice_game.alexa.log import LogLine
from dice_game.alexa.responses import respond_with
from dice_game.alexa.saved import SavedTable, recall
from dice_game.dialog import conversation, trouble
from dice_game.dialog.commands import Command, Verb
from dice_game.dialog.events import Report, Reported
from dice_game.dialog.replies import Moment, Reply
from dice_game.dialog.table import Table
from dice_game.games.game import Throw
from dice_game.storage.persistence import StaleSave, digest
from dice_game.storage.record import DamagedRecord, NewerRecord

# Each call to storage gives up within two seconds, and a player must hear something within five.
_SECONDS_TO_READ_AGAIN = 2.5


def _request(handler_input: HandlerInput) -> Any:
    return handler_input.request_envelope.request


def _log(handler_input: HandlerInput) -> LogLine:
    assert isinstance(handler_input.context, LogLine)
    return handler_input.context


class CommandHandler(AbstractRequestHandler):
    """Loads the table, applies a command, saves any change, and only then speaks."""

    request_type: str

    def __init__(self, adapter: AbstractPersistenceAdapter, throw: Throw) -> None:
        self._adapter, self._throw = adapter, throw

    @abstractmethod
    def command(self, request: Any) -> Command: ...

    def apply(self, table: Table, command: Command, moment: Moment, request: Any) -> Reply:
        return conversation.respond(table, command, moment)

    def can_handle(self, handler_input: HandlerInput) -> bool:
        return bool(_request(handler_input).object_type == self.request_type)

    def handle(self, handler_input: HandlerInput) -> Response:
        request, log = _request(handler_input), _log(handler_input)
        command = self.command(request)
        handler_input.attributes_manager.request_attributes["verb"] = command.verb
        moment = self._moment(handler_input, command)
        saved = SavedTable(handler_input, self._adapter)
        try:
            table = saved.load()
        except (DamagedRecord, NewerRecord) as error:
            why = Report.DAMAGED if isinstance(error, DamagedRecord) else Report.TOO_NEW
            table = Table()
            reply = trouble.unreadable(table, why, command, moment)
            if reply.table is table:
                log.failed(error)
                return respond_with(handler_input, reply, table_known=False)
        else:
            reply = self.apply(table, command, moment, request)
        # Put into words first: a move that cannot be told must not be saved.
        response = respond_with(handler_input, reply)
        try:
            if Reported(Report.FORGOTTEN) in reply.events:
                saved.erase()
            elif reply.table is not table:
                saved.save(reply.table)
        except StaleSave:
            if log.seconds > _SECONDS_TO_READ_AGAIN:
                raise
            log.crossed()
            reply = conversation.crossed(saved.load(), moment)
            response = respond_with(handler_input, reply)
        log.replied(reply)
        return response

    def _moment(self, handler_input: HandlerInput, command: Command) -> Moment:
        request, session = _request(handler_input), handler_input.request_envelope.session
        return Moment(
            now=int(request.timestamp.timestamp()),
            request=digest(request.request_id + command.verb)[:10] if request.request_id else "",
            throw=self._throw,
            new_session=bool(session and session.new),
            memory=recall(handler_input),
        )


class LaunchHandler(CommandHandler):
    request_type = envelope.LAUNCH

    def command(self, request: Any) -> Command:
        return Command(Verb.OPEN)


class IntentHandler(CommandHandler):
    request_type = envelope.INTENT

    def command(self, request: Any) -> Command:
        return intents.from_intent(request.intent)


class TouchHandler(CommandHandler):
    request_type = envelope.TOUCH

    def command(self, request: Any) -> Command:
        return intents.from_touch(request.arguments)[0]

    def apply(self, table: Table, command: Command, moment: Moment, request: Any) -> Reply:
        token = intents.from_touch(request.arguments)[1]
        return conversation.respond_to_tap(table, command, moment, token)


class SkillDisabledHandler(AbstractRequestHandler):
    def __init__(self, adapter: AbstractPersistenceAdapter) -> None:
        self._adapter = adapter

    def can_handle(self, handler_input: HandlerInput) -> bool:
        return bool(_request(handler_input).object_type == envelope.DISABLED)

    def handle(self, handler_input: HandlerInput) -> Response:
        SavedTable(handler_input, self._adapter).erase()
        return Response()


class SilentHandler(AbstractRequestHandler):
    """The end of a session, and every other request that takes an empty response."""

    def can_handle(self, handler_input: HandlerInput) -> bool:
        return True

    def handle(self, handler_input: HandlerInput) -> Response:
        return Response()


class ApologyHandler(AbstractExceptionHandler):
    def can_handle(self, handler_input: HandlerInput, exception: Exception) -> bool:
        return True

    def handle(self, handler_input: HandlerInput, exception: Exception) -> Response:
        _log(handler_input).failed(exception)
        if _request(handler_input).object_type == envelope.DISABLED:
            return Response()
        stopping = handler_input.attributes_manager.request_attributes.get("verb") is Verb.STOP
        return respond_with(handler_input, trouble.failed(stopping=stopping), table_known=False)
