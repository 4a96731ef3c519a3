"""People come, go and are skipped."""

from contextlib import suppress
from itertools import count

from msgspec.structs import replace

from dice_game.dialog.beginning import begin, require_robot_plays
from dice_game.dialog.commands.answers import Answer, Confirm, FollowUp, No, Yes, YesOrNo
from dice_game.dialog.commands.moves import not_their_turn
from dice_game.dialog.commands.starting import Solo, Start
from dice_game.dialog.playing import advance
from dice_game.dialog.protocol import (
    AboutPlayer,
    Changed,
    Command,
    Context,
    NeedsAnswer,
    Outcome,
    Upsetting,
)
from dice_game.dialog.refusals import Reason
from dice_game.dialog.rescoring import decided
from dice_game.dialog.routes import intent
from dice_game.dialog.setup import Setup
from dice_game.dialog.table import Table, names
from dice_game.dialog.table.players import ROBOTS, Name, Player, StandIn
from dice_game.games.game import (
    MAX_PLAYERS,
    Event,
    Events,
    Forbidden,
    Game,
    Played,
    Refusal,
    Refused,
    Seat,
    Skipped,
    Won,
)
from dice_game.games.values import AnyOf
from dice_game.strategy import Level


class Seating(Command):
    needs_players = changes_game = True
    who: Name = ""  # someone already at the table, as heard
    names: tuple[str, ...] = ()  # new names, as heard

    def player(self, table: Table, context: Context) -> Player:
        if not table.lineup:
            raise Refusal(Reason.NO_GAME)
        if not self.who:
            raise NeedsAnswer(WhichPlayer(self))
        return names.find(table, self.who, context.parser)

    def speaker_or_named(self, table: Table, context: Context) -> Player:
        alone = not self.who and len(table.people) == 1
        return table.people[0] if alone else self.player(table, context)

    def new_name(self, heard: str, taken: list[Name], context: Context) -> str:
        try:
            return names.checked(heard, taken, context.parser)
        except Refusal as refusal:
            raise NeedsAnswer(WhatName(replace(self, names=())), refusal.event) from None


class AskingName(FollowUp):
    reminds = wants_names = True
    pending: AnyOf[Seating]

    def interpret(self, command: Command, table: Table) -> Command:
        if isinstance(command, Solo):  # "me", and nobody knows who said it
            raise NeedsAnswer(self, Refused(Reason.NAME_IS_PRONOUN))
        return super().interpret(command, table)


class WhichPlayer(AskingName):
    id = "who"

    def interpret(self, command: Command, table: Table) -> Command:
        if isinstance(command, Answer):
            seat = StandIn(command.number) if isinstance(command.number, int) else None
            if who := command.who or " ".join(command.names) or seat:
                return replace(self.pending, who=who)
        return super().interpret(command, table)


class WhatName(AskingName):
    id = "name"

    def interpret(self, command: Command, table: Table) -> Command:
        if isinstance(command, Answer) and command.names:
            return replace(self.pending, names=command.names)
        return super().interpret(command, table)


class ConfirmAbout(Confirm):
    player: Name


class Joined(Played, tag="joined"):
    undone_as = "joining"


class ConfirmSoundAlike(ConfirmAbout):
    pass


@intent("AddPlayerIntent")
class Add(Seating):
    whole_names: tuple[str, ...] = ()  # `names`, with none split where nothing but a space was

    def carry_out(self, table: Table, context: Context) -> Outcome:
        if self.whole_names:
            if len(self.whole_names) < len(self.names):
                with suppress(Refusal):  # what cannot be one name may yet be two
                    whole = [names.checked(name, (), context.parser) for name in self.whole_names]
                    raise NeedsAnswer(IsOnePerson(self, max(whole, key=len)))
            return Add(names=self.names).carry_out(table, context)
        require_room(table, len(self.names) or 1)
        taken = [player.name for player in table.everyone]
        newcomers: list[Name] = []
        for heard in self.names:
            newcomers.append(self.new_name(heard, taken + newcomers, context))
        for heard in self.names:
            for player in names.sounding_like(table, heard, context.parser):
                ConfirmSoundAlike(self, player.name).require(context)
        numbered = (name for name in map(StandIn, count(len(taken) + 1)) if name not in taken)
        table, seats = names.all_enrolled(table, newcomers or [next(numbered)])
        return _seat(table, *seats)


class IsOnePerson(YesOrNo):
    """About words that may be one name or two."""

    id = "one_person"
    pending: Add
    player: str

    def interpret(self, command: Command, table: Table) -> Command:
        if isinstance(command, Yes):
            return Add(names=self.pending.whole_names)
        return Add(names=self.pending.names) if isinstance(command, No) else command


@intent("AddRobotIntent")
class AddRobot(Seating):
    level: Level = Level.HARD

    def carry_out(self, table: Table, context: Context) -> Outcome:
        require_room(table, 1)
        if not table.lineup:
            return Start(Setup(robots=(self.level,)))
        taken = [player.name for player in table.seated]
        name = next((name for name in ROBOTS if name not in taken), None)
        if name is None:
            raise Refusal(Reason.TOO_MANY_ROBOTS, len(ROBOTS))
        return _seat(*names.enrolled(table, name, self.level))


class Left(AboutPlayer, Upsetting, tag="left"):
    undone_as = "removal"


class Stays(Event, tag="stays"):
    player: Name


class ConfirmEnding(ConfirmAbout):
    """About someone's going, which would end the game or cancel its last round."""

    ends: bool = True

    def dropped(self) -> Events:
        return (Stays(self.player),)


class ConfirmRemove(ConfirmEnding):
    pass


class TeamChanged(Played, Upsetting, tag="team_changed"):
    undone_as = "teams"


class TurnDropped(Event, tag="turn_dropped"):
    pass


@intent("RemovePlayerIntent")
class Remove(Seating):
    def carry_out(self, table: Table, context: Context) -> Outcome:
        player = self.player(table, context)
        require_someone_else(player, table)
        team = [TeamChanged(player.id)] if len(table.seat(player.id).members) > 1 else []
        return unseated(player, ConfirmRemove(self, player.name), table, context).after(
            Left(player.name), *team
        )


def require_someone_else(player: Player, table: Table) -> None:
    """A game needs one person who is playing."""
    if all(other == player or other.name in table.away for other in table.people):
        raise Refusal(Reason.LAST_PERSON)


def reseated(seat: Seat, ask: Confirm, table: Table, context: Context) -> Changed:
    """The seat's people have changed. If that leaves nobody to play its turn, play moves on."""
    game = table.live_game
    if game and game.dice and seat.id == game.current.id and game.current.up in seat.present:
        seat = seat.with_queue(game.current.up)  # whoever began a turn finishes it
    table = table.with_seat(seat)
    if (game := table.live_game) is None:
        return Changed(table)
    if not game.started and table.sheet.last_turn is None:  # nobody has missed a turn yet
        opener = next((each for each in game.seats if each.present), game.current)
        return Changed(table.with_game(game.at_start_of_turn(opener.id)))
    if game.current.present:
        return Changed(table)
    after, events = game.skip() if game.dice else game.settled()
    if after.winners:
        ask.require(context)
    return _with_turn_dropped(table, after, events)


def _with_turn_dropped(table: Table, game: Game, events: Events) -> Changed:
    """It is told straight after any skip, and before any ending."""
    if table.require_game().dice and not game.dice:
        at = 1 if events and isinstance(events[0], Skipped) else 0
        events = (*events[:at], TurnDropped(), *events[at:])
    return advance(table, game, events)


def unseated(player: Player, ask: ConfirmEnding, table: Table, context: Context) -> Changed:
    seat, own_id = table.seat(player.id), table.own_id(player)
    if others := [member for member in seat.members if member != own_id]:
        return reseated(seat.with_members(others, seat.away), ask, table, context)
    kept = tuple(given for given in table.roster.head_starts if given.seat != seat.id)
    table, game = table.with_roster(head_starts=kept), table.live_game
    if game is None:
        return begin(table, Setup(), [s for s in table.seats if s.id != seat.id])
    after, events = game.leave(player.id)
    thrown, robots_threw = table.recent.thrown, table.recent.robots_threw
    table = table.with_sheet(table.sheet.among(after.seat_ids)).with_recent(
        thrown=None if thrown and thrown.seat == player.id else thrown,
        robots_threw=tuple(each for each in robots_threw if each.seat != player.id),
    )
    changed, in_last_round = _with_turn_dropped(table, after, events), table.game_type.in_last_round
    if in_last_round(after) and not after.winners:  # which may have been for them to win
        after = (table := decided(changed.table)).require_game()
        changed = Changed(table, *changed.events, *([Won()] if after.winners else []))
    if after.winners or in_last_round(game) != in_last_round(after):
        replace(ask, ends=bool(after.winners)).require(context)
    return changed


class NotSkipped(Event, tag="not_skipped"):
    player: Name


class ConfirmLastSkip(ConfirmAbout):
    def dropped(self) -> Events:
        return (NotSkipped(self.player),)


@intent("SkipPlayerIntent")
class Skip(Seating):
    def carry_out(self, table: Table, context: Context) -> Outcome:
        game, who, parser = table.require_game(), self.who, context.parser
        player = names.find_owner(table, who, parser) if who else self.player(table, context)
        after, events = game.skip()
        if table.own_id(player) != game.current.up:
            raise not_their_turn(player, table)
        if after.winners:
            ConfirmLastSkip(self, player.name).require(context)
        return _with_turn_dropped(table, after, events)


def require_room(table: Table, newcomers: int) -> None:
    if len(table.everyone) + newcomers > MAX_PLAYERS:
        raise Refusal(Forbidden.TABLE_FULL, MAX_PLAYERS)


def _seat(table: Table, *seats: int) -> Changed:
    game = table.live_game
    if game is None:
        return begin(table, Setup(), [*table.seats, *map(Seat, seats)])
    require_robot_plays(table, table.game_id, seats)
    for seat in seats:
        game = game.join(seat)
    return Changed(table.with_game(game), *map(Joined, seats))
