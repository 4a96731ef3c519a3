"""The names by which programs written for 1.2.0 and before read a table. The skill uses none."""

from operator import attrgetter

from dice_game.dialog.table import Table
from dice_game.play.ten_thousand.daily.results import results
from dice_game.play.ten_thousand.settings import settings

__all__: list[str] = []


class TableWithOldNames(Table):
    kind = property(attrgetter("game_id"))
    honours = property(attrgetter("records"))
    pace = property(attrgetter("preferences"))
    expert = property(attrgetter("preferences.expert"))
    real_dice = property(attrgetter("preferences.real_dice"))
    reviewed = property(attrgetter("preferences.reviewed"))
    moves = property(attrgetter("history.moves"))
    played_at = property(attrgetter("history.played_at"))
    last = property(attrgetter("history.last"))
    requests = property(attrgetter("history.requests"))
    erased = property(attrgetter("history.erased"))
    undo = property(attrgetter("recent.undo"))
    thrown = property(attrgetter("recent.thrown"))
    robots_threw = property(attrgetter("recent.robots_threw"))
    house_rules = property(lambda table: settings(table).rules)
    own_rules = property(lambda table: settings(table).put_aside)
    daily = property(results)
