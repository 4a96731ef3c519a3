"""Words that mean something of their own in Scorecard."""

from dice_game.dialog.commands.answers import Answer
from dice_game.dialog.commands.entries import Correction, Entry
from dice_game.dialog.commands.explaining import Combination, WhatIfPass, Worth
from dice_game.dialog.commands.switching import Play
from dice_game.dialog.parsing import Pick
from dice_game.dialog.protocol import Command
from dice_game.dialog.table import Table
from dice_game.games.scorecard.engine import Scorecard
from dice_game.games.scorecard.rules import Box
from dice_game.play.scorecard.moves import Fill, Refill, box_named
from dice_game.play.scorecard.queries import WouldGet
from dice_game.play.scorecard.real_dice import CorrectDice, CorrectPoints, ReportDice

_BOXES: dict[Combination | None, Box] = {
    Combination.THREE_OF_A_KIND: Box.THREE_OF_A_KIND,
    Combination.FOUR_OF_A_KIND: Box.FOUR_OF_A_KIND,
    Combination.FIVE_OF_A_KIND: Box.FIVE_OF_A_KIND,
    Combination.FULL_HOUSE: Box.FULL_HOUSE,
    Combination.SHORT_STRAIGHT: Box.SMALL_STRAIGHT,
    Combination.STRAIGHT: Box.LARGE_STRAIGHT,
}


def meaning(command: Command, table: Table) -> Command:
    game = table.game
    if not isinstance(game, Scorecard):
        return Answer() if isinstance(command, Entry) else command
    match command:
        case ReportDice():
            return command
        case Correction(combination=hand) if hand:
            return Refill(box=_BOXES.get(hand))
        case Correction(dice=(Pick(count=None),) as dice) if box := box_named(dice, game):
            return Refill(box=box)
        case Correction(number, dice) if dice or _is_a_throw(number):
            return CorrectDice(number, dice, command.who)
        case Correction(number, who=who, turn=turn, round=round):
            return CorrectPoints(number, who=who, turn=turn, round=round)
        case Entry(combination=hand) if hand:
            return Fill(box=_box_of(hand, game), mover=command.who)
        case Entry(number, ()) if game.dice and not _is_a_throw(number):
            return Fill(spoken_points=number, mover=command.who)
        case Entry(number, dice, who):
            return ReportDice(number, dice, who)
        case Answer(number, (), dice, "") if table.keeps_score and (dice or _is_a_throw(number)):
            return ReportDice(number, dice)
        case Play(bare=True, called=name) if game.dice and name in table.game_type.played_for:
            return Fill(box=Box.FIVE_OF_A_KIND)  # which people call by those games' names
        case Worth(dice, hand) if box := _BOXES.get(hand) or box_named(dice, game):
            return WouldGet(box=box)
        case WhatIfPass() if game.dice:
            return Fill()
    return command


def _is_a_throw(number: object) -> bool:
    """Faces said in a row arrive as one number, and no box scores as much."""
    return isinstance(number, int) and number > 100


def _box_of(hand: Combination, game: Scorecard) -> Box | None:
    """A plain "straight" is the large one, unless only the small one would do."""
    if hand is not Combination.STRAIGHT or game.choices.get(Box.LARGE_STRAIGHT):
        return _BOXES.get(hand)
    if not game.choices.get(Box.SMALL_STRAIGHT):
        return Box.LARGE_STRAIGHT
    return None if Box.LARGE_STRAIGHT in game.choices else Box.SMALL_STRAIGHT
