"""Playing a match: the best of three, five or seven games."""

from msgspec.structs import replace

from dice_game.dialog.beginning import is_same_lineup
from dice_game.dialog.commands.returning import ask_who_is_back
from dice_game.dialog.commands.starting import Arranged, Arranging, Start
from dice_game.dialog.parsing import Count
from dice_game.dialog.playing import finished
from dice_game.dialog.protocol import (
    Changed,
    Command,
    Context,
    Outcome,
    Query,
    Said,
    Undone,
)
from dice_game.dialog.refusals import Reason
from dice_game.dialog.rescoring import uncounted
from dice_game.dialog.routes import intent, tap
from dice_game.dialog.table import Table
from dice_game.dialog.table.match import MATCH_LENGTHS, Match
from dice_game.games.game import Event, Refusal


@intent("MatchScoreIntent")
class MatchScore(Query):
    pass


class MatchSet(Arranged, tag="match_set"):
    undone_as = "match"


class MatchOff(Event, tag="match_off"):
    pass


class MatchEnded(MatchOff, tag="match_ended"):
    """The players asked for just that."""

    undone_as = "match"


@intent("MatchIntent")
@tap
class PlayMatch(Arranging):
    """The game on the table is its first, even one just finished. A match can be made longer."""

    number: Count = MATCH_LENGTHS[0]

    def carry_out(self, table: Table, context: Context) -> Outcome:
        if self.number not in MATCH_LENGTHS:
            raise Refusal(Reason.MATCH_LENGTH)
        result, match = table.result, table.records.match
        if table.live_game or not (table.game and result and result.game_id == table.game_id):
            return super().carry_out(table, context)
        ask_who_is_back(self, table, context)
        if match is None or self._carries_on(match):
            table = finished(self.arranged(uncounted(table), context).table)
        return Start(wish=self).carry_out(table, context)

    def arranged(self, table: Table, context: Context) -> Changed:
        assert isinstance(self.number, int)
        if len(table.lineup) < 2:
            raise Refusal(Reason.MATCH_ALONE)
        match = table.records.live_match or Match(self.number)
        if not self._carries_on(match):
            raise Refusal(Reason.MATCH_TOO_SHORT)
        return Changed(table.with_match(replace(match, best_of=self.number)), MatchSet())

    def _carries_on(self, match: Match) -> bool:
        return isinstance(self.number, int) and replace(match, best_of=self.number).winner is None


@intent("EndMatchIntent")
@tap
class EndMatch(Command):
    def carry_out(self, table: Table, context: Context) -> Outcome:
        if not table.records.live_match:
            return Said(MatchScore())
        return Changed(table.with_match(None), MatchEnded())


def with_match_checked(before: Table, changed: Changed) -> Changed:
    """A match is for one line-up. Whatever ends it early says so."""
    match, after = before.records.match, changed.table
    if match is None or any(isinstance(event, Undone | MatchOff) for event in changed.events):
        return changed
    if after.records.match and is_same_lineup(before.seats, after.seats):
        return changed
    after = after.with_match(None) if after.records.match else after
    return Changed(
        after,
        *([MatchOff()] if match.winner is None else []),
        *changed.events,
        set_up=changed.set_up,
    )
