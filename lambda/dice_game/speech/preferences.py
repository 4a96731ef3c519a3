"""How the device talks, as it stands or as it has just been set."""

from dice_game.dialog.commands.preferences import (
    LessonsRestarted,
    RealDiceSet,
    SpeedSet,
    Toggled,
    VoiceSettings,
)
from dice_game.dialog.table.parts import USUAL_SPEED
from dice_game.speech.voice import Renderers, Voice, joined


def _toggled(event: Toggled, voice: Voice) -> str:
    name, on = event.preference, getattr(voice.table.preferences, event.preference)
    return voice.say(f"turned_on.{name}" if on else f"turned_off.{name}")


def _lessons(event: LessonsRestarted, voice: Voice) -> str:
    return joined(voice.speech.in_brief(voice), voice.say("LessonsRestarted"))


def _speed(event: SpeedSet, voice: Voice) -> str:
    usual = voice.table.preferences.speed == USUAL_SPEED
    return voice.say("SpeedSet.usual" if usual else "SpeedSet")


def _real_dice(event: RealDiceSet, voice: Voice) -> str:
    if not voice.table.real_dice:
        return voice.say("RealDiceSet.off")
    return joined(
        voice.say("RealDiceSet.on" if voice.table.keeps_score else "RealDiceSet.elsewhere"),
        voice.speech.how_to_report(voice)
        if voice.table.keeps_score and voice.table.live_game
        else "",
    )


def _settings(query: VoiceSettings, voice: Voice) -> str:
    """Each setting is offered the way that it is not."""
    now = voice.table.preferences
    return joined(
        voice.say("change.speed" if now.speed == USUAL_SPEED else "change.speed_back"),
        voice.say("change.expert_off" if now.expert else "change.expert_on"),
        voice.say("change.all_dice_off" if now.all_dice else "change.all_dice_on"),
        voice.say("change.sounds_off" if now.has_sounds else "change.sounds_on"),
        voice.say("change.auto_roll_off" if now.auto_roll else "change.auto_roll_on"),
    )


RENDERERS: Renderers = {
    Toggled: _toggled,
    LessonsRestarted: _lessons,
    SpeedSet: _speed,
    RealDiceSet: _real_dice,
    VoiceSettings: _settings,
}
