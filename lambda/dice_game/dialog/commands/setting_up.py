"""Setting up a game by touch. Each tap carries all the choices, so only Start saves any."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from enum import StrEnum, auto
from typing import Any

from dice_game.dialog.beginning import begin
from dice_game.dialog.commands.answers import GoAhead, No, Resume, Yes
from dice_game.dialog.commands.limits import with_limit
from dice_game.dialog.commands.matches import with_match
from dice_game.dialog.commands.menu import Page, Show
from dice_game.dialog.commands.moves import MyTurn, Roll
from dice_game.dialog.commands.preferences import RealDice
from dice_game.dialog.commands.starting import (
    Arranging,
    SettingUp,
    Start,
    StartAndRoll,
    Starting,
    VersusRobot,
    confirm_replacing,
    with_wish,
)
from dice_game.dialog.commands.switching import NewGame, Play
from dice_game.dialog.game_type import GameType
from dice_game.dialog.parsing import Count, Parser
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
from dice_game.dialog.table.players import ROBOT, Name, StandIn
from dice_game.games.frozen import frozen
from dice_game.games.game import MAX_PLAYERS, Refusal, Seat
from dice_game.strategy import Level

_LONGEST_FIELD = 40


class Length(StrEnum):
    FULL = auto()
    QUICK = auto()
    FIVE_ROUNDS = auto()
    BEST_OF_THREE = auto()


@frozen
class Begin(Starting):
    """`number` counts people. With no names, the same number of people are the same people."""

    tap = "begin"
    game: str = ""
    number: Count = 1
    level: Level | None = None  # of Robot, if it plays
    rules: str = ""  # the id of a set
    real_dice: bool = False
    length: Length = Length.FULL
    wish: Command | None = None  # something to arrange, which was spoken in place of Start

    @classmethod
    def as_last_time(cls, game: str, table: Table) -> "Begin":
        level = next((player.level for player in table.seated if player.level), None)
        rule_sets = table.game_types[game].rule_sets(table)
        rules = next((id for id, in_force in rule_sets.items() if in_force), "")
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
        return MAX_PLAYERS - bool(self.level)

    def start(self, table: Table, context: Context) -> Changed:
        game_type = _tapped_game(self.game, table, with_players=True)
        people = self._people(table, context.parser)
        confirm_replacing(self, self.game, table, context)
        seats = [Seat(s.id, team=s.team) for s in table.seats if not table.player(s.id).level]
        if people != [person.name for person in table.people]:  # or they keep their teams
            table, lineup = names.all_enrolled(table, people)
            seats = [*map(Seat, lineup)]
        table, robots = names.all_enrolled(table, [ROBOT] if self.level else [], self.level)
        started = begin(table, self.game, (*seats, *robots), counted=self.doubtful)
        table = started.table
        if game_type.takes_real_dice:
            table = table.with_preferences(real_dice=self.real_dice).with_undo(None)
        table = self._with_length(game_type.with_rule_set(self.rules, table))
        return with_wish(Changed(table, *started.events), self.wish, context)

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


@frozen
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
        match command:
            case No():
                return Show(Page.GAMES)
            case Resume() if table.has_progress(chosen.game):
                return TakeUp(chosen.game)
            case Yes() | Resume() | GoAhead() | Start(number=None, names=()):
                return chosen
            case Play(game=chosen.game, number=None, names=()) | NewGame(game=None | chosen.game):
                return chosen
            case Roll(number=None) | MyTurn():
                return StartAndRoll(chosen)
            case VersusRobot(game=None | chosen.game, number=1):
                level = command.level or chosen.level or Level.HARD
                return replace(chosen, level=level, names=command.names or chosen.names)
            case VersusRobot(game=None):
                return replace(command, game=chosen.game, names=command.names or self._typed)
            case RealDice(switch) if table.game_types[chosen.game].takes_real_dice:
                return SetUp(replace(chosen, real_dice=switch))
            case Arranging():
                return replace(chosen, wish=command)
            case Starting(number=None, names=(), is_quick=True):
                return self._quick(table)
        return self._with_typed_names(super().interpret(command, table))

    @property
    def _typed(self) -> tuple[str, ...]:
        return tuple(filter(None, map(str.strip, self.pending.names)))

    def _quick(self, table: Table) -> Begin:
        if not table.game_types[self.pending.game].has_quick_game:
            raise Refusal(Reason.NO_QUICK_GAME)
        return replace(self.pending, length=Length.QUICK)

    def _with_typed_names(self, command: Command) -> Command:
        """A spoken number of players keeps the names that have been typed."""
        if not isinstance(command, Begin) or command.names or not self._typed:
            return command
        if not (isinstance(command.number, int) and 1 <= command.number <= MAX_PLAYERS):
            return command
        return replace(command, names=(*self.pending.names, *[""] * MAX_PLAYERS)[: command.number])

    def buttons(self, table: Table) -> Mapping[str, Command]:
        if table.has_progress(self.pending.game):
            return {"start": self.pending, "resume": TakeUp(self.pending.game)}
        return {"start": self.pending}


class ShallIStart(Choices):
    """The same screen, after words that were spoken to it."""

    by_touch = False


@frozen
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


@frozen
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
