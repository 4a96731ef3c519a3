"""The state of a reroll game, and its moves."""

from itertools import combinations
from typing import Self

from msgspec.structs import replace

from dice_game.games.game import Action, Event, Events, Forbidden, Game, Move, Refusal, Throw
from dice_game.games.reroll.events import Checked, Dealt, Illegal, Rerolled
from dice_game.games.reroll.rules import Variant, points


class Reroll(Game, tag="reroll", kw_only=True):
    """The dice keep their places, so that players can name them by place."""

    variant: Variant
    rerolls_left: int | None = None  # None: no limit, or no dice thrown yet

    @property
    def practice(self) -> bool:
        return self.variant.rounds is None

    @property
    def rounds(self) -> int:
        return self.variant.rounds or 0

    def at_start_of_turn(self, seat_id: int) -> Self:
        return replace(super().at_start_of_turn(seat_id), rerolls_left=None)

    def legal_moves(self) -> tuple[Move, ...]:
        if self.winners:
            return ()
        roll = (Move(Action.ROLL),)
        if not self.dice:
            return roll
        rerolls = (
            Move(Action.REROLL, places=places)
            for count in range(self.rerolls_left or len(self.dice))
            for places in combinations(range(len(self.dice)), count + 1)
        )
        return *(roll if self.practice else ()), Move(Action.PASS), *rerolls

    def apply(self, move: Move, throw: Throw) -> tuple[Self, Events]:
        self._require_live()
        if move.action in (Action.CONTINUE, Action.FRESH):
            raise Refusal(Forbidden.NO_OFFER)
        if move.action is Action.ROLL:
            return self._deal(throw)
        if not self.dice:
            raise Refusal(Forbidden.ROLL_FIRST)
        return self._check() if move.action is Action.PASS else self._reroll(move.places, throw)

    def _deal(self, throw: Throw) -> tuple[Self, Events]:
        if self.dice and not self.practice:
            raise Refusal(Illegal.ALREADY_THROWN)
        dice = tuple(throw(self.variant.dice))
        game = replace(self, dice=dice, rerolls_left=self.variant.rerolls, started=True)
        return game, (Dealt(self.current.id, dice),)

    def _reroll(self, places: tuple[int, ...], throw: Throw) -> tuple[Self, Events]:
        if not places:
            raise Refusal(Illegal.NOTHING_TO_REROLL)
        left = self.rerolls_left
        if left is not None:
            if len(places) > left:
                raise Refusal(Illegal.TOO_FEW_REROLLS, len(places), left)
            left -= len(places)
        was = tuple(self.dice[place] for place in places)
        thrown = dict(zip(places, throw(len(places)), strict=True))
        dice = tuple(thrown.get(place, face) for place, face in enumerate(self.dice))
        game = replace(self, dice=dice, rerolls_left=left)
        event = Rerolled(self.current.id, dice, places, was)
        return game._check(event) if left == 0 else (game, (event,))

    def _check(self, *before: Event) -> tuple[Self, Events]:
        seat, worth = self.current, points(self.dice)
        checked = Checked(seat.id, self.dice, worth, seat.total + worth, self.round)
        if self.practice:
            return self, (checked,)
        return self._end_turn(*before, checked, banked=worth)
