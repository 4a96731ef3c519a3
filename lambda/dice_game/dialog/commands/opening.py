"""Opening the skill, and hearing again what was missed."""

from dataclasses import dataclass

from dice_game.dialog.families.playing import BestBeaten
from dice_game.dialog.protocol import Command, Moment, Outcome, Said, Standing
from dice_game.dialog.table import IDLE_SECONDS, Table
from dice_game.games.game import Event, Events, Played


class Welcome(Event):
    pass


@dataclass(frozen=True)
class Retold(Event):
    """An earlier move, told again in case nobody heard it."""

    events: tuple[Event, ...]


class Open(Command):
    def carry_out(self, table: Table, moment: Moment) -> Outcome:
        return Said(Welcome(), *(last_move(table, moment) if table.live_game else ()), Standing())


class Repeat(Command):
    intents = ("AMAZON.RepeatIntent",)

    def carry_out(self, table: Table, moment: Moment) -> Outcome:
        if moment.asked and moment.memory and (moment.memory.events or not moment.memory.missed):
            return Said(*moment.memory.events, question=moment.asked)
        return Said(*last_move(table, moment), Standing(), question=moment.asked)


def opening(table: Table) -> Events:
    return *retold(table), Standing()


def retold(table: Table) -> Events:
    played = [e for e in table.last if isinstance(e, Played) and not isinstance(e, BestBeaten)]
    return (Retold(tuple(played)),) if played else ()


def last_move(table: Table, moment: Moment) -> Events:
    """Another day's dice are no longer news."""
    return retold(table) if moment.now - table.played_at < IDLE_SECONDS else ()
