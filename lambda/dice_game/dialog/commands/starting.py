"""Starting a game, and the questions that settle who plays it."""

from collections.abc import Mapping
from dataclasses import field, replace

from dice_game.dialog.commands.answers import Confirm, Yes, YesOrNo
from dice_game.dialog.commands.leaving import Stop
from dice_game.dialog.commands.moves import Roll, first_roll
from dice_game.dialog.commands.opening import opening
from dice_game.dialog.families.playing import begin
from dice_game.dialog.hearing import Count, Hearing, Unheard
from dice_game.dialog.protocol import (
    Answer,
    Changed,
    Command,
    Moment,
    NeedsAnswer,
    Outcome,
    Question,
    Standing,
)
from dice_game.dialog.refusals import Problem, Unclear
from dice_game.dialog.table import Kind, Table, names
from dice_game.dialog.table.players import ROBOTS, Name, StandIn
from dice_game.games.frozen import frozen
from dice_game.games.game import MAX_PLAYERS, Event, Refusal
from dice_game.games.ten_thousand.engine import TenThousand
from dice_game.games.ten_thousand.rules import STANDARD
from dice_game.strategy import Level


class AllNamesAgain(Event):
    pass


class WakeWordLeftOut(Event):
    pass


class ConfirmNewGame(Confirm):
    pass


@frozen
class ConfirmReplaceSaved(Confirm):
    game: Kind


def confirm_replacing(command: Command, kind: Kind, table: Table, moment: Moment) -> None:
    if table.has_progress(kind):
        current = kind is table.kind
        (ConfirmNewGame(command) if current else ConfirmReplaceSaved(command, kind)).require(moment)


def under_own_rules(named: Kind | None, started: Changed) -> Changed:
    """Asking for Ten Thousand by name brings back the house rules that a variant put aside."""
    table, game = started.table, started.table.game
    if named is not Kind.TEN_THOUSAND or not (table.own_rules and isinstance(game, TenThousand)):
        return started
    own = replace(table, house_rules=table.own_rules, own_rules=None)
    return Changed(own.with_game(replace(game, rules=own.house_rules)), *started.events)


@frozen
class Starting(Command):
    """A new game for the players named or counted, or else for those at the table."""

    game: Kind | None = None
    number: Count = None
    names: tuple[str, ...] = ()
    replacing: bool = False  # the players have already turned the old game down
    doubtful: bool = False  # about where one name ends and the next begins

    def carry_out(self, table: Table, moment: Moment) -> Outcome:
        return self.start(table, moment)

    def start(self, table: Table, moment: Moment) -> Changed:
        kind = self.game or table.next_kind
        if not kind.has_players:
            raise Refusal(Problem.NO_PLAYERS)
        # "Alexa, Sam and Jo" is probably two people, so go on, but say who was left out.
        woken = len(self.names) > 2 and self.names[0].casefold() in names.WAKE_WORDS
        try:
            wanted = replace(self, names=self.names[woken:])._wanted(moment.hearing)
        except Refusal as refusal:
            again = replace(self, game=kind, number=None, names=())
            everyone = [AllNamesAgain()] if len(self.names) > 1 else []
            raise NeedsAnswer(WhoPlays(again), refusal.event, *everyone) from None
        if not self.replacing:
            confirm_replacing(self, kind, table, moment)
        if not wanted and table.lineup:
            return begin(table, kind, table.lineup)
        table, lineup = names.all_enrolled(table, wanted or [StandIn(1)])
        seats = (*lineup, *self.staying(table))[:MAX_PLAYERS]
        started = begin(table, kind, seats, counted=self.doubtful)
        return started.after(WakeWordLeftOut()) if woken else started

    def staying(self, table: Table) -> tuple[int, ...]:
        """Who keeps their seat without being named."""
        return ()

    def _wanted(self, hearing: Hearing) -> list[Name]:
        if isinstance(self.number, Unheard):
            raise Refusal(Unclear.COUNT_UNHEARD)
        count = len(self.names) or self.number
        if count is None:
            return []
        if not 1 <= count <= MAX_PLAYERS:
            raise Refusal(Problem.COUNT_OUT_OF_RANGE, MAX_PLAYERS)
        return names.all_checked(self.names, hearing) or [
            StandIn(seat + 1) for seat in range(count)
        ]


class Start(Starting):
    intents = ("StartIntent",)
    tap = "start"

    def meaning(self, asked: Question | None) -> Command:
        if isinstance(asked, SettingUp):
            return replace(
                asked.pending, number=self.number, names=self.names, doubtful=self.doubtful
            )
        return self


@frozen
class Solo(Start):
    intents = ("SoloIntent",)
    number: Count = 1


@frozen
class StartAndRoll(Command):
    start: Starting

    def carry_out(self, table: Table, moment: Moment) -> Outcome:
        return first_roll(self.start.start(table, moment), moment)


@frozen
class VersusRobot(Command):
    intents = ("PlayRobotIntent",)
    tap = "versus_robot"
    game: Kind | None = None
    level: Level = Level.HARD
    number: Count = 1  # of robots
    names: tuple[str, ...] = ()  # of people

    def carry_out(self, table: Table, moment: Moment) -> Outcome:
        return under_own_rules(self.game, self.start(table, moment))

    def start(self, table: Table, moment: Moment) -> Changed:
        kind = self.game if self.game and self.game.has_players else table.next_kind
        if not (isinstance(self.number, int) and 1 <= self.number <= len(ROBOTS)):
            raise Refusal(Problem.TOO_MANY_ROBOTS, len(ROBOTS))
        if len(self.names) + self.number > MAX_PLAYERS:
            raise Refusal(Problem.COUNT_OUT_OF_RANGE, MAX_PLAYERS)
        people = names.all_checked(self.names, moment.hearing)
        confirm_replacing(self, kind, table, moment)
        table, lineup = names.all_enrolled(table, people)
        if not people:
            table, person = names.lone_player(table)
            lineup = (person,)
        table, robots = names.all_enrolled(table, ROBOTS[: self.number], self.level)
        return begin(table, kind, lineup + robots)


@frozen
class SettingUp(Question):
    on_screen = wants_names = True
    pending: Starting = field(default_factory=Start)

    def fill_in(self, answer: Answer) -> Command | None:
        if answer.who or (answer.dice and not answer.unheard and answer.number is None):
            return None
        if answer.number == STANDARD.target:
            return None  # that is the name of a game
        number = Unheard.WORDS if answer.unheard else answer.number
        return replace(self.pending, number=number, names=answer.names, doubtful=answer.doubtful)

    def carry_on(self) -> Command:
        return Wake() if self.pending.replacing else Standing()


class WhoPlays(SettingUp):
    id = "who_plays"

    def buttons(self, table: Table) -> Mapping[str, Command]:
        return {} if table.game else {"solo": Roll(), "robot": VersusRobot()}


class SamePlayers(SettingUp):
    id = "same_players"

    def yes(self) -> Command:
        return self.pending

    def no(self) -> Command:
        raise NeedsAnswer(WhoPlays(self.pending))

    def carry_on(self) -> Command:
        return Wake() if self.pending.replacing else self.pending

    def interpret(self, command: Command) -> Command:
        return StartAndRoll(self.pending) if isinstance(command, Roll) else command

    def buttons(self, table: Table) -> Mapping[str, Command]:
        return {"same_players": Yes(), "robot": VersusRobot()}


class Rematch(Question):
    id = "rematch"

    def yes(self) -> Command:
        return Start()

    def no(self) -> Command:
        return Stop()

    carry_on = yes

    def buttons(self, table: Table) -> Mapping[str, Command]:
        return {"play_again": Start()}


class Wake(Command):
    """Go back to an idle game. Saving it marks it as just played."""

    def carry_out(self, table: Table, moment: Moment) -> Outcome:
        return Changed(table, *opening(table))


class CarryOn(YesOrNo):
    id = "carry_on"
    reminds = True

    def yes(self) -> Command:
        return Wake()

    def no(self) -> Command:
        """The old game stays saved until a new one replaces it."""
        raise NeedsAnswer(SamePlayers(Start(replacing=True)))

    carry_on = yes
