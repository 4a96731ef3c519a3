"""From a reply to an Alexa response."""

from functools import partial
from typing import Any

from ask_sdk_core.handler_input import HandlerInput
from ask_sdk_model import Response
from ask_sdk_model.ui import Reprompt, SimpleCard, SsmlOutputSpeech

from dice_game.alexa.envelope import TOUCH
from dice_game.alexa.session import remember
from dice_game.dialog.protocol import Memory, Reply
from dice_game.languages import language_for
from dice_game.speech.narration import narrate
from dice_game.speech.ssml import ssml


def respond_with(handler_input: HandlerInput, reply: Reply) -> Response:
    """Built afresh each time, so an apology carries nothing of the move that failed."""
    envelope: Any = handler_input.request_envelope
    language = language_for(envelope.request.locale)
    speech = narrate(reply, language, new_session=envelope.session.new)
    cardinals = language.grammar.stops_make_ordinals
    spoken = partial(ssml, speed=reply.table.pace.speed, cardinals=cardinals)
    question, screen = reply.question, envelope.context.system.device.supported_interfaces
    response = Response(
        output_speech=SsmlOutputSpeech(ssml=spoken(speech.text, speech.sound)),
        card=SimpleCard(*speech.card) if speech.card else None,
        should_end_session=True,
    )
    memory = None
    tapped = screen and envelope.request.object_type == TOUCH
    if question and question.listens and not tapped:
        response.reprompt = Reprompt(SsmlOutputSpeech(ssml=spoken(speech.reprompt)))
        response.should_end_session = False
    elif question and screen:
        response.should_end_session = None  # the screen stays, with the microphone shut
    if question and not response.should_end_session:
        moves = reply.table.moves if reply.table_known else None
        missed = reply.interrupted is not None
        events = reply.events if reply.interrupted is None else reply.interrupted
        memory = Memory(events, question, moves, missed, reply.table.latest_request)
        if screen:
            from dice_game.screens.apl import render_document  # most devices never need it

            directive: Any = render_document(reply, question, language)
            response.directives = [directive]
    remember(handler_input, memory, blank=reply.table_known and reply.table.is_blank)
    return response
