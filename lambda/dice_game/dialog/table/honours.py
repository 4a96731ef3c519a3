"""What players call the records: wins and games by name, and each game's best."""

from collections.abc import Container, Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import NamedTuple, Self

from dice_game.dialog.table.kinds import Kind
from dice_game.dialog.table.players import Name, Player, folded

MAX_TALLIES = 12


class Tally(NamedTuple):
    name: Name
    wins: int
    games: int


class Best(NamedTuple):
    """The best turn, or the best grand total."""

    points: int
    name: Name
    seat: int | None  # until another game begins
    established: bool  # whether it has outlasted a game, so that beating it is news


@dataclass(frozen=True)
class Honours:
    tallies: tuple[Tally, ...] = ()  # whoever played most recently comes first
    bests: Mapping[Kind, Best] = field(default_factory=dict)

    def of(self, name: Name) -> Self:
        tallies = tuple(tally for tally in self.tallies if folded(tally.name) == folded(name))
        bests = {kind: b for kind, b in self.bests.items() if folded(b.name) == folded(name)}
        return replace(self, tallies=tallies, bests=bests)

    def with_best(self, kind: Kind, best: Best) -> Self:
        return replace(self, bests={**self.bests, kind: best})

    def at_new_game(self, kind: Kind) -> Self:
        best = self.bests.get(kind)
        return self.with_best(kind, best._replace(seat=None, established=True)) if best else self

    def after_game(self, players: Iterable[Player], winners: Container[int]) -> Self:
        """When there are too many names, whoever has gone longest without a game is dropped."""
        others = {folded(tally.name): tally for tally in self.tallies}
        played = []
        for seat, name, _ in players:
            _, wins, games = others.pop(folded(name), (name, 0, 0))
            played.append(Tally(name, wins + (seat in winners), games + 1))
        return replace(self, tallies=(*played, *others.values())[:MAX_TALLIES])

    def renamed(self, player: Player, name: Name, in_progress: Container[Kind]) -> Self:
        """Someone who had no name takes all their honours along. Anyone else takes only a best
        from a game in progress, as the old name may have been another person's.
        """

        def is_theirs(kind: Kind, best: Best) -> bool:
            if best.seat == player.id and kind in in_progress:
                return True
            return player.nameless and best.name == player.name and best.seat in (None, player.id)

        bests = {k: b._replace(name=name) if is_theirs(k, b) else b for k, b in self.bests.items()}
        tallies = self.tallies
        own = [tally for tally in tallies if folded(tally.name) in (player.name, folded(name))]
        if player.nameless and own:
            both = Tally(name, sum(t.wins for t in own), sum(t.games for t in own))
            tallies = (both, *(tally for tally in tallies if tally not in own))
        return replace(self, tallies=tallies, bests=bests)
