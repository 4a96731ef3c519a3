"""A command comes in at some moment, and has an outcome. The reply is events and one question."""

from collections.abc import Mapping, Sequence
from enum import Enum, auto
from typing import ClassVar, NamedTuple

from dice_game.dialog.hearing import Count, Hearing, Picks, Unheard
from dice_game.dialog.refusals import Problem, Unclear
from dice_game.dialog.table import Table
from dice_game.dialog.table.players import Name
from dice_game.games.frozen import frozen
from dice_game.games.game import Event, Events, Refused, Throw


class Command:
    """Something that a player asks for.

    One that carries anything is `@frozen`, whose fields `alexa.slots` fills by name.
    """

    intents: ClassVar[tuple[str, ...]] = ()  # that ask for it; a subclass does not inherit them
    tap: ClassVar[str] = ""  # what a screen calls it, if a touch may ask for it
    changes_game: ClassVar[bool] = False  # if so, a game left idle first asks whether to carry on
    is_move: ClassVar[bool] = False  # if so, it is only for a session that knows whose turn it is
    is_setting: ClassVar[bool] = False  # if so, it does not count as coming back to an idle game
    needs_players: ClassVar[bool] = False  # if so, it is refused in practice

    @classmethod
    def tapped(cls, detail: str, typed: Sequence[str]) -> "Command":
        """From its `detail`, and any fields of the page. Nonsense raises ValueError."""
        return cls()

    def detail(self) -> str:
        """What a tap must carry to ask for just this."""
        return ""

    def then(self) -> "Question | None":
        """What follows it in place of the table's own question, even if it is refused."""
        return None

    def meaning(self, asked: "Question | None") -> "Command":
        """What this stands for, as an answer to the question. Most commands mean themselves."""
        return self

    def carry_out(self, table: Table, moment: "Moment") -> "Outcome":
        """May raise Refusal or NeedsAnswer, and then nothing has changed."""
        raise NotImplementedError


@frozen
class Answer(Command):
    """A bare number, name or die, which means only what the question makes of it."""

    intents = ("NumberIntent", "DiceIntent", "NamesIntent", "WhoIntent")
    number: Count = None
    names: tuple[str, ...] = ()
    dice: Picks = ()
    who: Name = ""
    doubtful: bool = False  # about where one name ends and the next begins

    @property
    def unheard(self) -> bool:
        return Unheard.WORDS in (self.number, self.dice)

    def meaning(self, asked: "Question | None") -> Command:
        return (asked and asked.fill_in(self)) or self

    def carry_out(self, table: Table, moment: "Moment") -> "Outcome":
        reason = Unclear.NOT_UNDERSTOOD if self.unheard else Unclear.NOT_ASKED
        return Said(Refused(reason), question=moment.asked)


class Question:
    """How a reply ends, and what each short answer to that means."""

    id: ClassVar[str]  # for the log, and for telling which question a tap answers
    for_player: ClassVar[bool] = False  # put to whoever's turn it is, by name if need be
    on_screen: ClassVar[bool] = False  # written on a screen, in place of the turn
    yes_or_no: ClassVar[bool] = False  # nothing else answers it
    wants_names: ClassVar[bool] = False  # any word may be the answer
    reminds: ClassVar[bool] = False  # whoever answers it has heard how an idle game stands
    listens: ClassVar[bool] = True  # otherwise it is told as a statement, and the microphone closes
    by_touch: ClassVar[bool] = False  # a page of the menu, which only a tap keeps open

    def yes(self) -> Command:
        raise NeedsAnswer(self, Refused(Problem.NOT_YES_OR_NO))

    def no(self) -> Command:
        raise NeedsAnswer(self, Refused(Problem.NOT_YES_OR_NO))

    def carry_on(self) -> Command:
        """What "continue" means."""
        return Standing()

    def fill_in(self, answer: Answer) -> Command | None:
        """None if that is no answer to this question."""
        return None

    def interpret(self, command: Command) -> Command:
        """The last word on any command, once its meaning is settled."""
        return command

    def dropped(self) -> Events:
        """What to say if the players go on without agreeing, and might think that they had."""
        return ()

    def after(self, events: Events) -> "Question":
        """What takes its place, at the end of a reply that tells of these events."""
        return self

    def keys(self) -> Mapping[int, Command]:
        """A keypad, by the points that each key adds. 0 clears."""
        return {}

    def buttons(self, table: Table) -> Mapping[str, Command] | None:
        """By the id of each label. None leaves those of the game's own question."""
        return None


class Query(Command, Event):
    """A question from the players that the table alone answers. It is its own event."""

    def carry_out(self, table: Table, moment: "Moment") -> "Outcome":
        return Said(self)


class Remark(Query):
    """A query after which the question that was asked still stands."""

    def carry_out(self, table: Table, moment: "Moment") -> "Outcome":
        return Said(self, question=moment.asked)


class Standing(Query):
    """How things stand."""


class Farewell(Event):
    """Ends the session, in place of a question."""


class Aside(Event):
    """Has no sentence of its own, but changes how the event before it is told."""


class Said:
    """The outcome of a step that changed nothing. With no question, the table's own is asked."""

    def __init__(self, *events: Event, question: Question | None = None) -> None:
        self.events, self.question = events, question


class Changed:
    """The outcome of a step that changed the table, which must now be saved."""

    def __init__(self, table: Table, *events: Event) -> None:
        self.table, self.events = table, events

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


Outcome = Said | Changed | Noted | Erased


class NeedsAnswer(Exception):
    """The command cannot go on until the players answer this."""

    def __init__(self, question: Question, *events: Event) -> None:
        super().__init__(question.id)
        self.question, self.events = question, events


class Memory(NamedTuple):
    """The previous reply of this session."""

    events: Events
    question: Question
    moves: int | None  # the table's counter then; None if the table could not be read
    missed: bool = False  # the last words were not understood, and `events` are from before them
    request: str = ""  # of the table's latest change, which tells it from a newer one at that count
    heard: int | None = None  # after an apology, the counter before it

    @property
    def last_heard(self) -> int | None:
        return self.heard if self.moves is None else self.moves


class Moment(NamedTuple):
    """The circumstances of one request."""

    now: int  # epoch seconds
    request: str  # a fingerprint; empty if the request had no id
    throw: Throw
    hearing: Hearing
    new_session: bool = False
    memory: Memory | None = None
    touched: str | None = None  # the token of the screen, if this is a tap
    asked: Question | None = None  # the question that still stands; the conversation works it out
    agreed: bool = False  # the players have just said yes to losing something
    today: int = 1  # the daily challenge's day, where the device is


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
