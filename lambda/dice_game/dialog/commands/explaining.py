"""Questions about how the game works, answered from the state and the last move."""

from enum import StrEnum, auto

from dice_game.dialog.families import family_of
from dice_game.dialog.families.picks import faces_of
from dice_game.dialog.hearing import Picks
from dice_game.dialog.protocol import Command, Moment, Outcome, Query, Said
from dice_game.dialog.table import Kind, Table
from dice_game.dialog.table.kinds import Variant
from dice_game.games.frozen import frozen
from dice_game.games.game import Dice, Event, Played, Refused


class Topic(StrEnum):
    TURNS = auto()
    SCORING = auto()
    BUSTING = auto()
    HOT_DICE = auto()
    GETTING_IN = auto()
    CONTINUING = auto()
    WINNING = auto()


@frozen
class Explain(Query):
    intents = ("RulesIntent",)
    game: Kind | None = None
    topic: Topic | None = None
    variant: Variant | None = None


@frozen
class Target(Explain):
    intents = ("TargetIntent",)
    topic: Topic | None = Topic.WINNING


@frozen
class About(Query):
    intents = ("AboutIntent",)
    game: Kind | None = None
    variant: Variant | None = None


@frozen
class Why(Query):
    """About the refusal that was just heard, or else about the last move."""

    intents = ("WhyIntent",)
    refused: Refused | None = None

    def carry_out(self, table: Table, moment: Moment) -> Outcome:
        heard = moment.memory.events if moment.memory and moment.asked else ()
        refused = next((event for event in heard if isinstance(event, Refused)), None)
        return Said(Why(refused), question=moment.asked)


class WhyLost(Query):
    intents = ("WhyBustIntent",)


@frozen
class WouldBank(Played):
    points: int
    total: int
    wins: bool


class WhatIfPass(Command):
    """Tries the pass, and keeps nothing of it. If it is refused, the reason is the answer."""

    intents = ("CanPassIntent",)

    def carry_out(self, table: Table, moment: Moment) -> Outcome:
        game = table.require_unfinished()
        after, events = game.apply(family_of(table.kind).bank(game, ()), moment.throw)
        if after is game:  # checking a practice hand
            return Said(*events)
        seat, total = game.current, after.seat(game.current.id).total
        would = WouldBank(
            seat.id,
            total - seat.total,
            total,
            seat.id in after.winners and table.contest is not None,
        )
        return Said(would)


class Combination(StrEnum):
    """What players call dice that go together, in any game."""

    PAIR = auto()
    TWO_PAIRS = auto()
    THREE_PAIRS = auto()
    THREE_OF_A_KIND = auto()
    FOUR_OF_A_KIND = auto()
    FIVE_OF_A_KIND = auto()
    FOUR_AND_PAIR = auto()
    FULL_HOUSE = auto()
    STRAIGHT = auto()
    TWO_TRIPLETS = auto()


@frozen
class Valued(Event):
    dice: Dice = ()
    hand: Combination | None = None


@frozen
class Worth(Command):
    intents = ("WorthIntent",)
    dice: Picks = ()
    hand: Combination | None = None

    def carry_out(self, table: Table, moment: Moment) -> Outcome:
        if self.hand or not self.dice:
            return Said(Valued(hand=self.hand))
        return Said(Valued(faces_of(self.dice, table.game.dice if table.game else ())))
