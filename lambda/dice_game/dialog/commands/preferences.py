"""How the device talks, how fast the game goes, and who throws the dice."""

from typing import Literal

from dice_game.dialog.commands.opening import last_move
from dice_game.dialog.commands.queries import Unknown
from dice_game.dialog.protocol import Changed, Command, Context, Outcome, Query, Said
from dice_game.dialog.routes import intent, tap
from dice_game.dialog.table import Table
from dice_game.dialog.table.parts import SPEEDS, USUAL_SPEED
from dice_game.games.game import Event

OnOrOff = Literal["expert", "all_dice", "sounds", "auto_roll"]  # fields of Preferences


@intent("VoiceSettingsIntent")
class VoiceSettings(Query):
    pass


class Preference(Command):
    is_setting = True


class Toggled(Event, tag="toggled"):
    """On or off, as the table now shows."""

    preference: str


@tap
@intent("PreferenceIntent", preference=None, switch=None)
@intent("ExpertOnIntent", preference="expert", switch=True)
@intent("SoundsOnIntent", preference="sounds", switch=True)
@intent("NoSoundsIntent", preference="sounds", switch=False)
@intent("AutoRollIntent", preference="auto_roll", switch=True)
@intent("NoAutoRollIntent", preference="auto_roll", switch=False)
@intent("AllDiceIntent", preference="all_dice", switch=True)
@intent("TalkMoreIntent", preference="expert", switch=False)
@intent("ScoringDiceIntent", preference="all_dice", switch=False)
class Toggle(Preference):
    lone_slots = ("lone_preference", "preference switch")
    preference: OnOrOff | None
    switch: bool | None  # None turns it on, but turns expert mode off if it was on

    def carry_out(self, table: Table, context: Context) -> Outcome:
        if self.preference is None:
            return Unknown()
        leaves_expert = self.preference == "expert" and table.preferences.expert
        on = not leaves_expert if self.switch is None else self.switch
        return Changed(table.with_preferences(**{self.preference: on}), Toggled(self.preference))


@intent("TalkLessIntent")
class TalkLess(Preference):
    def carry_out(self, table: Table, context: Context) -> Outcome:
        return Changed(table.with_preferences(expert=True, all_dice=False), Toggled("expert"))


class LessonsRestarted(Event, tag="lessons_restarted"):
    pass


@intent("TeachIntent")
class Teach(Preference):
    """Expert mode teaches nothing, so it ends."""

    def carry_out(self, table: Table, context: Context) -> Outcome:
        ended = [Toggled("expert")] if table.preferences.expert else []
        table = table.with_preferences(expert=False, taught=(), lessons_off=False)
        return Changed(table, *ended, LessonsRestarted())


class LessonsSkipped(Event, tag="lessons_skipped"):
    pass


@intent("SkipLessonsIntent")
class SkipLessons(Preference):
    def carry_out(self, table: Table, context: Context) -> Outcome:
        return Changed(table.with_preferences(taught=(), lessons_off=True), LessonsSkipped())


class SpeedSet(Event, tag="speed_set"):
    pass


class Fastest(Event, tag="fastest"):
    pass


class Slowest(Event, tag="slowest"):
    pass


@tap
@intent("UsualSpeedIntent")
@intent("FasterIntent", step=1)
@intent("SlowerIntent", step=-1)
class ChangeSpeed(Preference):
    step: Literal[-1, 0, 1] = 0  # 0 goes back to the usual speed

    def carry_out(self, table: Table, context: Context) -> Outcome:
        at = SPEEDS.index(table.preferences.speed) + self.step
        if self.step and at not in range(len(SPEEDS)):
            return Said(Fastest() if self.step > 0 else Slowest())
        # Whoever asks to slow down has probably missed something.
        missed = last_move(table, context) if self.step < 0 else ()
        speed = SPEEDS[at] if self.step else USUAL_SPEED
        return Changed(table.with_preferences(speed=speed), SpeedSet(), *missed)


class RealDiceSet(Event, tag="real_dice_set"):
    undone_as = "dice"


@intent("RealDiceIntent")
@intent("SkillsDiceIntent", switch=False)
@tap
class RealDice(Preference):
    switch: bool = True

    def carry_out(self, table: Table, context: Context) -> Outcome:
        return Changed(table.with_real_dice(self.switch), RealDiceSet())
