"""Pig: one die, thrown for as long as the player dares."""

from typing import Self

from msgspec.structs import replace

from dice_game.games.game import (
    Action,
    Event,
    Events,
    Forbidden,
    Game,
    Move,
    Played,
    Refusal,
    Throw,
    Thrown,
)

TARGET, QUICK_TARGET = 100, 50
BUST = 1  # the face that loses the turn


class PigThrew(Thrown, tag="pig_threw"):
    points: int  # of the turn, with this throw


class PigBusted(Played, tag="pig_busted"):
    lost: int


class PigBanked(Played, tag="pig_banked"):
    points: int
    total: int


class Pig(Game, tag="pig", kw_only=True):
    goal: int = TARGET
    points: int = 0

    @property
    def target(self) -> int:
        return self.goal

    @property
    def turn_points(self) -> int:
        return self.points

    @property
    def _has_enough(self) -> bool:
        return self.current.total + self.points >= self.goal

    def at_start_of_turn(self, seat_id: int) -> Self:
        return replace(super().at_start_of_turn(seat_id), points=0)

    def legal_moves(self) -> tuple[Move, ...]:
        actions = (Action.ROLL, Action.PASS) if self.dice else (Action.ROLL,)
        return () if self.winners else tuple(map(Move, actions))

    def apply(self, move: Move, throw: Throw) -> tuple[Self, Events]:
        self._require_live()
        if move not in self.legal_moves():
            raise Refusal(
                Forbidden.ROLL_FIRST if move.action is Action.PASS else Forbidden.NO_OFFER
            )
        if move.action is Action.PASS or self._has_enough:  # as after an adjustment in mid-turn
            return self._bank()
        seat, (face,) = self.current, throw(1)
        points = 0 if face == BUST else self.points + face
        game = replace(self, dice=(face,), points=points, started=True)
        threw = PigThrew(seat.id, game.dice, points)
        if face == BUST:
            return game._end_turn(threw, PigBusted(seat.id, self.points))
        return game._bank(threw) if game._has_enough else (game, (threw,))

    def _bank(self, *before: Event) -> tuple[Self, Events]:
        banked = PigBanked(self.current.id, self.points, self.current.total + self.points)
        return self._end_turn(*before, banked, banked=self.points)
