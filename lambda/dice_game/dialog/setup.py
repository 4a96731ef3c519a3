"""How a game is set up. Words and taps each give a part, and the table gives the rest."""

from typing import Final, Literal

from msgspec.structs import asdict, replace

from dice_game.dialog.parsing import Count, Unheard
from dice_game.dialog.refusals import Reason
from dice_game.dialog.table import Table
from dice_game.dialog.table.players import ROBOTS
from dice_game.games.game import MAX_PLAYERS, Refusal
from dice_game.games.values import Value
from dice_game.strategy import Level

QUICK: Final = "quick"  # in place of a target: whatever that game's quick one is
OWN_RULES = "own"  # in place of a set of rules: the table's own, if others have stood in for them


class Setup(Value):
    """A part that is None has not been given. Each method gives one part, as it will be played."""

    game: str | None = None
    rules: str | None = None  # the id of a set
    names: tuple[str, ...] | None = None  # with an empty one for anyone who has none
    number: Count = None  # of people, who have as many of the names as there are
    robots: tuple[Level | None, ...] | None = None  # None for a level that was not said
    real_dice: bool | None = None
    target: int | Literal["quick"] | None = None  # for this game alone, or 0 for the rules' own
    rounds: Count = None  # a limit, or 0 for none
    best_of: Literal[0, 3] | None = None  # a match, or 0 for none

    def plus(self, part: "Setup") -> "Setup":
        given = {name: value for name, value in asdict(part).items() if value is not None}
        if part.names:
            given["number"] = part.number
        if part.robots and self.robots:
            given["robots"] = tuple(level or self.robots[0] for level in part.robots)
        return replace(self, **given)

    @property
    def says_who(self) -> bool:
        return bool(self.names) or self.number is not None

    def game_id(self, table: Table) -> str:
        """With none named, it is the table's, or the main game if that cannot be played so."""
        if self.game is None:
            usual = table.game_types[table.next_game_id]
            lacks_target = self.target and not usual.short_targets
            lacks_dice = self.real_dice and not usual.takes_real_dice
            return table.main_game_id if lacks_target or lacks_dice else usual.id
        if self.game not in table.game_types:
            raise Refusal(Reason.UNKNOWN_GAME)
        return self.game

    def people(self, table: Table) -> tuple[str, ...]:
        """As many people as are at the table are taken to be the same people."""
        if isinstance(self.number, Unheard):
            raise Refusal(Reason.COUNT_UNHEARD)
        names = self.names or names_at(table)
        count = (len(names) or 1) if self.number is None else self.number
        if not 1 <= count <= MAX_PLAYERS - len(self.levels(table)):
            raise Refusal(Reason.COUNT_OUT_OF_RANGE, MAX_PLAYERS)
        known = names if self.names or count == len(names) else ()
        return (*known, *[""] * count)[:count]

    def levels(self, table: Table) -> tuple[Level, ...]:
        """Of the robots. Saying who plays leaves out any that were not asked for."""
        seated = levels_at(table)
        if self.robots is None:
            return () if self.says_who else seated
        if len(self.robots) > len(ROBOTS):
            raise Refusal(Reason.TOO_MANY_ROBOTS, len(ROBOTS))
        return tuple(level or (*seated, Level.HARD)[0] for level in self.robots)

    def has_real_dice(self, table: Table) -> bool:
        wanted = table.real_dice if self.real_dice is None else self.real_dice
        return wanted and table.game_types[self.game_id(table)].takes_real_dice

    def length(self, table: Table) -> tuple[int, int]:
        """The target and the limit on rounds, each 0 for the full length.

        Playing again repeats them. Asking for a game by name does not, once it has been thrown in.
        """
        if isinstance(self.rounds, Unheard):
            raise Refusal(Reason.COUNT_UNHEARD)
        game_id = self.game_id(table)
        last, short = table.saved_game(game_id), table.game_types[game_id].short_targets
        repeats = last.game and not (self.game and (last.game.started or last.game.winners))
        target, rounds = (last.target, last.rounds) if repeats else (0, 0)
        if self.target is not None:
            target = next((each for each in short if self.target in (QUICK, each)), 0)
        return target, rounds if self.rounds is None else self.rounds


def names_at(table: Table) -> tuple[str, ...]:
    return tuple(person.name if isinstance(person.name, str) else "" for person in table.people)


def levels_at(table: Table) -> tuple[Level, ...]:
    return tuple(player.level for player in table.seated if player.level)
