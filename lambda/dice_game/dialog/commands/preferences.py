"""How the device talks."""

from dataclasses import dataclass, replace

from dice_game.dialog.protocol import Changed, Command, Moment, Outcome
from dice_game.dialog.table import Table
from dice_game.games.game import Event


class ExpertSet(Event):
    pass


@dataclass(frozen=True)
class Expert(Command):
    intents = ("ExpertIntent",)
    is_setting = True
    switch: bool | None = None  # None toggles

    def carry_out(self, table: Table, moment: Moment) -> Outcome:
        expert = not table.expert if self.switch is None else self.switch
        return Changed(replace(table, expert=expert), ExpertSet())


@dataclass(frozen=True)
class TalkLess(Expert):
    intents = ("TalkLessIntent",)
    switch: bool | None = True


@dataclass(frozen=True)
class TalkMore(Expert):
    intents = ("TalkMoreIntent",)
    switch: bool | None = False
