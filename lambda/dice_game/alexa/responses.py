"""From a reply to an Alexa response."""

from typing import Any

from ask_sdk_core.handler_input import HandlerInput
from ask_sdk_model import Response
from ask_sdk_model.ui import Reprompt, SimpleCard, SsmlOutputSpeech

from dice_game.alexa.saved import remember
from dice_game.dialog.replies import Memory, Reply
from dice_game.screens.apl import render_document
from dice_game.speech.narration import narrate
from dice_game.speech.ssml import ssml


def respond_with(
    handler_input: HandlerInput, reply: Reply, *, table_known: bool = True
) -> Response:
    """Built afresh each time, so an apology carries nothing of the move that failed."""
    envelope: Any = handler_input.request_envelope
    speech = narrate(reply, new_session=envelope.session.new)
    response = Response(
        output_speech=SsmlOutputSpeech(ssml=ssml(speech.text, speech.sound)),
        card=SimpleCard(*speech.card) if speech.card else None,
        should_end_session=reply.question is None,
    )
    memory = None
    if reply.question:
        response.reprompt = Reprompt(SsmlOutputSpeech(ssml=ssml(speech.reprompt)))
        memory = Memory(reply.events, reply.question, reply.table.moves if table_known else None)
        if envelope.context.system.device.supported_interfaces:
            directive: Any = render_document(reply, reply.question)
            response.directives = [directive]
    remember(handler_input, memory)
    return response
