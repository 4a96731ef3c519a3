"""A whole reply in words: its events, and then its question."""

from collections.abc import Iterator
from typing import NamedTuple

from dice_game.dialog.commands.explaining import Explain
from dice_game.dialog.commands.opening import Retold
from dice_game.dialog.commands.reseating import GoesFirst
from dice_game.dialog.commands.seating import Left
from dice_game.dialog.families.playing import Abridged
from dice_game.dialog.host.reacting import TookLead
from dice_game.dialog.protocol import Aside, Question, Reply
from dice_game.dialog.table import Table
from dice_game.dialog.table.lessons import Lesson
from dice_game.games.game import Event, Events, Played, Thrown, Won
from dice_game.languages import Language

# Importing these registers what they tell.
from dice_game.speech import (  # noqa: F401
    challenge,
    endings,
    explaining,
    gathering,
    guidance,
    honours,
    house_rules,
    menu,
    placings,
    preferences,
    real_dice,
    refusals,
    reviews,
    scores,
)
from dice_game.speech.families import family_of
from dice_game.speech.ssml import Sound
from dice_game.speech.telling import tell
from dice_game.speech.voice import Voice, joined

# A reply longer than this, about 17 seconds, leaves out its reactions.
_LONGEST = 250
_DIGIT = 5  # takes as long to say as this many letters


class Card(NamedTuple):
    title: str
    text: str


class Speech(NamedTuple):
    text: str  # with the marks that `ssml` reads
    sound: Sound | None
    reprompt: str  # empty if the microphone closes
    card: Card | None


def narrate(reply: Reply, language: Language, *, new_session: bool) -> Speech:
    family_of(reply.table.kind)  # loads what it tells
    voice = Voice(reply.table, language, new_session, reply.question)
    text = _text(reply, voice)
    if len(text) + (_DIGIT - 1) * sum(map(str.isdigit, text)) > _LONGEST:
        text = _text(reply, voice._replace(plain=True))
    sound = _sound(reply.events, voice)
    return Speech(text, sound, _reprompt(reply, voice), _card(reply.events, voice))


def sentences(events: Events, voice: Voice) -> list[str]:
    return [tell(event, its_voice) for event, its_voice in _in_turn(events, voice)]


def _text(reply: Reply, voice: Voice) -> str:
    told = sentences(reply.events, voice)
    if reply.question is None:
        return joined(*told)
    events = tuple(event for event in reply.events if not isinstance(event, Aside))
    asides = tuple(event for event in reply.events if isinstance(event, Aside))
    return joined(*told, _ask(reply.question, voice._replace(before=events, asides=asides)))


def _reprompt(reply: Reply, voice: Voice) -> str:
    """The way back is taught a second time here, where a newcomer first falls silent."""
    if not (reply.question and reply.question.listens):
        return ""
    first_lesson = voice._replace(asides=reply.events).teaches(Lesson.SINGLES | Lesson.REROLLING)
    return joined(voice.say("come_back") if first_lesson else "", _ask(reply.question, voice))


def _ask(question: Question, voice: Voice) -> str:
    voice = voice._replace(by_name=_needs_name(voice.before, voice))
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


def _in_turn(events: Events, voice: Voice) -> Iterator[tuple[Event, Voice]]:
    """Each event, with a voice that knows its asides and its neighbours."""
    told: list[Event] = []
    asides: list[Events] = []
    for event in events:
        if isinstance(event, Aside):
            asides[-1] += (event,)
        else:
            told.append(event)
            asides.append(())
    won = any(isinstance(event, Won) for event in told)
    for at, event in enumerate(told):
        its_voice = voice._replace(
            recap=voice.recap or _by_robot(event, voice.table),
            plain=voice.plain or (won and isinstance(event, Played)),  # the win is the news
            before=tuple(told[:at]),
            asides=asides[at],
            following=told[at + 1] if at + 1 < len(told) else None,
        )
        yield event, its_voice


@tell.register
def _abridged(event: Abridged, voice: Voice) -> str:
    return "" if voice.sums_up(event.seat) else voice.say("Abridged", count=event.throws)


@tell.register
def _retold(event: Retold, voice: Voice) -> str:
    earlier = _in_turn(event.events, voice._replace(recap=True, plain=True))
    return joined(voice.say("Retold"), *(tell(*told) for told in earlier))


def _by_robot(event: Event, table: Table) -> bool:
    return isinstance(event, Played) and table.player(event.seat).level is not None


def _sound(events: Events, voice: Voice) -> Sound | None:
    table, game = voice.table, voice.table.game
    if not table.has_sounds or game is None:
        return None
    family = family_of(table.kind)
    sounds = {family.sound(event, game) for event in events if not _by_robot(event, table)}
    for event in events:
        if isinstance(event, TookLead) and not (table.player(event.seat).level or game.winners):
            sounds.add(Sound.COMEBACK if event.comeback else Sound.LEAD)
    people_won = any(not table.player(seat).level for seat in game.winners)
    if people_won and any(isinstance(event, Won) for event in events):
        sounds.add(Sound.WIN)
    return next((sound for sound in Sound if sound in sounds), None)


def _card(events: Events, voice: Voice) -> Card | None:
    match events:
        case (*_, Explain() as asked):
            title = voice.say("card.rules", game=explaining.as_asked(asked, voice).title)
            return Card(title, "\n\n".join(explaining.rules(asked, voice)))
    return None
