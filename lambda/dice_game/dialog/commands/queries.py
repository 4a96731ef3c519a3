"""Questions that players ask. None of them changes anything."""

from enum import StrEnum, auto

from dice_game.dialog.protocol import Command, Context, Note, Outcome, Query, Remark, Said
from dice_game.dialog.refusals import Reason
from dice_game.dialog.table import Table, names
from dice_game.dialog.table.players import Name
from dice_game.dialog.table.records import Records
from dice_game.games.frozen import frozen
from dice_game.games.game import Event, Played, Refusal, Refused


class Options(Query):
    pass


class Players(Query):
    pass


class Games(Query):
    pass


class AllRecords(Query):
    def carry_out(self, table: Table, context: Context) -> Outcome:
        stats = _games_stats(table, context, even_if_none=False)
        return Said(*stats) if stats and table.records == Records() else Said(self, *stats)


def _games_stats(table: Table, context: Context, *, even_if_none: bool) -> list[Event]:
    every = table.game_types.values()
    return [e for each in every for e in each.stats(table, context, even_if_none=even_if_none)]


@frozen
class PlayerQuery(Query):
    who: Name = ""
    seat: int | None = None  # once found; None if nobody was named, or the game has no players

    def carry_out(self, table: Table, context: Context) -> Outcome:
        if self.who and table.contest:
            return Said(type(self)(seat=names.find_owner(table, self.who, context.parser).id))
        return Said(type(self)())


class LastThrow(PlayerQuery):
    pass


class Help(Remark):
    pass


class Unknown(Command):
    def carry_out(self, table: Table, context: Context) -> Outcome:
        return Said(Refused(Reason.NOT_UNDERSTOOD), question=context.asked)


@frozen
class Misheard(Command):
    """Takes the place of a command that named a game, a level or the like which does not exist."""

    reason: Reason

    def carry_out(self, table: Table, context: Context) -> Outcome:
        raise Refusal(self.reason)


class Score(PlayerQuery):
    needs_game = True


class GotIn(PlayerQuery):
    needs_game = True


class AllScores(Query):
    needs_game = True


class Needed(PlayerQuery):
    needs_game = True


class Place(StrEnum):
    FIRST = auto()
    SECOND = auto()
    THIRD = auto()
    LAST = auto()

    @property
    def index_in_order(self) -> int:
        return -1 if self is Place.LAST else list(Place).index(self)


@frozen
class Placing(Query):
    needs_game = True
    place: Place | None = None  # None asks for the result


class Leaderboard(Query):
    pass


class OwnRecords(Played):
    pass


@frozen
class Stats(Command):
    """Without a name, it is for whoever is most likely to be speaking."""

    who: Name = ""

    def carry_out(self, table: Table, context: Context) -> Outcome:
        whose = self._whose(table, context)
        if isinstance(whose, AllRecords) and _games_stats(table, context, even_if_none=False):
            return whose.carry_out(table, context)
        return Said(whose, *_games_stats(table, context, even_if_none=True))

    def _whose(self, table: Table, context: Context) -> Event:
        if self.who and table.lineup:
            return OwnRecords(names.find_owner(table, self.who, context.parser).id)
        if len(table.people) == 1:
            return OwnRecords(table.people[0].id)
        game = table.contest and table.live_game
        return OwnRecords(game.current.id) if game else AllRecords()


class Advice(Query, Note):
    def carry_out(self, table: Table, context: Context) -> Outcome:
        table.require_unfinished()
        return Said(self)


class Hint(Advice):
    tap = "hint"


class Chances(Advice):
    pass
