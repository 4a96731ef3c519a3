"""A reply is some events and one question, or a goodbye."""

from dataclasses import dataclass, replace
from enum import StrEnum, auto
from typing import NamedTuple

from dice_game.dialog.commands import Command
from dice_game.dialog.events import FAREWELLS, Problem, Report, Reported
from dice_game.dialog.table import Table
from dice_game.games.game import Event, Events, Game, Refusal, Refused, Throw


class Ask(StrEnum):
    # Derived from the table
    WHO_PLAYS = auto()
    SAME_PLAYERS = auto()
    CARRY_ON = auto()
    ROLL = auto()
    ROLL_AGAIN = auto()
    ROLL_OR_PASS = auto()
    OFFER = auto()
    REROLL_OR_CHECK = auto()
    REMATCH = auto()
    # Held by the session alone, and gone with it
    WHICH_DICE_TO_THROW = auto()
    WHICH_DIE = auto()
    WHO = auto()
    NAME = auto()
    VALUE = auto()
    CONFIRM = auto()
    RECOVER = auto()
    FRESH_START = auto()


SETTING_UP = (Ask.WHO_PLAYS, Ask.SAME_PLAYERS)
YES_OR_NO = (Ask.CONFIRM, Ask.CARRY_ON, Ask.RECOVER, Ask.FRESH_START)


class Question(NamedTuple):
    ask: Ask
    command: Command | None = None  # what the answer will complete


class Memory(NamedTuple):
    """The previous reply of this session."""

    events: Events
    question: Question
    moves: int | None  # the table's counter then; None if the table could not be read


class Moment(NamedTuple):
    """The circumstances of one request."""

    now: int  # epoch seconds
    request: str  # a fingerprint; empty if the request had no id
    throw: Throw
    new_session: bool = False
    memory: Memory | None = None


@dataclass(frozen=True)
class Reply:
    table: Table  # the very object that came in, unless it changed
    events: Events = ()
    question: Question | None = None  # None: whatever the table calls for

    @property
    def leaving(self) -> bool:
        return any(isinstance(e, Reported) and e.report in FAREWELLS for e in self.events)

    def after(self, *events: Event) -> "Reply":
        return replace(self, events=(*events, *self.events))


class Clarify(Exception):
    """The command needs another answer from the players first. Nothing has changed."""

    def __init__(self, ask: Ask, command: Command | None, *refused: Refused) -> None:
        super().__init__(ask)
        self.question = Question(ask, command)
        self.events = refused


def report(table: Table, what: Report, question: Question | None = None) -> Reply:
    return Reply(table, (Reported(what),), question)


def confirm(command: Command) -> None:
    """Let a command that discards progress go on only once the players have agreed."""
    if not command.confirmed:
        raise Clarify(Ask.CONFIRM, replace(command, confirmed=True))


def game_of(table: Table) -> Game:
    if table.game is None:
        raise Refusal(Problem.NO_GAME)
    return table.game
