"""Starting a game, and the questions that settle who plays it."""

from collections.abc import Mapping

from msgspec.structs import replace

from dice_game.dialog.beginning import begin, first_roll, for_lineup
from dice_game.dialog.commands.answers import Answer, Confirm, GoOn
from dice_game.dialog.commands.opening import opening
from dice_game.dialog.commands.returning import ask_who_is_back
from dice_game.dialog.parsing import Parser, Unheard
from dice_game.dialog.protocol import (
    Changed,
    Command,
    Context,
    NeedsAnswer,
    Outcome,
    Question,
    Started,
)
from dice_game.dialog.refusals import Reason
from dice_game.dialog.routes import intent, tap
from dice_game.dialog.setup import Setup, levels_at
from dice_game.dialog.table import Table, names
from dice_game.dialog.table.players import ROBOTS, StandIn
from dice_game.games.game import MAX_PLAYERS, Event, Refusal, Seat
from dice_game.games.values import AnyOf


class AllNamesAgain(Event, tag="all_names_again"):
    pass


class WakeWordLeftOut(Event, tag="wake_word_left_out"):
    pass


class Arranged(Event):
    """How a game is arranged is told as it starts, so this is told only of one already there."""


class ConfirmNewGame(Confirm):
    pass


class ConfirmReplaceSaved(Confirm):
    game: str


def confirm_replacing(command: Command, game_id: str, table: Table, context: Context) -> None:
    if table.has_progress(game_id) and game_id == table.game_id:
        ConfirmNewGame(command).require(context)
    elif table.has_progress(game_id):
        ConfirmReplaceSaved(command, game_id).require(context)


@tap
@intent("StartIntent")
class Start(Command):
    """A new game. What `setup` leaves out comes from the set-up screen, or else from the table."""

    setup: Setup = Setup()
    doubtful: bool = False  # about where one name ends and the next begins
    replacing: bool = False  # the players have already turned down the game on the table
    wish: AnyOf[Command] | None = None  # something to arrange once it has begun
    roll: bool = False

    def carry_out(self, table: Table, context: Context) -> Outcome:
        # "Alexa, Sam and Jo" is probably two people, so go on, but say who was left out.
        heard = self.setup.names or ()
        woken = len(heard) > 2 and heard[0].casefold() in names.WAKE_WORDS
        setup = with_chosen(replace(self.setup, names=heard[1:]) if woken else self.setup, context)
        game_id = setup.game_id(table)
        if not table.game_types[game_id].has_players:
            raise Refusal(Reason.NO_PLAYERS)
        try:
            enrolled, seats = seats_for(setup, table, context.parser)
        except Refusal as refusal:
            raise self._asking_again(refusal, game_id, table, context) from None
        started = begin(for_lineup(enrolled, seats), setup, seats, counted=self.doubtful)
        if not (self.replacing and game_id == table.game_id):
            confirm_replacing(self, game_id, table, context)
        if not setup.says_who:
            ask_who_is_back(self, table, context)
        started = self._with_wish(started, table, context)
        started = first_roll(started, context) if self.roll else started
        return started.after(WakeWordLeftOut()) if woken else started

    def _asking_again(
        self, refusal: Refusal, game_id: str, table: Table, context: Context
    ) -> Exception:
        # In mid-game, asking how many would take the game's next number for a count of players.
        mid_game = self.setup.number is not None and table.has_progress(game_id)
        if context.set_up or not self.setup.says_who or (mid_game and not self.replacing):
            return refusal
        again = replace(self, setup=replace(self.setup, number=None, names=None))
        everyone = [AllNamesAgain()] if len(self.setup.names or ()) > 1 else []
        return NeedsAnswer(WhoPlays(again), refusal.event, *everyone)

    def _with_wish(self, started: Changed, table: Table, context: Context) -> Changed:
        try:
            granted = self.wish.carry_out(started.table, context) if self.wish else None
        except (Refusal, NeedsAnswer) as problem:
            if (table.lineup or context.set_up) and not self.setup.says_who:
                raise
            # The players have only just been seated, so the game still begins.
            refused = [problem.event] if isinstance(problem, Refusal) else []
            return Changed(started.table, *started.events, *refused)
        if not isinstance(granted, Changed):
            return started
        news = [event for event in granted.events if not isinstance(event, Arranged)]
        begun_again = any(isinstance(event, Started) for event in news)
        return Changed(granted.table, *(() if begun_again else started.events), *news)


def with_chosen(setup: Setup, context: Context) -> Setup:
    """On top of whatever the set-up screen has."""
    return (context.set_up or Setup()).plus(setup)


def seats_for(setup: Setup, table: Table, parser: Parser) -> tuple[Table, list[Seat]]:
    """With everyone known to the table. People whom it does not name keep their teams."""
    people, levels = setup.people(table), setup.levels(table)
    if table.lineup and not setup.says_who:
        seats = [seat for seat in table.seats if not table.player(seat.id).level]
    else:
        named = iter(names.all_checked(filter(None, people), parser))
        everyone = [next(named) if name else StandIn(at) for at, name in enumerate(people, 1)]
        table, ids = names.all_enrolled(table, everyone)
        seats = [*map(Seat, ids)]
    if levels == levels_at(table):
        return table, [*seats, *(seat for seat in table.seats if table.player(seat.id).level)]
    for robot, level in zip(ROBOTS, levels, strict=False):
        table, own_id = names.enrolled(table, robot, level)
        seats.append(Seat(own_id))
    return table, seats


@intent("SoloIntent")
class Solo(Command):
    def carry_out(self, table: Table, context: Context) -> Outcome:
        return Start(Setup(number=1))


class Arranging(Command):
    """Arranges something for a game: the one under way, or else the next, which then begins."""

    needs_players = changes_game = True

    def carry_out(self, table: Table, context: Context) -> Outcome:
        if not table.lineup:
            raise NeedsAnswer(WhoPlays(Start(wish=self)))
        return self.arranged(table, context) if table.live_game else Start(wish=self)

    def arranged(self, table: Table, context: Context) -> Changed:
        raise NotImplementedError


class SettingUp(Question):
    """Asks for the rest of a set-up."""

    on_screen = wants_names = True
    pending: AnyOf[Start] = Start()

    def interpret(self, command: Command, table: Table) -> Command:
        match command:
            case Answer(int(points)) if (
                points > MAX_PLAYERS and table.keeps_score and table.live_game
            ):
                return command  # it is a score
            case Answer() if (players := players_in(command, table)) is not None:
                return self._with_pending(Start(players, command.doubtful))
            case Start():
                return self._with_pending(command)
            case GoOn() if self.pending.replacing:
                return Wake()
        return command

    def _with_pending(self, start: Start) -> Start:
        setup, wish = self.pending.setup.plus(start.setup), start.wish or self.pending.wish
        return replace(start, setup=setup, replacing=self.pending.replacing, wish=wish)


def players_in(answer: Answer, table: Table) -> Setup | None:
    """If it counts or names them."""
    only_dice = answer.dice and not answer.unheard and answer.number is None
    if answer.who or only_dice or table.game_numbered(answer.number):
        return None
    number = Unheard.WORDS if answer.unheard else answer.number
    return Setup(names=answer.names or None, number=number)


class WhoPlays(SettingUp):
    id = "who_plays"

    def buttons(self, table: Table) -> Mapping[str, Command]:
        solo = Start(Setup(number=1), roll=True)
        return {} if table.game else {"solo": solo, "robot": AGAINST_ROBOT}


AGAINST_ROBOT = Start(Setup(robots=(None,)))


class Wake(Command):
    """Go back to an idle game. Saving it marks it as just played."""

    def carry_out(self, table: Table, context: Context) -> Outcome:
        return Changed(table, *opening(table))
