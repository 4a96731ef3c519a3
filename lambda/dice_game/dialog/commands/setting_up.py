"""Setting up a game by touch. Each tap carries all the choices, so only Start saves any."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from enum import StrEnum, auto
from typing import Any

from dice_game.dialog.beginning import begin
from dice_game.dialog.commands.answers import Yes
from dice_game.dialog.commands.limits import with_limit
from dice_game.dialog.commands.matches import with_match
from dice_game.dialog.commands.starting import SettingUp, Starting, confirm_replacing
from dice_game.dialog.commands.switching import Play
from dice_game.dialog.game_type import GameType
from dice_game.dialog.parsing import Count, Parser
from dice_game.dialog.protocol import Changed, Command, Context, NeedsAnswer, Outcome, Said
from dice_game.dialog.refusals import Reason
from dice_game.dialog.table import Table, names
from dice_game.dialog.table.match import Match
from dice_game.dialog.table.players import ROBOT, Name, StandIn
from dice_game.games.frozen import frozen
from dice_game.games.game import MAX_PLAYERS, Refusal, Seat
from dice_game.strategy import Level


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
            tuple(typed),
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
        try:
            people = self._people(table, context.parser)
        except Refusal as refusal:
            count = self.number if self.number in range(1, self.most_people + 1) else 1
            again = replace(self, number=count, names=())
            raise NeedsAnswer(Choices(again), refusal.event) from None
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
        return Changed(table, *started.events)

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
            raise Refusal(Reason.COUNT_UNHEARD)
        if not 1 <= count <= self.most_people:
            raise Refusal(Reason.COUNT_OUT_OF_RANGE, MAX_PLAYERS)
        if not self.names and count == len(table.people):
            return [person.name for person in table.people]
        people: list[Name] = []
        for seat, typed in enumerate(self.names or [""] * count, start=1):
            name = typed.strip()
            name = name[:1].upper() + name[1:]
            people.append(names.checked(name, people, parser) if name else StandIn(seat))
        return people


@frozen
class Choices(SettingUp):
    """Names or a number, if spoken, also start the game that is on the screen."""

    id = "choices"
    by_touch = True
    pending: Begin

    def interpret(self, command: Command, table: Table) -> Command:
        return self.pending if isinstance(command, Yes) else super().interpret(command, table)

    def buttons(self, table: Table) -> Mapping[str, Command]:
        if table.has_progress(self.pending.game):
            return {"start": self.pending, "resume": TakeUp(self.pending.game)}
        return {"start": self.pending}


@frozen
class SetUp(Command):
    tap = "set_up"
    choices: Begin

    @classmethod
    def tapped(cls, detail: str, typed: Sequence[str]) -> Command:
        return cls(Begin.tapped(detail, ()))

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
