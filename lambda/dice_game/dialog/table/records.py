"""What players call the records: wins and games by name, each game's best, and the series."""

from collections.abc import Container, Mapping, Sequence
from typing import Self

from msgspec import field
from msgspec.structs import replace

from dice_game.dialog.table.careers import Career
from dice_game.dialog.table.match import Match
from dice_game.dialog.table.players import Name, Player, folded, individuals
from dice_game.dialog.table.series import Series, key_of
from dice_game.games.game import MAX_PLAYERS
from dice_game.games.values import Value

MAX_TALLIES = 12
MAX_SERIES = 3


class Tally(Value):
    name: Name
    wins: int
    games: int


class Best(Value):
    """The best turn, or the best grand total."""

    points: int
    name: Name
    seat: int | None  # until another game begins
    established: bool  # whether it has outlasted a game, so that beating it is news
    shared_with: tuple[Name, ...] = ()  # whoever has reached it since

    @property
    def holders(self) -> tuple[Name, ...]:
        return self.name, *self.shared_with

    def reached_by(self, *names: Name) -> "Best":
        holders = {folded(name): name for name in (*self.holders, *names)}
        return replace(self, shared_with=tuple(holders.values())[1:MAX_PLAYERS])


class Records(Value):
    tallies: tuple[Tally, ...] = ()  # whoever played most recently comes first
    bests: Mapping[str, Best] = field(default_factory=dict)  # by each game's record id
    series: tuple[Series, ...] = ()  # the latest first
    careers: tuple[Career, ...] = ()  # likewise
    match: Match | None = None  # for the line-up. One that is won stays until the next game

    @property
    def live_match(self) -> Match | None:
        return self.match if self.match and self.match.winner is None else None

    def career_of(self, name: Name) -> Career:
        return next((c for c in self.careers if folded(c.name) == folded(name)), Career(name))

    def with_career(self, career: Career) -> Self:
        if career == self.career_of(career.name):
            return self
        others = (other for other in self.careers if folded(other.name) != folded(career.name))
        return replace(self, careers=(career, *others)[:MAX_TALLIES])

    def series_of(self, players: Sequence[Player]) -> Series:
        key = key_of(players)
        return next((series for series in self.series if series.key == key), Series(key))

    def with_series(self, series: Series) -> Self:
        others = (other for other in self.series if other.key != series.key)
        return replace(self, series=(series, *others)[:MAX_SERIES])

    def of(self, name: Name) -> Self:
        tallies = tuple(tally for tally in self.tallies if folded(tally.name) == folded(name))
        bests = {
            record_id: b
            for record_id, b in self.bests.items()
            if folded(name) in map(folded, b.holders)
        }
        return replace(self, tallies=tallies, bests=bests)

    def with_best(self, record_id: str, best: Best) -> Self:
        return replace(self, bests={**self.bests, record_id: best})

    def at_new_game(self, record_ids: Container[str]) -> Self:
        outlasted = {
            id: replace(best, seat=None, established=True)
            for id, best in self.bests.items()
            if id in record_ids
        }
        return replace(self, bests={**self.bests, **outlasted})

    def after_game(self, players: Sequence[Player], winners: Container[int]) -> Self:
        """When there are too many names, whoever has gone longest without a game is dropped."""
        others = {folded(tally.name): tally for tally in self.tallies}
        played = []
        for player in players:
            for name in individuals(player.name):
                was = others.pop(folded(name), Tally(name, 0, 0))
                played.append(Tally(name, was.wins + (player.id in winners), was.games + 1))
        records = replace(self, tallies=(*played, *others.values())[:MAX_TALLIES])
        if len(players) == 1:
            return records
        return records.with_series(self.series_of(players).after_game(players, winners))

    def renamed(
        self, player: Player, name: Name, in_progress: Container[str], seated: Sequence[Player]
    ) -> Self:
        """Someone who had no name takes all their records along. Anyone else takes this table's
        series and a best from a game in progress, as the old name may have been another person's.
        """

        def taken_along(record_id: str, best: Best) -> Best:
            this_game = record_id in in_progress and best.seat is not None
            theirs = player.nameless and best.name == player.name and best.seat in (None, player.id)
            first = name if theirs or (this_game and best.seat == player.id) else best.name
            moving = player.name if player.nameless or this_game else None
            others = (name if other == moving else other for other in best.shared_with)
            return replace(best, name=first, shared_with=()).reached_by(*others)

        bests = {record_id: taken_along(record_id, best) for record_id, best in self.bests.items()}
        tallies = self.tallies
        own = [tally for tally in tallies if folded(tally.name) in (player.name, folded(name))]
        if player.nameless and own:
            both = Tally(name, sum(t.wins for t in own), sum(t.games for t in own))
            tallies = (both, *(tally for tally in tallies if tally not in own))
        records, series = replace(self, tallies=tallies, bests=bests), self.series_of(seated)
        if player.nameless or not self.of(player.name).tallies:  # their first game is this one
            career = self.career_of(name).joined_with(self.career_of(player.name))
            careers = tuple(other for other in self.careers if other.name != player.name)
            records = replace(records, careers=careers).with_career(career)
        after = [replace(p, name=name) if p == player else p for p in seated]
        if series.wins and not self.series_of(after).wins:
            others = tuple(other for other in self.series if other != series)
            return replace(records, series=(series.renamed(seated, after), *others))
        return records
