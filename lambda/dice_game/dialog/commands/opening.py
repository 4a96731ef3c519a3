"""Opening the skill, and hearing again what was missed."""

from dice_game.dialog.bests import BestBeaten
from dice_game.dialog.protocol import (
    Changed,
    Command,
    Context,
    Noted,
    Outcome,
    Said,
    Standing,
    Undone,
)
from dice_game.dialog.routes import intent
from dice_game.dialog.table import IDLE_SECONDS, Table
from dice_game.games.game import Event, Events, Played
from dice_game.games.values import AnyOf


class Welcome(Event, tag="welcome"):
    pass


class Retold(Event, tag="retold"):
    """An earlier move, told again in case nobody heard it."""

    events: tuple[AnyOf[Event], ...]


class Open(Command):
    def carry_out(self, table: Table, context: Context) -> Outcome:
        last = last_move(table, context) if table.live_game else ()
        told = Changed(table, Welcome(), *last, Standing())
        for game_type in table.game_types.values():
            told = game_type.news(told.table, context).after(*told.events)
        said = Said(*told.events)
        return said if told.table is table else Noted(told.table, said)


@intent("AMAZON.RepeatIntent")
class Repeat(Command):
    only_asks = True

    def carry_out(self, table: Table, context: Context) -> Outcome:
        if (
            context.asked
            and context.memory
            and (context.memory.events or not context.memory.missed)
        ):
            return Said(*context.memory.events, question=context.asked)
        return Said(*last_move(table, context), Standing(), question=context.asked)


def opening(table: Table) -> Events:
    return *retold(table), Standing()


def retold(table: Table) -> Events:
    played = [event for event in table.history.last if isinstance(event, Played | Undone)]
    moves = tuple(event for event in played if not isinstance(event, BestBeaten))
    return (Retold(moves),) if moves else ()


def last_move(table: Table, context: Context) -> Events:
    """Another day's dice are no longer news."""
    return retold(table) if context.now - table.history.played_at < IDLE_SECONDS else ()
