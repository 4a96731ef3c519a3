"""Opening the skill, and hearing again what was missed."""

from dataclasses import replace

from dice_game.dialog.families.playing import BestBeaten
from dice_game.dialog.protocol import Command, Moment, Noted, Outcome, Said, Standing
from dice_game.dialog.table import IDLE_SECONDS, Kind, Table
from dice_game.games.frozen import frozen
from dice_game.games.game import Event, Events, Played
from dice_game.games.ten_thousand.daily import Challenge


class Welcome(Event):
    pass


@frozen
class Retold(Event):
    """An earlier move, told again in case nobody heard it."""

    events: tuple[Event, ...]


class ChallengeWaits(Event):
    pass


class EarlierTry(Event):
    pass


def earlier_try(table: Table, moment: Moment) -> Events:
    game = table.live_game
    return (EarlierTry(),) if isinstance(game, Challenge) and game.day < moment.today else ()


class Open(Command):
    def carry_out(self, table: Table, moment: Moment) -> Outcome:
        last = last_move(table, moment) if table.live_game else ()
        events = Welcome(), *last, Standing(), *earlier_try(table, moment)
        if not _challenge_is_due(table, moment):
            return Said(*events)
        daily = table.daily._replace(offered=moment.today)
        return Noted(replace(table, daily=daily), Said(*events, ChallengeWaits()))


def _challenge_is_due(table: Table, moment: Moment) -> bool:
    """For a lone player who has come back, but not to a game that they have only just left."""
    alone = len(table.people) == 1 or (not table.people and Kind.DAILY in table.games)
    just_left = (
        table.live_game and table.live_game.started and moment.now - table.played_at < IDLE_SECONDS
    )
    saved = table.games.get(Kind.DAILY)
    at_it = saved and not saved.winners and (saved.started or table.kind is Kind.DAILY)
    return (
        alone
        and not (just_left or at_it)
        and max(table.daily.day, table.daily.offered) < moment.today
    )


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
