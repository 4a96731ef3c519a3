"""How the device talks, and how fast the game goes."""

from dataclasses import replace

from dice_game.dialog.commands.opening import last_move
from dice_game.dialog.protocol import Changed, Command, Moment, Outcome, Query, Said
from dice_game.dialog.table import Table
from dice_game.dialog.table.lessons import NO_LESSON
from dice_game.dialog.table.pace import SPEEDS, USUAL_SPEED
from dice_game.games.frozen import frozen
from dice_game.games.game import Event


class VoiceSettings(Query):
    intents = ("VoiceSettingsIntent",)


class ExpertSet(Event):
    pass


@frozen
class Expert(Command):
    intents = ("ExpertIntent",)
    is_setting = True
    switch: bool | None = None  # None toggles

    def carry_out(self, table: Table, moment: Moment) -> Outcome:
        expert = not table.expert if self.switch is None else self.switch
        return Changed(replace(table, expert=expert), ExpertSet())


class TalkLess(Command):
    intents = ("TalkLessIntent",)
    is_setting = True

    def carry_out(self, table: Table, moment: Moment) -> Outcome:
        pace = replace(table.pace, all_dice=False)
        return Changed(replace(table, expert=True, pace=pace), ExpertSet())


@frozen
class TalkMore(Expert):
    intents = ("TalkMoreIntent",)
    switch: bool | None = False


class LessonsRestarted(Event):
    pass


class Teach(Command):
    """Expert mode teaches nothing, so it ends."""

    intents = ("TeachIntent",)
    is_setting = True

    def carry_out(self, table: Table, moment: Moment) -> Outcome:
        ended = [ExpertSet()] if table.expert else []
        table = replace(table, expert=False, taught=NO_LESSON)
        return Changed(table, *ended, LessonsRestarted())


class LessonsSkipped(Event):
    pass


class SkipLessons(Command):
    intents = ("SkipLessonsIntent",)
    is_setting = True

    def carry_out(self, table: Table, moment: Moment) -> Outcome:
        return Changed(replace(table, taught=~NO_LESSON), LessonsSkipped())


class SpeedSet(Event):
    pass


class Fastest(Event):
    pass


class Slowest(Event):
    pass


class UsualSpeed(Command):
    intents = ("UsualSpeedIntent",)
    is_setting = True

    def carry_out(self, table: Table, moment: Moment) -> Outcome:
        return _at_speed(table, USUAL_SPEED)


class Faster(Command):
    intents = ("FasterIntent",)
    is_setting = True

    def carry_out(self, table: Table, moment: Moment) -> Outcome:
        faster = [speed for speed in SPEEDS if speed > table.pace.speed]
        return _at_speed(table, faster[0]) if faster else Said(Fastest())


class Slower(Command):
    intents = ("SlowerIntent",)
    is_setting = True

    def carry_out(self, table: Table, moment: Moment) -> Outcome:
        slower = [speed for speed in SPEEDS if speed < table.pace.speed]
        if not slower:
            return Said(Slowest())
        # Whoever asks for this has probably missed something.
        slowed = _at_speed(table, slower[-1])
        return Changed(slowed.table, *slowed.events, *last_move(table, moment))


def _at_speed(table: Table, speed: int) -> Changed:
    return Changed(replace(table, pace=replace(table.pace, speed=speed)), SpeedSet())


class AllDiceSet(Event):
    pass


@frozen
class AllDice(Command):
    intents = ("AllDiceIntent",)
    is_setting = True
    switch: bool = True

    def carry_out(self, table: Table, moment: Moment) -> Outcome:
        pace = replace(table.pace, all_dice=self.switch)
        return Changed(replace(table, pace=pace), AllDiceSet())


@frozen
class ScoringDiceOnly(AllDice):
    intents = ("ScoringDiceIntent",)
    switch: bool = False


class SoundsSet(Event):
    pass


@frozen
class Sounds(Command):
    intents = ("SoundsIntent",)
    is_setting = True
    switch: bool = True

    def carry_out(self, table: Table, moment: Moment) -> Outcome:
        pace = replace(table.pace, sounds=self.switch)
        return Changed(replace(table, pace=pace), SoundsSet())


@frozen
class NoSounds(Sounds):
    intents = ("NoSoundsIntent",)
    switch: bool = False


class AutoRollSet(Event):
    pass


@frozen
class AutoRoll(Command):
    intents = ("AutoRollIntent",)
    is_setting = True
    switch: bool = True

    def carry_out(self, table: Table, moment: Moment) -> Outcome:
        pace = replace(table.pace, auto_roll=self.switch)
        return Changed(replace(table, pace=pace), AutoRollSet())


@frozen
class NoAutoRoll(AutoRoll):
    intents = ("NoAutoRollIntent",)
    switch: bool = False
