"""What the words of an entry or a correction give of a turn, and asking for the rest."""

from collections.abc import Mapping
from typing import NamedTuple

from msgspec.structs import replace

from dice_game.dialog.commands.answers import Answer, FollowUp, No
from dice_game.dialog.commands.entries import Correction, Entry
from dice_game.dialog.commands.explaining import Combination
from dice_game.dialog.commands.switching import Play
from dice_game.dialog.parsing import Pick, Unheard
from dice_game.dialog.picks import faces_named
from dice_game.dialog.protocol import Command
from dice_game.dialog.refusals import Reason
from dice_game.dialog.table import Table
from dice_game.games.game import FACES, Dice, Refusal
from dice_game.games.scorecard.rules import DICE, UPPER, Box
from dice_game.games.values import AnyOf
from dice_game.play.scorecard.moves import CrossOut, Fill

BOX_OF: dict[Combination | None, Box] = {
    Combination.THREE_OF_A_KIND: Box.THREE_OF_A_KIND,
    Combination.FOUR_OF_A_KIND: Box.FOUR_OF_A_KIND,
    Combination.FIVE_OF_A_KIND: Box.FIVE_OF_A_KIND,
    Combination.FULL_HOUSE: Box.FULL_HOUSE,
    Combination.SHORT_STRAIGHT: Box.SMALL_STRAIGHT,
    Combination.STRAIGHT: Box.LARGE_STRAIGHT,
}


class Given(NamedTuple):
    box: Box | None = None
    points: int | None = None
    dice: Dice = ()


class BoxEntry(Correction):
    """A turn, in a game with a card. Only a correction says which turn it is."""

    box: Box | None = None
    alike: bool = False  # the dice were five alike

    def given(self) -> Given:
        if isinstance(self.number, Unheard):
            raise Refusal(Reason.COUNT_UNHEARD)
        if is_a_throw(self.number):
            return Given(self.box, dice=tuple(map(int, str(self.number))))
        match self.dice:
            case ():
                return Given(self.box, self.number)
            case (Pick(int(face)),) if self.alike:
                return Given(self.box, dice=(face,) * DICE)
            case (Pick(int(face), count),) if face in FACES and (count or 0) < DICE:
                return self._of_one_face(face, count, self.number)
        return Given(self.box, dice=faces_named(self.dice, DICE))

    def _of_one_face(self, face: int, count: int | None, number: int | None) -> Given:
        """Plain "fours" is a box, and "three fours" is 12 in it. Elsewhere they tell too little."""
        points = number if count is None else face * count
        if self.box in (None, UPPER[face - 1]) and number in (None, points):
            return Given(UPPER[face - 1], points)
        return Given(self.box, number)


def is_a_throw(number: object) -> bool:
    """Faces said in a row arrive as one number. No box scores as much, and no face is a 0."""
    return isinstance(number, int) and number > 100 and "0" not in str(number)


class Lacking(FollowUp):
    """Any part of a turn that is said next is added to what was given before."""

    id = "box_entry"

    pending: AnyOf[BoxEntry]

    def interpret(self, command: Command, table: Table) -> Command:
        return with_more(self.pending, command, table) or super().interpret(command, table)

    def buttons(self, table: Table) -> Mapping[str, Command]:
        return {"keep_line": No()}


class HowManyInBox(Lacking):
    box: Box


class WhichBoxFor(Lacking):
    points: int


class WhichFace(Lacking):
    pass


def with_more(pending: BoxEntry, command: Command, table: Table) -> BoxEntry | None:
    """None if the command is about something else."""
    match command:
        case Answer(who=who) | Entry(who=who) | Fill(mover=who) if who:
            return None
        case Correction() if command.describes_a_turn:
            return None
        case CrossOut(box=box) if box:
            return replace(pending, box=box, number=0, dice=())
        case Answer(int(face), ()) | Entry(int(face), ()) if pending.alike:
            return replace(pending, dice=(Pick(face),))
        case Answer(dice=(Pick(int(face), None),)) if face in FACES and not pending.alike:
            return replace(pending, box=UPPER[face - 1])
        case Fill(box=box) | BoxEntry(None, (), box=box) if box:
            return replace(pending, box=box)
        case Entry(number, combination=hand) if hand in BOX_OF:
            return replace(pending, box=BOX_OF[hand], number=number or pending.number)
        case Play(bare=True, called=name) if name in table.game_type.played_for:
            return replace(pending, box=Box.FIVE_OF_A_KIND)
        case BoxEntry(number, dice, box=box) if box:
            return replace(pending, box=box, number=number, dice=dice)
        case Answer(number, (), dice) | Entry(number, dice) if dice or number is not None:
            return replace(pending, number=number, dice=dice)
    return None
