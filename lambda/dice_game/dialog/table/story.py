"""How a game has gone, as far as a host would remark on it."""

from collections.abc import Container, Iterable
from dataclasses import replace
from typing import NamedTuple, Self

from dice_game.dialog.table.journal import MOST_PEOPLE, Journal
from dice_game.games.frozen import frozen
from dice_game.games.game import Game, Played


class TurnEnd(NamedTuple):
    event: Played
    banked: int = 0
    lost: int = 0
    bust: bool = False


class Turn(NamedTuple):
    seat: int
    points: int


class Busts(NamedTuple):
    seat: int
    running: int


@frozen
class Story:
    best: Turn | None = None
    worst: Turn | None = None  # the most lost to one bust
    leader: int | None = None  # the last seat to lead alone
    trailed: tuple[int, ...] = ()  # seats that have been far behind, and have not led since
    busts: tuple[Busts, ...] = ()
    reported: bool = False  # real dice were used, so the game sets no best
    journals: tuple[Journal, ...] = ()

    def journal_of(self, seat: int) -> Journal | None:
        """None if there is no room for another."""
        kept = next((journal for journal in self.journals if journal.seat == seat), None)
        return kept or (Journal(seat) if len(self.journals) < MOST_PEOPLE else None)

    def with_journal(self, journal: Journal) -> Self:
        others = (other for other in self.journals if other.seat != journal.seat)
        return replace(self, journals=(*others, journal))

    def busts_of(self, seat: int) -> int:
        return dict(self.busts).get(seat, 0)

    def after_turn(self, end: TurnEnd) -> Self:
        seat = end.event.seat
        own = (Busts(seat, self.busts_of(seat) + 1),) if end.bust else ()
        return replace(
            self,
            best=_greater(self.best, Turn(seat, end.banked)),
            worst=_greater(self.worst, Turn(seat, end.lost)),
            busts=(*(run for run in self.busts if run.seat != seat), *own),
        )

    def with_totals(self, game: Game, far_behind: Iterable[int]) -> Self:
        leader = game.leaders[0] if len(game.leaders) == 1 else self.leader
        trailed = {*self.trailed, *far_behind} - {leader}
        return replace(self, leader=leader, trailed=tuple(s for s in game.seat_ids if s in trailed))

    def among(self, seats: Container[int]) -> Self:
        """Without whoever has left, as a newcomer may be given their seat's id."""
        return replace(
            self,
            best=self.best if self.best and self.best.seat in seats else None,
            worst=self.worst if self.worst and self.worst.seat in seats else None,
            leader=self.leader if self.leader is not None and self.leader in seats else None,
            trailed=tuple(seat for seat in self.trailed if seat in seats),
            busts=tuple(run for run in self.busts if run.seat in seats),
            journals=tuple(journal for journal in self.journals if journal.seat in seats),
        )


def _greater(held: Turn | None, turn: Turn) -> Turn | None:
    return turn if turn.points > (held.points if held else 0) else held
