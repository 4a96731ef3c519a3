"""A whole reply in words: its events, and then its question."""

from collections.abc import Iterator
from functools import cache
from typing import Any, NamedTuple

from dice_game.dialog.commands.explaining import Explain
from dice_game.dialog.commands.hearing_on import ShallIGoOn, TheRest
from dice_game.dialog.commands.opening import Retold
from dice_game.dialog.commands.reseating import GoesFirst
from dice_game.dialog.commands.seating import Left
from dice_game.dialog.hosting import SharedLesson, Taught, TookLead
from dice_game.dialog.last_game import OfLastGame, with_finished_game
from dice_game.dialog.playing import Abridged
from dice_game.dialog.protocol import Aside, Question, Reply
from dice_game.dialog.table import Table
from dice_game.games.game import Event, Events, Played, Thrown, Won
from dice_game.languages import Language
from dice_game.speech import (
    endings,
    explaining,
    family,
    figures,
    guidance,
    length,
    players,
    preferences,
    records,
    refusals,
    reviews,
    scores,
    sheet,
    undoing,
)
from dice_game.speech.game_speech import GameSpeech, Speeches
from dice_game.speech.ssml import Sound
from dice_game.speech.voice import Renderers, Voice, joined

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
    question: Question | None  # the reply's own, unless some of it is still to be told


def narrate(reply: Reply, language: Language, speeches: Speeches, *, new_session: bool) -> Speech:
    voice = voice_for(reply, language, speeches)._replace(new_session=new_session)
    told, asked = _text(reply, voice)
    if len(told + asked) + (_DIGIT - 1) * sum(map(str.isdigit, told + asked)) > _LONGEST:
        told, asked = _text(reply, voice._replace(plain=True))
    question, speed = reply.question, reply.table.preferences.speed
    if question and length.is_too_long(joined(told, asked), speed):
        told, rest = length.split(told, speed)
        if not question.by_touch:  # a page of the menu shows all of it
            last = question.rest.question if isinstance(question, ShallIGoOn) else question
            question = ShallIGoOn(TheRest(rest, last))
            asked = voice.render(question)
    sound, card = _sound(reply.events, voice), _card(reply.events, voice)
    reprompt = _reprompt(reply._replace(question=question), voice)
    return Speech(joined(told, asked), sound, reprompt, card, question)


def voice_for(reply: Reply, language: Language, speeches: Speeches) -> Voice:
    renderers = _renderers(speeches[reply.table.game_id], *speeches.values())
    return Voice(
        reply.table,
        language,
        speeches,
        renderers,
        asking=reply.question,
        now=reply.now,
        set_up=reply.set_up,
    )


@cache
def _renderers(current: GameSpeech[Any], *every: GameSpeech[Any]) -> Renderers:
    """Any game's events may come up, but only the current game rewords the shared ones."""
    games = {told: render for each in every for told, render in each.renderers().items()}
    return {**games, **SHARED_RENDERERS, **current.renderers()}


def sentences(events: Events, voice: Voice) -> list[str]:
    told, remarked = [], False
    for event, its_voice in _in_turn(events, voice):
        told.append(its_voice._replace(remarked=remarked).render(event))
        if isinstance(event, Played) and its_voice.following and its_voice.lively:
            remarked = remarked or told[-1] != its_voice._replace(remarked=True).render(event)
    return told


def _text(reply: Reply, voice: Voice) -> tuple[str, str]:
    """What is told, and what is asked."""
    lesson = undoing.lesson(voice) if Taught(SharedLesson.UNDO) in reply.events else ""
    told = joined(*sentences(reply.events, voice), lesson)
    if reply.question is None:
        return told, ""
    events = tuple(event for event in reply.events if not isinstance(event, Aside))
    asides = tuple(event for event in reply.events if isinstance(event, Aside))
    return told, _ask(reply.question, voice._replace(before=events, asides=asides))


def _reprompt(reply: Reply, voice: Voice) -> str:
    """The way back is taught a second time here, where a newcomer first falls silent."""
    if not (reply.question and reply.question.listens):
        return ""
    first_lesson = voice._replace(asides=reply.events).teaches(reply.table.game_type.first_lesson)
    return joined(voice.say("come_back") if first_lesson else "", _ask(reply.question, voice))


def _ask(question: Question, voice: Voice) -> str:
    voice = voice._replace(by_name=_needs_name(voice.before, voice))
    if question.for_player:
        return voice.speech.ask(question, voice.table.game, voice)
    return voice.render(question)


def _needs_name(events: Events, voice: Voice) -> bool:
    """Whether the question must say who it is for."""
    if voice.alone:
        return any(isinstance(event, Left) for event in events)
    if voice.table.game and voice.is_you(voice.table.game.current.id):
        return any(
            isinstance(e, TheRest) or (isinstance(e, Thrown) and _by_robot(e, voice.table))
            for e in events
        )
    if events and isinstance(events[-1], GoesFirst):
        return voice.table.has_teams
    last, game = events[-1] if events else None, voice.table.game
    return not (isinstance(last, Thrown) and game and game.dice)  # their turn goes on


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


def _abridged(event: Abridged, voice: Voice) -> str:
    return "" if voice.sums_up(event.seat) else voice.say("Abridged", count=event.throws)


def _retold(event: Retold, voice: Voice) -> str:
    earlier = _in_turn(event.events, voice._replace(recap=True, plain=True))
    return joined(voice.say("Retold"), *(its_voice.render(told) for told, its_voice in earlier))


def _of_last_game(event: OfLastGame, voice: Voice) -> str:
    table, speeches = with_finished_game(voice.table), voice.speeches
    renderers = _renderers(speeches[table.game_id], *speeches.values())
    return joined(*sentences(event.events, voice._replace(table=table, renderers=renderers)))


def _by_robot(event: Event, table: Table) -> bool:
    return isinstance(event, Played) and table.player(event.seat).level is not None


def _sound(events: Events, voice: Voice) -> Sound | None:
    table, game = voice.table, voice.table.game
    if not table.preferences.has_sounds or game is None:
        return None
    sounds = {voice.speech.sound(event, game) for event in events if not _by_robot(event, table)}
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


SHARED_RENDERERS: Renderers = {
    Abridged: _abridged,
    Retold: _retold,
    OfLastGame: _of_last_game,
    TheRest: lambda rest, voice: rest.words,
    **endings.RENDERERS,
    **explaining.RENDERERS,
    **family.RENDERERS,
    **figures.RENDERERS,
    **guidance.RENDERERS,
    **players.RENDERERS,
    **preferences.RENDERERS,
    **records.RENDERERS,
    **refusals.RENDERERS,
    **reviews.RENDERERS,
    **scores.RENDERERS,
    **sheet.RENDERERS,
    **undoing.RENDERERS,
}
