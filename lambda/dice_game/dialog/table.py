"""Everything that one device remembers."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import NamedTuple, Self

from dice_game.games.game import Events, Game, Thrown
from dice_game.games.ten_thousand.rules import STANDARD, Rules
from dice_game.strategy import Level


class Kind(StrEnum):
    """The games. Each is saved apart from the others."""

    TEN_THOUSAND = "ten thousand"
    THREE_DICE = "three dice"
    FIVE_DICE = "five dice"
    PRACTICE_TWO = "practice with two dice"
    PRACTICE_THREE = "practice with three dice"

    @property
    def has_players(self) -> bool:
        return self not in (Kind.PRACTICE_TWO, Kind.PRACTICE_THREE)


class Player(NamedTuple):
    id: int  # also the id of their seat in each game
    name: str
    level: Level | None = None  # set for a computer player


ANYONE = Player(0, "")  # throws the dice in practice


class Tally(NamedTuple):
    name: str
    wins: int
    games: int


class Best(NamedTuple):
    """A game's record: the best turn, or the best grand total."""

    points: int
    name: str
    seat: int | None  # until another game begins
    standing: bool  # whether it has outlasted a game, so that breaking it is news


@dataclass(frozen=True)
class Records:
    tallies: tuple[Tally, ...] = ()  # whoever played most recently comes first
    bests: Mapping[Kind, Best] = field(default_factory=dict)


class BeforePass(NamedTuple):
    kind: Kind
    game: Game
    records: Records | None  # None if the pass left them alone


@dataclass(frozen=True)
class Table:
    kind: Kind = Kind.TEN_THOUSAND
    games: Mapping[Kind, Game] = field(default_factory=dict)
    players: tuple[Player, ...] = ()  # everyone in the line-up or in a saved game
    lineup: tuple[int, ...] = ()  # who is playing now, and so who plays the next game
    expert: bool = False
    house_rules: Rules = STANDARD
    records: Records = Records()
    undo: BeforePass | None = None
    thrown: Thrown | None = None  # a person's latest throw in the current game
    played_at: int = 0  # epoch seconds
    moves: int = 0  # counts every change: it seeds the wording and marks stale taps
    last: Events = ()  # of the latest change
    requests: tuple[str, ...] = ()  # fingerprints of the latest changes, newest first

    def __post_init__(self) -> None:
        # However a table is made or loaded, a game's own seats are the line-up.
        if self.game and self.kind.has_players:
            object.__setattr__(self, "lineup", self.game.seat_ids)

    @property
    def game(self) -> Game | None:
        return self.games.get(self.kind)

    @property
    def live_game(self) -> Game | None:
        return self.game if self.game and not self.game.winners else None

    @property
    def seated(self) -> tuple[Player, ...]:
        return tuple(map(self.player, self.lineup))

    def player(self, seat_id: int) -> Player:
        return next((player for player in self.players if player.id == seat_id), ANYONE)

    def has_progress(self, kind: Kind) -> bool:
        game = self.games.get(kind)
        return game is not None and kind.has_players and game.started and not game.winners

    def with_game(self, game: Game) -> Self:
        return replace(self, games={**self.games, self.kind: game})

    def without_game(self) -> Self:
        games = {kind: game for kind, game in self.games.items() if kind is not self.kind}
        return replace(self, games=games, undo=None, thrown=None)
