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

    def renamed(self, player: Player, in_progress: Container[Kind]) -> Self:
        """A best from a game still in progress takes the new name. Others keep the old one."""
        own = {
            kind: best._replace(name=player.name)
            for kind, best in self.bests.items()
            if best.seat == player.id and kind in in_progress
        }
        return replace(self, bests={**self.bests, **own})
