"""What a player can ask for, by voice or by touch."""

from dataclasses import dataclass
from enum import StrEnum, auto

from dice_game.dialog.table import Kind
from dice_game.strategy import Level

TOPICS = ("turns", "scoring", "busting", "hot dice", "getting in", "continuing", "winning")


class Verb(StrEnum):
    # Moves
    ROLL = auto()
    PASS = auto()
    CONTINUE = auto()
    FRESH = auto()
    KEEP = auto()
    CHOOSE = auto()  # marks dice to keep, without yet moving
    REROLL = auto()
    UNDO = auto()
    # Words that the pending question gives a meaning
    YES = auto()
    NO = auto()
    RESUME = auto()
    ANSWER = auto()
    # Starting and ending
    START = auto()
    PLAY = auto()
    PRACTICE = auto()
    QUICK_GAME = auto()
    VERSUS_ROBOT = auto()
    NEW_GAME = auto()
    END_GAME = auto()
    FORGET = auto()
    # The table
    ADD = auto()
    ADD_ROBOT = auto()
    REMOVE = auto()
    SKIP = auto()
    RENAME = auto()
    EXPERT = auto()
    USE_RULES = auto()
    SET_RULE = auto()
    # Questions
    SCORE = auto()
    ALL_SCORES = auto()
    NEEDED = auto()
    OPTIONS = auto()
    PLAYERS = auto()
    RULES = auto()
    HOUSE_RULES = auto()
    GAMES = auto()
    RECORDS = auto()
    LAST_THROW = auto()
    HINT = auto()
    ODDS = auto()
    HELP = auto()
    # The conversation itself
    OPEN = auto()
    REPEAT = auto()
    UNKNOWN = auto()
    PAUSE = auto()
    STOP = auto()


@dataclass(frozen=True)
class Pick:
    """Dice named by face, one die named by place or, with neither, any `count` that match."""

    face: int | None = None
    count: int | None = 1  # None: all of them
    place: int | None = None  # counted from 1; -1 is the last


@dataclass(frozen=True)
class Command:
    verb: Verb
    number: int | None = None
    names: tuple[str, ...] = ()  # new names, as heard
    who: str = ""  # someone already at the table, as heard
    picks: tuple[Pick, ...] = ()
    game: Kind | None = None
    level: Level | None = None
    subject: str = ""  # a rule, a topic, or a set of rules
    choice: str = ""  # on, off, or another setting
    unheard: bool = False  # something was said for a slot, and could not be made out
    confirmed: bool = False

    @property
    def names_dice(self) -> bool:
        """Whether a move came with dice, made out or not."""
        return bool(self.picks) or self.unheard
