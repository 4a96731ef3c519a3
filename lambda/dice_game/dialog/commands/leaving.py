"""Leaving the skill, for a moment or for good."""

from dice_game.dialog.commands.answers import Confirm
from dice_game.dialog.protocol import Command, Erased, Farewell, Moment, Outcome, Said
from dice_game.dialog.table import Table
from dice_game.games.game import Event, Events


class Goodbye(Farewell):
    pass


class Stop(Command):
    intents = ("AMAZON.StopIntent", "AMAZON.CancelIntent", "AMAZON.NavigateHomeIntent")

    def carry_out(self, table: Table, moment: Moment) -> Outcome:
        return Said(Goodbye())


class Paused(Farewell):
    pass


class Pause(Command):
    intents = ("AMAZON.PauseIntent",)

    def carry_out(self, table: Table, moment: Moment) -> Outcome:
        return Said(Paused())


class Forgotten(Farewell):
    pass


class NothingErased(Event):
    pass


class ConfirmForget(Confirm):
    def dropped(self) -> Events:
        return (NothingErased(),)


class Forget(Command):
    intents = ("ForgetIntent",)
    tap = "forget"

    def carry_out(self, table: Table, moment: Moment) -> Outcome:
        ConfirmForget(self).require(moment)
        return Erased(Forgotten())
