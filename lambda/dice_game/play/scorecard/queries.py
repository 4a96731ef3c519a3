"""Questions about a card."""

from dice_game.dialog.commands.queries import PlayerQuery, Score
from dice_game.dialog.commands.reading import speaker
from dice_game.dialog.protocol import Context, Outcome, Query, Said
from dice_game.dialog.routes import intent
from dice_game.dialog.table import Table, names
from dice_game.games.scorecard.rules import Box
from dice_game.play.scorecard.moves import scorecard

SCORECARD = "scorecard"  # the game's id


class CardQuery(PlayerQuery):
    def carry_out(self, table: Table, context: Context) -> Outcome:
        scorecard(table)
        seat = names.find_owner(table, self.who, context.parser).id if self.who else speaker(table)
        return Said(type(self)(seat=seat))


@intent("BoxesLeftIntent")
class BoxesLeft(CardQuery):
    def carry_out(self, table: Table, context: Context) -> Outcome:
        """In another game, "what's left" asks how it stands."""
        return super().carry_out(table, context) if table.game_id == SCORECARD else Score(self.who)


@intent("CardIntent")
class ReadCard(CardQuery):
    pass


@intent("BonusIntent")
class ForTheBonus(CardQuery):
    pass


@intent("WouldGetIntent")
class WouldGet(Query):
    box: Box | None = None

    def carry_out(self, table: Table, context: Context) -> Outcome:
        scorecard(table)
        return Said(self)
