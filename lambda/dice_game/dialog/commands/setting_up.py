"""Setting up a game by touch. Each tap carries all the choices, so only Start saves any."""

from collections.abc import Mapping, Sequence
from enum import StrEnum, auto
from typing import Any

from msgspec.structs import replace

from dice_game.dialog.beginning import begin
from dice_game.dialog.commands.answers import GoAhead, No, Resume, Yes
from dice_game.dialog.commands.limits import with_limit
from dice_game.dialog.commands.matches import with_match
from dice_game.dialog.commands.menu import Page, Show
from dice_game.dialog.commands.moves import MyTurn, Roll
from dice_game.dialog.commands.preferences import RealDice
from dice_game.dialog.commands.robots import SetLevel
from dice_game.dialog.commands.seating import Add, AddRobot
from dice_game.dialog.commands.starting import (
    SettingUp,
    StartAndRoll,
    Starting,
    VersusRobot,
    confirm_replacing,
    with_wish,
)
from dice_game.dialog.commands.switching import DiceCount, NewGame, Play, PlayAlike
from dice_game.dialog.game_type import GameType
from dice_game.dialog.parsing import Count, Parser, Unheard
from dice_game.dialog.protocol import (
    Changed,
    Command,
    Context,
    NeedsAnswer,
    Outcome,
    Question,
    Said,
)
from dice_game.dialog.refusals import Reason
from dice_game.dialog.table import Table, names
from dice_game.dialog.table.match import Match
from dice_game.dialog.table.players import ROBOTS, Name, StandIn
from dice_game.games.game import MAX_PLAYERS, Refusal, Seat
from dice_game.games.values import AnyOf
from dice_game.strategy import Level

_LONGEST_FIELD = 40


class Length(StrEnum):
    FULL = auto()
    QUICK = auto()
    FIVE_ROUNDS = auto()
    BEST_OF_THREE = auto()


def rule_set_in_force(game: str, table: Table) -> str:
    rule_sets = table.game_types[game].rule_sets(table)
    return next((id for id, in_force in rule_sets.items() if in_force), "")


class Begin(Starting):
    """`number` counts people. With no names, the same number of people are the same people."""

    tap = "begin"
    game: str = ""
    number: Count = 1
    level: Level | None = None  # of Robot, if it plays
    rules: str = ""  # the id of a set, or else those in force
    real_dice: bool = False
    length: Length = Length.FULL
    robots: int = 1  # if there is a level; more can only be spoken for
    wish: AnyOf[Command] | None = None  # something to arrange, which was spoken in place of Start

    @classmethod
    def as_last_time(cls, game: str, table: Table) -> "Begin":
        level = next((player.level for player in table.seated if player.level), None)
        rules = rule_set_in_force(game, table)
        people = len(table.people) or 1
        length = Length.BEST_OF_THREE if table.records.live_match else Length.FULL
        real_dice = table.preferences.real_dice
        return cls(game, people, level=level, rules=rules, real_dice=real_dice, length=length)

    @classmethod
    def tapped(cls, detail: str, typed: Sequence[str]) -> "Begin":
        game, people, level, rules, real_dice, *length = detail.split(",")
        if not 1 <= int(people) <= MAX_PLAYERS:
            raise ValueError
        return cls(
            game,
            int(people),
            tuple(name[:_LONGEST_FIELD] for name in typed),
            level=Level(level) if level else None,
            rules=rules if rules.isalpha() else "",
            real_dice=bool(real_dice),
            length=Length(length[0]) if length else Length.FULL,
        )

    def detail(self) -> str:
        real_dice = "real" if self.real_dice else ""
        return (
            f"{self.game},{self.number},{self.level or ''},{self.rules},{real_dice},{self.length}"
        )

    @property
    def fewest_people(self) -> int:
        return 2 if self.length is Length.BEST_OF_THREE and not self.level else 1

    @property
    def most_people(self) -> int:
        return MAX_PLAYERS - (self.robots if self.level else 0)

    def by_its_own_name(self, table: Table) -> "Begin":
        """Rules that go by another game's name give way."""
        game_type = table.game_types[self.game]
        named = game_type.when_named(game_type.with_rule_set(self.rules, table))
        return replace(self, rules=rule_set_in_force(self.game, named))

    def fields(self, table: Table) -> list[str]:
        """A name, or nothing, for each person."""
        count = self.number if isinstance(self.number, int) else 1
        seated = [p.name if isinstance(p.name, str) else "" for p in table.people]
        return [*(self.names or seated), *[""] * count][:count]

    def for_players(self, number: Count, heard: tuple[str, ...] = ()) -> "Begin":
        """A spoken number of players keeps the names that have been typed."""
        if heard:
            return replace(self, number=len(heard), names=heard)
        if isinstance(number, Unheard):
            raise Refusal(Reason.COUNT_UNHEARD)
        if number is None:
            return self
        if not 1 <= number <= self.most_people:
            raise Refusal(Reason.COUNT_OUT_OF_RANGE, MAX_PLAYERS)
        typed = (*self.names, *[""] * number)[:number] if any(self.names) else ()
        return replace(self, number=number, names=typed)

    def start(self, table: Table, context: Context) -> Changed:
        game_type = _tapped_game(self.game, table, with_players=True)
        people = self._people(table, context.parser)
        confirm_replacing(self, self.game, table, context)
        seats = [Seat(s.id, team=s.team) for s in table.seats if not table.player(s.id).level]
        if people != [person.name for person in table.people]:  # or they keep their teams
            table, lineup = names.all_enrolled(table, people)
            seats = [*map(Seat, lineup)]
        robot_names = ROBOTS[: self.robots] if self.level else ()
        table, robots = names.all_enrolled(table, robot_names, self.level)
        started = begin(table, self.game, (*seats, *robots), counted=self.doubtful)
        table = started.table
        if game_type.takes_real_dice:
            table = table.with_preferences(real_dice=self.real_dice).with_undo(None)
        table = self._with_length(game_type.with_rule_set(self.rules, table))
        try:
            return with_wish(Changed(table, *started.events), self.wish, context)
        except Refusal as refusal:
            if refusal.event.reason == Reason.NO_SUCH_PLAYER:  # which would list the old players
                raise Refusal(Reason.NOT_IN_SET_UP) from None
            raise

    def _with_length(self, table: Table) -> Table:
        table = with_limit(table, 5 if self.length is Length.FIVE_ROUNDS else 0).table
        if self.length is Length.QUICK and table.game_type.has_quick_game:
            table = table.game_type.as_quick_game(table)
        if self.length is Length.BEST_OF_THREE and len(table.lineup) > 1:
            return with_match(table, table.records.live_match or Match(3))
        return with_match(table, None) if table.records.match else table

    def _people(self, table: Table, parser: Parser) -> list[Name]:
        count = len(self.names) or self.number
        if not isinstance(count, int):
            raise self._mend(Refusal(Reason.COUNT_UNHEARD))
        if not 1 <= count <= self.most_people:
            raise self._mend(Refusal(Reason.COUNT_OUT_OF_RANGE, MAX_PLAYERS))
        if not self.names and count == len(table.people):
            return [person.name for person in table.people]
        people: list[Name] = []
        for seat, typed in enumerate(self.names or [""] * count, start=1):
            name = typed.strip()
            name = name[:1].upper() + name[1:]
            try:
                people.append(names.checked(name, people, parser) if name else StandIn(seat))
            except Refusal as refusal:
                again = replace(self, number=count, wish=None)
                raise NeedsAnswer(Choices(again, refused=seat), refusal.event) from None
        return people

    def _mend(self, refusal: Refusal) -> NeedsAnswer:
        """Back to the screen, with a number of people that it can show."""
        count = self.number if self.number in range(1, self.most_people + 1) else 1
        return NeedsAnswer(Choices(replace(self, number=count, names=(), wish=None)), refusal.event)


class Choices(SettingUp):
    """Words that start a game start the one on the screen, and other words leave it there."""

    id = "choices"
    by_touch = True
    pending: Begin
    refused: int = 0  # the place of a name that is not allowed, from 1

    def aloud(self) -> Question:
        return ShallIStart(self.pending, self.refused)

    def interpret(self, command: Command, table: Table) -> Command:
        chosen = self.pending
        match command := command.on_set_up(chosen, table):
            case No():
                return Show(Page.GAMES)
            case Resume() if table.has_progress(chosen.game):
                return TakeUp(chosen.game)
            case Yes() | Resume() | GoAhead() | NewGame(game=None | chosen.game):
                return chosen
            case DiceCount(number) if number == table.game_types[chosen.game].dice:
                return chosen
            case Play(chosen.game, number, heard):
                return chosen.by_its_own_name(table).for_players(number, heard)
            case Roll(number=None) | MyTurn():
                return StartAndRoll(chosen)
            case VersusRobot(game=None | chosen.game):
                level = command.level or chosen.level or Level.HARD
                chosen = replace(chosen, level=level, robots=command.robot_count())
                return chosen.for_players(None, command.names)
            case SetUp(tapped) if not tapped.names:  # only a page's taps can carry the names
                return SetUp(replace(tapped, names=chosen.names).for_players(tapped.number))
            case Begin(names=()):
                return replace(command, names=chosen.names).for_players(command.number)
        if changed := self._changed_by(command, table):
            return SetUp(changed)
        if command.changes_game:  # it would change the game before, which is not on the screen
            raise Refusal(Reason.START_FIRST)
        meant = super().interpret(command, table)
        if meant is not command and isinstance(meant, Begin):  # it counts or names the players
            return meant if meant.names else chosen.for_players(meant.number)
        return self._with_typed_names(meant, table)

    def _changed_by(self, command: Command, table: Table) -> Begin | None:
        """For words that do what a tap on the screen would."""
        chosen = self.pending
        match command:
            case RealDice(True) if not table.game_types[chosen.game].takes_real_dice:
                raise Refusal(Reason.NO_REAL_DICE)
            case RealDice(switch) if table.game_types[chosen.game].takes_real_dice:
                return replace(chosen, real_dice=switch)
            case AddRobot(level=level) | SetLevel(level=Level() as level, step=0):
                return replace(chosen, level=level).for_players(chosen.number)
            case Add(names=heard):
                named = (*chosen.fields(table), *(heard or [""]))
                return replace(chosen, names=named).for_players(len(named))
        return None

    def _with_typed_names(self, command: Command, table: Table) -> Command:
        """They also play another game that is asked for."""
        if isinstance(command, PlayAlike):
            return replace(command, start=self._with_typed_names(command.start, table))
        if isinstance(command, Begin) or not isinstance(command, Starting | VersusRobot):
            return command
        says_who = command.names or (isinstance(command, Starting) and command.number)
        if says_who or not table.game_types[command.game or table.next_game_id].has_players:
            return command
        return replace(command, names=tuple(filter(str.strip, self.pending.names)))

    def buttons(self, table: Table) -> Mapping[str, Command]:
        if table.has_progress(self.pending.game):
            return {"start": self.pending, "resume": TakeUp(self.pending.game)}
        return {"start": self.pending}


class ShallIStart(Choices):
    """The same screen, after words that were spoken to it."""

    by_touch = False


class SetUp(Command):
    tap = "set_up"
    choices: Begin

    @classmethod
    def tapped(cls, detail: str, typed: Sequence[str]) -> Command:
        """A page sends its fields before it sends words, which may start the game."""
        choices = Begin.tapped(detail, typed)
        if len(typed) not in (0, choices.number):
            raise ValueError
        return cls(choices)

    def detail(self) -> str:
        return self.choices.detail()

    def carry_out(self, table: Table, context: Context) -> Outcome:
        _tapped_game(self.choices.game, table, with_players=True)
        return Said(question=Choices(self.choices))


class ChangeChosenRules(Command):
    """A spoken change to the rules starts from the set on the screen, which then shows it."""

    is_setting = True
    change: AnyOf[Command]
    choices: Begin

    def then(self) -> Question:
        return ShallIStart(replace(self.choices, rules=""))

    def carry_out(self, table: Table, context: Context) -> Outcome:
        table = table.game_types[self.choices.game].with_rule_set(self.choices.rules, table)
        try:
            outcome = self.change.carry_out(table, context)
        except Refusal as refusal:
            outcome = Said(refusal.event)
        if isinstance(outcome, Said):
            return Said(*outcome.events, question=ShallIStart(self.choices))
        return outcome


class TakeUp(Command):
    """A saved game, or practice."""

    tap = "take_up"
    game: str

    @classmethod
    def tapped(cls, detail: str, typed: Sequence[str]) -> Command:
        return cls(detail)

    def detail(self) -> str:
        return self.game

    def carry_out(self, table: Table, context: Context) -> Outcome:
        return Play(_tapped_game(self.game, table).id).resume_or_start(table, context)


def _tapped_game(game_id: str, table: Table, *, with_players: bool = False) -> GameType[Any]:
    """A tap can carry anything, and no screen of ours sends these."""
    game_type = table.game_types.get(game_id)
    if game_type is None or (with_players and not game_type.has_players) or game_type.starter:
        raise Refusal(Reason.NOT_UNDERSTOOD)
    return game_type
