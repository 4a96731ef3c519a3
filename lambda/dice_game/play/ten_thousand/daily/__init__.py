"""The daily challenge is played as Ten Thousand is, but unaided, and against par."""

from collections.abc import Mapping
from dataclasses import replace
from typing import ClassVar

from dice_game.dialog.commands.leaving import Stop
from dice_game.dialog.commands.moves import Moving, Undo
from dice_game.dialog.commands.queries import Hint
from dice_game.dialog.commands.starting import Starting
from dice_game.dialog.commands.switching import EndGame, FinishNow, NewGame
from dice_game.dialog.protocol import Changed, Command, Context, Outcome, Question
from dice_game.dialog.table import Table
from dice_game.games.game import Events, Refusal, Seat
from dice_game.games.ten_thousand import daily as engine
from dice_game.games.ten_thousand.daily import RULES, Challenge
from dice_game.games.ten_thousand.engine import TenThousand
from dice_game.games.ten_thousand.events import Illegal
from dice_game.play.ten_thousand.daily import commands, results
from dice_game.play.ten_thousand.daily.screen import DailyScreen
from dice_game.play.ten_thousand.daily.speech import DailySpeech
from dice_game.play.ten_thousand.moves import TenThousandTurns
from dice_game.strategy import Level


class DailyType(TenThousandTurns):
    id = results.DAILY
    speech = DailySpeech()
    screen = DailyScreen()

    has_players = False  # it is the device that has the try
    starter = commands.PlayDaily()

    intents: ClassVar[Mapping[str, Command]] = {"DailyIntent": starter}
    taps = (commands.PlayDaily,)
    modules = (engine, commands, results)

    def new_game(self, seats: tuple[Seat, ...], table: Table) -> Challenge:
        return Challenge(seats=seats, rules=RULES)

    def play(self, command: Moving, game: TenThousand, table: Table, context: Context) -> Outcome:
        return super().play(command, game, commands.dated(table, context), context)

    def interpret(self, command: Command, table: Table) -> Command:
        """There is one try a day, so it can be neither helped, nor taken back, nor thrown away."""
        match command:
            case Undo():
                raise Refusal(Illegal.ON_YOUR_OWN)
            case Hint() if table.live_game:
                raise Refusal(Illegal.ON_YOUR_OWN)
            case NewGame(game=None):
                return Starting()
            case EndGame():
                return Stop()
            case FinishNow() if table.live_game:
                return Stop()
        return super().interpret(command, table)

    def at_end(self, game: TenThousand, table: Table) -> Table:
        assert isinstance(game, Challenge)
        after = results.results(table).after_try(game.day, game.top_total, par(game.day))
        return table.with_saved(self.id, data=after)

    def question_at_end(self, table: Table) -> Question:
        saved = filter(table.has_progress, table.game_types)
        return commands.AfterChallenge(next(saved, table.main_game_id))

    def news(self, table: Table, context: Context) -> Changed:
        if not commands.is_due(table, context):
            return Changed(table, *commands.earlier_try(table, context))
        offered = replace(results.results(table), offered=results.today(context))
        return Changed(table.with_saved(self.id, data=offered), commands.ChallengeWaits())

    def stats(self, table: Table, context: Context, *, even_if_none: bool) -> Events:
        last = results.results(table)
        streak = commands.Streak(last.streak_on(results.today(context)))
        return (streak,) if last.day or even_if_none else ()


def par(day: int) -> int:
    """What best play for points banks on the day's dice, without knowing them."""
    from dice_game.strategy.ten_thousand import choose

    game = Challenge(seats=(Seat(0),), rules=RULES, day=day)
    while not game.winners:
        game, _ = game.apply(choose(game, Level.HARD), lambda count: ())
    return game.top_total
