"""Questions about how the game works, answered from the state and the last move."""

from enum import StrEnum, auto

from dice_game.dialog.commands.queries import Hint
from dice_game.dialog.commands.switching import FinishedEarly
from dice_game.dialog.parsing import Picks
from dice_game.dialog.picks import faces_of
from dice_game.dialog.protocol import Aside, Command, Context, Outcome, Query, Said
from dice_game.dialog.routes import intent
from dice_game.dialog.table import Table
from dice_game.games.game import Action, Dice, Event, Move, Played, Refused
from dice_game.games.values import AnyOf


class Topic(StrEnum):
    TURNS = auto()
    SCORING = auto()
    BUSTING = auto()
    HOT_DICE = auto()
    GETTING_IN = auto()
    CONTINUING = auto()
    BONUS = auto()
    JOKER = auto()
    WINNING = auto()


@intent("RulesIntent")
@intent("TargetIntent", topic=Topic.WINNING)
class Explain(Query):
    called: str | None = None  # one of a game's names
    topic: Topic | None = None


@intent("AboutIntent")
class About(Query):
    called: str | None = None  # one of a game's names


class WhyRefused(Event, tag="why_refused"):
    refused: AnyOf[Refused]


class WhyFinished(Event, tag="why_finished"):
    pass


class WhyAdvised(Event, tag="why_advised"):
    pass


@intent("WhyIntent")
class Why(Query):
    """About the refusal or the hint that was just heard, or else about the last move."""

    def carry_out(self, table: Table, context: Context) -> Outcome:
        heard = context.just_heard
        if refused := next((event for event in heard if isinstance(event, Refused)), None):
            asides = (event for event in heard if isinstance(event, Aside))  # they still apply
            return Said(WhyRefused(refused), *asides, question=context.asked)
        if Hint() in heard or WhyAdvised() in heard:
            return Said(WhyAdvised(), question=context.asked)
        if table.game is None:
            return Said(About(), question=context.asked)
        finished = any(isinstance(event, FinishedEarly) for event in table.history.last)
        return Said(WhyFinished() if finished else self, question=context.asked)


@intent("WhyBustIntent")
class WhyLost(Query):
    pass


class WouldBank(Played, tag="would_bank"):
    points: int
    total: int
    wins: bool


@intent("CanPassIntent")
class WhatIfPass(Command):
    """Tries the pass, and keeps nothing of it. If it is refused, the reason is the answer."""

    only_asks = True

    def carry_out(self, table: Table, context: Context) -> Outcome:
        game = table.require_unfinished()
        after, events = game.apply(Move(Action.PASS), context.throw)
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
    SIX_OF_A_KIND = auto()
    SHORT_STRAIGHT = auto()


class Valued(Event, tag="valued"):
    dice: Dice = ()
    hand: Combination | None = None


@intent("WorthIntent")
class Worth(Command):
    only_asks = True
    dice: Picks = ()
    hand: Combination | None = None

    def carry_out(self, table: Table, context: Context) -> Outcome:
        if self.hand or not self.dice:
            return Said(Valued(hand=self.hand))
        return Said(Valued(faces_of(self.dice, table.game.dice if table.game else ())))
