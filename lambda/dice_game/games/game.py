"""What every game has in common: seats, moves, events and refusals."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum, auto
from itertools import combinations_with_replacement
from math import factorial, prod
from typing import Self

from dice_game.games.frozen import frozen

FACES = range(1, 7)
MAX_PLAYERS = 10

Dice = tuple[int, ...]
Throw = Callable[[int], Sequence[int]]


def all_throws(count: int) -> Iterator[tuple[Dice, float]]:
    """Every distinct throw of `count` dice, sorted, with its probability."""
    for dice in combinations_with_replacement(FACES, count):
        orders = factorial(count) // prod(map(factorial, Counter(dice).values()))
        yield dice, orders / len(FACES) ** count


def without(dice: Dice, taken: Dice) -> Dice:
    """The dice left once one of them is removed for each face in `taken`."""
    return tuple((Counter(dice) - Counter(taken)).elements())


class Action(StrEnum):
    ROLL = auto()
    PASS = auto()
    CONTINUE = auto()
    FRESH = auto()
    REROLL = auto()


@frozen
class Move:
    action: Action
    keep: Dice = ()  # faces to set aside; none means the best choice
    places: tuple[int, ...] = ()  # dice to reroll, counted from 0


@frozen
class Seat:
    id: int
    total: int = 0
    turns: int = 0


class Event:
    """Something that happened, in the past tense."""


Events = tuple[Event, ...]


@frozen
class Played(Event):
    """Something that happened in one seat's turn."""

    seat: int


@frozen
class Thrown(Played):
    dice: Dice


class Skipped(Played):
    pass


class Won(Event):
    """The game is over; its state names the winners."""


@frozen
class Refused(Event):
    reason: str
    numbers: tuple[int, ...] = ()
    name: str = ""


class Refusal(Exception):
    """What was asked cannot be done, and nothing has changed."""

    def __init__(self, reason: StrEnum, *numbers: int, name: str = "") -> None:
        super().__init__(reason)
        self.event = Refused(reason, numbers, name)


class Forbidden(StrEnum):
    """Reasons for a refusal in any game. An engine's own are its `Illegal`."""

    GAME_OVER = auto()
    TABLE_FULL = auto()
    ROLL_FIRST = auto()
    NO_OFFER = auto()
    NOT_SHOWING = auto()  # face, how many show


@dataclass(frozen=True, kw_only=True)
class Game(ABC):
    """The protocol that each engine meets. Every change returns a new state, or refuses."""

    seats: tuple[Seat, ...]
    turn: int = 0  # an index into seats
    dice: Dice = ()  # what is showing in this turn; empty before its first throw
    previous: int | None = None  # the seat that played last
    started: bool = False  # whether any die has been thrown
    winners: tuple[int, ...] = ()

    @abstractmethod
    def legal_moves(self) -> tuple[Move, ...]:
        """The moves open to the current player; empty only when the game is over."""

    @abstractmethod
    def apply(self, move: Move, throw: Throw) -> tuple[Self, Events]:
        """Make a move. `throw` is the only source of chance."""

    @abstractmethod
    def _end_turn(self, *events: Event, banked: int = 0) -> tuple[Self, Events]:
        """Hand the dice on, or finish the game."""

    @property
    def current(self) -> Seat:
        return self.seats[self.turn]

    @property
    def seat_ids(self) -> tuple[int, ...]:
        return tuple(seat.id for seat in self.seats)

    @property
    def top_total(self) -> int:
        return max(seat.total for seat in self.seats)

    @property
    def leaders(self) -> tuple[int, ...]:
        return tuple(seat.id for seat in self.seats if seat.total == self.top_total)

    @property
    def in_hand(self) -> int:
        """In mid-turn, how many dice the player might throw next."""
        return len(self.dice)

    def seat(self, seat_id: int) -> Seat:
        return self.seats[self.seat_ids.index(seat_id)]

    def allows(self, action: Action) -> bool:
        """Whether the action is legal as it stands, with no dice named."""
        return Move(action) in self.legal_moves()

    def skip(self) -> tuple[Self, Events]:
        self._require_live()
        return self._end_turn(Skipped(self.current.id))

    def finish(self) -> tuple[Self, Events]:
        """End the game early. The turn so far is dropped, and the highest total wins."""
        self._require_live()
        return self._end_turn()[0]._finish()

    def join(self, seat_id: int) -> Self:
        self._require_live()
        if len(self.seats) == MAX_PLAYERS:
            raise Refusal(Forbidden.TABLE_FULL, MAX_PLAYERS)
        return replace(self, seats=(*self.seats, Seat(seat_id)))

    def leave(self, seat_id: int) -> tuple[Self, Events]:
        """Remove one of two or more seats."""
        self._require_live()
        game = self._end_turn()[0] if seat_id == self.current.id else self
        seats = tuple(seat for seat in game.seats if seat.id != seat_id)
        previous = None if game.previous == seat_id else game.previous
        turn = 0 if game.winners else seats.index(game.current)
        game = replace(game, seats=seats, turn=turn, previous=previous)
        return game._finish() if game.winners else (game, ())

    def _require_live(self) -> None:
        if self.winners:
            raise Refusal(Forbidden.GAME_OVER)

    def _seats_after(self, banked: int) -> tuple[Seat, ...]:
        mover = self.current
        played = Seat(mover.id, mover.total + banked, mover.turns + 1)
        return tuple(played if seat is mover else seat for seat in self.seats)

    def _finish(self, *events: Event) -> tuple[Self, Events]:
        return replace(self, winners=self.leaders), (*events, Won())
