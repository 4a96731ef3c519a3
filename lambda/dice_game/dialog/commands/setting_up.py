"""The set-up screen. It is kept in the session, and saves nothing until its game starts."""

from collections.abc import Mapping

from msgspec.structs import replace

from dice_game.dialog.beginning import begin
from dice_game.dialog.changes import MOST_CHANGES, taken_back
from dice_game.dialog.commands.answers import Agreed, Answer, GoAhead, No, Resume, Yes
from dice_game.dialog.commands.menu import Page, Show
from dice_game.dialog.commands.moves import MyTurn, Roll
from dice_game.dialog.commands.preferences import RealDice
from dice_game.dialog.commands.queries import Players
from dice_game.dialog.commands.renaming import Rename
from dice_game.dialog.commands.reseating import Draw, GoFirst, OnePerson, TwoPeople
from dice_game.dialog.commands.robots import Levels, SetLevel
from dice_game.dialog.commands.seating import Add, AddRobot, Remove
from dice_game.dialog.commands.starting import (
    Arranging,
    SettingUp,
    Start,
    players_in,
    seats_for,
    with_chosen,
)
from dice_game.dialog.commands.switching import DiceCount, NewGame, Play, TakeUp
from dice_game.dialog.commands.teams import NameTeams
from dice_game.dialog.commands.undoing import Undo
from dice_game.dialog.protocol import (
    Changed,
    Command,
    Context,
    Outcome,
    Question,
    Said,
    Standing,
    Undone,
)
from dice_game.dialog.refusals import Reason
from dice_game.dialog.routes import tap
from dice_game.dialog.setup import Setup, levels_at, names_at
from dice_game.dialog.table import Table
from dice_game.games.game import Event, Events, Refusal
from dice_game.games.values import AnyOf
from dice_game.strategy import Level

_LONGEST_FIELD = 40


class UndoChoice(Command):
    is_setting = True
    was: Setup
    saved: bool  # it was a change to the rules, which the table has too

    def carry_out(self, table: Table, context: Context) -> Outcome:
        if self.saved:
            return Changed(taken_back(table), Undone(table.undoable[0].what), set_up=self.was)
        return Said(Undone("choice"), PlayersChosen(), set_up=self.was)


class Choices(SettingUp):
    id = "choices"
    by_touch = True
    undo: tuple[UndoChoice, ...] = ()  # the latest first

    def after(self, events: Events, table: Table, context: Context) -> Question:
        undo = context.asked.undo if isinstance(context.asked, Choices) else ()
        was = context.memory.set_up if context.memory and context.asked else None
        saved = bool(was and context.memory and table.history.moves != context.memory.moves)
        saved = saved and any(event.undone_as for event in events)
        if any(isinstance(event, Undone) for event in events):
            undo = undo[1:]
        elif was and (saved or was != context.set_up):
            undo = (UndoChoice(was, saved), *undo)[:MOST_CHANGES]
        return replace(self, undo=undo)

    def interpret(self, command: Command, table: Table) -> Command:
        if isinstance(command, Undo):
            if not self.undo:
                raise Refusal(Reason.NOTHING_TO_UNDO)
            return self.undo[0]
        if isinstance(command, No):
            return Show(Page.GAMES)
        return Start() if isinstance(command, Yes | GoAhead) else command

    def buttons(self, table: Table) -> Mapping[str, Command]:
        return {"start": Start()}


class ShallIStart(Choices):
    """The same screen, after words that were spoken to it."""

    by_touch = False


def on_set_up(command: Command, chosen: Setup, table: Table) -> Command:
    """What a command means while the screen is open. None may change the game behind it."""
    game = table.game_types[chosen.game_id(table)]
    match command:
        case Agreed(pending):
            return Agreed(on_set_up(pending, chosen, table))
        case Resume() if table.has_progress(game.id):
            return TakeUp(game.id)
        case Resume():
            return Start()
        case DiceCount(number) if number == game.dice:
            return Start()
        case NewGame():
            return Start(Setup(target=chosen.target or 0, rounds=chosen.rounds or 0))
        case Roll(number=None) | MyTurn():
            return Start(roll=True)
        case Play():
            return replace(command, bare=False)
        case Answer() if (players := players_in(command, table)) and players.says_who:
            robots = chosen.levels(table) if players.names else None
            return Start(replace(players, robots=robots), command.doubtful)
        case NameTeams() if not command.has_teams:
            return Start(command.one_a_side)
        case NameTeams() | Arranging() | GoFirst() | Draw():
            return Start(wish=command)
        case SetLevel(level=Level() as level) if not chosen.levels(table):
            return ChangePlayers(AddRobot(level=level))
        case Add() | AddRobot() | Remove() | Rename() | SetLevel() | OnePerson() | TwoPeople():
            return ChangePlayers(command)
        case Players() | Levels():
            return ChangePlayers(command)
        case RealDice(True) if not game.takes_real_dice:
            raise Refusal(Reason.NO_REAL_DICE)
        case RealDice(switch):
            return ChangeSetup(Setup(real_dice=switch))
        case Standing():
            return ChangeSetup(Setup())
    if command.changes_rules:
        return ChangeRules(command)
    if command.changes_game:
        raise Refusal(Reason.START_FIRST)
    return command


@tap
class ChangeSetup(Command):
    """Opens the screen, or changes a part of what it has."""

    part: Setup

    def carry_out(self, table: Table, context: Context) -> Outcome:
        typed = tuple(_as_typed(name) for name in self.part.names or ())
        part = replace(self.part, names=typed or None)
        chosen = changed(context.set_up, part, table) if context.set_up else part
        chosen = replace(chosen, game=chosen.game_id(table))
        if not table.game_types[chosen.game_id(table)].has_players:
            raise Refusal(Reason.NO_PLAYERS)
        chosen.people(table), chosen.length(table)  # each refuses what could not be shown
        return Said(set_up=chosen)


def _as_typed(name: str) -> str:
    name = name.strip()[:_LONGEST_FIELD]
    return name[:1].upper() + name[1:]


def changed(chosen: Setup, part: Setup, table: Table) -> Setup:
    """From its first change on, the screen keeps the people and the robots that it shows."""
    shown = replace(chosen, names=chosen.people(table), number=None, robots=chosen.levels(table))
    after = shown.plus(part)
    people = after.people(table)
    return replace(after, names=None if people == names_at(table) else people, number=None)


class PlayersChosen(Event, tag="players_chosen"):
    pass


class ChangePlayers(Command):
    """Tries the change on a table that has only the screen's players, and reads them back."""

    change: AnyOf[Command]

    def carry_out(self, table: Table, context: Context) -> Outcome:
        chosen = changed(with_chosen(Setup(), context), Setup(), table)
        before = chosen.people(table)
        draft = Setup(chosen.game, names=before, robots=chosen.robots)
        blank, seats = seats_for(draft, table.blank(), context.parser)
        outcome = self.change.carry_out(begin(blank, draft, seats).table, context)
        if isinstance(outcome, Changed):
            people = [*names_at(outcome.table)]
            # A newcomer's name fills a field that stands for nobody yet.
            for _ in filter(None, people[len(before) :] if isinstance(self.change, Add) else ()):
                if "" in people[len(table.people) :]:
                    del people[people.index("", len(table.people))]
            part = Setup(names=tuple(people), robots=levels_at(outcome.table))
            chosen = changed(chosen, part, table)
        return Said(PlayersChosen(), set_up=chosen)


class ChangeRules(Command):
    """A spoken change to the rules starts from the set on the screen, which then shows it."""

    is_setting = True
    change: AnyOf[Command]

    def carry_out(self, table: Table, context: Context) -> Outcome:
        chosen = with_chosen(Setup(), context)
        table = table.game_types[chosen.game_id(table)].with_rule_set(chosen.rules, table).table
        outcome = self.change.carry_out(table, context)
        if not isinstance(outcome, Changed):
            return outcome
        return Changed(outcome.table, *outcome.events, set_up=replace(chosen, rules=None))
