"""A turn of Scorecard: its questions, keeping dice, and filling a box."""

from collections.abc import Mapping
from enum import StrEnum, auto

from msgspec.structs import replace

from dice_game.dialog.commands import moves
from dice_game.dialog.commands.answers import Answer, Confirm, No, Resume, Yes
from dice_game.dialog.commands.queries import Chances, Hint
from dice_game.dialog.parsing import Count, Pick, Picks
from dice_game.dialog.picks import picks_at, places_of, places_with
from dice_game.dialog.playing import make_move
from dice_game.dialog.protocol import (
    Command,
    Context,
    NeedsAnswer,
    Noted,
    Outcome,
    Question,
    Said,
    Undone,
)
from dice_game.dialog.refusals import Reason
from dice_game.dialog.routes import intent, tap
from dice_game.dialog.table import Table
from dice_game.games.game import FACES, Action, Event, Events, Forbidden, Move, Refusal
from dice_game.games.scorecard.engine import EVERY_PLACE, Scorecard
from dice_game.games.scorecard.events import Filled, Illegal
from dice_game.games.scorecard.rules import DICE, UPPER, Box, longest_run
from dice_game.play.scorecard import offers

_OF_A_KIND = {3: Box.THREE_OF_A_KIND, 4: Box.FOUR_OF_A_KIND, 5: Box.FIVE_OF_A_KIND}


class Lesson(StrEnum):
    """Each box has one besides."""

    GOAL = "card_goal"
    KEEPING = "card_keeping"
    REPORTING = "card_reporting"
    JOKER = auto()


def lesson_on(box: Box) -> str:
    return f"box_{box}"


def scorecard(table: Table) -> Scorecard:
    game = table.require_game()
    if not isinstance(game, Scorecard):
        raise Refusal(Illegal.NO_CARD)
    return game


def box_named(dice: Picks, game: Scorecard) -> Box | None:
    """By words that also name dice: "fours", "the three of a kind", "the straight"."""
    match dice:
        case (Pick(int(face)),) if face in FACES:
            return UPPER[face - 1]
        case (Pick(as_hand=True),):
            return offers.made_hand(game)
        case (Pick(None, int(count)),):
            return _OF_A_KIND.get(count)
    return None


class KeepOrBox(Question):
    """Where the hand has an obvious box, or obvious dice to keep, it asks about that."""

    id = "keep_or_box"
    for_player = True

    def interpret(self, command: Command, table: Table) -> Command:
        game = scorecard(table)
        box, kept = offers.obvious_box(game), offers.obvious_keep(game)
        match command:
            case Yes() | moves.TakeIt() if box:
                return Fill(box=box)
            case Yes() if kept:
                return moves.Keep(picks_at(places_with(game.dice, kept)))
            case No() if box or kept:
                return Fill() if kept and offers.made_hand(game) else moves.Keep()
            case Answer(dice=tuple(dice)) if dice:
                if any(pick.count == 1 for pick in dice):
                    raise Refusal(Illegal.KEEP_OR_REROLL)  # "the two" could be either
                return moves.Keep(dice)
            case Resume():
                return moves.Keep()
        return command

    def after(self, events: Events, table: Table, context: Context) -> Question:
        """Whoever takes a box back wants another, and a bare "fours" must not then throw."""
        undone = any(isinstance(e, Undone) and e.what == Filled.undone_as for e in events)
        if Hint() in events:  # which may differ from what is obvious
            return FollowTheHint()
        return WhichBox() if undone else self

    def buttons(self, table: Table) -> Mapping[str, Command]:
        return {"roll": RollTheRest()} if len(scorecard(table).held) < DICE else {}


class FollowTheHint(KeepOrBox):
    def interpret(self, command: Command, table: Table) -> Command:
        if isinstance(command, Yes | No):
            return command if isinstance(command, Yes) else moves.Keep()  # a yes follows the hint
        return super().interpret(command, table)


class WhichBox(Question):
    id = "which_box"
    for_player = True

    def interpret(self, command: Command, table: Table) -> Command:
        offered = offers.best_boxes(scorecard(table))
        match command:
            case Yes() if len(offered) == 1:
                return Fill(box=next(iter(offered)))
            case Answer(dice=dice) if box := box_named(dice, scorecard(table)):
                return Fill(box=box)
            case Answer(int(points)) if points in offered.values() and points not in FACES:
                return Fill(spoken_points=points)
            case moves.TakeIt(spoken_points=points) if points is not None:
                return Fill(spoken_points=points)
        return command


class ConfirmAllFive(Confirm):
    pass


class ConfirmGiveUpHand(Confirm):
    pass


@tap
class RollTheRest(moves.Moving):
    """The Roll button leaves the held dice. It asks if they were held before the hand was made."""

    def carry_out(self, table: Table, context: Context) -> Outcome:
        game = scorecard(table)
        if not game.held:
            return moves.Roll()
        if not game.marked and offers.would_be_broken(game):
            ConfirmGiveUpHand(self).require(context)
        return moves.Roll(number=DICE - len(game.held))


@intent("FillIntent")
@tap
class Fill(moves.Moving):
    """With no box named, it asks which."""

    lone_slots = ("lone_box",)
    box: Box | None = None
    spoken_points: Count = None  # those of a box that was offered

    def carry_out(self, table: Table, context: Context) -> Outcome:
        if self.box is Box.CHANCE and not isinstance(table.game, Scorecard):
            return Chances()
        game = scorecard(table)
        table.require_unfinished()
        moves.require_turn(self.mover, table, context)
        if not game.dice:
            raise Refusal(Forbidden.ROLL_FIRST)
        named = [box for box, n in offers.best_boxes(game).items() if n == self.spoken_points]
        box = self.box or (named[0] if len(named) == 1 else None)
        if box is None:
            return _offering(game, table)
        return make_move(table, Move(Action.PASS, box=box), context.throw)


@intent("CrossOutIntent")
class CrossOut(Fill):
    """A box that the dice fit cannot be given 0, so that is not what was meant."""

    def carry_out(self, table: Table, context: Context) -> Outcome:
        if self.box and (points := scorecard(table).choices.get(self.box)):
            raise Refusal(Illegal.WOULD_SCORE, points)
        return super().carry_out(table, context)


@tap
class Hold(moves.Moving):
    """Marks the dice to keep, without yet throwing."""

    def carry_out(self, table: Table, context: Context) -> Outcome:
        game = scorecard(table)
        held = places_of(self.dice, game.dice)
        return Noted(table.with_game(replace(game, held=held, marked=True)), Said())


class BoxesTaught(Event, tag="boxes_taught"):
    boxes: tuple[Box, ...]


def _offering(game: Scorecard, table: Table) -> Outcome:
    """Asked for before the last throw. A box that is new is taught here, as it would be then."""
    now = table.preferences
    new = tuple(box for box in offers.best_boxes(game) if lesson_on(box) not in now.taught)
    if not new or now.expert or now.lessons_off or table.keeps_score:
        return Said(question=WhichBox())
    table = table.with_preferences(taught=(*now.taught, *map(lesson_on, new)))
    return Noted(table, Said(BoxesTaught(new), question=WhichBox()))


def play(command: moves.Moving, game: Scorecard, table: Table, context: Context) -> Outcome:
    if isinstance(command, moves.Continue | moves.Fresh):
        raise Refusal(Forbidden.NO_OFFER)
    if not game.dice and table.keeps_score:
        return Said()
    if not game.dice and isinstance(command, moves.Roll) and not command.dice:
        if isinstance(command.number, int) and command.number != DICE:
            raise Refusal(Reason.OTHER_DICE_COUNT, DICE)
        return make_move(table, Move(Action.ROLL), context.throw)
    if not game.dice:
        raise Refusal(Forbidden.ROLL_FIRST)
    keeping = isinstance(command, moves.Keep)
    if isinstance(command, moves.Pass) or (keeping and not game.throws_left):
        return Fill(box=box_named(command.dice, game)).carry_out(table, context)
    if not game.throws_left:
        raise Refusal(Illegal.NO_THROWS_LEFT)
    if places := _to_throw(command, game, context):
        return make_move(table, Move(Action.REROLL, places=places), context.throw)
    return _offering(game, table)  # all five are kept


def _to_throw(command: moves.Moving, game: Scorecard, context: Context) -> tuple[int, ...]:
    rest = tuple(place for place in EVERY_PLACE if place not in game.held)
    chosen = game.marked and game.held
    match command:
        case moves.Roll(dice=(), number=count) if count == len(rest) or (chosen and not count):
            return rest
        case moves.Roll(dice=(), number=None):
            if offers.worth_keeping(game):
                ConfirmAllFive(command).require(context)
            return EVERY_PLACE
        case moves.Roll(dice=(), number=count) if count == DICE:
            return EVERY_PLACE
        case moves.Reroll(dice) | moves.Roll(dice=() as dice):
            return _named(dice, game, moves.WhichToReroll(), keeping=False)
    kept = _named(command.dice, game, moves.WhichToKeep(), keeping=True)
    return tuple(place for place in EVERY_PLACE if place not in kept)


def _named(dice: Picks, game: Scorecard, otherwise: Question, *, keeping: bool) -> tuple[int, ...]:
    if not dice:
        raise NeedsAnswer(otherwise)
    if dice == (Pick(count=None, as_hand=True),) and len(run := longest_run(game.dice)) == DICE - 1:
        return places_with(game.dice, run)  # "the straight" is four of them
    try:
        return places_of(dice, game.dice, keeping=keeping)
    except Refusal as refusal:
        raise NeedsAnswer(otherwise, refusal.event) from None
