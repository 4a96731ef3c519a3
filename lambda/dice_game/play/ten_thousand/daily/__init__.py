"""The daily challenge is played as Ten Thousand is, but unaided, and against par."""

from collections.abc import Iterable, Mapping
from typing import ClassVar, cast

from msgspec.structs import replace

from dice_game.dialog.commands.leaving import Stop
from dice_game.dialog.commands.moves import Moving
from dice_game.dialog.commands.queries import Hint
from dice_game.dialog.commands.starting import Start
from dice_game.dialog.commands.switching import EndGame, FinishNow, NewGame
from dice_game.dialog.commands.undoing import Undo
from dice_game.dialog.protocol import Changed, Command, Context, Outcome, Question
from dice_game.dialog.setup import Setup
from dice_game.dialog.table import Table
from dice_game.games.game import Events, Refusal, Seat
from dice_game.games.ten_thousand.daily import RULES, Challenge
from dice_game.games.ten_thousand.engine import TenThousand
from dice_game.games.ten_thousand.events import Illegal
from dice_game.play.ten_thousand.daily import commands, queries, results
from dice_game.play.ten_thousand.moves import TenThousandTurns


class DailyType(TenThousandTurns):
    id = results.DAILY

    has_players = False  # it is the device that has the try
    can_be_undone = False
    starter = commands.PlayDaily()
    slot_ids: ClassVar[Mapping[str, Iterable[str]]] = {
        "record": queries.RECORDS,
        "day": queries.DAYS,
    }

    def new_game(self, seats: tuple[Seat, ...], table: Table) -> Challenge:
        return Challenge(seats=seats, rules=RULES)

    def play(self, command: Moving, game: TenThousand, table: Table, context: Context) -> Outcome:
        if game.started:
            return super().play(command, game, table, context)
        table = commands.with_first_throw_noted(commands.dated(table, context), context)
        todays = cast(Challenge, table.game)
        outcome = super().play(command, todays, table, context)
        if todays.rules != game.rules and isinstance(outcome, Changed):
            return outcome.after(commands.TodaysTwist())
        return outcome

    def interpret(self, command: Command, table: Table) -> Command:
        """There is one try a day, so it can be neither helped, nor taken back, nor thrown away."""
        match command:
            case Undo() if not table.undoable:
                raise Refusal(Illegal.ON_YOUR_OWN)
            case Hint() if table.live_game:
                raise Refusal(Illegal.ON_YOUR_OWN)
            case NewGame():
                return Start(Setup(table.next_game_id))
            case EndGame():
                return Stop()
            case FinishNow() if table.live_game:
                return Stop()
        return super().interpret(command, table)

    def at_end(self, game: TenThousand, table: Table) -> Table:
        from dice_game.strategy.ten_thousand import par

        assert isinstance(game, Challenge)
        par_turns = par.turns(game.day, game.rules)
        after = results.results(table).after_try(game.day, game.top_total, par_turns)
        return table.with_saved(self.id, data=after)

    def question_at_end(self, table: Table) -> Question:
        saved = filter(table.has_progress, table.game_types)
        return commands.AnythingElse(next(saved, table.main_game_id))

    def news(self, table: Table, context: Context) -> Changed:
        table = commands.dated(table, context)
        if not commands.is_due(table, context):
            return Changed(table, *commands.earlier_try(table, context))
        offered = replace(results.results(table), offered=results.today(table, context))
        return Changed(table.with_saved(self.id, data=offered), commands.ChallengeWaits())

    def stats(self, table: Table, context: Context, *, even_if_none: bool) -> Events:
        if results.results(table).day:
            return tuple(queries.RECORDS.values())
        return (queries.Streak(),) if even_if_none else ()

    def best_scores(self, table: Table) -> Events:
        known = results.results(table).day or table.game_id == self.id
        return (queries.BestTry(),) if known else ()
