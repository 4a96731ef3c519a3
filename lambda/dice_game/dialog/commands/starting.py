"""Starting a game, and the questions that settle who plays it."""

from collections.abc import Mapping
from typing import TYPE_CHECKING

from msgspec.structs import replace

from dice_game.dialog.beginning import begin, begin_again
from dice_game.dialog.commands.answers import Answer, Confirm, GoOn, No, Yes
from dice_game.dialog.commands.moves import MyTurn, Roll, first_roll
from dice_game.dialog.commands.opening import opening
from dice_game.dialog.commands.returning import ask_who_is_back
from dice_game.dialog.parsing import Count, Parser, Unheard
from dice_game.dialog.protocol import Changed, Command, Context, NeedsAnswer, Outcome, Question
from dice_game.dialog.refusals import Reason
from dice_game.dialog.table import Table, names
from dice_game.dialog.table.players import ROBOTS, Name, StandIn
from dice_game.games.game import MAX_PLAYERS, Event, Refusal
from dice_game.games.values import AnyOf
from dice_game.strategy import Level

if TYPE_CHECKING:
    from dice_game.dialog.commands.setting_up import Begin


class AllNamesAgain(Event, tag="all_names_again"):
    pass


class WakeWordLeftOut(Event, tag="wake_word_left_out"):
    pass


class ConfirmNewGame(Confirm):
    pass


class ConfirmReplaceSaved(Confirm):
    game: str


def confirm_replacing(command: Command, game_id: str, table: Table, context: Context) -> None:
    if table.has_progress(game_id) and game_id == table.game_id:
        ConfirmNewGame(command).require(context)
    elif table.has_progress(game_id):
        ConfirmReplaceSaved(command, game_id).require(context)


def as_named(game_id: str | None, started: Changed) -> Changed:
    """For a game that has just begun, and that players may have asked for by name."""
    table = started.table
    return Changed(table.game_type.when_named(table), *started.events) if game_id else started


class Starting(Command):
    """A new game for the players named or counted, or else for those at the table."""

    game: str | None = None
    number: Count = None
    names: tuple[str, ...] = ()
    replacing: bool = False  # the players have already turned the old game down
    doubtful: bool = False  # about where one name ends and the next begins

    def carry_out(self, table: Table, context: Context) -> Outcome:
        return self.start(table, context)

    def start(self, table: Table, context: Context) -> Changed:
        game_id = self.game or table.next_game_id
        if not table.game_types[game_id].has_players:
            raise Refusal(Reason.NO_PLAYERS)
        # "Alexa, Sam and Jo" is probably two people, so go on, but say who was left out.
        woken = len(self.names) > 2 and self.names[0].casefold() in names.WAKE_WORDS
        try:
            wanted = replace(self, names=self.names[woken:])._wanted(context.parser)
        except Refusal as refusal:
            if self.number is not None and table.has_progress(game_id) and not self.replacing:
                raise  # asking again would take the game's next number for a count of players
            again = replace(self, game=game_id, number=None, names=())
            everyone = [AllNamesAgain()] if len(self.names) > 1 else []
            raise NeedsAnswer(WhoPlays(again), refusal.event, *everyone) from None
        if not self.replacing:
            confirm_replacing(self, game_id, table, context)
        if not wanted and table.lineup:
            ask_who_is_back(self, table, context)
            return begin_again(table, game_id)
        table, lineup = names.all_enrolled(table, wanted or [StandIn(1)])
        seats = (*lineup, *self.staying(table))[:MAX_PLAYERS]
        started = begin(table, game_id, seats, counted=self.doubtful)
        return started.after(WakeWordLeftOut()) if woken else started

    def staying(self, table: Table) -> tuple[int, ...]:
        """Who keeps their seat without being named."""
        return ()

    def _wanted(self, parser: Parser) -> list[Name]:
        if isinstance(self.number, Unheard):
            raise Refusal(Reason.COUNT_UNHEARD)
        count = len(self.names) or self.number
        if count is None:
            return []
        if not 1 <= count <= MAX_PLAYERS:
            raise Refusal(Reason.COUNT_OUT_OF_RANGE, MAX_PLAYERS)
        return names.all_checked(self.names, parser) or [StandIn(seat + 1) for seat in range(count)]


class Start(Starting):
    tap = "start"

    @property
    def may_name_the_starter(self) -> bool:
        """Rather than everyone who plays."""
        return False


class Solo(Start):
    number: Count = 1


class StartAndRoll(Command):
    start: AnyOf[Starting]

    def carry_out(self, table: Table, context: Context) -> Outcome:
        return first_roll(self.start.start(table, context), context)


class Arranging(Command):
    """Arranges something for a game: the one under way, or else the next, which then begins."""

    needs_players = changes_game = True

    def on_set_up(self, chosen: "Begin", table: Table) -> Command:
        return replace(chosen, wish=self)

    def carry_out(self, table: Table, context: Context) -> Outcome:
        if not table.lineup:
            raise NeedsAnswer(WhoPlays(StartArranged(wish=self)))
        if table.live_game:
            return self.arranged(table, context)
        return self.for_new_game(begin_again(table, table.game_id), context)

    def for_new_game(self, started: Changed, context: Context) -> Changed:
        """How a game is arranged is told as it starts, so that need not be told twice."""
        return Changed(self.arranged(started.table, context).table, *started.events)

    def arranged(self, table: Table, context: Context) -> Changed:
        raise NotImplementedError


class StartArranged(Starting):
    """For a wish that came before anyone had said who plays."""

    wish: AnyOf[Command] | None = None

    def start(self, table: Table, context: Context) -> Changed:
        started = super().start(table, context)
        try:
            return with_wish(started, self.wish, context)
        except Refusal as refusal:  # the players have just been named, so the game still begins
            return Changed(started.table, *started.events, refusal.event)


def with_wish(started: Changed, wish: Command | None, context: Context) -> Changed:
    try:
        return wish.for_new_game(started, context) if isinstance(wish, Arranging) else started
    except NeedsAnswer:
        return started


class VersusRobot(Command):
    tap = "versus_robot"
    game: str | None = None
    level: Level | None = None
    number: Count = 1  # of robots
    names: tuple[str, ...] = ()  # of people

    def carry_out(self, table: Table, context: Context) -> Outcome:
        return as_named(self.game, self.start(table, context))

    def start(self, table: Table, context: Context) -> Changed:
        game_id = self.game or table.next_game_id
        count = self.robot_count()
        if len(self.names) + count > MAX_PLAYERS:
            raise Refusal(Reason.COUNT_OUT_OF_RANGE, MAX_PLAYERS)
        people = names.all_checked(self.names, context.parser)
        confirm_replacing(self, game_id, table, context)
        table, lineup = names.all_enrolled(table, people)
        if not people:
            table, person = names.lone_player(table)
            lineup = (person,)
        table, robots = names.all_enrolled(table, ROBOTS[:count], self.level or Level.HARD)
        return begin(table, game_id, lineup + robots)

    def robot_count(self) -> int:
        if not (isinstance(self.number, int) and 1 <= self.number <= len(ROBOTS)):
            raise Refusal(Reason.TOO_MANY_ROBOTS, len(ROBOTS))
        return self.number


class SettingUp(Question):
    on_screen = wants_names = True
    pending: AnyOf[Starting] = Start()

    def interpret(self, command: Command, table: Table) -> Command:
        match command:
            case Answer(int(points)) if (
                points > MAX_PLAYERS and table.keeps_score and table.live_game
            ):
                return command  # it is a score
            case Answer() if _counts_or_names(command) and not table.game_numbered(command.number):
                number = Unheard.WORDS if command.unheard else command.number
            case Start() if isinstance(self, WhoPlays) or not command.may_name_the_starter:
                number = command.number
            case GoOn() if self.pending.replacing:
                return Wake()
            case _:
                return command
        return replace(self.pending, number=number, names=command.names, doubtful=command.doubtful)


def _counts_or_names(answer: Answer) -> bool:
    only_dice = answer.dice and not answer.unheard and answer.number is None
    return not (answer.who or only_dice)


class WhoPlays(SettingUp):
    id = "who_plays"

    def buttons(self, table: Table) -> Mapping[str, Command]:
        return {} if table.game else {"solo": Roll(), "robot": VersusRobot()}


class SamePlayers(SettingUp):
    id = "same_players"

    def interpret(self, command: Command, table: Table) -> Command:
        match command:
            case Yes():
                return self.pending
            case GoOn() if not self.pending.replacing:
                return self.pending
            case No():
                raise NeedsAnswer(WhoPlays(self.pending))
            case Roll() | MyTurn():
                return StartAndRoll(self.pending)
        return super().interpret(command, table)

    def buttons(self, table: Table) -> Mapping[str, Command]:
        return {"same_players": Yes(), "robot": VersusRobot()}


class Wake(Command):
    """Go back to an idle game. Saving it marks it as just played."""

    def carry_out(self, table: Table, context: Context) -> Outcome:
        return Changed(table, *opening(table))
