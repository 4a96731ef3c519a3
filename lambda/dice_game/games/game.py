"""What every game has in common: seats, moves, events and refusals."""

from abc import abstractmethod
from collections import Counter
from collections.abc import Callable, Container, Iterator, Sequence
from enum import StrEnum, auto
from itertools import combinations_with_replacement
from math import factorial, prod
from typing import ClassVar, Self

from msgspec.structs import replace

from dice_game.games.values import Tagged, Value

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


class Move(Value):
    action: Action
    keep: Dice = ()  # faces to set aside; none means the best choice
    places: tuple[int, ...] = ()  # dice to reroll, counted from 0
    box: str = ""  # to fill, in a game with a card


class Seat(Value):
    id: int
    total: int = 0
    turns: int = 0
    team: tuple[int, ...] = ()  # the players who share it, unless it is just its own player's
    away: tuple[int, ...] = ()  # those of its members who are sitting out
    waiting: tuple[int, ...] = ()  # its members, longest wait first, if that is not their order

    @property
    def members(self) -> tuple[int, ...]:
        return self.team or (self.id,)

    @property
    def present(self) -> tuple[int, ...]:
        return tuple(member for member in self.members if member not in self.away)

    @property
    def queue(self) -> tuple[int, ...]:
        return self.waiting or self.members

    @property
    def up(self) -> int:
        """The member who takes its next turn."""
        return next((member for member in self.queue if member not in self.away), self.queue[0])

    def with_queue(self, *members: int) -> "Seat":
        """These come first, and then any others."""
        queue = tuple(m for m in dict.fromkeys((*members, *self.queue)) if m in self.members)
        return replace(self, waiting=() if queue == self.members else queue)

    def with_members(self, members: Sequence[int], away: Container[int]) -> "Seat":
        team = () if tuple(members) == (self.id,) else tuple(members)
        seat = Seat(self.id, self.total, self.turns, team, tuple(m for m in members if m in away))
        return seat.with_queue(*self.queue)

    def after_turn(self, banked: int) -> "Seat":
        seat = replace(self, total=self.total + banked, turns=self.turns + 1)
        return seat.with_queue(*(member for member in self.queue if member != self.up))

    def before_turn(self) -> "Seat":
        return replace(self, turns=self.turns - 1).with_queue(self.queue[-1])

    def afresh(self) -> "Seat":
        """The same people, for a new game."""
        return Seat(self.id, team=self.team, away=self.away)


class Event(Tagged):
    """Something that happened, in the past tense."""

    undone_as: ClassVar[str] = ""  # picks undo's words for a change, if "a move" would not do


Events = tuple[Event, ...]


class Played(Event):
    """Something that happened in one seat's turn."""

    seat: int


class Thrown(Played, tag="thrown"):
    undone_as = "throw"
    dice: Dice


class Skipped(Played, tag="skipped"):
    undone_as = "skip"


class Missed(Event):
    """A turn went by while its player was sitting out. This goes on the sheet, and is not told."""

    seat: int
    round: int


class FinalRound(Event, tag="final_round"):
    """The last round of a limit begins."""


class RoundsUp(Event, tag="rounds_up"):
    """And now it is complete."""


class Won(Event, tag="won"):
    """The game is over; its state names the winners."""


class Refused(Event, tag="refused"):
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


class Game(Tagged, kw_only=True):
    """The protocol that each engine meets. Every change returns a new state, or refuses."""

    seats: tuple[Seat, ...]
    turn: int = 0  # an index into seats
    dice: Dice = ()  # what is showing in this turn; empty before its first throw
    previous: int | None = None  # the seat that played last
    started: bool = False  # whether any die has been thrown
    winners: tuple[int, ...] = ()
    round: int = 1  # one past the limit, if that ended the game
    limit: int = 0  # on rounds, if the players have set one
    early: bool = False  # the players ended it, and not a turn

    @abstractmethod
    def legal_moves(self) -> tuple[Move, ...]:
        """The moves open to the current player; empty only when the game is over."""

    @abstractmethod
    def apply(self, move: Move, throw: Throw) -> tuple[Self, Events]:
        """Make a move. `throw` is the only source of chance."""

    def at_start_of_turn(self, seat_id: int) -> Self:
        """An engine that keeps more of a turn than its dice clears that too."""
        return replace(self, turn=self.seat_ids.index(seat_id), dice=())

    @property
    def rounds(self) -> int:
        """If the game always has as many."""
        return 0

    @property
    def target(self) -> int:
        """If the game is a race to one. By default, the first total to reach it wins at once."""
        return 0

    @property
    def target_is_reached(self) -> bool:
        return 0 < self.target <= self.top_total

    @property
    def turn_points(self) -> int:
        """What the turn under way has at stake, in a game where that can be lost."""
        return 0

    @property
    def opens_round(self) -> bool:
        return not any(seat.present for seat in self.seats[: self.turn])

    @property
    def last_turns(self) -> tuple[int, ...]:
        """Once all that matters is the lead, the seats with a turn still to finish."""
        if self.round != self.limit or len(self.seats) == 1:
            return ()
        later = self.seats[self.turn + 1 :]
        return self.current.id, *(seat.id for seat in later if seat.present and self.is_due(seat))

    @property
    def gap_on_last_turn(self) -> int | None:
        """If this turn decides the game, by how much the player trails the best of the others."""
        if len(self.last_turns) != 1:
            return None
        return max(s.total for s in self.seats if s is not self.current) - self.current.total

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

    def with_seat(self, seat: Seat) -> Self:
        return replace(self, seats=tuple(seat if s.id == seat.id else s for s in self.seats))

    def is_due(self, seat: Seat) -> bool:
        """Whether it has a turn to come, to play or to miss."""
        return True

    def hand_on(self, *events: Event) -> tuple[Self, Events]:
        """To the next seat that has a turn; or the game ends, if that was its last round."""
        game = self.at_start_of_turn(self.seat_ids[(self.turn + 1) % len(self.seats)])
        if game.turn:
            return game.settled(*events)
        if self.round == self.rounds:
            return game._finish(*events)
        game = replace(game, round=self.round + 1)
        if self.round == self.limit:
            return game._finish(*events, RoundsUp())
        return game.settled(*events, *([FinalRound()] if game.round == self.limit else []))

    def settled(self, *events: Event) -> tuple[Self, Events]:
        """Play stays with the current seat, unless it has no turn or nobody to play it."""
        if not self.is_due(self.current):
            return self.hand_on(*events)
        if not self.current.present:
            return self._after_turn(*events, Missed(self.current.id, self.round))
        return self, events

    def finish(self) -> tuple[Self, Events]:
        """End the game early. The turn so far is dropped, and the highest total wins."""
        self._require_live()
        return replace(self._end_turn()[0], round=self.round, early=True)._finish()

    def join(self, seat_id: int) -> Self:
        self._require_live()
        if len(self.seats) == MAX_PLAYERS:
            raise Refusal(Forbidden.TABLE_FULL, MAX_PLAYERS)
        return replace(self, seats=(*self.seats, Seat(seat_id)))

    def leave(self, seat_id: int) -> tuple[Self, Events]:
        """Remove one of two or more seats."""
        self._require_live()
        game, events = self._end_turn() if seat_id == self.current.id else (self, ())
        seats = tuple(seat for seat in game.seats if seat.id != seat_id)
        previous = None if game.previous == seat_id else game.previous
        turn = 0 if game.winners else seats.index(game.current)
        game = replace(game, seats=seats, turn=turn, previous=previous)
        return replace(game, winners=game.leaders if game.winners else ()), events

    def _require_live(self) -> None:
        if self.winners:
            raise Refusal(Forbidden.GAME_OVER)

    def _end_turn(self, *events: Event, banked: int = 0) -> tuple[Self, Events]:
        played = replace(self, seats=self._seats_after(banked), previous=self.current.id)
        return played._after_turn(*events)

    def _after_turn(self, *events: Event) -> tuple[Self, Events]:
        """Whether it was played or missed."""
        if self.target_is_reached:
            return self.at_start_of_turn(self.current.id)._finish(*events)
        return self.hand_on(*events)

    def _seats_after(self, banked: int) -> tuple[Seat, ...]:
        return self.with_seat(self.current.after_turn(banked)).seats

    def _finish(self, *events: Event) -> tuple[Self, Events]:
        return replace(self, winners=self.leaders), (*events, Won())
