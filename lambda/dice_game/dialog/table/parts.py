"""The smaller parts of a table."""

from dice_game.dialog.table.players import Player
from dice_game.dialog.table.records import Records
from dice_game.dialog.table.sheet import Sheet
from dice_game.dialog.table.story import Story
from dice_game.games.game import Dice, Event, Game, Seat, Thrown
from dice_game.games.values import AnyOf, Tagged, Value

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
    """The game that finished last. It can be put right until another has a throw or an entry."""

    game_id: str
    saved: SavedGame
    records: Records  # before it counted
    early: bool = False  # it was ended by the players, and not by a turn


class BeforePass(Value):
    """What a sheet cannot give back: the dice as they lay before a pass or another change."""

    game_id: str
    game: AnyOf[Game]
    records: Records | None  # None if the pass left them alone
    story: Story | None = None
    sheet: Sheet = Sheet()
    amended: int | None = None  # the seat, if the change was a correction or an adjustment
    result: Result | None = None  # if that game was over


class Recent(Value):
    """What can still be taken back, or asked about."""

    undo: BeforePass | None = None
    thrown: Thrown | None = None  # a person's latest throw in the current game
    thrown_before: tuple[Dice, ...] = ()  # what auto roll threw on its way to `thrown`
    robots_threw: tuple[Thrown, ...] = ()  # in their latest turns
    result: Result | None = None
    keyed: int = 0  # points tapped on a keypad, and not yet entered
    marked: tuple[int, ...] = ()  # the places of the dice last chosen, where some are alike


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
