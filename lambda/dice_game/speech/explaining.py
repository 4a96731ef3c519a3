"""How the game works, and why things went as they did."""

from dice_game.dialog.commands.explaining import About, Explain, Valued, Why, WhyLost, WouldBank
from dice_game.dialog.commands.switching import FinishedEarly
from dice_game.games.game import Events, Played
from dice_game.speech.families import family_of
from dice_game.speech.telling import tell
from dice_game.speech.voice import Voice, joined


def rules(asked: Explain, voice: Voice) -> list[str]:
    """A game with no rule on the topic gives all of its rules."""
    kind = asked.game or voice.table.kind
    topics = family_of(kind).rules(kind, voice)
    return [topics[asked.topic]] if asked.topic in topics else list(topics.values())


@tell.register
def _explain(asked: Explain, voice: Voice) -> str:
    return joined(*rules(asked, voice))


@tell.register
def _about(query: About, voice: Voice) -> str:
    kind = query.game or voice.table.kind
    return joined(family_of(kind).in_brief(kind, voice), voice.say("About.more"))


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
