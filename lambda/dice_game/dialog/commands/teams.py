"""Teams. Each is one seat, whose members take its turns in rotation."""

from collections.abc import Mapping, Sequence
from itertools import zip_longest

from msgspec.structs import replace

from dice_game.dialog.beginning import begin, for_lineup
from dice_game.dialog.commands.answers import Answer, FollowUp
from dice_game.dialog.commands.head_starts import HeadStartsTaken
from dice_game.dialog.commands.queries import Players
from dice_game.dialog.commands.seating import (
    ConfirmEnding,
    Remove,
    Seating,
    TeamChanged,
    require_room,
    reseated,
    unseated,
)
from dice_game.dialog.commands.starting import Arranging, Solo, Start, confirm_replacing
from dice_game.dialog.parsing import Count, Parser
from dice_game.dialog.protocol import (
    AboutPlayer,
    Changed,
    Command,
    Context,
    NeedsAnswer,
    Outcome,
    Said,
)
from dice_game.dialog.refusals import Reason
from dice_game.dialog.routes import intent, tap
from dice_game.dialog.setup import Setup
from dice_game.dialog.table import Table, names
from dice_game.dialog.table.players import Name, Player, StandIn, folded
from dice_game.games.game import MAX_PLAYERS, Event, Refusal, Refused, Seat
from dice_game.strategy import Level


class TeamsMade(Event, tag="teams_made"):
    pass


@intent("TeamsIntent")
class NameTeams(Command):
    """As in "Mum and Poppy against Dad and Oliver". Robots keep their seats, if any person does."""

    changes_game = True
    sides: tuple[tuple[Name, ...], ...] = ()
    left_out: tuple[Name, ...] = ()  # as the players have said

    @property
    def has_teams(self) -> bool:
        return any(len(side) > 1 for side in self.sides)

    @property
    def one_a_side(self) -> Setup:
        return Setup(names=tuple(str(name) for side in self.sides for name in side))

    def carry_out(self, table: Table, context: Context) -> Outcome:
        if not self.has_teams:
            return Start(self.one_a_side)
        sides = self._known(table, context.parser)
        named = [name for side in sides for name in side]
        unnamed = [player for player in table.everyone if player.name not in named]
        if len(unnamed) < len(table.everyone):
            sides += [(player.name,) for player in unnamed if player.level]
            for player in unnamed:
                if not (player.level or player.name in self.left_out):
                    raise NeedsAnswer(WhoseTeam(replace(self, sides=tuple(sides)), player.name))
        if sum(map(len, sides)) > MAX_PLAYERS:
            raise Refusal(Reason.COUNT_OUT_OF_RANGE, MAX_PLAYERS)
        confirm_replacing(self, table.next_game_id, table, context)
        seated, groups = {player.name: table.own_id(player) for player in table.everyone}, []
        for side in sides:
            for name in (name for name in side if name not in seated):
                level = Level.HARD if _is_robot(name) else None
                table, seated[name] = names.enrolled(table, name, level)
            groups.append([seated[name] for name in side])
        return _begin_in(groups, (), table)

    def _known(self, table: Table, parser: Parser) -> list[tuple[Name, ...]]:
        """With each name as the table has it, or as it will."""
        found: list[Name] = []
        for side in self.sides:
            for heard in side:
                name = _as_known(heard, found, table, parser) if isinstance(heard, str) else heard
                if _is_robot(name) and (len(side) > 1 or name in found):
                    raise Refusal(Reason.ROBOT_ON_ITS_OWN)
                found.append(name)
        rest = iter(found)
        return [tuple(next(rest) for _ in side) for side in self.sides]


def _as_known(heard: str, taken: list[Name], table: Table, parser: Parser) -> Name:
    if (stand_in := parser.stand_in(heard)) and stand_in.robot:
        return stand_in
    seated = names.seated_as(table, heard, parser)
    return (
        seated.name if seated and seated.name not in taken else names.checked(heard, taken, parser)
    )


def _is_robot(name: Name) -> bool:
    return isinstance(name, StandIn) and name.robot


class WhoseTeam(FollowUp):
    """About someone at the table whom the list left out."""

    id = "whose_team"
    reminds = wants_names = on_screen = True
    pending: NameTeams
    player: Name

    def interpret(self, command: Command, table: Table) -> Command:
        pending, player = self.pending, self.player
        match command:
            case Solo():
                return replace(pending, sides=(*pending.sides, (player,)))
            case Remove(who) if folded(who) in ("", folded(player)):
                return replace(pending, left_out=(*pending.left_out, player))
            case Answer(names=(mate, *_)) | JoinTeam(mate=str(mate)):
                sides = tuple(
                    (*side, player) if folded(mate) in map(folded, side) else side
                    for side in pending.sides
                )
                if sides == pending.sides:
                    raise NeedsAnswer(self, Refused(Reason.NAME_UNHEARD))
                return replace(pending, sides=sides)
        return super().interpret(command, table)

    def buttons(self, table: Table) -> Mapping[str, Command]:
        return {}


@intent("MakeTeamsIntent")
@tap
class MakeTeams(Arranging):
    """Deals the people out round the table."""

    number: Count = 2

    def arranged(self, table: Table, context: Context) -> Changed:
        count, people = self.number, _round_the_table(table)
        if not isinstance(count, int):
            raise Refusal(Reason.COUNT_UNHEARD)
        if not 2 <= count < len(people):
            raise Refusal(Reason.TOO_FEW_FOR_TEAMS if count > 1 else Reason.TWO_TEAMS)
        return _regrouped([people[at::count] for at in range(count)], self, table, context)


@intent("NoTeamsIntent")
@tap
class NoTeams(Command):
    needs_players = changes_game = True

    def carry_out(self, table: Table, context: Context) -> Outcome:
        if not table.has_teams:
            return Said(Players())
        return _regrouped([[each] for each in _round_the_table(table)], self, table, context)


def _round_the_table(table: Table) -> list[int]:
    """The people's own ids, in the order in which they first play."""
    teams = (seat.members for seat in table.seats if not table.player(seat.id).level)
    return [member for row in zip_longest(*teams) for member in row if member is not None]


def _regrouped(
    groups: list[list[int]], command: Command, table: Table, context: Context
) -> Changed:
    confirm_replacing(command, table.game_id, table, context)
    robots = [[player.id] for player in table.seated if player.level]
    return _begin_in(groups + robots, [m for seat in table.seats for m in seat.away], table)


def _begin_in(groups: list[list[int]], away: Sequence[int], table: Table) -> Changed:
    seats = [Seat(group[0]).with_members(group, away) for group in groups]
    started = begin(for_lineup(table, seats), Setup(), seats)
    taken = table.roster.head_starts and not started.table.roster.head_starts
    told = (TeamsMade(), HeadStartsTaken()) if taken else (TeamsMade(),)
    return Changed(started.table, *started.events, *told)


class ConfirmJoinTeam(ConfirmEnding):
    pass


class PointsGivenUp(AboutPlayer, tag="points_given_up"):
    points: int


@intent("JoinTeamIntent")
@tap
class JoinTeam(Arranging, Seating):
    """For a newcomer too, and at any time. Nobody brings points with them."""

    mate: Name = ""

    def arranged(self, table: Table, context: Context) -> Changed:
        mate, who = names.find_owner(table, self.mate, context.parser), self.who
        if mate.level:
            raise Refusal(Reason.ROBOT_ON_ITS_OWN)
        if isinstance(who, str) and who and self._is_new(who, table, context.parser):
            require_room(table, 1)
            table, own_id = names.enrolled(table, names.checked(who, (), context.parser))
            changed = self._joined(own_id, mate.id, table, context)
        elif (player := self.player(table, context)).id == mate.id:
            changed = Changed(table)
        else:
            changed = self._moved(player, mate.id, table, context)
        return changed.after(TeamChanged(mate.id))

    def _joined(self, own_id: int, seat_id: int, table: Table, context: Context) -> Changed:
        seat = table.seat(seat_id)
        seat = seat.with_members((*seat.members, own_id), seat.away)
        return reseated(seat, ConfirmJoinTeam(self, self.who), table, context)

    def _is_new(self, who: str, table: Table, parser: Parser) -> bool:
        return not (names.seated_as(table, who, parser) or parser.reserved(who))

    def _moved(self, player: Player, to: int, table: Table, context: Context) -> Changed:
        """They join before they leave, as their leaving may end the game."""
        seat = table.seat(player.id)
        if player.level:
            raise Refusal(Reason.ROBOT_ON_ITS_OWN)
        if len(table.lineup) == 2 and len(seat.members) == 1:
            raise Refusal(Reason.TWO_TEAMS)
        table = self._joined(table.own_id(player), to, table, context).table
        changed = unseated(player, ConfirmJoinTeam(self, player.name), table, context)
        lost = seat.total if len(seat.members) == 1 else 0
        return changed.after(PointsGivenUp(player.name, lost)) if lost else changed
