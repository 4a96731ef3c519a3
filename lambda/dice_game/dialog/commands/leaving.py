"""Leaving the skill, for now or for good."""

from dice_game.dialog.commands.answers import Confirm
from dice_game.dialog.protocol import Command, Context, Erased, Farewell, Outcome, Said
from dice_game.dialog.routes import intent, tap
from dice_game.dialog.table import Table
from dice_game.games.game import Event, Events


class Goodbye(Farewell, tag="goodbye"):
    pass


@intent("AMAZON.StopIntent")
@intent("AMAZON.NavigateHomeIntent")
class Stop(Command):
    def carry_out(self, table: Table, context: Context) -> Outcome:
        return Said(Goodbye())


@intent("AMAZON.CancelIntent")
class Cancel(Stop):
    """It lets go of a command that is waiting on an answer. With none, it stops."""


class Paused(Farewell, tag="paused"):
    pass


@intent("AMAZON.PauseIntent")
class Pause(Command):
    def carry_out(self, table: Table, context: Context) -> Outcome:
        return Said(Paused())


class Forgotten(Farewell, tag="forgotten"):
    pass


class NothingErased(Event, tag="nothing_erased"):
    pass


class ConfirmForget(Confirm):
    def dropped(self) -> Events:
        return (NothingErased(),)


@intent("ForgetIntent")
@tap
class Forget(Command):
    def carry_out(self, table: Table, context: Context) -> Outcome:
        ConfirmForget(self).require(context)
        return Erased(Forgotten())
