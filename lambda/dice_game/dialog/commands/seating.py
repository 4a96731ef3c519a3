"""People come, go, step out and get their names corrected."""

from dataclasses import replace
from itertools import count

from dice_game.dialog.commands.answers import Confirm, FollowUp
from dice_game.dialog.commands.queries import Players
from dice_game.dialog.commands.starting import Solo, Start, VersusRobot
from dice_game.dialog.families.playing import advance, begin
from dice_game.dialog.protocol import Answer, Changed, Command, Moment, NeedsAnswer, Outcome, Said
from dice_game.dialog.refusals import Problem
from dice_game.dialog.table import Table, names
from dice_game.dialog.table.players import ROBOTS, Name, Player, StandIn, folded
from dice_game.games.frozen import frozen
from dice_game.games.game import MAX_PLAYERS, Event, Events, Forbidden, Played, Refusal, Refused
from dice_game.strategy import Level


@frozen
class Seating(Command):
    needs_players = changes_game = True
    who: Name = ""  # someone already at the table, as heard
    names: tuple[str, ...] = ()  # new names, as heard

    def player(self, table: Table, moment: Moment) -> Player:
        if not table.lineup:
            raise Refusal(Problem.NO_GAME)
        if not self.who:
            raise NeedsAnswer(WhichPlayer(self))
        return names.find(table, self.who, moment.hearing)

    def speaker_or_named(self, table: Table, moment: Moment) -> Player:
        alone = not self.who and len(table.people) == 1
        return table.people[0] if alone else self.player(table, moment)

    def new_name(self, heard: str, taken: list[Name], moment: Moment) -> str:
        try:
            return names.checked(heard, taken, moment.hearing)
        except Refusal as refusal:
            raise NeedsAnswer(WhatName(replace(self, names=())), refusal.event) from None


@frozen
class AskingName(FollowUp):
    reminds = wants_names = True
    pending: Seating

    def interpret(self, command: Command) -> Command:
        if isinstance(command, Solo):  # "me", and nobody knows who said it
            raise NeedsAnswer(self, Refused(Problem.NAME_IS_PRONOUN))
        return command


class WhichPlayer(AskingName):
    id = "who"

    def fill_in(self, answer: Answer) -> Command | None:
        seat = StandIn(answer.number) if isinstance(answer.number, int) else None
        who = answer.who or " ".join(answer.names) or seat
        return replace(self.pending, who=who) if who else None


class WhatName(AskingName):
    id = "name"

    def fill_in(self, answer: Answer) -> Command | None:
        return replace(self.pending, names=answer.names) if answer.names else None


@frozen
class ConfirmAbout(Confirm):
    player: Name


class Joined(Played):
    pass


class ConfirmSoundAlike(ConfirmAbout):
    pass


class Add(Seating):
    intents = ("AddPlayerIntent",)

    def carry_out(self, table: Table, moment: Moment) -> Outcome:
        _require_room(table, len(self.names) or 1)
        taken = [player.name for player in table.seated]
        newcomers: list[Name] = []
        for heard in self.names:
            newcomers.append(self.new_name(heard, taken + newcomers, moment))
        for heard in self.names:
            for player in names.sounding_like(table, heard, moment.hearing):
                ConfirmSoundAlike(self, player.name).require(moment)
        numbered = (name for name in map(StandIn, count(len(taken) + 1)) if name not in taken)
        table, seats = names.all_enrolled(table, newcomers or [next(numbered)])
        return _seat(table, *seats)


@frozen
class AddRobot(Seating):
    intents = ("AddRobotIntent",)
    level: Level = Level.HARD

    def carry_out(self, table: Table, moment: Moment) -> Outcome:
        _require_room(table, 1)
        if not table.lineup:
            return VersusRobot(level=self.level).carry_out(table, moment)
        taken = [player.name for player in table.seated]
        name = next((name for name in ROBOTS if name not in taken), None)
        if name is None:
            raise Refusal(Problem.TOO_MANY_ROBOTS, len(ROBOTS))
        return _seat(*names.enrolled(table, name, self.level))


@frozen
class Left(Event):
    player: Name


@frozen
class Stays(Event):
    player: Name


class ConfirmRemove(ConfirmAbout):
    def dropped(self) -> Events:
        return (Stays(self.player),)


class Remove(Seating):
    intents = ("RemovePlayerIntent",)

    def carry_out(self, table: Table, moment: Moment) -> Outcome:
        player = self.player(table, moment)
        if table.people == (player,):
            raise Refusal(Problem.LAST_PERSON)
        table, left = replace(table, undo=None), Left(player.name)
        game = table.live_game
        if game is None:
            lineup = tuple(seat for seat in table.lineup if seat != player.id)
            return begin(table, table.kind, lineup).after(left)
        after, events = game.leave(player.id)
        mid_turn = game.dice and game.current.id == player.id
        if game.seat(player.id).total or mid_turn or after.winners:
            ConfirmRemove(self, player.name).require(moment)
        if table.thrown and table.thrown.seat == player.id:
            table = replace(table, thrown=None)
        table = replace(
            table, robots_threw=tuple(t for t in table.robots_threw if t.seat != player.id)
        )
        return advance(table, after, events).after(left)


@frozen
class NotSkipped(Event):
    player: Name


class ConfirmSkipping(ConfirmAbout):
    def dropped(self) -> Events:
        return (NotSkipped(self.player),)


class ConfirmSkip(ConfirmSkipping):
    pass


class ConfirmLastSkip(ConfirmSkipping):
    pass


class Skip(Seating):
    intents = ("SkipPlayerIntent",)

    def carry_out(self, table: Table, moment: Moment) -> Outcome:
        game, who = table.require_game(), self.who
        player = names.find_owner(table, who, moment.hearing) if who else self.player(table, moment)
        after, events = game.skip()
        if player.id != game.current.id:
            raise Refusal(Problem.NOT_THEIR_TURN, player.id)
        if game.dice or after.winners:
            (ConfirmSkip if game.dice else ConfirmLastSkip)(self, player.name).require(moment)
        # Undo restores only the honours that its pass changed, so it cannot reach back over a win.
        # With real dice, an undo would now be taken to mean this skip.
        final = after.winners or table.keeps_score
        return advance(replace(table, undo=None) if final else table, after, events)


@frozen
class Renamed(Played):
    was: Name


class Rename(Seating):
    intents = ("RenameIntent",)
    changes_game, is_setting = False, True

    def carry_out(self, table: Table, moment: Moment) -> Outcome:
        if not self.who and self.names:  # "I'm Sam"
            if not table.lineup:
                return Start(names=self.names).carry_out(table, moment)
            if any(folded(player.name) == folded(self.names[0]) for player in table.people):
                return Said(Players())
        player = self.speaker_or_named(table, moment)
        if player.level:
            raise Refusal(Problem.ROBOT_KEEPS_NAME)
        # The name follows them into their other saved games, so it must be free there too.
        tables = [table.lineup, *(game.seat_ids for game in table.games.values())]
        others = {seat for seats in tables if player.id in seats for seat in seats} - {player.id}
        taken = [table.player(seat).name for seat in others]
        renamed = player._replace(name=self.new_name(" ".join(self.names), taken, moment))
        return Changed(_renamed(table, player, renamed), Renamed(player.id, player.name))


def _renamed(table: Table, was: Player, now: Player) -> Table:
    in_progress, undo = [kind for kind in table.games if table.has_progress(kind)], table.undo
    if undo and undo.honours:
        undo = undo._replace(honours=undo.honours.renamed(was, now.name, in_progress, table.seated))
    return replace(
        table,
        players=tuple(now if player.id == now.id else player for player in table.players),
        honours=table.honours.renamed(was, now.name, in_progress, table.seated),
        undo=undo,
    )


def _require_room(table: Table, newcomers: int) -> None:
    if len(table.lineup) + newcomers > MAX_PLAYERS:
        raise Refusal(Forbidden.TABLE_FULL, MAX_PLAYERS)


def _seat(table: Table, *seats: int) -> Changed:
    game = table.live_game
    if game is None:
        return begin(table, table.kind, (*table.lineup, *seats))
    for seat in seats:
        game = game.join(seat)
    return Changed(replace(table.with_game(game), undo=None), *map(Joined, seats))
