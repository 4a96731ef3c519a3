"""Playing a match: the best of three, five or seven games."""

from msgspec.structs import replace

from dice_game.dialog.beginning import begin_again, is_same_lineup
from dice_game.dialog.commands.answers import Agreed, Confirm
from dice_game.dialog.commands.returning import ask_who_is_back
from dice_game.dialog.commands.starting import Arranging
from dice_game.dialog.parsing import Count
from dice_game.dialog.playing import finished
from dice_game.dialog.protocol import Changed, Command, Context, NeedsAnswer, Outcome, Query, Said
from dice_game.dialog.refusals import Reason
from dice_game.dialog.rescoring import uncounted
from dice_game.dialog.table import Table
from dice_game.dialog.table.match import MATCH_LENGTHS, Match
from dice_game.games.game import Event, Refusal


class MatchScore(Query):
    pass


class MatchSet(Event, tag="match_set"):
    pass


class MatchOff(Event, tag="match_off"):
    pass


class ConfirmEndMatch(Confirm):
    pass


class PlayMatch(Arranging):
    """The game on the table is its first, even one just finished. A match can be made longer."""

    number: Count = MATCH_LENGTHS[0]

    def carry_out(self, table: Table, context: Context) -> Outcome:
        if self.number not in MATCH_LENGTHS:
            raise Refusal(Reason.MATCH_LENGTH)
        result, match = table.recent.result, table.records.match
        if table.live_game or not (table.game and result and result.game_id == table.game_id):
            return super().carry_out(table, context)
        ask_who_is_back(self, table, context)
        if match is None or self._carries_on(match):
            table = finished(self.arranged(uncounted(table), context).table, early=result.early)
        return self.for_new_game(begin_again(table, table.game_id), context)

    def arranged(self, table: Table, context: Context) -> Changed:
        assert isinstance(self.number, int)
        if len(table.lineup) < 2:
            raise Refusal(Reason.MATCH_ALONE)
        match = table.records.live_match or Match(self.number)
        if not self._carries_on(match):
            raise Refusal(Reason.MATCH_TOO_SHORT)
        return Changed(with_match(table, replace(match, best_of=self.number)), MatchSet())

    def _carries_on(self, match: Match) -> bool:
        return isinstance(self.number, int) and replace(match, best_of=self.number).winner is None


class EndMatch(Command):
    def carry_out(self, table: Table, context: Context) -> Outcome:
        return Changed(with_match(table, None)) if table.records.live_match else Said(MatchScore())


def with_match(table: Table, match: Match | None) -> Table:
    """An undo or a correction does not bring the old arrangement back."""
    undo, result = table.recent.undo, table.recent.result
    if undo and undo.records and (match is None or table.require_game().started):
        undo = replace(undo, records=replace(undo.records, match=match))
    if result and match is None:
        result = replace(result, records=replace(result.records, match=None))
    table = table.with_recent(undo=undo, result=result)
    return replace(table, records=replace(table.records, match=match))


def with_match_checked(before: Table, changed: Changed, command: Command) -> Changed:
    """A match is for one line-up. Whatever would end it early says so, and may ask first."""
    match, after = before.records.match, changed.table
    if match is None or (after.records.match and is_same_lineup(before.seats, after.seats)):
        return changed
    if after.records.match:
        after = with_match(after, None)
    if match.winner is not None:
        return Changed(after, *changed.events)
    if match.won and not isinstance(command, Agreed):
        raise NeedsAnswer(ConfirmEndMatch(command))
    return Changed(after, MatchOff(), *changed.events)
