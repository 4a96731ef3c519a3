"""How the device talks, as it stands or as it has just been set."""

from dice_game.dialog.commands.preferences import (
    AllDiceSet,
    AutoRollSet,
    ExpertSet,
    LessonsRestarted,
    SoundsSet,
    SpeedSet,
    VoiceSettings,
)
from dice_game.dialog.table.pace import USUAL_SPEED
from dice_game.speech.families import family_of
from dice_game.speech.telling import tell
from dice_game.speech.voice import Voice, joined


@tell.register
def _expert(event: ExpertSet, voice: Voice) -> str:
    return voice.say("ExpertSet.on" if voice.brief else "ExpertSet.off")


@tell.register
def _lessons(event: LessonsRestarted, voice: Voice) -> str:
    kind = voice.table.kind
    return joined(family_of(kind).in_brief(kind, voice), voice.say("LessonsRestarted"))


@tell.register
def _speed(event: SpeedSet, voice: Voice) -> str:
    return voice.say("SpeedSet.usual" if voice.table.pace.speed == USUAL_SPEED else "SpeedSet")


@tell.register
def _all_dice(event: AllDiceSet, voice: Voice) -> str:
    return voice.say("AllDiceSet.on" if voice.all_dice else "AllDiceSet.off")


@tell.register
def _sounds(event: SoundsSet, voice: Voice) -> str:
    return voice.say("SoundsSet.on" if voice.table.has_sounds else "SoundsSet.off")


@tell.register
def _auto_roll(event: AutoRollSet, voice: Voice) -> str:
    return voice.say("AutoRollSet.on" if voice.table.pace.auto_roll else "AutoRollSet.off")


@tell.register
def _settings(query: VoiceSettings, voice: Voice) -> str:
    """Each setting is offered the way that it is not."""
    table = voice.table
    return joined(
        voice.say("change.speed" if table.pace.speed == USUAL_SPEED else "change.speed_back"),
        voice.say("change.expert_off" if table.expert else "change.expert_on"),
        voice.say("change.all_dice_off" if voice.all_dice else "change.all_dice_on"),
        voice.say("change.sounds_off" if table.has_sounds else "change.sounds_on"),
        voice.say("change.auto_roll_off" if table.pace.auto_roll else "change.auto_roll_on"),
    )
