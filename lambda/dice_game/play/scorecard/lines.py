"""Which box each line of the score sheet filled."""

from dice_game.dialog.table import Table
from dice_game.dialog.table.sheet import Kind, Line
from dice_game.games.scorecard.engine import Scorecard
from dice_game.games.scorecard.rules import Mark


def marks_by_line(table: Table) -> dict[Line, Mark]:
    """In the order of play. They are paired from the end, as early lines may be brought forward."""
    game = table.game
    assert isinstance(game, Scorecard)
    unpaired = {card.seat: [*card.marks] for card in game.cards}
    turns = (line for line in table.sheet.latest_first() if line.kind is Kind.BANK)
    return dict([(line, unpaired[line.seat].pop()) for line in turns][::-1])
