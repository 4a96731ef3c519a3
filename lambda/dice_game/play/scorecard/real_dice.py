"""Scorecard with real dice: a player gives the box, with its points or the five final faces."""

import re
from collections.abc import Mapping

from msgspec.structs import replace

from dice_game.dialog.commands import moves
from dice_game.dialog.commands.adjusting import Adjusted
from dice_game.dialog.commands.preferences import RealDiceSet
from dice_game.dialog.playing import advance, make_move
from dice_game.dialog.protocol import (
    Changed,
    Command,
    Context,
    NeedsAnswer,
    Noted,
    Outcome,
    Question,
    Said,
    Started,
)
from dice_game.dialog.routes import intent, tap
from dice_game.dialog.table import Table, names
from dice_game.dialog.table.parts import after_key
from dice_game.games.game import (
    Action,
    Dice,
    Events,
    Move,
    Played,
    Refusal,
    Refused,
    Skipped,
)
from dice_game.games.scorecard import marking
from dice_game.games.scorecard.engine import Scorecard
from dice_game.games.scorecard.events import Filled, Illegal
from dice_game.games.scorecard.rules import DICE, FIXED, Box, Mark, can_hold
from dice_game.play.scorecard.given import BoxEntry, Given, HowManyInBox, WhichBoxFor, WhichFace
from dice_game.play.scorecard.moves import Fill, scorecard


class MarkChanged(Played, tag="mark_changed"):
    """A turn on the card has been given other points, or another box."""

    undone_as = "correction"

    mark: Mark
    total: int


class AwaitDice(Question):
    id = "five_faces"
    for_player = True

    def after(self, events: Events, table: Table, context: Context) -> Question:
        """A real turn outlasts the microphone, so there is no point in waiting for it."""
        news = Started | RealDiceSet | Filled | Skipped | Adjusted | MarkChanged
        return NextToThrow() if any(isinstance(event, news) for event in events) else self

    def buttons(self, table: Table) -> Mapping[str, Command]:
        return {"clear": KeyDie(0)} if table.recent.keyed else {}


class NextToThrow(AwaitDice):
    listens = False


@intent("BoxEntryIntent")
@intent("FiveAlikeIntent", alike=True)
@tap
class Enter(BoxEntry):
    """The turn under way. Until its box is filled, this replaces any dice given before."""

    def carry_out(self, table: Table, context: Context) -> Outcome:
        game = scorecard(table)
        table.require_unfinished()
        box, points, dice = self.given()
        seat = names.find_owner(table, self.who, context.parser).id if self.who else game.current.id
        if seat != game.current.id and points is not None and box in game.card_of(seat).filled:
            return BoxEntry(points, who=self.who, box=box)  # it can only be a correction
        moves.require_turn(self.who, table, context)
        if self.alike and Box.FIVE_OF_A_KIND in game.card.open:
            box = box or Box.FIVE_OF_A_KIND
        if not table.keeps_score:
            return _with_our_dice(Given(box, points, dice), game)
        table = table.with_story(table.story and replace(table.story, reported=True))
        table = table.with_recent(thrown=None)
        if dice:
            return _by_dice(dice, box, game, table, context)
        as_heard = game.dice and not (self.alike and len(set(game.dice)) > 1)
        if as_heard and (box is None or points in (None, game.choices.get(box))):
            return Fill(box=box, spoken_points=points).carry_out(table, context)
        if box is Box.FIVE_OF_A_KIND and box not in game.card.open and points != 0:
            raise NeedsAnswer(WhichFace(Enter(alike=True)))  # a joker
        if self.alike and box is not Box.FIVE_OF_A_KIND:
            raise NeedsAnswer(WhichFace(self))
        return _by_points(box, points, game, table)


def _with_our_dice(given: Given, game: Scorecard) -> Command:
    """Points and dice only say which box is meant."""
    box, points, dice = given
    if dice and not (box and game.dice):
        raise Refusal(Illegal.DICE_ARE_OURS)
    if points is not None and not game.dice:
        raise Refusal(Illegal.DICE_ARE_OURS)
    if box and box in game.choices and points not in (None, game.choices[box]):
        raise Refusal(Illegal.OTHER_POINTS, game.choices[box])
    return Fill(box=box, spoken_points=points)


def _by_dice(
    dice: Dice, box: Box | None, game: Scorecard, table: Table, context: Context
) -> Changed:
    """If the box will not do, the dice stand, and only the box is asked for."""
    entered = advance(table, *game.report(tuple(sorted(dice))))
    if box is None:
        return entered
    try:
        filled = make_move(entered.table, Move(Action.PASS, box=box), context.throw)
    except Refusal as refusal:
        return Changed(entered.table, *entered.events, refusal.event)
    return filled.after(*entered.events)


def _by_points(box: Box | None, points: int | None, game: Scorecard, table: Table) -> Changed:
    if box is None:
        if points is None:
            raise Refusal(Illegal.FIVE_DICE_WANTED)
        if not (fitting := _boxes_for(points, game)):
            raise Refusal(Illegal.NO_BOX_FOR_THAT, points)
        if len(fitting) > 1:
            raise NeedsAnswer(WhichBoxFor(Enter(points), points))
        box = fitting[0]
    if box not in game.card.open and points is not None and _boxes_for(points, game):
        filled = Refused(Illegal.BOX_FILLED, (game.card.filled[box],))
        raise NeedsAnswer(WhichBoxFor(Enter(points), points), filled)
    marking.require_open(game.card, box)
    points = FIXED.get(box) if points is None else points
    ask = HowManyInBox(Enter(points, box=box), box)
    if points is None:
        raise NeedsAnswer(ask)
    try:
        return advance(table, *game.report_points(box, points))
    except Refusal as refusal:
        raise NeedsAnswer(ask, refusal.event) from None


def _boxes_for(points: int, game: Scorecard) -> list[Box]:
    return [box for box in game.card.open if points in can_hold(box)]


@tap
class PickBox(Command):
    """A tap on an open box, before any dice have been given."""

    changes_game = True

    box: Box

    def carry_out(self, table: Table, context: Context) -> Outcome:
        marking.require_open(scorecard(table).card, self.box)
        return Said(question=HowManyInBox(Enter(box=self.box), self.box))


@tap
class KeyDie(Command):
    """The faces tapped so far, as the digits of a number. The fifth enters them."""

    changes_game = True
    keyed: int

    def __post_init__(self) -> None:
        if not re.fullmatch(r"0|[1-6]{1,5}", str(self.keyed)):
            raise ValueError("These are not faces.")

    def carry_out(self, table: Table, context: Context) -> Outcome:
        if len(str(self.keyed)) == DICE or not table.keeps_score:
            return Enter(self.keyed).carry_out(table, context)
        scorecard(table)
        keys = after_key(table.recent.keys, self.keyed)
        return Noted(table.with_recent(keys=keys), Said(question=NextToThrow()))
