"""Telling players what they can say, as it stands now."""

from dice_game.dialog.commands.daily import AfterChallenge, TodaysChallenge
from dice_game.dialog.commands.queries import Help, Options
from dice_game.dialog.commands.starting import Rematch, SettingUp
from dice_game.dialog.table import Kind
from dice_game.speech.families import family_of
from dice_game.speech.telling import tell
from dice_game.speech.voice import Voice, joined


def suggestion(voice: Voice) -> str:
    """The short way on, after something that was not understood."""
    return voice.say("you_can_say", phrases=[*answers(voice), voice.say("phrase.help")])


def answers(voice: Voice) -> list[str]:
    """To the question that is being asked."""
    game, asking = voice.table.live_game, voice.asking
    if asking and (
        asking.yes_or_no or isinstance(asking, Rematch | AfterChallenge | TodaysChallenge)
    ):
        return [voice.say("phrase.yes"), voice.say("phrase.no")]
    if game and asking and asking.for_player:
        return family_of(voice.table.kind).options(game, voice)
    return []


@tell.register
def _options(query: Options, voice: Voice) -> str:
    table, game = voice.table, voice.table.live_game
    if game:
        phrases = family_of(table.kind).options(game, voice)
    else:
        phrases = [voice.say("phrase.play_again" if table.game else "phrase.two_players")]
    if table.can_undo:
        phrases.append(voice.say("phrase.undo"))
    return joined(
        voice.say("you_can_say", phrases=phrases),
        voice.say("Options.in_daily")
        if game and table.kind is Kind.DAILY
        else voice.say("Options.in_game" if game else "Options.between_games"),
        _other_ways(voice),
    )


def _other_ways(voice: Voice) -> str:
    against_robot = any(player.level for player in voice.table.seated)
    phrases = [
        "" if against_robot else voice.say("phrase.play_robot"),
        voice.say("phrase.quick_game"),
        "" if voice.table.keeps_score else voice.say("phrase.keep_score"),
        voice.say("phrase.other_games"),
    ]
    return voice.say("other_ways", phrases=[*filter(None, phrases)])


@tell.register
def _help(query: Help, voice: Voice) -> str:
    game, asking = voice.table.live_game, voice.asking
    if asking and asking.yes_or_no:
        now = voice.say("Help.yes_or_no")
    elif game and not isinstance(asking, SettingUp):
        now = family_of(voice.table.kind).advice(game, voice)
    elif isinstance(asking, AfterChallenge | TodaysChallenge):
        now = voice.say("Help.after_challenge")
    elif isinstance(asking, Rematch):
        now = voice.say("Help.game_over")
    else:
        now = voice.say("Help.setting_up.real" if voice.table.keeps_score else "Help.setting_up")
    # Someone who is stuck, or must say yes or no, has no use for other games just now.
    stuck = voice.previous is not None or (asking and asking.yes_or_no)
    return joined(now, voice.say("Help.more"), "" if stuck else _other_ways(voice))
