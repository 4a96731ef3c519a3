"""A whole reply in words: its events, and then its question."""

from collections.abc import Iterator
from typing import NamedTuple

from dice_game.dialog.commands.explaining import Explain
from dice_game.dialog.commands.opening import Retold
from dice_game.dialog.commands.reseating import GoesFirst
from dice_game.dialog.commands.seating import Left
from dice_game.dialog.protocol import Question, Reply
from dice_game.dialog.table import Table
from dice_game.games.game import Event, Events, Played, Thrown, Won
from dice_game.languages import Language

# Importing these registers what they tell.
from dice_game.speech import (  # noqa: F401
    explaining,
    gathering,
    guidance,
    honours,
    house_rules,
    placings,
    refusals,
    scores,
)
from dice_game.speech.families import family_of
from dice_game.speech.ssml import Sound
from dice_game.speech.telling import tell
from dice_game.speech.voice import Voice, joined

_LEARNING_MOVES = 25  # for this long, a silence is a chance to teach the way back


class Card(NamedTuple):
    title: str
    text: str


class Speech(NamedTuple):
    text: str
    sound: Sound | None
    reprompt: str  # empty for a goodbye
    card: Card | None


def narrate(reply: Reply, language: Language, *, new_session: bool) -> Speech:
    family_of(reply.table.kind)  # loads what it tells
    voice = Voice(reply.table, language, new_session, reply.question)
    text, reprompt = joined(*_sentences(reply.events, voice)), ""
    if reply.question:
        text = joined(text, _ask(reply.question, reply.events, voice))
        learning = reply.table.live_game and reply.table.moves < _LEARNING_MOVES and not voice.brief
        reprompt = joined(
            voice.say("come_back") if learning else "", _ask(reply.question, (), voice)
        )
    return Speech(text, _sound(reply.events, reply.table), reprompt, _card(reply.events, voice))


def _ask(question: Question, after: Events, voice: Voice) -> str:
    voice = voice._replace(by_name=_needs_name(after, voice))
    if question.for_player:
        return family_of(voice.table.kind).ask(question, voice.table.game, voice)
    return tell(question, voice)


def _needs_name(events: Events, voice: Voice) -> bool:
    """Whether the question must say who it is for."""
    if voice.alone:
        return any(isinstance(event, Left) for event in events)
    if voice.table.game and voice.is_you(voice.table.game.current.id):
        return any(isinstance(e, Thrown) and _by_robot(e, voice.table) for e in events)
    return not (events and isinstance(events[-1], Thrown | GoesFirst))


def _sentences(events: Events, voice: Voice) -> Iterator[str]:
    for previous, event in zip((None, *events), events, strict=False):
        recap = voice.recap or _by_robot(event, voice.table)
        yield tell(event, voice._replace(recap=recap, previous=previous))


@tell.register
def _retold(event: Retold, voice: Voice) -> str:
    return joined(voice.say("Retold"), *_sentences(event.events, voice._replace(recap=True)))


def _by_robot(event: Event, table: Table) -> bool:
    return isinstance(event, Played) and table.player(event.seat).level is not None


def _sound(events: Events, table: Table) -> Sound | None:
    game = table.game
    if table.expert or game is None:
        return None
    family = family_of(table.kind)
    sounds = {family.sound(event, game) for event in events if not _by_robot(event, table)}
    people_won = any(not table.player(seat).level for seat in game.winners)
    if people_won and any(isinstance(event, Won) for event in events):
        sounds.add(Sound.WIN)
    return next((sound for sound in Sound if sound in sounds), None)


def _card(events: Events, voice: Voice) -> Card | None:
    match events:
        case (*_, Explain(game) as asked):
            title = voice.say("card.rules", game=game or voice.table.kind)
            return Card(title, "\n\n".join(explaining.rules(asked, voice)))
    return None
