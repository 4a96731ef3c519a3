"""What a game declares, so that the shared code can put it on the table."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping
from typing import ClassVar, Generic, Literal, Protocol, TypeVar

from msgspec.structs import replace

from dice_game.dialog.commands.answers import Answer
from dice_game.dialog.commands.moves import Moving
from dice_game.dialog.commands.switching import Play
from dice_game.dialog.protocol import Changed, Command, Context, Outcome, Question
from dice_game.dialog.setup import Setup
from dice_game.dialog.table import Table
from dice_game.dialog.table.journal import Journal
from dice_game.dialog.table.sheet import Sheet
from dice_game.dialog.table.story import TurnEnd
from dice_game.games.game import Event, Events, Game, Move, Seat
from dice_game.games.values import AnyOf
from dice_game.strategy import Level

_MOST_WITHOUT_A_TARGET = 1000  # for a head start

G = TypeVar("G", bound=Game)
R = TypeVar("R", bound=Game, contravariant=True)


class Reviewer(Protocol[R]):
    """A module with these functions lets players ask "how did I play"."""

    LUCK_NEEDS_JUDGING: bool  # whether `luck` must know what the choices cost

    def noted(self, journal: Journal, before: R, events: Events) -> Journal:
        """With whatever choice and luck a move had. This must load no solver."""

    def most_unjudged(self, game: R) -> int:
        """In characters. A longer journal is judged at once, to keep a review quick."""

    def judged(self, journal: Journal, game: R) -> Journal: ...

    def luck(self, journal: Journal, game: R) -> tuple[float, float]:
        """The points that the dice gave above the usual, and their spread."""


class GameType(ABC, Generic[G]):
    """How one entry of `play.GAMES` is played. It needs an id, and the first four methods."""

    id: str

    # Its traits.
    has_players = True  # otherwise it has one seat, for anyone
    has_robot = False  # if so, it has `robot_move`
    takes_real_dice = False
    is_simplest = False  # if so, it is offered to whoever asks for an easier game
    can_be_undone = True  # otherwise undo never reaches into or past one of its moves
    best: Literal["turn", "total"] = "total"  # what the records keep the highest of
    dice: int | None = None  # the count, as in "five dice", that asks for this game
    practises: int | None = None  # the count of dice, if it only throws them
    full_target = 0  # if it is a race, and no house rule changes that
    short_targets: tuple[int, ...] = ()  # that one game may be played to; the first is "quick"
    numbers: tuple[int, ...] = ()  # that ask for it on their own
    played_for: tuple[str, ...] = ()  # games that it is played in place of, saying how it differs
    offered_for: tuple[str, ...] = ()  # games that are less like it, so that players are asked
    starter: AnyOf[Command] | None = None  # the only way to begin it, if it has a command for that
    reviewer: Reviewer[G] | None = None
    first_lesson = ""  # when it is taught, the reprompt also teaches the way back into the skill

    # The ids of the values of any slots that only its own commands read.
    slot_ids: ClassVar[Mapping[str, Iterable[str]]] = {}

    @abstractmethod
    def new_game(self, seats: tuple[Seat, ...], table: Table) -> G: ...

    @abstractmethod
    def question(self, game: G, table: Table) -> Question:
        """What the current player is asked."""

    @abstractmethod
    def play(self, command: Moving, game: G, table: Table, context: Context) -> Outcome:
        """Usually, this chooses the engine's move and hands it to `playing.make_move`."""

    @abstractmethod
    def turn_end(self, events: Events) -> TurnEnd | None:
        """What the turn came to, if the events of one move ended it. This goes on the sheet."""

    @property
    def presets(self) -> dict[str, Setup]:
        """By the id of each name that asks for it."""
        return dict.fromkeys((self.id, *self.played_for, *self.offered_for), Setup(self.id))

    def interpret(self, command: Command, table: Table) -> Command:
        """What a command means in this game, once the question that was asked has had its say."""
        named = table.game_numbered(command.number) if isinstance(command, Answer) else None
        return Play(called=named) if named else command

    def robot_move(self, game: G, level: Level) -> Move:
        raise NotImplementedError

    def forced_move(self, game: G) -> Move | None:
        """What auto roll does in mid-turn, if the player has no choice."""
        return None

    def head_starts(self, game: G) -> range:
        """The points that a player may be given before they have scored."""
        return range((game.target // 2 or _MOST_WITHOUT_A_TARGET) + 1)

    # For the score sheet.

    def rescored(self, game: G, sheet: Sheet, seat: int) -> G:
        """What follows from a change to that seat's lines. The game has its new total."""
        return game

    def decided(self, game: G, sheet: Sheet) -> G:
        """With any win or last round that the lines bring. The end of the rounds is seen to."""
        if game.target_is_reached:
            return replace(game.at_start_of_turn(game.current.id), winners=game.leaders)
        return game

    def in_last_round(self, game: G) -> bool:
        """Whether someone has reached a target, and the others have one turn to beat them."""
        return False

    # For the host's remarks and lessons.

    def far_behind(self, game: G) -> list[int] | None:
        """The seats for which a lead would be a comeback. None while totals show no lead."""
        return []

    def lessons_in(self, event: Event, game: G, table: Table) -> list[str]:
        """What a newcomer would need explained about the event, the most pressing first."""
        return []

    def lessons_before_moving(self, game: G, table: Table) -> list[str]:
        return []

    # For a game that keeps something from one play to the next.

    def at_end(self, game: G, table: Table) -> Table:
        """What else a finished game changes."""
        return table

    def question_at_end(self, table: Table) -> Question | None:
        """What is asked in place of "play again?"."""
        return None

    def news(self, table: Table, context: Context) -> Changed:
        """What it has to tell someone who opens the skill, whichever game is on the table."""
        return Changed(table)

    def stats(self, table: Table, context: Context, *, even_if_none: bool) -> Events:
        """What it adds to the records."""
        return ()

    def best_scores(self, table: Table) -> Events:
        """What it adds to "what's my best score"."""
        return ()

    # For a game with several sets of rules.

    def record_id(self, table: Table) -> str:
        """The one of its `presets` that names the game as it is played, and keeps its bests."""
        return self.id

    def rule_sets(self, table: Table) -> dict[str, bool]:
        """The id of each set that a screen offers, and whether it is in force."""
        return {}

    def with_rule_set(self, rule_set: str | None, table: Table) -> Changed:
        """For its next game. None leaves the rules that are in force."""
        return Changed(table)

    def is_saved_with(self, rule_set: str | None, table: Table) -> bool:
        """Whether someone who asks for these rules means its saved game."""
        return True
