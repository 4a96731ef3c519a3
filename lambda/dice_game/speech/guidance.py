"""Telling players what they can say, as it stands now, and how the game is played."""

from dice_game.dialog.commands.queries import Explain, Help, Options
from dice_game.dialog.commands.starting import Rematch, SettingUp
from dice_game.speech.families import family_of
from dice_game.speech.telling import tell
from dice_game.speech.voice import Voice, joined


def suggestion(voice: Voice) -> str:
    """The short way on, after something that was not understood."""
    game, asking, phrases = voice.table.live_game, voice.asking, []
    if asking and (asking.yes_or_no or isinstance(asking, Rematch)):
        phrases = [voice.say("phrase.yes"), voice.say("phrase.no")]
    elif game and asking and asking.for_player:
        phrases = family_of(voice.table.kind).options(game, voice)
    return voice.say("you_can_say", phrases=[*phrases, voice.say("phrase.help")])


def rules(asked: Explain, voice: Voice) -> list[str]:
    """A game with no rule on the topic gives all of its rules."""
    kind = asked.game or voice.table.kind
    topics = family_of(kind).rules(kind, voice)
    return [topics[asked.topic]] if asked.topic in topics else list(topics.values())


@tell.register
def _explain(asked: Explain, voice: Voice) -> str:
    return joined(*rules(asked, voice))


@tell.register
def _options(query: Options, voice: Voice) -> str:
    table, game = voice.table, voice.table.live_game
    if game:
        phrases = family_of(table.kind).options(game, voice)
    else:
        start = voice.say("phrase.play_again" if table.game else "phrase.two_players")
        phrases = [start, voice.say("phrase.play_robot")]
    if table.undo and table.undo.kind is table.kind:
        phrases.append(voice.say("phrase.undo"))
    return joined(
        voice.say("you_can_say", phrases=phrases),
        voice.say("Options.in_game" if game else "Options.between_games"),
    )


@tell.register
def _help(query: Help, voice: Voice) -> str:
    game, asking = voice.table.live_game, voice.asking
    if asking and asking.yes_or_no:
        now = voice.say("Help.yes_or_no")
    elif game and not isinstance(asking, SettingUp):
        now = family_of(voice.table.kind).advice(game, voice)
    else:
        now = voice.say("Help.game_over" if isinstance(asking, Rematch) else "Help.setting_up")
    return joined(now, voice.say("Help.more"))
