"""How the game works, and why things went as they did."""

from dataclasses import replace

from dice_game.dialog.commands.explaining import About, Explain, Valued, Why, WhyLost, WouldBank
from dice_game.dialog.commands.switching import FinishedEarly
from dice_game.dialog.table import Kind, Table
from dice_game.dialog.table.kinds import MAIN_GAME, Variant
from dice_game.games.game import Events, Played
from dice_game.games.ten_thousand.rules import RULE_SETS
from dice_game.speech.families import family_of
from dice_game.speech.telling import tell
from dice_game.speech.voice import Voice, joined


def as_asked(asked: Explain | About, voice: Voice) -> Voice:
    """The voice of a table that is playing the game asked about."""
    table = voice.table
    if asked.variant in RULE_SETS and table.house_rules.called != str(asked.variant):
        return voice._replace(table=Table(house_rules=RULE_SETS[str(asked.variant)]))
    kind = asked.game or table.kind
    if asked.variant:
        kind = Kind.FIVE_DICE if asked.variant is Variant.FIVE_DICE else MAIN_GAME
    return voice._replace(table=replace(table, kind=kind))


def rules(asked: Explain, voice: Voice) -> list[str]:
    """A game with no rule on the topic gives all of its rules."""
    voice = as_asked(asked, voice)
    topics = family_of(voice.table.kind).rules(voice.table.kind, voice)
    return [topics[asked.topic]] if asked.topic in topics else list(topics.values())


@tell.register
def _explain(asked: Explain, voice: Voice) -> str:
    return joined(*rules(asked, voice))


@tell.register
def _about(query: About, voice: Voice) -> str:
    voice = as_asked(query, voice)
    kind = voice.table.kind
    return joined(
        family_of(kind).in_brief(kind, voice),
        voice.say(
            "About.more.variant" if query.variant in RULE_SETS else "About.more", game=voice.title
        ),
    )


@tell.register
def _why(query: Why, voice: Voice) -> str:
    family, game = family_of(voice.table.kind), voice.table.game
    if query.refused:
        topic = family.topic_of(query.refused)
        return _explain(Explain(topic=topic), voice) if topic else tell(query.refused, voice)
    if game is None:
        return _about(About(), voice)
    if any(isinstance(event, FinishedEarly) for event in voice.table.last):
        return voice.say("why.finished")
    return family.why(_by_people(voice), game, voice)


@tell.register
def _why_lost(query: WhyLost, voice: Voice) -> str:
    kind = voice.table.kind
    return family_of(kind).why_lost(_by_people(voice), kind, voice)


@tell.register
def _valued(event: Valued, voice: Voice) -> str:
    kind = voice.table.kind
    return family_of(kind).worth(event, kind, voice)


@tell.register
def _would_bank(event: WouldBank, voice: Voice) -> str:
    return joined(
        voice.say("WouldBank", points=event.points, total=event.total),
        voice.say("WouldBank.wins") if event.wins else "",
    )


def _by_people(voice: Voice) -> Events:
    """The last move, without what the robots did after it."""
    table = voice.table
    return tuple(e for e in table.last if isinstance(e, Played) and not table.player(e.seat).level)
