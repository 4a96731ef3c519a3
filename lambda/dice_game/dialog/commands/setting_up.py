"""Setting up a game by touch. Each tap carries all the choices, so only Start saves any."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from dice_game.dialog.commands.house_rules import with_rules
from dice_game.dialog.commands.starting import SettingUp, Starting, confirm_replacing
from dice_game.dialog.commands.switching import Play
from dice_game.dialog.families.playing import begin
from dice_game.dialog.hearing import Count, Hearing
from dice_game.dialog.protocol import Changed, Command, Moment, NeedsAnswer, Outcome, Said
from dice_game.dialog.refusals import Problem, Unclear
from dice_game.dialog.table import Kind, Table, names
from dice_game.dialog.table.kinds import MAIN_GAME
from dice_game.dialog.table.players import ROBOT, Name, StandIn
from dice_game.games.frozen import frozen
from dice_game.games.game import MAX_PLAYERS, Refusal
from dice_game.games.ten_thousand.rules import RULE_SETS, Called, Rules
from dice_game.strategy import Level

HOUSE = "house"  # the table's own rules, where they are none of the named sets


def rule_choices(table: Table) -> dict[str, Rules]:
    kept = filter(None, (table.house_rules, table.own_rules))
    own = next((rules for rules in kept if rules not in RULE_SETS.values()), None)
    return {**RULE_SETS, HOUSE: own} if own else RULE_SETS


@frozen
class Begin(Starting):
    """`number` counts people. With no names, the same number of people are the same people."""

    tap = "begin"
    game: Kind = MAIN_GAME
    number: Count = 1
    level: Level | None = None  # of Robot, if it plays
    rules: str = HOUSE
    real_dice: bool = False

    @classmethod
    def as_last_time(cls, game: Kind, table: Table) -> "Begin":
        level = next((player.level for player in table.seated if player.level), None)
        rules = next(id for id, rules in rule_choices(table).items() if rules == table.house_rules)
        people = len(table.people) or 1
        return cls(game, people, level=level, rules=rules, real_dice=table.real_dice)

    @classmethod
    def tapped(cls, detail: str, typed: Sequence[str]) -> "Begin":
        game, people, level, rules, real_dice = detail.split(",")
        if not (Kind(game).has_players and 1 <= int(people) <= MAX_PLAYERS):
            raise ValueError
        return cls(
            Kind(game),
            int(people),
            tuple(typed),
            level=Level(level) if level else None,
            rules=rules if rules in RULE_SETS else HOUSE,
            real_dice=bool(real_dice),
        )

    def detail(self) -> str:
        real_dice = "real" if self.real_dice else ""
        return f"{self.game},{self.number},{self.level or ''},{self.rules},{real_dice}"

    @property
    def most_people(self) -> int:
        return MAX_PLAYERS - bool(self.level)

    def start(self, table: Table, moment: Moment) -> Changed:
        try:
            people = self._people(table, moment.hearing)
        except Refusal as refusal:
            count = self.number if self.number in range(1, self.most_people + 1) else 1
            again = replace(self, number=count, names=())
            raise NeedsAnswer(Choices(again), refusal.event) from None
        confirm_replacing(self, self.game, table, moment)
        table, lineup = names.all_enrolled(table, people)
        table, robots = names.all_enrolled(table, [ROBOT] if self.level else [], self.level)
        started = begin(table, self.game, lineup + robots, counted=self.doubtful)
        if self.game is not MAIN_GAME:
            return started
        table = replace(started.table, real_dice=self.real_dice, undo=None)
        table = _under(rule_choices(table).get(self.rules, table.house_rules), table)
        return Changed(table, *started.events)

    def _people(self, table: Table, hearing: Hearing) -> list[Name]:
        count = len(self.names) or self.number
        if not isinstance(count, int):
            raise Refusal(Unclear.COUNT_UNHEARD)
        if not 1 <= count <= self.most_people:
            raise Refusal(Problem.COUNT_OUT_OF_RANGE, MAX_PLAYERS)
        if not self.names and count == len(table.people):
            return [person.name for person in table.people]
        people: list[Name] = []
        for seat, typed in enumerate(self.names or [""] * count, start=1):
            name = typed.strip()
            name = name[:1].upper() + name[1:]
            people.append(names.checked(name, people, hearing) if name else StandIn(seat))
        return people


def _under(rules: Rules, table: Table) -> Table:
    """Rules that the players made are only put aside, as are any that give way to another game."""
    own = rule_choices(table).get(HOUSE)
    if rules.called is not Called.BUST:
        own = own or table.own_rules or table.house_rules
    return replace(
        with_rules(table, rules), house_rules=rules, own_rules=None if own == rules else own
    )


@frozen
class Choices(SettingUp):
    """Names or a number, if spoken, also start the game that is on the screen."""

    id = "choices"
    by_touch = True
    pending: Begin

    def yes(self) -> Command:
        return self.pending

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

    def carry_out(self, table: Table, moment: Moment) -> Outcome:
        return Said(question=Choices(self.choices))


@frozen
class TakeUp(Command):
    """A saved game, or practice."""

    tap = "take_up"
    game: Kind

    @classmethod
    def tapped(cls, detail: str, typed: Sequence[str]) -> Command:
        if detail == Kind.DAILY:  # which has a tap of its own
            raise ValueError
        return cls(Kind(detail))

    def detail(self) -> str:
        return self.game

    def carry_out(self, table: Table, moment: Moment) -> Outcome:
        return Play(self.game).resume_or_start(table, moment)
