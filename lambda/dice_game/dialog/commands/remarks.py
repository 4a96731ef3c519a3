"""Things that people say to a host, and that are easily mistaken for a move."""

from dice_game.dialog.commands.leaving import Stop
from dice_game.dialog.commands.moves import Ready, Roll
from dice_game.dialog.commands.opening import Open
from dice_game.dialog.commands.seating import Remove, WhichPlayer
from dice_game.dialog.commands.starting import Rematch, SamePlayers
from dice_game.dialog.protocol import (
    Command,
    Moment,
    Outcome,
    Question,
    Remark,
    Said,
    Standing,
)
from dice_game.dialog.table import Table
from dice_game.games.game import Action, Event, Move


class Hello(Remark):
    intents = ("HelloIntent",)

    def meaning(self, asked: Question | None) -> Command:
        return self if asked else Open()


class Thanks(Remark):
    intents = ("ThanksIntent",)


class WhoAreYou(Remark):
    intents = ("WhoAreYouIntent",)


class NotThat(Remark):
    """Says what not to do, and so leaves open what to do instead."""

    intents = ("NotThatIntent",)


class TooLate(Remark):
    intents = ("TooLateIntent",)


class Where(Command):
    """Takes up a game again, but never throws."""

    intents = ("WhereIntent",)

    def meaning(self, asked: Question | None) -> Command:
        if asked is None:
            return Open()
        return Standing() if asked.for_player or isinstance(asked, Rematch) else asked.carry_on()


class GoAhead(Where):
    """Throws only at the start of a turn, when there is nothing to lose or to choose."""

    intents = ("ReadyIntent",)

    def meaning(self, asked: Question | None) -> Command:
        return asked.carry_on() if isinstance(asked, Ready | Rematch) else super().meaning(asked)


class MyTurn(Command):
    """The same, but it also works as the first words of a session."""

    intents = ("MyTurnIntent",)
    changes_game = is_move = True

    def meaning(self, asked: Question | None) -> Command:
        return Roll() if isinstance(asked, SamePlayers) else self

    def carry_out(self, table: Table, moment: Moment) -> Outcome:
        game = table.live_game
        if game and game.legal_moves() != (Move(Action.ROLL),):
            return Said(Standing())
        return Roll().carry_out(table, moment)


class OneOrAll(Event):
    pass


class Quit(Command):
    """At a table of several, this may be only the speaker."""

    intents = ("QuitPlayingIntent",)

    def carry_out(self, table: Table, moment: Moment) -> Outcome:
        if table.contest and table.live_game and len(table.people) > 1:
            return Said(OneOrAll(), question=WhichPlayer(Remove()))
        return Stop().carry_out(table, moment)
