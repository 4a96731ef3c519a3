"""The wins in all the games that just these players have finished together."""

from collections.abc import Container, Iterable, Sequence
from zlib import crc32

from msgspec.structs import replace

from dice_game.dialog.table.players import Player, StandIn, folded, individuals
from dice_game.games.values import Value
from dice_game.strategy import Level


class Series(Value):
    key: int  # a checksum of the names, which would take too much room themselves
    wins: tuple[int, ...] = ()  # in the order of the names
    level: Level | None = None  # of the best robot in the latest game
    run: int = 0  # games in a row that people have won at that level; negative if robots have

    def wins_by_seat(self, players: Iterable[Player]) -> dict[int, int]:
        in_order = sorted(players, key=_spelling)
        wins = self.wins or (0,) * len(in_order)
        return {player.id: won for player, won in zip(in_order, wins, strict=False)}

    def after_game(self, players: Sequence[Player], winners: Container[int]) -> "Series":
        wins = tuple(won + (seat in winners) for seat, won in self.wins_by_seat(players).items())
        level = best_level(players)
        if level is None:
            return Series(self.key, wins)
        step = 1 if any(p.id in winners and not p.level for p in players) else -1
        goes_on = level is self.level and self.run * step > 0
        return Series(self.key, wins, level, self.run + step if goes_on else step)

    def renamed(self, before: Sequence[Player], after: Sequence[Player]) -> "Series":
        by_seat = self.wins_by_seat(before)
        wins = tuple(by_seat[player.id] for player in sorted(after, key=_spelling))
        return replace(self, key=key_of(after), wins=wins)


def key_of(players: Iterable[Player]) -> int:
    return crc32("/".join(sorted(map(_spelling, players))).encode())


def best_level(players: Iterable[Player]) -> Level | None:
    return max((p.level for p in players if p.level), key=list(Level).index, default=None)


def _spelling(player: Player) -> str:
    each = (
        f"{name.number} {name.robot}" if isinstance(name, StandIn) else str(folded(name))
        for name in individuals(player.name)
    )
    return "+".join(sorted(each))
