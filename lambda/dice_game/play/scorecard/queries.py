"""Questions about a card."""

from typing import Literal

from msgspec.structs import replace

from dice_game.dialog.commands.explaining import WhatIfPass
from dice_game.dialog.commands.queries import PlayerQuery, Score
from dice_game.dialog.commands.reading import speaker
from dice_game.dialog.protocol import Context, Outcome, Query, Said
from dice_game.dialog.routes import intent, tap
from dice_game.dialog.table import Table, names
from dice_game.games.scorecard.engine import Scorecard
from dice_game.games.scorecard.rules import Box
from dice_game.play.scorecard.moves import scorecard

SCORECARD = "scorecard"  # the game's id


class CardQuery(PlayerQuery):
    def carry_out(self, table: Table, context: Context) -> Outcome:
        scorecard(table)
        seat = names.find_owner(table, self.who, context.parser).id if self.who else speaker(table)
        return Said(replace(self, who="", seat=seat))


@intent("BoxesLeftIntent")
class BoxesLeft(CardQuery):
    def carry_out(self, table: Table, context: Context) -> Outcome:
        """In another game, "what's left" asks how it stands."""
        return super().carry_out(table, context) if table.game_id == SCORECARD else Score(self.who)


@intent("CardIntent")
class ReadCard(CardQuery):
    pass


@tap
class ShowCards(Query):
    def carry_out(self, table: Table, context: Context) -> Outcome:
        scorecard(table)
        return Said(self)


@intent("BonusIntent")
class ForTheBonus(CardQuery):
    pass


@intent("UpperTotalIntent")
class UpperTotal(CardQuery):
    pass


@intent("InBoxIntent")
@intent("BoxUsedIntent", yes_if="filled")
@intent("BoxOpenIntent", yes_if="open")
class InBox(CardQuery):
    box: Box | None = None
    yes_if: Literal["filled", "open"] | None = None  # where it is put as a yes or no question

    def carry_out(self, table: Table, context: Context) -> Outcome:
        return super().carry_out(table, context) if self.box else ReadCard(self.who)


@intent("ThrowsLeftIntent")
class ThrowsLeft(Query):
    def carry_out(self, table: Table, context: Context) -> Outcome:
        return Said(self) if table.game_id == SCORECARD and table.live_game else Score()


@intent("BestBoxesIntent")
class BestBoxes(Query):
    def carry_out(self, table: Table, context: Context) -> Outcome:
        if not isinstance(game := table.require_unfinished(), Scorecard):
            return WhatIfPass()
        if not game.dice:
            return BoxesLeft()
        return Said(self) if game.throws_left else Said()  # or else the question gives them


@intent("WouldGetIntent")
class WouldGet(Query):
    box: Box | None = None

    def carry_out(self, table: Table, context: Context) -> Outcome:
        scorecard(table)
        return Said(self)
