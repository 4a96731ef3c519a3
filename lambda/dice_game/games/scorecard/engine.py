"""The state of a game of Scorecard, and its moves."""

from itertools import combinations
from typing import Self

from msgspec.structs import replace

from dice_game.games.game import Action, Dice, Events, Forbidden, Game, Move, Refusal, Throw
from dice_game.games.scorecard import marking
from dice_game.games.scorecard.events import Filled, Illegal, Tossed
from dice_game.games.scorecard.rules import BOXES, DICE, THROWS, Box, Card, Mark

EVERY_PLACE = tuple(range(DICE))
_REROLLS = tuple(
    Move(Action.REROLL, places=places)
    for count in range(DICE)
    for places in combinations(EVERY_PLACE, count + 1)
)


class Scorecard(Game, tag="scorecard", kw_only=True):
    """A roll is a turn's first throw, and a pass fills a box. The dice keep their places."""

    cards: tuple[Card, ...] = ()  # of the seats that have filled a box
    throws_left: int = THROWS
    held: tuple[int, ...] = ()  # the places kept at the last throw, or marked since
    marked: bool = False  # whether they have been marked since

    @property
    def rounds(self) -> int:
        return len(BOXES)

    @property
    def card(self) -> Card:
        return self.card_of(self.current.id)

    @property
    def choices(self) -> dict[Box, int]:
        return self.card.choices(self.dice) if self.dice else {}

    @property
    def turns_after_this(self) -> int:
        return (self.limit or self.rounds) - self.round

    @property
    def fills_its_card(self) -> bool:
        """Whether the current player has a turn left for each open box."""
        return self.turns_after_this == len(self.card.open) - 1

    def card_of(self, seat_id: int) -> Card:
        return next((card for card in self.cards if card.seat == seat_id), Card(seat_id))

    def with_card(self, card: Card) -> Self:
        others = (other for other in self.cards if other.seat != card.seat)
        return replace(self, cards=(*others, card) if card.marks else (*others,))

    def at_start_of_turn(self, seat_id: int) -> Self:
        return replace(super().at_start_of_turn(seat_id), throws_left=THROWS, held=(), marked=False)

    def leave(self, seat_id: int) -> tuple[Self, Events]:
        game, events = super().leave(seat_id)
        return game.with_card(Card(seat_id)), events

    def legal_moves(self) -> tuple[Move, ...]:
        if self.winners:
            return ()
        if not self.dice:
            return (Move(Action.ROLL),)
        boxes = (Move(Action.PASS, box=box) for box in self.choices)
        return *boxes, *(_REROLLS if self.throws_left else ())

    def apply(self, move: Move, throw: Throw) -> tuple[Self, Events]:
        self._require_live()
        if move.action in (Action.CONTINUE, Action.FRESH):
            raise Refusal(Forbidden.NO_OFFER)
        if move.action is Action.ROLL and not self.dice:
            return self._throw(EVERY_PLACE, throw)
        if not self.dice:
            raise Refusal(Forbidden.ROLL_FIRST)
        if move.action is Action.PASS:
            if move.box not in BOXES:
                raise Refusal(Illegal.NAME_A_BOX)
            return self._fill(marking.by_dice(self.card, Box(move.box), self.dice))
        if not self.throws_left:
            raise Refusal(Illegal.NO_THROWS_LEFT)
        if not move.places:
            raise Refusal(Illegal.KEEPS_ALL_FIVE)
        return self._throw(move.places, throw)

    def report(self, dice: Dice) -> tuple[Self, Events]:
        """The final faces of real dice."""
        self._require_live()
        marking.require_five(dice)
        game = replace(self, dice=dice, throws_left=0, held=(), started=True)
        return game, (Tossed(self.current.id, dice, reported=True),)

    def report_points(self, box: Box, points: int) -> tuple[Self, Events]:
        """A whole turn with real dice."""
        self._require_live()
        return replace(self, started=True)._fill(marking.by_points(self.card, box, points))

    def _throw(self, places: tuple[int, ...], throw: Throw) -> tuple[Self, Events]:
        faces = dict(enumerate(self.dice)) | dict(zip(places, throw(len(places)), strict=True))
        dice = tuple(faces[place] for place in EVERY_PLACE)
        held = tuple(place for place in EVERY_PLACE if place not in places)
        left = self.throws_left - 1
        game = replace(self, dice=dice, throws_left=left, held=held, marked=False, started=True)
        return game, (Tossed(self.current.id, dice, tuple(dice[place] for place in held)),)

    def _fill(self, mark: Mark) -> tuple[Self, Events]:
        before, card, seat = self.card, self.card.with_mark(mark), self.current
        gain, bonus = card.total - before.total, card.bonus > before.bonus
        filled = Filled(seat.id, mark, gain, seat.total + gain, bonus)
        return self.with_card(card)._end_turn(filled, banked=gain)
