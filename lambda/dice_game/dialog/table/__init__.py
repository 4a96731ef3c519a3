"""Everything that one device remembers."""

from collections.abc import Mapping
from dataclasses import field, replace
from typing import NamedTuple, Self

from dice_game.dialog.refusals import Problem
from dice_game.dialog.table.days import Daily
from dice_game.dialog.table.honours import Honours
from dice_game.dialog.table.kinds import MAIN_GAME, Kind
from dice_game.dialog.table.lessons import NO_LESSON, Lesson
from dice_game.dialog.table.pace import Pace
from dice_game.dialog.table.players import ANYONE, Player
from dice_game.dialog.table.story import Story
from dice_game.games.frozen import frozen
from dice_game.games.game import Dice, Events, Forbidden, Game, Refusal, Thrown
from dice_game.games.ten_thousand.rules import STANDARD, Rules

__all__ = ["BeforePass", "Erasure", "Kind", "Player", "Table"]

IDLE_SECONDS = 12 * 60 * 60


class BeforePass(NamedTuple):
    kind: Kind
    game: Game
    honours: Honours | None  # None if the pass left them alone
    story: Story | None = None
    overtaken: bool = False  # by a robot's throw, after a report of real dice


class Erasure(NamedTuple):
    """The latest "forget us". No request from before it may change anything."""

    at: int = 0  # epoch seconds
    move: int = 0


@frozen
class Table:
    kind: Kind = MAIN_GAME
    games: Mapping[Kind, Game] = field(default_factory=dict)
    players: tuple[Player, ...] = ()  # everyone in the line-up or in a saved game
    lineup: tuple[int, ...] = ()  # who is playing now, and so who plays the next game
    expert: bool = False
    house_rules: Rules = STANDARD
    honours: Honours = field(default_factory=Honours)
    undo: BeforePass | None = None
    thrown: Thrown | None = None  # a person's latest throw in the current game
    played_at: int = 0  # epoch seconds
    moves: int = 0  # counts every change: it seeds the wording and marks stale taps
    last: Events = ()  # of the latest change
    requests: tuple[str, ...] = ()  # fingerprints of the latest changes, newest first
    robots_threw: tuple[Thrown, ...] = ()  # in their latest turns
    taught: Lesson = NO_LESSON
    stories: Mapping[Kind, Story] = field(default_factory=dict)  # of games followed from the start
    pace: Pace = field(default_factory=Pace)
    thrown_before: tuple[Dice, ...] = ()  # what auto roll threw on its way to `thrown`
    real_dice: bool = False  # in Ten Thousand, people throw their own dice and report them
    own_rules: Rules | None = None  # the house rules that a game played by name has put aside
    daily: Daily = field(default_factory=Daily)
    reviewed: bool = False  # whether anyone has ever asked how they played
    erased: Erasure = field(default_factory=Erasure)

    def __post_init__(self) -> None:
        # However a table is made or loaded, a game's own seats are the line-up.
        if self.contest:
            object.__setattr__(self, "lineup", self.contest.seat_ids)

    @property
    def is_blank(self) -> bool:
        return self.moves == self.erased.move

    @property
    def latest_request(self) -> str:
        return self.requests[0] if self.requests else ""

    @property
    def game(self) -> Game | None:
        return self.games.get(self.kind)

    @property
    def live_game(self) -> Game | None:
        return self.game if self.game and not self.game.winners else None

    @property
    def contest(self) -> Game | None:
        """The current game, unless it is practice."""
        return self.game if self.kind.has_players else None

    @property
    def story(self) -> Story | None:
        return self.stories.get(self.kind)

    @property
    def keeps_score(self) -> bool:
        """Whether the current game is played with real dice."""
        return self.real_dice and self.kind is Kind.TEN_THOUSAND

    @property
    def has_sounds(self) -> bool:
        return not self.expert if self.pace.sounds is None else self.pace.sounds

    @property
    def can_undo(self) -> bool:
        return self.undo is not None and self.undo.kind is self.kind and not self.undo.overtaken

    @property
    def next_kind(self) -> Kind:
        """What is played when people ask for a game and name none."""
        return self.kind if self.kind.has_players else MAIN_GAME

    @property
    def seated(self) -> tuple[Player, ...]:
        return tuple(map(self.player, self.lineup))

    @property
    def people(self) -> tuple[Player, ...]:
        return tuple(player for player in self.seated if not player.level)

    @property
    def records(self) -> Honours:
        """The name under which programs that call `storage.record.loads` know the honours."""
        return self.honours

    def player(self, seat_id: int) -> Player:
        return next((player for player in self.players if player.id == seat_id), ANYONE)

    def require_game(self) -> Game:
        if self.game is None:
            raise Refusal(Problem.NO_GAME)
        return self.game

    def require_unfinished(self) -> Game:
        if self.require_game().winners:
            raise Refusal(Forbidden.GAME_OVER)
        return self.require_game()

    def has_progress(self, kind: Kind) -> bool:
        game = self.games.get(kind)
        return game is not None and kind.has_players and game.started and not game.winners

    def is_idle(self, now: int) -> bool:
        return self.has_progress(self.kind) and now - self.played_at >= IDLE_SECONDS

    def with_game(self, game: Game) -> Self:
        return replace(self, games={**self.games, self.kind: game})

    def switched_to(self, kind: Kind) -> Self:
        return self if kind is self.kind else replace(self, kind=kind, thrown=None, robots_threw=())

    def with_story(self, story: Story | None) -> Self:
        others = {kind: kept for kind, kept in self.stories.items() if kind is not self.kind}
        return replace(self, stories={**others, self.kind: story} if story else others)

    def without_game(self) -> Self:
        games = {kind: game for kind, game in self.games.items() if kind is not self.kind}
        return replace(self, games=games, undo=None, thrown=None, robots_threw=()).with_story(None)
