"""How the game works, and why things went as they did."""

from dice_game.dialog.commands.explaining import (
    About,
    Explain,
    Topic,
    Valued,
    Why,
    WhyAdvised,
    WhyLost,
    WhyRefused,
    WouldBank,
)
from dice_game.dialog.commands.queries import Advice, Chances, Hint
from dice_game.dialog.commands.switching import preset
from dice_game.dialog.setup import OWN_RULES
from dice_game.games.game import Events, Played
from dice_game.speech.voice import Renderers, Voice, joined


def as_asked(asked: Explain | About, voice: Voice) -> Voice:
    """The voice of a table that is playing the game asked about."""
    if asked.called is None:
        return voice
    setup = preset(asked.called, voice.table)
    table = voice.table.switched_to(setup.game_id(voice.table))
    if setup.rules != OWN_RULES and not table.game_type.is_saved_with(setup.rules, table):
        table = table.game_type.with_rule_set(setup.rules, table.without_game()).table
    return voice._replace(table=table)


def rules(asked: Explain, voice: Voice) -> list[str]:
    """A game with no rule on the topic gives all of its rules."""
    voice = as_asked(asked, voice)
    topics = voice.speech.rules(voice)
    return [topics[asked.topic]] if asked.topic in topics else list(topics.values())


def _explain(asked: Explain, voice: Voice) -> str:
    return joined(*rules(asked, voice))


def _about(query: About, voice: Voice) -> str:
    on_table, voice = voice.table.game_id, as_asked(query, voice)
    table = voice.table
    by_name = table.game_id != on_table or query.called in table.game_type.rule_sets(table)
    more = voice.say("About.more.variant" if by_name else "About.more", game=voice.title)
    return joined(voice.speech.in_brief(voice), more)


def _why_refused(asked: WhyRefused, voice: Voice) -> str:
    return voice.render(asked.refused)


def _why(query: Why, voice: Voice) -> str:
    return voice.speech.help(voice.table.game, voice)


def _why_lost(query: WhyLost, voice: Voice) -> str:
    return voice.speech.rules(voice).get(Topic.BUSTING) or voice.speech.in_brief(voice)


def worth(asked: Valued, voice: Voice) -> str:
    topics = voice.speech.rules(voice)
    return topics.get(Topic.SCORING, topics[Topic.TURNS])


def _advice(query: Advice, voice: Voice) -> str:
    return voice.say("no_advice")


def _would_bank(event: WouldBank, voice: Voice) -> str:
    return joined(
        voice.say("WouldBank", points=event.points, total=event.total),
        voice.say("WouldBank.wins") if event.wins else "",
    )


def percent(chance: float) -> int:
    """Never 0 or 100 for something that is merely unlikely or likely."""
    return min(max(round(100 * chance), 1), 99) if chance else 0


def last_move_by_people(voice: Voice) -> Events:
    """Without what the robots did after it."""
    played = (event for event in voice.table.history.last if isinstance(event, Played))
    return tuple(event for event in played if not voice.table.player(event.seat).level)


RENDERERS: Renderers = {
    Explain: _explain,
    About: _about,
    WhyRefused: _why_refused,
    WhyAdvised: lambda event, voice: voice.render(Hint()),  # which usually gives its reason
    Why: _why,
    WhyLost: _why_lost,
    Valued: worth,
    Hint: _advice,
    Chances: _advice,
    WouldBank: _would_bank,
}
