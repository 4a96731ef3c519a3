"""What a host remembers of a game, beyond its score sheet."""

from collections.abc import Container, Iterable
from typing import NamedTuple, Self

from msgspec.structs import replace

from dice_game.dialog.table.journal import MOST_PEOPLE, Journal
from dice_game.dialog.table.sheet import Kind
from dice_game.games.game import Game, Played
from dice_game.games.values import Value


class TurnEnd(NamedTuple):
    event: Played
    points: int = 0
    kind: Kind = Kind.BANK


class Story(Value):
    leader: int | None = None  # the last seat to lead alone
    trailed: tuple[int, ...] = ()  # seats that have been far behind, and have not led since
    reported: bool = False  # real dice were used
    journals: tuple[Journal, ...] = ()
    robots: tuple[Journal, ...] = ()  # with only their luck

    def journal_of(self, seat: int) -> Journal | None:
        """None if there is no room for another."""
        kept = next((journal for journal in self.journals if journal.seat == seat), None)
        return kept or (Journal(seat) if len(self.journals) < MOST_PEOPLE else None)

    def with_journal(self, journal: Journal) -> Self:
        others = (other for other in self.journals if other.seat != journal.seat)
        return replace(self, journals=(*others, journal))

    def robots_journal(self, seat: int) -> Journal:
        return next((journal for journal in self.robots if journal.seat == seat), Journal(seat))

    def with_robots_journal(self, journal: Journal) -> Self:
        others = (other for other in self.robots if other.seat != journal.seat)
        return replace(self, robots=(*others, journal.only_luck()))

    def with_totals(self, game: Game, far_behind: Iterable[int]) -> Self:
        leader = game.leaders[0] if len(game.leaders) == 1 else self.leader
        trailed = {*self.trailed, *far_behind} - {leader}
        return replace(self, leader=leader, trailed=tuple(s for s in game.seat_ids if s in trailed))

    def among(self, seats: Container[int]) -> Self:
        """Without whoever has left, as a newcomer may be given their seat's id."""
        return replace(
            self,
            leader=self.leader if self.leader is not None and self.leader in seats else None,
            trailed=tuple(seat for seat in self.trailed if seat in seats),
            journals=tuple(journal for journal in self.journals if journal.seat in seats),
            robots=tuple(journal for journal in self.robots if journal.seat in seats),
        )
