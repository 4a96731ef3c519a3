"""The family table's page of the menu. Each of its controls stands for a spoken command."""

from collections.abc import Sequence
from enum import StrEnum, auto

from dice_game.dialog.commands import head_starts, limits, matches, sitting_out, teams
from dice_game.dialog.commands.menu import Browsing, Page
from dice_game.dialog.protocol import Command, Context, Outcome, Question, Said
from dice_game.dialog.refusals import Reason
from dice_game.dialog.table import Table
from dice_game.dialog.table.players import Player
from dice_game.games.game import Refusal


class Wish(StrEnum):
    """For most of these, 0 turns it off."""

    SHOW = auto()
    ROUNDS = auto()
    MORE_ROUNDS = auto()
    MATCH = auto()
    TEAMS = auto()
    PLAYING = auto()
    HEAD_START = auto()
    NO_HEAD_START = auto()
    JOIN = auto()  # the seat at that place in the line-up


class AtPerson(Browsing):
    person: int  # their own id


def shown(person: int, table: Table) -> Player:
    return next((each for each in table.people if table.own_id(each) == person), table.people[0])


class Arrange(Command):
    tap = "family"
    needs_players = True
    wish: Wish
    number: int = 0
    person: int = 0

    @classmethod
    def tapped(cls, detail: str, typed: Sequence[str]) -> Command:
        wish, number, person = detail.split()
        return cls(Wish(wish), int(number), int(person))

    def detail(self) -> str:
        return f"{self.wish} {self.number} {self.person}"

    def then(self) -> Question:
        return AtPerson(Page.FAMILY, self.person)

    def carry_out(self, table: Table, context: Context) -> Outcome:
        if not table.people:
            raise Refusal(Reason.NO_GAME)
        if self.wish is Wish.SHOW:
            return Said()
        who, number = shown(self.person, table).name, self.number
        mate = table.seated[number % len(table.lineup)].name
        commands: dict[Wish, Command] = {
            Wish.ROUNDS: limits.SetLimit(number) if number else limits.NoLimit(),
            Wish.MORE_ROUNDS: limits.MoreRounds(number) if number else limits.FinishRound(),
            Wish.MATCH: matches.PlayMatch(number) if number else matches.EndMatch(),
            Wish.TEAMS: teams.MakeTeams(number) if number else teams.NoTeams(),
            Wish.PLAYING: sitting_out.ComeBack(who) if number else sitting_out.SitOut(who),
            Wish.HEAD_START: head_starts.GiveHeadStart(who, number=number),
            Wish.NO_HEAD_START: head_starts.TakeHeadStart(who),
            Wish.JOIN: teams.JoinTeam(who, mate=mate),
        }
        return commands[self.wish].carry_out(table, context)
