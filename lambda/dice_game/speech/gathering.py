"""Arriving, starting, seating and leaving."""

from dice_game.dialog.commands.leaving import Goodbye, Paused
from dice_game.dialog.commands.opening import Welcome
from dice_game.dialog.commands.preferences import ExpertSet
from dice_game.dialog.commands.queries import Players
from dice_game.dialog.commands.seating import Renamed
from dice_game.dialog.commands.starting import SamePlayers, SettingUp
from dice_game.dialog.families.playing import Started
from dice_game.games.game import Action, Move
from dice_game.speech.families import family_of
from dice_game.speech.telling import tell
from dice_game.speech.voice import Voice, joined


@tell.register
def _welcome(event: Welcome, voice: Voice) -> str:
    return voice.say("Welcome.back" if voice.table.moves else "Welcome")


@tell.register
def _who_plays(question: SettingUp, voice: Voice) -> str:
    return joined(
        voice.say("replacing") if question.pending.replacing else "",
        voice.say("SamePlayers" if isinstance(question, SamePlayers) else "WhoPlays"),
    )


@tell.register
def _started(event: Started, voice: Voice) -> str:
    table, kind = voice.table, voice.table.kind
    if not table.contest:
        started = voice.say("Started.practice", game=kind)
    elif all(player.nameless for player in table.seated):
        started = voice.say("Started.counted", game=kind, count=len(table.lineup))
    else:
        started = voice.say("Started", game=kind, players=[*map(voice.name, table.lineup)])
    newcomers = not (table.honours.tallies or voice.brief) and len(table.games) == 1
    introduction = family_of(kind).introduction(table.game, voice)
    return joined(started, introduction, voice.say("come_back") if newcomers else "")


@tell.register
def _players(query: Players, voice: Voice) -> str:
    table, game = voice.table, voice.table.live_game
    if not table.kind.has_players:
        return voice.say("Players.practice")
    if not table.lineup:
        return voice.say("Players.nobody")
    players = [
        voice.say("Players.robot", player=name, level=voice.say(f"level.{level}"))
        if level
        else voice.written(name)
        for _, name, level in table.seated
    ]
    everyone = voice.say("Players", count=len(players), players=players)
    if not game or voice.alone:
        return everyone
    return joined(everyone, voice.say("whose_turn", player=table.player(game.current.id).name))


@tell.register
def _renamed(event: Renamed, voice: Voice) -> str:
    return voice.say("Renamed", was=event.was, player=voice.table.player(event.seat).name)


@tell.register
def _expert(event: ExpertSet, voice: Voice) -> str:
    return voice.say("ExpertSet.on" if voice.brief else "ExpertSet.off")


@tell.register
def _goodbye(event: Goodbye, voice: Voice) -> str:
    if not voice.table.live_game:
        return voice.say("Goodbye")
    return voice.say("Goodbye.saved.brief" if voice.brief else "Goodbye.saved")


@tell.register
def _paused(event: Paused, voice: Voice) -> str:
    """It suggests a one-shot roll only when there is nothing to decide first."""
    game = voice.table.live_game
    only_roll = game and game.legal_moves() == (Move(Action.ROLL),)
    way_back = voice.say("Paused.then_roll" if only_roll else "Paused.then_open")
    return joined(voice.say("Paused.saved" if game else "Paused"), "" if voice.brief else way_back)
