"""What the dialog can be told of a player's words, whatever the language."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum, auto

from dice_game.dialog.refusals import Problem
from dice_game.dialog.table.players import StandIn


@dataclass(frozen=True)
class Pick:
    """Dice named by face, one die named by place or, with neither, any `count` that match."""

    face: int | None = None
    count: int | None = 1  # None: all of them
    place: int | None = None  # counted from 1; -1 is the last


class Unheard(StrEnum):
    WORDS = auto()  # something was said for a slot, and could not be made out


Count = int | Unheard | None
Picks = tuple[Pick, ...] | Unheard


class ShortAnswer(StrEnum):
    YES = auto()
    NO = auto()
    STOP = auto()


class Hearing(ABC):
    """Each language has one, for the words that reach the skill unresolved."""

    @abstractmethod
    def dice(self, phrases: Iterable[str]) -> Picks:
        """Unheard if any part makes no sense, or has two: a move is never made on a guess."""

    @abstractmethod
    def names(self, words: str) -> list[str]:
        """The names in one slot value, which may hold several."""

    @abstractmethod
    def short_answer(self, words: str) -> ShortAnswer | None:
        """A name slot swallows these."""

    @abstractmethod
    def reserved(self, name: str) -> Problem | None:
        """Why the words cannot be a name, if they are a command or a pronoun."""

    @abstractmethod
    def owner(self, words: str) -> str:
        """The name in a possessive, as in "Sam's score"."""

    @abstractmethod
    def is_speaker(self, words: str) -> bool:
        """Whether the words are "me"."""

    @abstractmethod
    def stand_in(self, words: str) -> StandIn | None:
        """Who is meant by "player 2" or "robot", when a name slot has swallowed that."""
