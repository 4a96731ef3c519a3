"""Questions that players ask. None of them changes anything."""

from dice_game.dialog import names
from dice_game.dialog.commands import Command, Verb
from dice_game.dialog.events import Explained, Problem, Report, ScoreAsked
from dice_game.dialog.families import FAMILIES
from dice_game.dialog.replies import Moment, Reply, game_of, report
from dice_game.dialog.table import Table
from dice_game.games.game import Forbidden, Refusal


def tell(table: Table, command: Command, moment: Moment) -> Reply:
    """For the verbs that have a report of the same name."""
    return report(table, Report(command.verb))


def score(table: Table, command: Command, moment: Moment) -> Reply:
    game_of(table)
    if command.who and table.kind.has_players:
        return Reply(table, (ScoreAsked(names.find(table, command.who).id),))
    return tell(table, command, moment)


def rules(table: Table, command: Command, moment: Moment) -> Reply:
    if command.unheard:
        raise Refusal(Problem.UNKNOWN_TOPIC)
    return Reply(table, (Explained(command.game or table.kind, command.subject),))


def coach(table: Table, command: Command, moment: Moment) -> Reply:
    game, family = game_of(table), FAMILIES[table.kind]
    if game.winners:
        raise Refusal(Forbidden.GAME_OVER)
    return Reply(table, (family.hint(game) if command.verb is Verb.HINT else family.odds(game),))
