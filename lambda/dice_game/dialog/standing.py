"""Where things stand: what the table itself asks, and what to tell someone coming back."""

from dice_game.dialog.events import RecordBroken, Report, Retold
from dice_game.dialog.families import FAMILIES
from dice_game.dialog.replies import Ask, Moment, Question, Reply, report
from dice_game.dialog.table import Table
from dice_game.games.game import Events, Played

IDLE_SECONDS = 12 * 60 * 60


def question_for(table: Table, moment: Moment) -> Question:
    if table.game is None:
        return Question(Ask.SAME_PLAYERS if table.lineup else Ask.WHO_PLAYS)
    if table.game.winners:
        return Question(Ask.REMATCH)
    return Question(
        Ask.CARRY_ON if is_idle(table, moment) else FAMILIES[table.kind].question(table.game)
    )


def is_idle(table: Table, moment: Moment) -> bool:
    return table.has_progress(table.kind) and moment.now - table.played_at >= IDLE_SECONDS


def opening(table: Table) -> Reply:
    return report(table, Report.STANDING).after(*retold(table))


def retold(table: Table) -> Events:
    played = [e for e in table.last if isinstance(e, Played) and not isinstance(e, RecordBroken)]
    return (Retold(tuple(played)),) if played else ()
