"""Everything that one device remembers."""

from collections.abc import Mapping
from itertools import islice
from typing import TYPE_CHECKING, Any, Self, cast

from msgspec import field
from msgspec.structs import force_setattr, replace

from dice_game.dialog.refusals import Reason
from dice_game.dialog.table.match import Match
from dice_game.dialog.table.parts import (
    Change,
    History,
    Preferences,
    Recent,
    Result,
    Roster,
    SavedGame,
)
from dice_game.dialog.table.players import ANYONE, Name, OwnName, Player, Team
from dice_game.dialog.table.records import Records
from dice_game.dialog.table.sheet import Kind, Sheet
from dice_game.dialog.table.story import Story
from dice_game.games.game import Forbidden, Game, Refusal, Seat
from dice_game.games.values import Value

if TYPE_CHECKING:
    from dice_game.dialog.game_type import GameType

IDLE_SECONDS = 12 * 60 * 60


class Remembered(Value):
    """All of a table that is saved."""

    game_id: str  # of the game that is on the table
    saved: Mapping[str, SavedGame] = field(default_factory=dict)  # by game id
    roster: Roster = Roster()
    history: History = History()
    preferences: Preferences = Preferences()
    recent: Recent = Recent()
    records: Records = Records()
    finished: Result | None = None
    undoable: tuple[Change, ...] = ()  # the latest first


class Table(Remembered):
    # The games that can be played here, the main one first.
    game_types: "Mapping[str, GameType[Any]]" = field(default_factory=dict)

    def __post_init__(self) -> None:
        # However a table is made or loaded, a game's own seats are the line-up.
        if self.game_types and (game := self.contest) and game.seat_ids != self.lineup:
            force_setattr(self, "roster", replace(self.roster, lineup=game.seat_ids))

    def blank(self) -> "Table":
        """With the same games to play, and nothing remembered."""
        return Table(self.main_game_id, game_types=self.game_types)

    @property
    def is_blank(self) -> bool:
        return self.history.moves == self.history.erased.move

    # The games

    @property
    def game_type(self) -> "GameType[Any]":
        return self.game_types[self.game_id]

    @property
    def main_game_id(self) -> str:
        return next(iter(self.game_types))

    @property
    def next_game_id(self) -> str:
        """What is played when people ask for a game and name none."""
        return self.game_id if self.game_type.has_players else self.main_game_id

    def game_numbered(self, number: object) -> str | None:
        """The id of the game whose name is that number, as Ten Thousand's is."""
        return next((id for id, each in self.game_types.items() if number in each.numbers), None)

    def game_called(self, name: str) -> "GameType[Any]":
        """By the id of any name that asks for it."""
        return next(each for each in self.game_types.values() if name in each.presets)

    def saved_game(self, game_id: str) -> SavedGame:
        return self.saved.get(game_id, SavedGame())

    @property
    def games(self) -> dict[str, Game]:
        return {game_id: saved.game for game_id, saved in self.saved.items() if saved.game}

    @property
    def game(self) -> Game | None:
        return self.saved_game(self.game_id).game

    @property
    def live_game(self) -> Game | None:
        return game if (game := self.game) and not game.winners else None

    @property
    def contest(self) -> Game | None:
        """The current game, if it has players."""
        return self.game if self.game_type.has_players else None

    @property
    def story(self) -> Story | None:
        return self.saved_game(self.game_id).story

    @property
    def sheet(self) -> Sheet:
        return self.saved_game(self.game_id).sheet

    @property
    def round(self) -> int:
        """The one under way, or the last of a finished game."""
        return game.round if (game := self.live_game) else max(self.sheet.last_round, 1)

    @property
    def sets_bests(self) -> bool:
        """Not with a limit, with teams, with points that were given, or with a throw taken back."""
        game, rethrown = self.contest, self.saved_game(self.game_id).rethrown
        return not (
            game is None or game.limit or rethrown or self.has_teams or self.sheet.has_given_points
        )

    @property
    def record_id(self) -> str:
        """What the game's bests are kept under."""
        return self.game_type.record_id(self)

    @property
    def result(self) -> Result | None:
        """The game that finished last, while it can be put right."""
        return self.finished if self.finished and not self.finished.settled else None

    @property
    def remembered_games(self) -> list[Game]:
        """With the one that finished last, which may have been replaced."""
        finished = self.finished and self.finished.saved.game
        return [*self.games.values(), *([finished] if finished else [])]

    @property
    def real_dice(self) -> bool:
        """Whether people throw their own, or would in a game that allows it."""
        saved = self.saved_game(self.game_id)
        own = saved.game and self.game_type.takes_real_dice
        return saved.real_dice if own else self.preferences.real_dice

    @property
    def keeps_score(self) -> bool:
        """Whether the current game is played with real dice."""
        return self.real_dice and self.game_type.takes_real_dice

    @property
    def can_undo(self) -> bool:
        return bool(self.recent.keys or self.undoable) or self.can_undo_from_sheet

    @property
    def can_undo_from_sheet(self) -> bool:
        """With real dice, one entry after another."""
        game, result = self.game, self.result
        if not (self.keeps_score and game) or (game.winners and (not result or game.early)):
            return False
        if game.dice:
            return bool(self.story and self.story.reported)
        entries = (line for line in self.sheet.latest_first() if line.kind is not Kind.MISSED)
        return any(line.reported for line in islice(entries, 1))

    def require_game(self) -> Game:
        if (game := self.game) is None:
            raise Refusal(Reason.NO_GAME)
        return game

    def require_unfinished(self) -> Game:
        if self.require_game().winners:
            raise Refusal(Forbidden.GAME_OVER)
        return self.require_game()

    def has_progress(self, game_id: str) -> bool:
        game, has_players = self.saved_game(game_id).game, self.game_types[game_id].has_players
        return game is not None and has_players and game.started and not game.winners

    def is_idle(self, now: int) -> bool:
        return self.has_progress(self.game_id) and now - self.history.played_at >= IDLE_SECONDS

    # The players

    @property
    def players(self) -> tuple[Player, ...]:
        return self.roster.players

    @property
    def lineup(self) -> tuple[int, ...]:
        return self.roster.lineup

    @property
    def seats(self) -> tuple[Seat, ...]:
        """Of the line-up."""
        if game := self.contest:
            return game.seats
        kept = {seat.id: seat for seat in self.roster.seats}
        return tuple(kept.get(seat_id) or Seat(seat_id) for seat_id in self.lineup)

    @property
    def has_teams(self) -> bool:
        return any(len(seat.team) > 1 for seat in self.seats)

    @property
    def seated(self) -> tuple[Player, ...]:
        """One for each seat, so a team is one."""
        return tuple(map(self.player, self.lineup))

    @property
    def everyone(self) -> tuple[Player, ...]:
        """One for each person or robot, with the id of their seat."""
        return tuple(
            replace(self.person(member), id=seat.id) if seat.team else self.person(member)
            for seat in self.seats
            for member in seat.members
        )

    @property
    def people(self) -> tuple[Player, ...]:
        return tuple(player for player in self.everyone if not player.level)

    @property
    def away(self) -> tuple[Name, ...]:
        return tuple(self.person(member).name for seat in self.seats for member in seat.away)

    def seat(self, seat_id: int) -> Seat:
        return self.seats[self.lineup.index(seat_id)]

    def player(self, seat_id: int) -> Player:
        """Whoever has that seat, which may be a team."""
        for seat in self.seats:
            if seat.team and seat.id == seat_id:
                names = tuple(cast(OwnName, self.person(member).name) for member in seat.team)
                return Player(seat_id, Team(names) if names[1:] else names[0])
        return self.person(seat_id)

    def person(self, own_id: int) -> Player:
        return next((player for player in self.players if player.id == own_id), ANYONE)

    def own_id(self, player: Player) -> int:
        """Of one of `everyone`; or, for a team, of whoever is up."""
        seat = self.seat(player.id)
        return next((m for m in seat.members if self.person(m).name == player.name), seat.up)

    # Changes, each of which gives a new table

    def with_saved(self, game_id: str, **changes: Any) -> Self:
        return self.with_saves({game_id: replace(self.saved_game(game_id), **changes)})

    def with_saves(self, saves: Mapping[str, SavedGame]) -> Self:
        every = {**self.saved, **saves}
        return replace(self, saved={id: every[id] for id in every if every[id] != SavedGame()})

    def with_game(self, game: Game) -> Self:
        return self.with_saved(self.game_id, game=game)

    def with_story(self, story: Story | None) -> Self:
        return self.with_saved(self.game_id, story=story)

    def with_sheet(self, sheet: Sheet) -> Self:
        return self.with_saved(self.game_id, sheet=sheet)

    def without_game(self) -> Self:
        table, target = self._leaving_game(), self.game.target if self.game else 0
        table = table.with_saved(self.game_id, game=None, story=None, sheet=Sheet(), target=target)
        return replace(table, recent=Recent())

    def switched_to(self, game_id: str) -> Self:
        if game_id == self.game_id:
            return self
        return replace(self._leaving_game(), game_id=game_id, recent=Recent())

    def _leaving_game(self) -> Self:
        """Its teams, and whose dice it was played with, outlast it."""
        seats = tuple(seat.afresh() for seat in self.seats if seat.team or seat.away)
        return self.with_roster(seats=seats).with_preferences(real_dice=self.real_dice)

    def with_real_dice(self, real_dice: bool) -> Self:
        table = self.with_preferences(real_dice=real_dice)
        if self.game_type.takes_real_dice:
            table = table.with_saved(self.game_id, real_dice=real_dice)
        return table if real_dice is self.real_dice else table.with_recent(keys=())

    def with_match(self, match: Match | None) -> Self:
        """Correcting the last game does not bring back a match that was called off."""
        finished = self.finished
        if finished and match is None:
            finished = replace(finished, records=replace(finished.records, match=None))
        return replace(self, finished=finished, records=replace(self.records, match=match))

    def with_result_settled(self) -> Self:
        """Only what can still be read is kept of it."""
        if (result := self.result) is None:
            return self
        saved = SavedGame(result.saved.game, sheet=result.saved.sheet)
        return replace(self, finished=Result(result.game_id, saved, settled=True))

    def with_seat(self, seat: Seat) -> Self:
        if game := self.contest:
            return self.with_game(game.with_seat(seat))
        others = (other for other in self.roster.seats if other.id != seat.id)
        return self.with_roster(seats=(*others, seat))

    def with_roster(self, **changes: Any) -> Self:
        return replace(self, roster=replace(self.roster, **changes))

    def with_players(self, *players: Player) -> Self:
        return self.with_roster(players=players)

    def with_preferences(self, **changes: Any) -> Self:
        return replace(self, preferences=replace(self.preferences, **changes))

    def with_recent(self, **changes: Any) -> Self:
        return replace(self, recent=replace(self.recent, **changes))
