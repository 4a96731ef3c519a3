"""What a reply can report beyond a game's own events, and why a command can be refused."""

from dataclasses import dataclass
from enum import StrEnum, auto

from dice_game.dialog.table import Kind
from dice_game.games.game import Event, Played


class Report(StrEnum):
    """Things to say that need nothing but the table."""

    WELCOME = auto()
    STANDING = auto()
    STARTED = auto()
    DISCARDED = auto()
    SWITCHED = auto()
    EXPERT = auto()
    SCORE = auto()
    ALL_SCORES = auto()
    NEEDED = auto()
    OPTIONS = auto()
    PLAYERS = auto()
    HOUSE_RULES = auto()
    GAMES = auto()
    RECORDS = auto()
    LAST_THROW = auto()
    HELP = auto()
    CROSSED = auto()
    FAILED = auto()
    DAMAGED = auto()
    WIPED = auto()
    # These end the session.
    TOO_NEW = auto()
    GOODBYE = auto()
    PAUSED = auto()
    ENDED = auto()
    FORGOTTEN = auto()


FAREWELLS = (Report.TOO_NEW, Report.GOODBYE, Report.PAUSED, Report.ENDED, Report.FORGOTTEN)


@dataclass(frozen=True)
class Reported(Event):
    report: Report


@dataclass(frozen=True)
class Retold(Event):
    """An earlier move, told again in case nobody heard it."""

    events: tuple[Event, ...]


@dataclass(frozen=True)
class Explained(Event):
    kind: Kind
    topic: str


class ScoreAsked(Played):
    pass


class Joined(Played):
    pass


class Undone(Played):
    pass


@dataclass(frozen=True)
class Left(Event):
    name: str


@dataclass(frozen=True)
class Renamed(Played):
    was: str


@dataclass(frozen=True)
class Abridged(Played):
    """Stands for the early throws of a computer player's long turn."""

    throws: int


@dataclass(frozen=True)
class RecordBroken(Played):
    points: int


@dataclass(frozen=True)
class RuleChanged(Event):
    rule: str  # a field of Rules, or the name of a whole set
    at_once: bool


class Problem(StrEnum):
    NOT_UNDERSTOOD = auto()
    NOT_ASKED = auto()
    NOT_YES_OR_NO = auto()
    NO_GAME = auto()
    NO_PLAYERS = auto()
    UNKNOWN_GAME = auto()
    UNKNOWN_TOPIC = auto()
    UNKNOWN_LEVEL = auto()
    PRACTICE_DICE = auto()
    COUNT_UNHEARD = auto()
    COUNT_OUT_OF_RANGE = auto()
    NAME_UNHEARD = auto()
    NAME_TAKEN = auto()
    NAME_IS_PRONOUN = auto()
    NAME_IS_COMMAND = auto()
    NAME_IS_WAKE_WORD = auto()
    NAME_TOO_LONG = auto()
    NAME_UNSPEAKABLE = auto()
    NO_SUCH_PLAYER = auto()
    NOT_THEIR_TURN = auto()
    LAST_PERSON = auto()
    TOO_MANY_ROBOTS = auto()
    ROBOT_KEEPS_NAME = auto()
    DICE_UNHEARD = auto()
    NO_SUCH_FACE = auto()
    NO_SUCH_PLACE = auto()
    NOTHING_TO_UNDO = auto()
    UNKNOWN_RULE = auto()
    BAD_SETTING = auto()
    STALE_TAP = auto()
