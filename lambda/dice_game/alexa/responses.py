"""From a reply to an Alexa response, and what the session remembers of it."""

from functools import partial
from typing import Any

from ask_sdk_core.handler_input import HandlerInput
from ask_sdk_core.response_helper import ResponseFactory
from ask_sdk_model import Response
from ask_sdk_model.ui import SimpleCard

from dice_game.alexa.envelope import TOUCH, has_screen
from dice_game.alexa.memory import MEMORY, packed, recall
from dice_game.dialog.protocol import Memory, Question, Reply
from dice_game.dialog.refusals import Reason
from dice_game.games.game import Refused
from dice_game.languages import language_for
from dice_game.play import SCREENS, SPEECHES
from dice_game.speech.narration import narrate, voice_for
from dice_game.speech.ssml import ssml

_MOST_BYTES, _ENVELOPE_BYTES = 24_000, 300  # Alexa's limit on a response, and its fixed part

# Alexa ignores these session attributes. They are for the local Echo and its page.
WANTS_NAMES = "wantsNames"  # any word may be a name
ASKED = "asked"  # the id of the question, even one that closes the microphone
SEATED = "seated"  # the names at the table
BLANK = "blank"  # the device remembers nothing, so neither should a transcript
ERASED = "erased"  # changes with each "forget us"
ON_PAGE = "onPage"  # comes from a page, where nobody need say the skill's name


def respond(handler_input: HandlerInput, reply: Reply) -> Response:
    envelope: Any = handler_input.request_envelope
    language = language_for(envelope.request.locale, on_page=ON_PAGE in envelope.session.attributes)
    screen = has_screen(envelope)
    tapped = screen and envelope.request.object_type == TOUCH
    speech = narrate(reply, language, SPEECHES, new_session=envelope.session.new)
    reply, question = reply._replace(question=speech.question), speech.question
    cardinals = language.grammar.stops_make_ordinals
    spoken = partial(ssml, speed=reply.table.preferences.speed, cardinals=cardinals)

    # A new builder, so that an apology carries nothing of the move that failed.
    builder = handler_input.response_builder = ResponseFactory()
    builder.speak(spoken(speech.text, speech.sound))
    if speech.card:
        builder.set_card(SimpleCard(*speech.card))
    if question and question.listens and not tapped:
        builder.ask(spoken(speech.reprompt))
    elif not (question and screen):  # a screen keeps the session, with the microphone shut
        builder.set_should_end_session(True)
    _remember(handler_input, reply, None if builder.response.should_end_session else question)
    if question and screen:  # most devices have none, and never wait for these imports
        from ask_sdk_model.interfaces.alexa.presentation.apl import RenderDocumentDirective

        from dice_game.screens.apl import document, size

        rest = builder.response.to_dict(), handler_input.attributes_manager.session_attributes
        room = _MOST_BYTES - _ENVELOPE_BYTES - size(rest)
        drawn = document(reply, voice_for(reply, language, SPEECHES), SCREENS, room)
        builder.add_directive(RenderDocumentDirective("table", *drawn))
    return builder.response


def _remember(handler_input: HandlerInput, reply: Reply, question: Question | None) -> None:
    manager, attributes = handler_input.attributes_manager, dict[str, Any]()
    if question:
        attributes[MEMORY] = packed(_memory(handler_input, reply, question))
    if question and question.wants_names:
        attributes[WANTS_NAMES] = True
    if reply.question:
        attributes[ASKED] = reply.question.id
    if names := [player.name for player in reply.table.people if isinstance(player.name, str)]:
        attributes[SEATED] = names
    if reply.table_known and reply.table.is_blank:
        attributes[BLANK] = True
    if reply.table.history.erased.move:
        attributes[ERASED] = reply.table.history.erased.move
    manager.session_attributes = attributes
    manager.request_attributes["reply"] = reply


def _memory(handler_input: HandlerInput, reply: Reply, question: Question) -> Memory:
    session: Any = handler_input.request_envelope.session
    before = recall(session.attributes)
    if reply.table_known:
        missed, history = reply.interrupted is not None, reply.table.history
        events = reply.events if reply.interrupted is None else reply.interrupted
        helped = Refused(Reason.STILL_NOT_UNDERSTOOD) in reply.events or bool(
            before and before.helped
        )
        request = history.latest_request
        return Memory(events, question, history.moves, missed, request, None, helped, reply.set_up)
    # A write that failed may yet have landed, which the next move must be able to tell.
    heard = before.last_heard if before else None
    read: Any = handler_input.attributes_manager.request_attributes.get("moves")
    return Memory(reply.events, question, None, heard=read if heard is None else heard)
