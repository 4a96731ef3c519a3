"""The score sheet: the one history of a game. A total is the sum of its player's lines."""

import re
from collections.abc import Container, Iterable, Iterator
from enum import StrEnum
from functools import cached_property
from itertools import accumulate, takewhile

from msgspec.structs import astuple

from dice_game.games.values import Value

MOST_LINES = 1200  # past these, the earlier half is brought forward
_LINE = re.compile(r"(\d+)([A-Za-z])(-?\d*)")


class Kind(StrEnum):
    """Each is saved as its letter."""

    BANK = "b"
    BUST = "x"
    OVERSHOOT = "o"
    SKIP = "s"
    MISSED = "m"  # by sitting out
    OUTRIGHT_WIN = "w"
    PENALTY = "p"
    ADJUSTMENT = "a"
    BROUGHT_FORWARD = "f"
    HEAD_START = "h"


_TURNS = (Kind.BANK, Kind.BUST, Kind.OVERSHOOT, Kind.SKIP, Kind.OUTRIGHT_WIN)


class Line(Value):
    round: int  # 0 before the first turn
    seat: int
    kind: Kind
    points: int = 0  # for a bust or an overshoot, those that were lost
    reported: bool = False  # by a person who has real dice

    @property
    def gain(self) -> int:
        return 0 if self.kind in (Kind.BUST, Kind.OVERSHOOT) else self.points

    @property
    def is_turn(self) -> bool:
        return self.kind in _TURNS

    @property
    def is_given(self) -> bool:
        """Rather than thrown."""
        return self.kind in (Kind.ADJUSTMENT, Kind.HEAD_START)

    @property
    def ends_turn(self) -> bool:
        """A line that was brought forward stands for its player's turns so far."""
        return self.is_turn or self.kind in (Kind.MISSED, Kind.BROUGHT_FORWARD)


class Sheet(Value, dict=True):
    """Kept as text, so that a move need not read a long sheet to add to it.

    A row is a round, such as "1b650 2X". Each line in it is a seat, the letter of its kind, which
    is a capital if the line was reported, and any points.
    """

    rows: tuple[str, ...] = ()
    earlier: tuple[Line, ...] = ()  # those worth a remark, of the lines brought forward

    @cached_property
    def lines(self) -> tuple[Line, ...]:
        return tuple(self.latest_first())[::-1]

    def latest_first(self) -> Iterator[Line]:
        for round in reversed(range(len(self.rows))):
            for seat, letter, points in reversed(_LINE.findall(self.rows[round])):
                yield Line(
                    round, int(seat), Kind(letter.lower()), int(points or 0), letter.isupper()
                )

    @property
    def last_round(self) -> int:
        return max(len(self.rows) - 1, 0)

    @property
    def last_turn(self) -> Line | None:
        """That was played or missed."""
        return next((line for line in self.latest_first() if line.ends_turn), None)

    @property
    def last_played(self) -> Line | None:
        turns = (line for line in self.latest_first() if line.ends_turn)
        return next((line for line in turns if line.kind is not Kind.MISSED), None)

    def of(self, seat: int) -> list[Line]:
        return [line for line in self.lines if line.seat == seat]

    def running_totals(self, seat: int) -> list[int]:
        return [*accumulate((line.gain for line in self.of(seat)), initial=0)]

    def place_of_turn(self, seat: int, number: int) -> int | None:
        """Turns count from 1, and -1 is the latest. Once some are brought forward, rounds count."""
        turns = [at for at, line in enumerate(self.lines) if line.seat == seat and line.is_turn]
        if number > 0 and any(line.kind is Kind.BROUGHT_FORWARD for line in self.of(seat)):
            return next((at for at in turns if self.lines[at].round == number), None)
        return dict([*enumerate(turns, start=1), *((-1, at) for at in turns)]).get(number)

    @property
    def place_of_last_entry(self) -> int:
        """Penalties and missed turns only follow from one."""
        following = (Kind.PENALTY, Kind.MISSED)
        return max(
            (at for at, line in enumerate(self.lines) if line.kind not in following), default=0
        )

    def entry_at(self, at: int) -> tuple[Line, ...]:
        """A line, with any penalty that it brought."""
        rest = takewhile(lambda line: line.kind is Kind.PENALTY, self.lines[at + 1 :])
        return self.lines[at], *rest

    # What a host would remark on

    @property
    def has_given_points(self) -> bool:
        return any(line.is_given for line in (*self.earlier, *self.lines))

    def greatest(self, kind: Kind) -> list[Line]:
        """The lines of that kind with the most points: one for each player who has such a line."""
        lines = [line for line in (*self.earlier, *self.lines) if line.kind is kind and line.points]
        most = max((line.points for line in lines), default=0)
        return [*{line.seat: line for line in lines if line.points == most}.values()]

    def busts_running(self, seat: int) -> int:
        count = 0
        for line in (line for line in self.latest_first() if line.seat == seat):
            if line.kind is Kind.BROUGHT_FORWARD:
                return count + self.earlier.count(Line(0, seat, Kind.BUST))
            if line.kind in (Kind.BANK, Kind.OVERSHOOT):
                break
            count += line.kind is Kind.BUST
        return count

    # Changes, each of which gives a new sheet

    def with_more(self, lines: Iterable[Line]) -> "Sheet":
        rows = list(self.rows)
        for round, seat, kind, points, reported in map(astuple, lines):
            rows += [""] * (round + 1 - len(rows))
            text = f"{seat}{kind.upper() if reported else kind}{points or ''}"
            rows[round] = f"{rows[round]} {text}".lstrip()
        sheet = Sheet(tuple(rows), self.earlier)
        return sheet._shortened() if len(" ".join(rows).split()) > MOST_LINES else sheet

    def rewritten(self, lines: Iterable[Line]) -> "Sheet":
        return Sheet((), self.earlier).with_more(lines)

    def among(self, seats: Container[int]) -> "Sheet":
        """Without whoever has left, as a newcomer may be given their seat's id."""
        earlier = tuple(line for line in self.earlier if line.seat in seats)
        return Sheet((), earlier).with_more(line for line in self.lines if line.seat in seats)

    def _shortened(self) -> "Sheet":
        old, kept = self.rewritten(self.lines[: MOST_LINES // 2]), self.lines[MOST_LINES // 2 :]
        seats = [*dict.fromkeys(line.seat for line in old.latest_first())][::-1]
        forward = [
            Line(old.last_round, seat, Kind.BROUGHT_FORWARD, old.running_totals(seat)[-1])
            for seat in seats
        ]
        given = [line for line in (*old.earlier, *old.lines) if line.is_given]
        earlier = (*old.greatest(Kind.BANK), *old.greatest(Kind.BUST), *given[:1])
        return Sheet((), earlier).with_more([*forward, *kept])
