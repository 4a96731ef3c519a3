"""How a game looks. It need give only its board: the rest has a plain default."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping
from typing import Any, Generic, NamedTuple, TypeVar

from dice_game.dialog.protocol import Command, Question
from dice_game.dialog.table.sheet import Line
from dice_game.games.game import Events, Game
from dice_game.screens.controls import Control, Row
from dice_game.speech.voice import Voice

G = TypeVar("G", bound=Game)


class Die(NamedTuple):
    face: int  # 0 for a die that is yet to be thrown
    scoring: bool = False
    tap: Command | None = None


class Figure(NamedTuple):
    text: str
    gold: bool = False


Figures = tuple[tuple[Figure, ...], ...]  # rows; the first row and the first column are headings


class Board(NamedTuple):
    headline: str
    detail: str
    dice: list[Die]
    aside: tuple[int, ...] = ()  # faces that scored earlier in the turn
    banner: str = ""  # in place of whose turn it is, or who has won
    card: tuple[Control, ...] = ()  # boxes under the dice, seven to a row; each may have a caption
    tables: tuple[Figures, ...] = ()  # in place of the dice and any chart; at most eight columns
    share: str = ""  # for a page to copy
    big: bool = False  # its one die has the room of several
    held: bool = False  # its gold dice are those that are held, and not just those that score
    button: Control | None = None  # of its own, beside the moves


class Step(NamedTuple):
    """One throw, or how a turn ended: something to show on the way to the board."""

    seat: int
    headline: str
    dice: list[Die]
    gain: int | None = None  # to the seat's total, if the turn ends here
    last_round: bool = False  # someone had already reached the target


class GameScreen(ABC, Generic[G]):
    @abstractmethod
    def board(self, game: G, voice: Voice) -> Board:
        """Once the game is won, it has dice only if they won it."""

    def subtitle(self, game: G, voice: Voice) -> str:
        if rounds := game.limit or game.rounds:
            return voice.say("screen.round", round=game.round, rounds=rounds)
        return voice.say("screen.to", target=game.target) if game.target else ""

    def subtitle_at(self, step: Step, game: G, voice: Voice) -> str:
        """The game has been put back to that step's round and turn."""
        return self.subtitle(game, voice)

    def goal(self, game: G) -> int:
        """The total that fills a bar of the scoreboard."""
        return game.target or game.top_total

    def usual_moves(self, voice: Voice) -> tuple[str, ...]:
        """The labels that keep their places, whether or not they may be pressed."""
        return "roll", "pass"

    def steps(self, events: Events, game: G, voice: Voice) -> Iterable[Step]:
        """Without these, the board jumps to the end of a robot's turn."""
        return ()

    def instead(self, events: Events, voice: Voice) -> Board | None:
        """What these events ask to see, whichever game is on the table. Back leaves it."""
        return None

    def answers(self, question: Question, voice: Voice) -> tuple[Row, ...]:
        """For one of its own questions that has too many to go on the board."""
        return ()

    def scored(self, line: Line, voice: Voice) -> str:
        """What the sheet calls a turn, if there is more to it than its points."""
        return ""

    def correction(self, line: int) -> Command | None:
        """What a tap asks for, on a line of the sheet that was reported with real dice."""
        return None

    def tiles(self, tile: Control, voice: Voice) -> list[Control]:
        """What stands for it among the games, given the usual tile."""
        return [tile]


Screens = Mapping[str, GameScreen[Any]]  # by game id
