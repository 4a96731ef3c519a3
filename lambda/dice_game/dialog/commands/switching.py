"""Switching between games, and dropping one."""

from dataclasses import dataclass, replace

from dice_game.dialog.commands.answers import Confirm
from dice_game.dialog.commands.starting import Start, Starting, confirm_replacing
from dice_game.dialog.families.playing import begin
from dice_game.dialog.hearing import Count
from dice_game.dialog.protocol import Changed, Command, Farewell, Moment, Outcome, Said
from dice_game.dialog.refusals import Problem, Unclear
from dice_game.dialog.table import Kind, Table
from dice_game.dialog.table.players import ANYONE
from dice_game.games.game import Event, Refusal

_PRACTICE: dict[Count, Kind] = {2: Kind.PRACTICE_TWO, 3: Kind.PRACTICE_THREE}


class Switched(Event):
    pass


class Play(Starting):
    """Switch to a game: resume it if it is saved, and otherwise begin it."""

    intents = ("PlayIntent",)

    def carry_out(self, table: Table, moment: Moment) -> Outcome:
        kind = self.game
        if kind is None:
            raise Refusal(Unclear.UNKNOWN_GAME)
        if self.names or self.number is not None:
            return self.start(table, moment)
        saved = table.games.get(kind)
        if saved and not saved.winners:
            thrown = table.thrown if kind is table.kind else None
            return Changed(replace(table, kind=kind, thrown=thrown), Switched())
        return self.start(table, moment) if kind.has_players else begin(table, kind, (ANYONE.id,))


@dataclass(frozen=True)
class Practice(Command):
    intents = ("PracticeIntent",)
    number: Count = 2

    def carry_out(self, table: Table, moment: Moment) -> Outcome:
        if self.number not in _PRACTICE:
            raise Refusal(Problem.PRACTICE_DICE)
        return Play(_PRACTICE[self.number]).carry_out(table, moment)


class Discarded(Event):
    pass


@dataclass(frozen=True)
class NewGame(Command):
    intents = ("NewGameIntent", "AMAZON.StartOverIntent")
    game: Kind | None = None

    def carry_out(self, table: Table, moment: Moment) -> Outcome:
        if self.game:
            return Start(self.game).start(table, moment)
        if table.game is None:
            return Said()
        if not table.contest:
            return begin(table, table.kind, (ANYONE.id,))
        confirm_replacing(self, table.kind, table, moment)
        return Changed(table.without_game(), Discarded())


class Ended(Farewell):
    pass


class ConfirmEnd(Confirm):
    pass


class EndGame(Command):
    intents = ("EndGameIntent",)

    def carry_out(self, table: Table, moment: Moment) -> Outcome:
        table.require_game()
        if table.has_progress(table.kind):
            ConfirmEnd(self).require(moment)
        return Changed(replace(table.without_game(), kind=table.next_kind), Ended())
