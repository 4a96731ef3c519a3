"""Arriving, starting, seating and leaving."""

from dice_game.dialog.commands.leaving import Goodbye, Paused
from dice_game.dialog.commands.opening import Welcome
from dice_game.dialog.commands.queries import Players
from dice_game.dialog.commands.renaming import Renamed
from dice_game.dialog.commands.reseating import ConfirmLeaveOut, Drew
from dice_game.dialog.commands.robots import Levels
from dice_game.dialog.commands.seating import ConfirmEnding, ConfirmRemove, Joined
from dice_game.dialog.commands.sitting_out import ConfirmSitOut
from dice_game.dialog.commands.starting import ConfirmReplaceSaved, SettingUp
from dice_game.dialog.commands.switching import (
    ConfirmFinish,
    PlayInstead,
    RulesDiffer,
    ShallWePlay,
    Simplest,
)
from dice_game.dialog.hosting import SharedLesson
from dice_game.dialog.protocol import Started
from dice_game.dialog.questions import SamePlayers
from dice_game.dialog.table.players import Player
from dice_game.games.game import Action, Move
from dice_game.speech import family
from dice_game.speech.guidance import last_seated
from dice_game.speech.voice import Renderers, Voice, joined


def _welcome(event: Welcome, voice: Voice) -> str:
    return voice.say("Welcome" if voice.table.is_blank else "Welcome.back")


def _who_plays(question: SettingUp, voice: Voice) -> str:
    return joined(
        voice.say("replacing") if question.pending.replacing else "",
        voice.say("SamePlayers" if isinstance(question, SamePlayers) else "WhoPlays"),
    )


def _started(event: Started, voice: Voice) -> str:
    table = voice.table
    if not table.contest:
        started = voice.say("Started.practice", game=voice.title)
    elif table.has_teams and not voice.alone:
        first, *others = map(voice.name, table.lineup)
        started = voice.say("Started.teams", game=voice.title, team=first, rivals=others)
    elif all(player.nameless for player in table.seated):
        started = voice.say("Started.counted", game=voice.title, count=len(table.lineup))
    else:
        players = [_with_level(p, voice) if p.level else voice.name(p.id) for p in table.seated]
        started = voice.say(
            "Started.both" if event.counted else "Started",
            game=voice.title,
            players=players,
            count=len(players),
        )
    return joined(
        started,
        voice.speech.introduction(table.game, voice),
        family.arrangements(voice) if table.contest else "",
        voice.say("come_back") if voice.teaches(SharedLesson.WAY_BACK) else "",
        voice.say("lesson.pace") if voice.teaches(SharedLesson.PACE) else "",
    )


def _joined(event: Joined, voice: Voice) -> str:
    player = voice.table.player(event.seat)
    if player.level:
        return voice.say(
            "Joined.robot", player=player.name, level=voice.say(f"level.{player.level}")
        )
    return voice.about(event.seat, "Joined")


def _with_level(robot: Player, voice: Voice) -> str:
    return voice.say("Players.robot", player=robot.name, level=voice.say(f"level.{robot.level}"))


def _players(query: Players, voice: Voice) -> str:
    table, game = voice.table, voice.table.live_game
    if not table.game_type.has_players:
        return voice.say("Players.practice")
    if not table.lineup:
        return voice.say("Players.nobody")
    players = [_with_level(p, voice) if p.level else voice.name(p.id) for p in table.seated]
    everyone = "" if table.has_teams else voice.say("Players", count=len(players), players=players)
    everyone = joined(everyone, family.teams(voice), family.sitting_out(voice))
    if not game or voice.alone:
        return everyone
    return joined(everyone, voice.about_next("whose_turn"))


def _drew(event: Drew, voice: Voice) -> str:
    faces = [
        voice.about(seat, "Drew.one", face=face)
        for seat, face in zip(event.seats, event.dice, strict=True)
    ]
    return voice.say("Drew.again" if event.after_tie else "Drew", faces=faces)


def _leave_out(question: ConfirmLeaveOut, voice: Voice) -> str:
    players = [*map(voice.written, question.players)]
    ending = voice.table.has_progress(voice.table.next_game_id)
    return voice.say("ConfirmLeaveOut.ending" if ending else "ConfirmLeaveOut", players=players)


def _going(question: ConfirmEnding, voice: Voice) -> str:
    ending = voice.say("effects.ending" if question.ends else "effects.no_last_round")
    if isinstance(question, ConfirmRemove):
        return joined(ending, voice.say("ConfirmRemove", player=question.player))
    if isinstance(question, ConfirmSitOut):
        return joined(ending, voice.say("ConfirmSitOut", player=question.player))
    return joined(ending, voice.say("ConfirmJoinTeam", player=question.player))


def _finish(question: ConfirmFinish, voice: Voice) -> str:
    leaders, total = question.leaders, voice.table.require_game().top_total
    if len(leaders) > 1:
        return voice.say("ConfirmFinish.shared", players=[*map(voice.name, leaders)], total=total)
    return voice.about(leaders[0], "ConfirmFinish", total=total)


def _replace_saved(question: ConfirmReplaceSaved, voice: Voice) -> str:
    return voice.say("ConfirmReplaceSaved", game=voice.game_name(question.game))


def _play_instead(question: PlayInstead, voice: Voice) -> str:
    game = voice.game_name(str(question.pending.called))
    return voice.say(
        "ShallWePlay" if isinstance(question, ShallWePlay) else "PlayInstead", game=game
    )


def _simplest(event: Simplest, voice: Voice) -> str:
    return joined(
        voice.say("Simplest", game=voice.game_name(event.game)),
        voice.say("Simplest.head_start", player=last_seated(voice))
        if voice.table.people
        else voice.say("Simplest.for_anyone"),
    )


def _levels(query: Levels, voice: Voice) -> str:
    robots = [(p.name, voice.say(f"level.{p.level}")) for p in voice.table.seated if p.level]
    levels = [voice.say("Levels", player=name, level=level) for name, level in robots]
    return joined(*levels, "" if voice.previous else voice.say("Levels.to_change"))


def _renamed(event: Renamed, voice: Voice) -> str:
    return voice.say("Renamed", was=event.was, player=voice.table.person(event.seat).name)


def _goodbye(event: Goodbye, voice: Voice) -> str:
    if not voice.table.live_game:
        return voice.say("Goodbye")
    return voice.say("Goodbye.saved.brief" if voice.brief else "Goodbye.saved")


def _paused(event: Paused, voice: Voice) -> str:
    """It suggests a one-shot roll only when there is nothing to decide first."""
    game = voice.table.live_game
    only_roll = game and not voice.table.keeps_score and game.legal_moves() == (Move(Action.ROLL),)
    way_back = voice.say("Paused.then_roll" if only_roll else "Paused.then_open")
    return joined(voice.say("Paused.saved" if game else "Paused"), "" if voice.brief else way_back)


RENDERERS: Renderers = {
    Welcome: _welcome,
    SettingUp: _who_plays,
    Started: _started,
    Joined: _joined,
    Players: _players,
    Drew: _drew,
    ConfirmLeaveOut: _leave_out,
    ConfirmEnding: _going,
    ConfirmFinish: _finish,
    ConfirmReplaceSaved: _replace_saved,
    PlayInstead: _play_instead,
    Simplest: _simplest,
    RulesDiffer: lambda event, voice: voice.say(f"RulesDiffer.{event.name}"),
    Levels: _levels,
    Renamed: _renamed,
    Goodbye: _goodbye,
    Paused: _paused,
}
