"""A command comes in, and has an outcome. The reply is events and one question."""

from collections.abc import Mapping
from enum import Enum, auto
from typing import ClassVar, NamedTuple

from dice_game.dialog.parsing import Parser
from dice_game.dialog.setup import Setup
from dice_game.dialog.table import Table
from dice_game.dialog.table.players import Name
from dice_game.games.game import Event, Events, Throw
from dice_game.games.values import AnyOf, Tagged, Value


class Command(Tagged):
    """Something that a player asks for. `alexa/slots.py` fills its fields by name."""

    lone_slots: ClassVar[tuple[str, ...]] = ()  # each is the slots of a sample with no other words
    only_asks: ClassVar[bool] = False  # if so, it never changes a game or a setting
    changes_game: ClassVar[bool] = False  # if so, a game left idle first asks whether to carry on
    changes_rules: ClassVar[bool] = False  # if so, on the set-up screen it changes the chosen ones
    is_move: ClassVar[bool] = False  # if so, it is only for a session that knows whose turn it is
    is_setting: ClassVar[bool] = False  # if so, it does not count as coming back to an idle game
    needs_game: ClassVar[bool] = False  # if so, it is refused until there is one
    needs_players: ClassVar[bool] = False  # if so, it is refused in a game that has none

    def carry_out(self, table: Table, context: "Context") -> "Outcome":
        """May raise Refusal or NeedsAnswer, and then nothing has changed."""
        raise NotImplementedError


class Question(Tagged):
    """How a reply ends, and what the next words mean as an answer to that."""

    id: ClassVar[str]  # for the log, and for knowing which question a tap answers
    for_player: ClassVar[bool] = False  # put to whoever's turn it is, by name if need be
    on_screen: ClassVar[bool] = False  # written on a screen, in place of the turn
    yes_or_no: ClassVar[bool] = False  # nothing else answers it
    wants_names: ClassVar[bool] = False  # any word may be the answer
    reminds: ClassVar[bool] = False  # whoever answers it has heard how an idle game stands
    listens: ClassVar[bool] = True  # otherwise it is told as a statement, and the microphone closes
    by_touch: ClassVar[bool] = False  # a page of the menu, which only a tap keeps open

    def interpret(self, command: Command, table: Table) -> Command:
        """What the command stands for here, as "yes" may for a roll. Most mean themselves."""
        return command

    def after_tap(self, command: Command) -> "Question | None":
        """For a page of the menu that stays on the screen while its controls are used."""
        return None

    def dropped(self) -> Events:
        """What to say if the players go on without agreeing, and might think that they had."""
        return ()

    def after(self, events: Events, table: Table, context: "Context") -> "Question":
        """What takes its place, at the end of a reply that tells of these events."""
        return self

    def keys(self, table: Table) -> Mapping[int, Command]:
        """A keypad, by the points that each key adds. 0 clears."""
        return {}

    def buttons(self, table: Table) -> Mapping[str, Command] | None:
        """By the id of each label. None leaves those of the game's own question."""
        return None


class Query(Command, Event):
    """A question from the players that the table alone answers. It is its own event."""

    only_asks = True

    def carry_out(self, table: Table, context: "Context") -> "Outcome":
        return Said(self)


class Remark(Query):
    """A query after which the question that was asked still stands."""

    def carry_out(self, table: Table, context: "Context") -> "Outcome":
        return Said(self, question=context.asked)


class Standing(Query, tag="standing"):
    """How things stand."""


class Started(Event, tag="started"):
    undone_as = "start"
    counted: bool = False  # the names may have been misheard, so say how many there are


class AboutPlayer(Event):
    """Someone who may have no seat, either before it or after it."""

    player: Name


class Upsetting(Event):
    """Players would badly want this back if it was misheard, so it is the time to teach undo."""


class Corrected(Event, tag="corrected"):
    """The move that follows is in place of the latest one."""

    undone_as = "other_move"


class Several(Event, tag="several"):
    """So many turns follow, which were given in one breath."""

    undone_as = "turns"

    count: int


class Undone(Event, tag="undone"):
    what: str
    who: Name = ""
    seats: tuple[int, ...] = ()  # whose totals to give
    reopened: bool = False  # a game that was over goes on


class Note(Event):
    """A screen shows its words on the board."""


class Farewell(Event):
    """Ends the session, in place of a question."""


class Aside(Event):
    """Has no sentence of its own, but changes how the event before it is told."""


class Said:
    """The outcome of a step that changed nothing. With no question, the table's own is asked."""

    def __init__(
        self, *events: Event, question: Question | None = None, set_up: Setup | None = None
    ) -> None:
        self.events, self.question, self.set_up = events, question, set_up


class Changed:
    """The outcome of a step that changed the table, which must now be saved."""

    def __init__(self, table: Table, *events: Event, set_up: Setup | None = None) -> None:
        self.table, self.events, self.set_up = table, events, set_up

    def after(self, *events: Event) -> "Changed":
        return Changed(self.table, *events, *self.events)


class Noted:
    """The outcome of a step that only made a note. It is saved, but does not count as a move."""

    def __init__(self, table: Table, said: Said) -> None:
        self.table, self.said = table, said


class Erased:
    """The outcome of a step after which the device must remember nothing."""

    def __init__(self, *events: Event) -> None:
        self.events = events


# A command is the outcome of words that, as the table stands, are only a way to ask for it.
Outcome = Said | Changed | Noted | Erased | Command


class NeedsAnswer(Exception):
    """The command cannot go on until the players answer this."""

    def __init__(self, question: Question, *events: Event) -> None:
        super().__init__(question.id)
        self.question, self.events = question, events


class Memory(Value):
    """The previous reply of this session."""

    events: tuple[AnyOf[Event], ...]
    question: AnyOf[Question]
    moves: int | None  # the table's counter then; None if the table could not be read
    missed: bool = False  # the last words were not understood, and `events` are from before them
    request: str = ""  # of the table's latest change, which tells it from a newer one at that count
    heard: int | None = None  # after an apology, the counter before it
    helped: bool = False  # this session has had the long help for not being understood
    set_up: Setup | None = None  # what has been chosen, while the set-up screen is open

    @property
    def last_heard(self) -> int | None:
        return self.heard if self.moves is None else self.moves


class Shown(NamedTuple):
    """What a screen was drawn for. Each of its taps hands this back, as a token."""

    moves: int | None = None  # the table's counter; None if the token could not be read
    question: str = ""  # its id
    set_up: Setup | None = None  # for a tap that comes after the session has ended


class Context(NamedTuple):
    """The circumstances of one request."""

    now: int  # epoch seconds
    request: str  # a fingerprint; empty if the request had no id
    throw: Throw
    parser: Parser
    new_session: bool = False
    memory: Memory | None = None
    touched: Shown | None = None  # if this is a tap
    asked: Question | None = None  # the question that still stands; the conversation works it out
    agreed: bool = False  # the players have just said yes to losing something
    locale: str = ""
    has_screen: bool = False
    set_up: Setup | None = None  # on the screen; the conversation works this out too

    @property
    def just_heard(self) -> Events:
        """What the last reply told, unless the table has moved on since."""
        return self.memory.events if self.memory and self.asked else ()


class Effect(Enum):
    """What must happen to the saved record before a reply may be spoken."""

    NONE = auto()
    SAVE = auto()
    ERASE = auto()


class Reply(NamedTuple):
    table: Table
    events: Events
    question: Question | None  # None ends the session
    effect: Effect = Effect.NONE
    table_known: bool = True  # otherwise the table is a blank one, standing in
    interrupted: Events | None = None  # after words that were not understood, what came before
    now: int = 0  # epoch seconds
    set_up: Setup | None = None  # it stays open behind any question that is asked about it
