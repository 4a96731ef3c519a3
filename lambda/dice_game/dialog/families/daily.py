"""The daily challenge is played as Ten Thousand is, but unaided, and against par."""

from dataclasses import replace

from dice_game.dialog.families.ten_thousand import TenThousandFamily
from dice_game.dialog.refusals import Problem
from dice_game.dialog.table import Kind, Table
from dice_game.dialog.table.lessons import Lesson
from dice_game.games.game import Event, Refusal, Seat
from dice_game.games.ten_thousand.daily import RULES, Challenge
from dice_game.games.ten_thousand.engine import TenThousand
from dice_game.strategy import Level


class DailyFamily(TenThousandFamily):
    def new_game(self, kind: Kind, seats: tuple[Seat, ...], table: Table) -> Challenge:
        return Challenge(seats=seats, rules=RULES)

    def hint(self, game: TenThousand) -> Event:
        raise Refusal(Problem.ON_YOUR_OWN)

    def lessons_in(self, event: Event, game: TenThousand) -> Lesson:
        return super().lessons_in(event, game) & ~Lesson.GOAL

    def at_end(self, table: Table, game: TenThousand) -> Table:
        assert isinstance(game, Challenge)
        return replace(table, daily=table.daily.after_try(game.day, game.top_total, par(game.day)))


def par(day: int) -> int:
    """What best play for points banks on the day's dice, without knowing them."""
    game = Challenge(seats=(Seat(0),), rules=RULES, day=day)
    while not game.winners:
        game, _ = game.apply(FAMILY.robot_move(game, Level.HARD), lambda count: ())
    return game.top_total


FAMILY = DailyFamily()
