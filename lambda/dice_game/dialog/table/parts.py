"""The smaller parts of a table."""

from collections.abc import Mapping

from msgspec import UNSET, UnsetType, field

from dice_game.dialog.table.players import Name, Player
from dice_game.dialog.table.records import Records
from dice_game.dialog.table.sheet import Sheet
from dice_game.dialog.table.story import Story
from dice_game.games.game import Dice, Event, Game, Seat, Thrown
from dice_game.games.values import AnyOf, Tagged, Value

_MOST_KEYS = 40
USUAL_SPEED = 100
SPEEDS = (70, 85, USUAL_SPEED, 120, 140, 160)  # percentages of the voice's own rate


class GameData(Tagged):
    """What a game keeps from one play to the next, such as house rules. It declares a subclass."""


class SavedGame(Value):
    """All that is kept of one type of game."""

    game: AnyOf[Game] | None = None
    story: Story | None = None  # if the game has been followed from its start
    data: AnyOf[GameData] | None = None
    sheet: Sheet = Sheet()
    # Of its set-up, what the game does not hold, or may change in play.
    real_dice: bool = False
    target: int = 0  # in place of the rules' own; or else that of a game that has been discarded
    rounds: int = 0  # a limit that was given before the first throw
    rethrown: bool = False  # a throw was taken back, so it sets no bests


class Preferences(Value):
    """How the players like any game to go along, and what they have been taught."""

    taught: tuple[str, ...] = ()  # lessons
    lessons_off: bool = False
    reviewed: bool = False  # whether anyone has ever asked how they played
    expert: bool = False
    real_dice: bool = False  # for the next game that allows them
    speed: int = USUAL_SPEED
    all_dice: bool = False  # read out every die of every throw, a robot's too
    sounds: bool | None = None  # until players choose, expert mode decides
    auto_roll: bool = False  # throw on while there is no choice to make

    @property
    def has_sounds(self) -> bool:
        return not self.expert if self.sounds is None else self.sounds


class HeadStart(Value):
    game_id: str
    seat: int
    points: int


class Roster(Value):
    players: tuple[Player, ...] = ()  # everyone in the line-up or in a saved game
    lineup: tuple[int, ...] = ()  # who is playing now, and so who plays the next game
    seats: tuple[Seat, ...] = ()  # while they have no game, those with a team or someone away
    head_starts: tuple[HeadStart, ...] = ()


class Result(Value):
    """The game that finished last. It can be read until another ends."""

    game_id: str
    saved: SavedGame
    records: Records = Records()  # before it counted
    settled: bool = False  # another has had a throw or an entry, so it cannot be put right


class Recent(Value):
    """What can still be asked about, entered or put right."""

    thrown: Thrown | None = None  # a person's latest throw in the current game
    thrown_before: tuple[Dice, ...] = ()  # what auto roll threw on its way to `thrown`
    robots_threw: tuple[Thrown, ...] = ()  # in their latest turns
    keys: tuple[int, ...] = ()  # what a keypad has shown after each key, until it is entered
    marked: tuple[int, ...] = ()  # the places of the dice last chosen, where some are alike

    @property
    def keyed(self) -> int:
        return self.keys[-1] if self.keys else 0


def after_key(keys: tuple[int, ...], keyed: int) -> tuple[int, ...]:
    """0 clears them."""
    return (*keys[1 - _MOST_KEYS :], keyed) if keyed else ()


class Before(Value):
    """The parts of a table that a change replaced. Those that it left alone are missing."""

    game_id: str
    saved: Mapping[str, SavedGame] = field(default_factory=dict)
    roster: Roster | None = None
    records: Records | None = None
    recent: Recent | None = None
    finished: Result | UnsetType | None = UNSET
    real_dice: bool = False  # of the preferences


class Change(Value):
    """One that can be taken back."""

    before: Before
    what: str  # picks undo's words for it
    who: Name = ""
    is_move: bool = False  # a person's throw, or the end of their turn
    threw: bool = False  # the skill's dice, for a person or a robot


class Erasure(Value):
    """The latest "forget us". No request from before it may change anything."""

    at: int = 0  # epoch seconds
    move: int = 0


class History(Value):
    """Enough about the latest changes to recognise a request that is late or comes again."""

    moves: int = 0  # counts every change: it also seeds the wording and marks stale taps
    played_at: int = 0  # epoch seconds
    last: tuple[AnyOf[Event], ...] = ()  # of the latest change
    requests: tuple[str, ...] = ()  # fingerprints of the latest changes, newest first
    erased: Erasure = Erasure()

    @property
    def latest_request(self) -> str:
        return self.requests[0] if self.requests else ""
