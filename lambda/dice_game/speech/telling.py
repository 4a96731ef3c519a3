"""How an event or a question finds its words."""

from functools import singledispatch

from dice_game.dialog.protocol import Question
from dice_game.games.game import Event, Played
from dice_game.speech.voice import Voice


@singledispatch
def tell(told: Event | Question, voice: Voice) -> str:
    """By the sentence that has the name of its class, with its fields as the values.

    Whatever needs more than that has a function of its own, marked `@tell.register`.
    """
    key, values = type(told).__name__, vars(told)
    if isinstance(told, Played):
        return voice.about(told.seat, key, **values)
    if isinstance(told, Question) and told.for_player:
        return voice.to_player(key, **values)
    return voice.say(key, **values)
