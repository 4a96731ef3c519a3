"""Replies for when the table cannot be read or saved."""

from dice_game.dialog.commands import Command, Verb
from dice_game.dialog.events import Report
from dice_game.dialog.replies import Ask, Moment, Question, Reply, report
from dice_game.dialog.table import Table


def failed(*, stopping: bool) -> Reply:
    if stopping:
        return report(Table(), Report.GOODBYE)
    return report(Table(), Report.FAILED, Question(Ask.RECOVER))


def unreadable(blank: Table, why: Report, command: Command, moment: Moment) -> Reply:
    """The record stays as it is, unless the players agree to lose it.

    Only a damaged one is offered up: a later release's will open again once that release is back.
    """
    asked = moment.memory.question if moment.memory else None
    forgetting = Question(Ask.CONFIRM, Command(Verb.FORGET, confirmed=True))
    offered = why is Report.DAMAGED and asked == Question(Ask.FRESH_START)
    if command.verb is Verb.FORGET:
        return Reply(blank, (), forgetting)
    if asked == forgetting and command.verb is Verb.YES:
        return report(Table(), Report.FORGOTTEN)
    if offered and command.verb is Verb.YES:
        wiped = report(blank, Report.WIPED).events
        table = Table(moves=1, last=wiped, requests=tuple(filter(None, [moment.request])))
        return Reply(table, wiped, Question(Ask.WHO_PLAYS))
    if command.verb in (Verb.STOP, Verb.PAUSE) or (offered and command.verb is Verb.NO):
        return report(blank, Report.GOODBYE)
    return report(blank, why, Question(Ask.FRESH_START) if why is Report.DAMAGED else None)
