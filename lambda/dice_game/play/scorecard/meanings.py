"""Words that mean something of their own in Scorecard."""

from dice_game.dialog.commands.answers import Answer
from dice_game.dialog.commands.entries import Correction, Entry
from dice_game.dialog.commands.explaining import Combination, WhatIfPass, Worth
from dice_game.dialog.commands.switching import Play
from dice_game.dialog.parsing import Count
from dice_game.dialog.protocol import Command
from dice_game.dialog.table import Table
from dice_game.games.game import MAX_PLAYERS
from dice_game.games.scorecard.engine import Scorecard
from dice_game.games.scorecard.rules import FIXED, Box
from dice_game.play.scorecard.corrections import Amend
from dice_game.play.scorecard.given import BOX_OF, BoxEntry
from dice_game.play.scorecard.moves import CrossOut, Fill, box_named
from dice_game.play.scorecard.queries import BestBoxes, WouldGet
from dice_game.play.scorecard.real_dice import Enter


def meaning(command: Command, table: Table) -> Command:
    game = table.game
    if not isinstance(game, Scorecard):
        return Answer() if isinstance(command, Entry) else command
    own_turn = table.keeps_score and not game.dice  # so a box is the whole of an entry
    match command:
        case Enter() | Amend():
            return command
        case BoxEntry(number, who=who, box=box):
            return Amend(number, who=who, old_box=box)
        case Correction(number, dice, who, hand, _, turn, round, was):
            box = BOX_OF.get(hand)
            return Amend(number, dice, who, turn=turn, round=round, was=was, box=box)
        case Entry(number, dice, who, hand):
            return Enter(number, dice, who, box=_box_of(hand, number, game))
        case Answer(number) if number in range(1, MAX_PLAYERS + 1) and not game.started:
            return command  # how many are playing
        case Answer(number, (), dice, "") if table.keeps_score and (dice or number is not None):
            return Enter(number, dice)
        case CrossOut(box=box, mover=who) if own_turn:
            return Enter(0, who=who, box=box)
        case Fill(box=box, mover=who) if own_turn:
            return Enter(who=who, box=box)
        case Play(bare=True, called=name) if name in table.game_type.played_for:
            if game.dice:  # people call that box by those games' names
                return Fill(box=Box.FIVE_OF_A_KIND)
            return Enter(alike=True) if own_turn and not game.winners else command
        case Worth(dice, hand) if box := BOX_OF.get(hand) or box_named(dice, game):
            return WouldGet(box=box)
        case WhatIfPass() if game.dice:
            return BestBoxes()
    return command


def _box_of(hand: Combination | None, points: Count, game: Scorecard) -> Box | None:
    """A plain "straight" is the large one, unless only the small one would do."""
    large, small = Box.LARGE_STRAIGHT, Box.SMALL_STRAIGHT
    if hand is not Combination.STRAIGHT or game.choices.get(large) or points == FIXED[large]:
        return BOX_OF.get(hand)
    if points == FIXED[small] or (not game.dice and large not in game.card.open):
        return small
    if not game.choices.get(small):
        return large
    return None if large in game.choices else small
