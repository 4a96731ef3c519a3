"""Things that people say to a host, and that are easily mistaken for a move."""

from dice_game.dialog.commands.leaving import Stop
from dice_game.dialog.commands.seating import Remove, WhichPlayer
from dice_game.dialog.protocol import Command, Context, Outcome, Remark, Said
from dice_game.dialog.routes import intent
from dice_game.dialog.table import Table
from dice_game.games.game import Event


@intent("HelloIntent")
class Hello(Remark):
    pass


@intent("ThanksIntent")
class Thanks(Remark):
    pass


@intent("WhoAreYouIntent")
class WhoAreYou(Remark):
    pass


@intent("NotThatIntent")
class NotThat(Remark):
    """Says what not to do, and so leaves open what to do instead."""


class OneOrAll(Event, tag="one_or_all"):
    pass


@intent("QuitPlayingIntent")
class Quit(Command):
    """At a table of several, this may be only the speaker."""

    def carry_out(self, table: Table, context: Context) -> Outcome:
        if table.contest and table.live_game and len(table.people) > 1:
            return Said(OneOrAll(), question=WhichPlayer(Remove()))
        return Stop().carry_out(table, context)
