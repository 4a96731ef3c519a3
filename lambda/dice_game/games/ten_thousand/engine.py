"""The state of a game of Ten Thousand, and its moves."""

from typing import Self

from msgspec.structs import force_setattr, replace

from dice_game.games.game import (
    Action,
    Dice,
    Event,
    Events,
    Forbidden,
    Game,
    Move,
    Refusal,
    Seat,
    Throw,
    Won,
    without,
)
from dice_game.games.ten_thousand.events import (
    Banked,
    Busted,
    Continued,
    Declined,
    Held,
    Illegal,
    Kept,
    LastRoundBegan,
    Overshot,
    Penalised,
    Rolled,
)
from dice_game.games.ten_thousand.rules import BUSTS_RUNNING, STANDARD, STEP, Rules
from dice_game.games.ten_thousand.scoring import Keep, keeps, score

_MOST_POINTS = 50_000  # more than this, reported for a turn, was misheard


class TenThousand(Game, tag="ten_thousand", kw_only=True):
    """The last throw stays whole in `dice` until the next move says what to keep of it."""

    rules: Rules = STANDARD
    carried: int = 0  # the turn's points before `dice`; with no dice, the points on offer
    aside: Dice = ()  # set aside before `dice`
    owed: tuple[int, ...] = ()  # in the last round, the seats with a turn still to finish
    got_in: tuple[int, ...] = ()  # the seats that have banked
    busts: tuple[int, ...] = ()  # under a penalty, each seat once for each of its busts running
    held: Dice = ()  # the player's choice from `dice`, if they have made one and not yet moved

    def __post_init__(self) -> None:
        # Whoever has points has got in, and stays in whatever then becomes of their total.
        got_in = tuple(seat.id for seat in self.seats if seat.total or seat.id in self.got_in)
        force_setattr(self, "got_in", got_in)

    @property
    def target(self) -> int:
        return self.rules.target

    @property
    def offered(self) -> bool:
        return self.carried > 0 and not self.dice

    @property
    def is_in(self) -> bool:
        return self.current.id in self.got_in or self.rules.entry == 0

    @property
    def short_of_entry(self) -> bool:
        return not self.is_in and self.turn_points < self.rules.entry

    @property
    def least_bank(self) -> int:
        return max(self.rules.smallest_bank, 0 if self.is_in else self.rules.entry)

    @property
    def busts_running(self) -> int:
        return self.busts.count(self.current.id)

    @property
    def penalty_due(self) -> int:
        """What a bust would now take from the current player's total."""
        on_last = self.busts_running == BUSTS_RUNNING - 1
        return min(self.rules.penalty, self.current.total) if on_last else 0

    @property
    def needed(self) -> int:
        """From the current player's banked total to the target."""
        return self.rules.target - self.current.total

    @property
    def finishing(self) -> bool:
        """Whether a bank would start or answer a last round."""
        return bool(self.last_turns) or (self.rules.last_round and self.turn_points >= self.needed)

    @property
    def last_turns(self) -> tuple[int, ...]:
        return super().last_turns or tuple(s for s in self.owed if self.seat(s).present)

    @property
    def is_duel(self) -> bool:
        """The standard game for two, with nothing that its solver does not know of."""
        plain = all(
            seat.present
            and (seat.total >= self.rules.entry if seat.id in self.got_in else not seat.total)
            for seat in self.seats
        )
        return self.rules == STANDARD and len(self.seats) == 2 and plain and not self.limit

    @property
    def choices(self) -> tuple[Keep, ...]:
        """What may be kept of the last throw, best first."""
        return tuple(k for k in keeps(self.dice, self.rules) if not self.overshoots(k.points))

    @property
    def best(self) -> Keep:
        """What a plain roll or pass keeps."""
        return score(self.held, self.rules) if self.held else next(iter(self.choices), Keep(0, ()))

    @property
    def turn_points(self) -> int:
        return self.carried + self.best.points

    @property
    def in_hand(self) -> int:
        """How many dice a plain roll, or continuing, throws."""
        return self.in_hand_after(self.best)

    def in_hand_after(self, keep: Keep) -> int:
        return self.left_after(keep) or self.rules.dice

    def left_after(self, keep: Keep) -> int:
        return self.rules.dice - len(self.aside) - len(keep.dice)

    def overshoots(self, points: int) -> bool:
        return self.rules.exact and self.carried + points > self.needed

    def legal_moves(self) -> tuple[Move, ...]:
        if self.winners:
            return ()
        if self.offered:
            return Move(Action.CONTINUE), Move(Action.FRESH)
        if not self.dice:
            return (Move(Action.ROLL),)
        named = [(keep.dice, keep) for keep in self.choices if self.rules.choosing]
        return tuple(
            Move(action, dice)
            for dice, keep in [((), self.best), *named]
            for action in (Action.ROLL, Action.PASS)
            if action is Action.ROLL or self._bar_to_passing(keep) is None
        )

    def apply(self, move: Move, throw: Throw) -> tuple[Self, Events]:
        self._require_live()
        seat = self.current.id
        if move.action is Action.REROLL:
            raise Refusal(Illegal.NO_REROLLS)
        if move.action in (Action.CONTINUE, Action.FRESH):
            if not self.offered:
                raise Refusal(Forbidden.NO_OFFER)
            if move.action is Action.FRESH:
                return self._roll(throw, 0, (), Declined(seat))
            return self._roll(throw, self.carried, self.aside, Continued(seat, self.carried))
        keep = self.choose(move.keep)
        kept = [Kept(seat, keep.dice)] if move.keep else []
        aside = (*self.aside, *keep.dice) if self.left_after(keep) else ()
        if move.action is Action.PASS:
            if refusal := self._bar_to_passing(keep):
                raise refusal
            return self._bank(self.carried + keep.points, aside, *kept)
        if self.offered:
            raise self.offer_standing()
        return self._roll(throw, self.carried + keep.points, aside, *kept)

    def choose(self, faces: Dice) -> Keep:
        """Check a player's own choice of dice. Naming none keeps the best."""
        if not faces:
            return self.best
        if not self.rules.choosing:
            raise Refusal(Illegal.NO_CHOOSING)
        if not self.dice:
            raise Refusal(Forbidden.ROLL_FIRST)
        if missing := without(faces, self.dice):
            raise Refusal(Forbidden.NOT_SHOWING, missing[0], self.dice.count(missing[0]))
        keep = score(faces, self.rules)
        if idle := without(faces, keep.dice):
            raise Refusal(Illegal.DOES_NOT_SCORE, idle[0])
        if self.overshoots(keep.points):
            room = self.needed - self.carried
            raise Refusal(Illegal.WOULD_OVERSHOOT, keep.points, room, *keep.dice)
        return keep

    def hold(self, faces: Dice) -> tuple[Self, Events]:
        """Choose dice without moving. A plain roll or pass then keeps them."""
        keep = self.choose(faces)
        held = Held(self.current.id, keep.dice, self.carried + keep.points)
        return replace(self, held=keep.dice), (held,)

    def report(self, points: int) -> tuple[Self, Events]:
        """End a turn played with real dice, given what the whole of it came to. 0 is a bust."""
        self._require_live()
        _require_points(points)
        game, seat = replace(self, started=True), self.current.id
        so_far = self.turn_points if self.dice else 0
        if not points:
            return game._bust(so_far)
        if points < so_far:
            raise Refusal(Illegal.BELOW_TURN_SO_FAR, points, so_far)
        if self.rules.exact and points > self.needed:
            return game._end_turn(Overshot(seat, points, self.needed))
        if self.rules.exact and points == self.needed:
            return game._win(points, Banked(seat, points, self.rules.target))
        if (
            refusal := self._bar_to_passing(self.best)
            if points == so_far
            else self._bar_to_banking(points)
        ):
            raise refusal
        return game._bank(points, ())

    def fitted(self) -> Self:
        """After a total has been changed, a turn that no longer fits starts again."""
        too_many = self.rules.exact and self.turn_points >= self.needed
        fits = not (too_many or (self.offered and not self.is_in))
        return self if fits else self.at_start_of_turn(self.current.id)

    def at_start_of_turn(self, seat_id: int) -> Self:
        turn = self.seat_ids.index(seat_id)
        return replace(self, turn=turn, dice=(), carried=0, aside=(), held=())

    def is_due(self, seat: Seat) -> bool:
        return not self.owed or seat.id in self.owed

    def join(self, seat_id: int) -> Self:
        if self.owed:
            raise Refusal(Illegal.LAST_ROUND)
        return super().join(seat_id)

    def leave(self, seat_id: int) -> tuple[Self, Events]:
        game, events = super().leave(seat_id)
        if game.offered and len(game.seats) == 1:
            game = replace(game, carried=0, aside=())
        owed, busts = _less(game.owed, seat_id), _less(game.busts, seat_id)
        return replace(game, owed=owed, busts=busts), events

    def offer_standing(self) -> Refusal:
        return Refusal(Illegal.OFFER_STANDING, self.carried)

    def _bar_to_passing(self, keep: Keep) -> Refusal | None:
        if self.offered:
            return self.offer_standing()
        if not self.dice:
            return Refusal(Forbidden.ROLL_FIRST)
        if not self.left_after(keep) and not self.rules.hot_dice_may_pass:
            return Refusal(Illegal.HOT_DICE)
        return self._bar_to_banking(self.carried + keep.points)

    def _bar_to_banking(self, points: int) -> Refusal | None:
        if not self.is_in and points < self.rules.entry:
            return Refusal(Illegal.NOT_IN, points, self.least_bank)
        if points < self.rules.smallest_bank:
            return Refusal(Illegal.BANK_TOO_SMALL, points, self.rules.smallest_bank)
        return None

    def _roll(self, throw: Throw, carried: int, aside: Dice, *before: Event) -> tuple[Self, Events]:
        seat = self.current.id
        dice = tuple(sorted(throw(self.rules.dice - len(aside))))
        game = replace(self, dice=dice, carried=carried, aside=aside, held=(), started=True)
        if self.rules.wins_outright(dice):
            return game._win(0, *before, Rolled(seat, dice, dice, 0, carried))
        options = keeps(dice, self.rules)
        if not options:
            return game._bust(carried, *before, Rolled(seat, dice, (), 0, 0))
        # When every choice overshoots, the smallest shows by how little it could.
        keep = game.best if game.choices else options[-1]
        points = carried + keep.points
        events = (*before, Rolled(seat, dice, keep.dice, keep.points, points))
        if game.overshoots(keep.points):
            return game._end_turn(*events, Overshot(seat, points, self.needed))
        if points == self.needed and self.rules.exact:
            return game._win(points, *events)
        return game, events

    def _bust(self, lost: int, *before: Event) -> tuple[Self, Events]:
        seat, events = self.current, (*before, Busted(self.current.id, lost))
        if not self.rules.penalty:
            return self._end_turn(*events)
        if self.busts_running < BUSTS_RUNNING - 1:
            return replace(self, busts=(*self.busts, seat.id))._end_turn(*events)
        game, cost = replace(self, busts=_less(self.busts, seat.id)), self.penalty_due
        return game._end_turn(*events, Penalised(seat.id, cost, seat.total - cost), banked=-cost)

    def _win(self, banked: int, *events: Event) -> tuple[Self, Events]:
        seats, winners = self._seats_after(banked), (self.current.id,)
        game = replace(self, seats=seats, winners=winners, dice=(), carried=0, aside=(), owed=())
        return replace(game, held=()), (*events, Won())

    def _bank(self, points: int, aside: Dice, *before: Event) -> tuple[Self, Events]:
        seat = self.current
        game = replace(self, busts=_less(self.busts, seat.id))
        events: Events = (*before, Banked(seat.id, points, seat.total + points))
        if points >= self.needed and self.rules.first_past:
            return game._win(points, *events)
        if points >= self.needed and not self.owed:
            game = replace(game, owed=self.seat_ids)
            if any(other.present for other in self.seats if other is not seat):
                events += (LastRoundBegan(seat.id),)
        game, events = game._end_turn(*events, banked=points)
        may_offer = self.rules.continuing and aside and game.turn != self.turn and not game.winners
        if may_offer and game.is_in and (not self.rules.exact or points < game.needed):
            game = replace(game, carried=points, aside=aside)
        return game, events

    def _after_turn(self, *events: Event) -> tuple[Self, Events]:
        game = replace(self, owed=_less(self.owed, self.current.id))
        if self.owed and not game.owed:
            return game.at_start_of_turn(self.current.id)._finish(*events)
        return game.hand_on(*events)


def _less(seats: tuple[int, ...], seat_id: int) -> tuple[int, ...]:
    return tuple(seat for seat in seats if seat != seat_id)


def _require_points(points: int) -> None:
    if points % STEP or not 0 <= points <= _MOST_POINTS:
        raise Refusal(Illegal.NOT_A_SCORE, points)
