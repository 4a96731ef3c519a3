"""A whole reply in words: its events, and then its question."""

from collections.abc import Iterator
from typing import NamedTuple

from dice_game.dialog import events as told
from dice_game.dialog.replies import Reply
from dice_game.dialog.table import Table
from dice_game.games.game import Event, Events, Played, Refused, Skipped, Thrown, Won
from dice_game.speech import house_rules, questions, refusals, reports
from dice_game.speech.families import FAMILIES, title
from dice_game.speech.ssml import Sound
from dice_game.speech.voice import Voice
from dice_game.speech.words import counted, joined

_LEARNING_MOVES = 25  # for this long, a silence is a chance to teach the way back


class Card(NamedTuple):
    title: str
    text: str


class Speech(NamedTuple):
    text: str
    sound: Sound | None
    reprompt: str  # empty for a goodbye
    card: Card | None


def narrate(reply: Reply, *, new_session: bool) -> Speech:
    table = reply.table
    voice = Voice(table, new_session, reply.question.ask if reply.question else None)
    text, reprompt = joined(*_sentences(reply.events, voice)), ""
    if reply.question:
        by_name = _needs_name(reply.events, voice)
        text = joined(text, questions.ask(reply.question, voice, by_name=by_name))
        learning = table.live_game and table.moves < _LEARNING_MOVES and not table.expert
        again = questions.ask(reply.question, voice, by_name=_needs_name((), voice))
        reprompt = joined(reports.COME_BACK if learning else "", again)
    return Speech(text, _sound(reply.events, table), reprompt, _card(reply.events, table))


def _needs_name(events: Events, voice: Voice) -> bool:
    """Whether the question must say who it is for."""
    if voice.alone:
        return any(isinstance(event, told.Left) for event in events)
    if voice.table.game and voice.name(voice.table.game.current.id) == "You":
        return any(isinstance(e, Thrown) and _by_robot(e, voice.table) for e in events)
    return not (events and isinstance(events[-1], Thrown))


def _sentences(events: Events, voice: Voice) -> Iterator[str]:
    for previous, event in zip((None, *events), events, strict=False):
        recap = voice.recap or _by_robot(event, voice.table)
        yield _sentence(event, voice._replace(recap=recap, previous=previous))


def _sentence(event: Event, voice: Voice) -> str:
    table, family = voice.table, FAMILIES[voice.table.kind]
    match event:
        case told.Reported(report):
            return reports.say(report, voice)
        case Refused():
            return refusals.explain(event, voice)
        case told.Retold(events):
            return joined("Last move:", *_sentences(events, voice._replace(recap=True)))
        case told.Explained():
            return joined(*reports.rules(event, table))
        case told.ScoreAsked(seat) if table.game:
            return reports.score_for(seat, table.game, voice)
        case told.Joined(seat):
            return f"{voice.does(seat, 'join')} the game."
        case told.Left(name):
            return f"{name} has left the game."
        case told.Renamed(seat, was):
            return f"{was} is now {voice.name(seat)}."
        case told.Undone():
            return joined(
                "That pass is undone.", "" if voice.recap else family.turn(table.game, voice)
            )
        case Skipped(seat):
            return f"{voice.does(seat, 'are')} skipped."
        case told.Abridged(_, throws):
            return f"After {counted(throws, 'throw')},"
        case told.RecordBroken(seat):
            whose = "" if voice.alone else f" for {voice.name(seat)}"
            return f"That's a record {family.RECORD}{whose}!"
        case Won() if table.game:
            return joined(
                family.tell(event, table.game, voice), reports.runners_up(table.game, voice)
            )
        case told.RuleChanged():
            return house_rules.change(event, table)
    return family.tell(event, table.game, voice)


def _by_robot(event: Event, table: Table) -> bool:
    return isinstance(event, Played) and table.player(event.seat).level is not None


def _sound(events: Events, table: Table) -> Sound | None:
    game = table.game
    if table.expert or game is None:
        return None
    family = FAMILIES[table.kind]
    sounds = {family.sound(event, game) for event in events if not _by_robot(event, table)}
    people_won = any(not table.player(seat).level for seat in game.winners)
    if people_won and any(isinstance(event, Won) for event in events):
        sounds.add(Sound.WIN)
    return next((sound for sound in Sound if sound in sounds), None)


def _card(events: Events, table: Table) -> Card | None:
    match events:
        case (told.Explained(kind) as explained,):
            return Card(f"{title(kind)}: the rules", "\n\n".join(reports.rules(explained, table)))
    return None
