"""What the dialog can be told of a player's words, whatever the language."""

import re
from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from enum import StrEnum, auto
from typing import ClassVar, NamedTuple

from dice_game.dialog.refusals import Reason
from dice_game.dialog.table.players import StandIn
from dice_game.games.values import Value


class Pick(Value):
    """Dice named by face, one die named by place or, with neither, any `count` that match."""

    face: int | None = None
    count: int | None = 1  # None: all of them
    place: int | None = None  # counted from 1; -1 is the last
    rank: int = 0  # 1 names the highest face showing, and -1 the lowest
    as_hand: bool = False  # all of them were named as a hand, which they may not be
    after_one: bool = False  # it was said as "one six", which in a whole throw may be two dice


EVERYTHING = (Pick(count=None),)


class Names(NamedTuple):
    names: tuple[str, ...]
    doubtful: bool = False  # they could have been divided another way


class Unheard(StrEnum):
    WORDS = auto()  # something was said for a slot, and could not be made out


Count = int | Unheard | None
Picks = tuple[Pick, ...] | Unheard


class ShortAnswer(StrEnum):
    YES = auto()
    NO = auto()
    STOP = auto()
    ROLL = auto()
    PASS = auto()


class Parser(ABC):
    """Each language has one, for the words that reach the skill unresolved."""

    conjunction: ClassVar[str]  # a pattern

    @abstractmethod
    def dice(self, phrases: Iterable[str]) -> Picks:
        """Unheard if any part makes no sense, or has two: a move is never made on a guess."""

    @abstractmethod
    def names(self, values: Sequence[str]) -> Names:
        """The people in a slot's values, one of which may hold several, or half of one."""

    def parts(self, values: Sequence[str]) -> list[str]:
        """A slot's values, divided wherever there is a comma or an "and"."""
        apart = rf"(?i),|(?<![\w-])(?:{self.conjunction})(?![\w.-])"
        return [part.strip() for value in values for part in re.split(apart, value) if part.strip()]

    @abstractmethod
    def name(self, words: str) -> str:
        """How one person's name is written, without any possessive."""

    def owner(self, name: str) -> str:
        """Who else may be meant, where a possessive looks like a name: "Andreas Punkte"."""
        return name

    @abstractmethod
    def is_talk(self, word: str) -> bool:
        """Whether it is a word that nobody is called, such as "dinner"."""

    @abstractmethod
    def is_relative(self, word: str) -> bool:
        """Whether a word such as "grandma" is a name in itself."""

    @abstractmethod
    def goes_with_names(self, word: str) -> bool:
        """Whether it is a title or a common surname."""

    @abstractmethod
    def sound(self, name: str) -> str:
        """Equal for names that cannot be told apart by ear."""

    @abstractmethod
    def count(self, words: str) -> int | None:
        """A small number that arrived as a die, or as a name that sounds like one."""

    @abstractmethod
    def spelled(self, words: str) -> str:
        """With its digits in words, as slot values are listed."""

    @abstractmethod
    def short_answer(self, words: str) -> ShortAnswer | None:
        """A name slot swallows these."""

    @abstractmethod
    def reserved(self, name: str) -> Reason | None:
        """Why the words cannot be a name, if they are a command or a pronoun."""

    @abstractmethod
    def is_speaker(self, words: str) -> bool:
        """Whether the words are "me"."""

    @abstractmethod
    def stand_in(self, words: str) -> StandIn | None:
        """Who is meant by "player 2" or "robot", when a name slot has swallowed that."""
