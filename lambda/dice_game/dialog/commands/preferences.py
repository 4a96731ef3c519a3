"""How the device talks, how fast the game goes, and who throws the dice."""

from dice_game.dialog.commands.opening import last_move
from dice_game.dialog.protocol import Changed, Command, Context, Outcome, Query, Said
from dice_game.dialog.table import Table
from dice_game.dialog.table.parts import SPEEDS, USUAL_SPEED
from dice_game.games.game import Event


class VoiceSettings(Query):
    pass


class Preference(Command):
    is_setting = True


class Toggled(Event, tag="toggled"):
    """On or off, as the table now shows."""

    preference: str


class Toggle(Preference):
    preference: str  # a field of Preferences
    switch: bool | None = True  # None toggles

    def carry_out(self, table: Table, context: Context) -> Outcome:
        was = getattr(table.preferences, self.preference)
        on = not was if self.switch is None else self.switch
        return Changed(table.with_preferences(**{self.preference: on}), Toggled(self.preference))


class TalkLess(Preference):
    def carry_out(self, table: Table, context: Context) -> Outcome:
        return Changed(table.with_preferences(expert=True, all_dice=False), Toggled("expert"))


class LessonsRestarted(Event, tag="lessons_restarted"):
    pass


class Teach(Preference):
    """Expert mode teaches nothing, so it ends."""

    def carry_out(self, table: Table, context: Context) -> Outcome:
        ended = [Toggled("expert")] if table.preferences.expert else []
        table = table.with_preferences(expert=False, taught=(), lessons_off=False)
        return Changed(table, *ended, LessonsRestarted())


class LessonsSkipped(Event, tag="lessons_skipped"):
    pass


class SkipLessons(Preference):
    def carry_out(self, table: Table, context: Context) -> Outcome:
        return Changed(table.with_preferences(taught=(), lessons_off=True), LessonsSkipped())


class SpeedSet(Event, tag="speed_set"):
    pass


class Fastest(Event, tag="fastest"):
    pass


class Slowest(Event, tag="slowest"):
    pass


class ChangeSpeed(Preference):
    step: int  # 0 goes back to the usual speed

    def carry_out(self, table: Table, context: Context) -> Outcome:
        at = SPEEDS.index(table.preferences.speed) + self.step
        if self.step and at not in range(len(SPEEDS)):
            return Said(Fastest() if self.step > 0 else Slowest())
        # Whoever asks to slow down has probably missed something.
        missed = last_move(table, context) if self.step < 0 else ()
        speed = SPEEDS[at] if self.step else USUAL_SPEED
        return Changed(table.with_preferences(speed=speed), SpeedSet(), *missed)


class RealDiceSet(Event, tag="real_dice_set"):
    pass


class RealDice(Preference):
    switch: bool = True

    def carry_out(self, table: Table, context: Context) -> Outcome:
        if table.preferences.real_dice is not self.switch:
            table = table.with_recent(undo=None, keyed=0)  # a report can be undone only as a report
        return Changed(table.with_preferences(real_dice=self.switch), RealDiceSet())
