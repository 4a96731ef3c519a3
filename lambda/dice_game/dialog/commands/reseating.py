"""Correcting the line-up before play begins: who is in it, and who goes first."""

from msgspec.structs import replace

from dice_game.dialog.beginning import begin
from dice_game.dialog.commands.answers import Answer, Confirm
from dice_game.dialog.commands.queries import Place, Players
from dice_game.dialog.commands.renaming import Rename, with_name
from dice_game.dialog.commands.seating import ConfirmRemove, Seating, unseated
from dice_game.dialog.commands.starting import Start, WhoPlays, confirm_replacing
from dice_game.dialog.protocol import Changed, Command, Context, Outcome, Said
from dice_game.dialog.refusals import Reason
from dice_game.dialog.routes import intent
from dice_game.dialog.setup import Setup, levels_at
from dice_game.dialog.table import Table, names
from dice_game.dialog.table.players import Name, Player, folded
from dice_game.games.game import MAX_PLAYERS, Dice, Event, Played, Refusal, Seat


class ConfirmLeaveOut(Confirm):
    players: tuple[Name, ...]


def _confirm_leaving_out(command: Command, table: Table, context: Context) -> None:
    """One name on its own may be a remark to that person, rather than a whole line-up."""
    if len(table.people) > 1 or any(not player.nameless for player in table.people):
        ConfirmLeaveOut(command, tuple(player.name for player in table.people)).require(context)


class Reseat(Command):
    """Other people, against the same robots."""

    names: tuple[str, ...]
    doubtful: bool

    def carry_out(self, table: Table, context: Context) -> Outcome:
        if len(self.names) == 1:
            waking = self.names[0].casefold() in names.WAKE_WORDS
            if waking or names.seated_as(table, self.names[0], context.parser):
                return Answer().carry_out(table, context)
            _confirm_leaving_out(self, table, context)
            if len(table.people) == 1 and table.people[0].nameless:
                return Rename(names=self.names).carry_out(table, context)
        robots = levels_at(table)[: max(MAX_PLAYERS - len(self.names), 0)]
        return Start(Setup(names=self.names, robots=robots), self.doubtful).carry_out(
            table, context
        )


@intent("StartWithIntent")
class StartWith(Start):
    """With the name of one of several at the table, this says who goes first."""

    def carry_out(self, table: Table, context: Context) -> Outcome:
        heard = self.setup.names or ()
        if len(heard) == 1 and not isinstance(context.asked, WhoPlays):
            if context.set_up and heard[0] in context.set_up.people(table):
                return GoFirst(heard[0])
            if not context.set_up and (player := names.seated_as(table, heard[0], context.parser)):
                return _led_by(player, self, table, context)
            _confirm_leaving_out(self, table, context)
        return super().carry_out(table, context)


class GoesFirst(Played, tag="goes_first"):
    undone_as = "order"


@intent("GoFirstIntent")
class GoFirst(Seating):
    """Or in another place, which settles who is first."""

    place: Place = Place.FIRST

    def carry_out(self, table: Table, context: Context) -> Outcome:
        player, seated = self.speaker_or_named(table, context), table.seated
        first = seated[(table.lineup.index(player.id) - self.place.index_in_order) % len(seated)]
        return _led_by(player if first.id == player.id else first, self, table, context)


class Drew(Event, tag="drew"):
    """One die each, for who starts."""

    seats: tuple[int, ...]
    dice: Dice
    after_tie: bool


@intent("DrawIntent")
class Draw(Seating):
    def carry_out(self, table: Table, context: Context) -> Outcome:
        if not table.lineup:
            raise Refusal(Reason.NO_GAME)
        confirm_replacing(self, table.game_id, table, context)
        seats, draws = tuple(seat.id for seat in table.seats if seat.present), list[Drew]()
        while len(seats) > 1:
            dice = tuple(context.throw(len(seats)))
            # However many ties there are, only the first round and the last are told.
            draws = [*draws[:1], Drew(seats, dice, after_tie=bool(draws))]
            seats = tuple(seat for seat, face in zip(seats, dice, strict=True) if face == max(dice))
        return _led_by(table.player(seats[0]), self, table, context).after(*draws)


def _led_by(player: Player, command: Command, table: Table, context: Context) -> Changed:
    own_id = table.own_id(player)
    if own_id in table.seat(player.id).away:
        raise Refusal(Reason.SITTING_OUT, own_id)
    confirm_replacing(command, table.next_game_id, table, context)
    started = begin(table, Setup(), first=player.id)
    same_game = table.contest and table.live_game and not table.has_progress(table.game_id)
    seat = started.table.seat(player.id)
    led = started.table.with_seat(seat.with_queue(*seat.members[seat.members.index(own_id) :]))
    return Changed(led, *(() if same_game else started.events), GoesFirst(player.id))


@intent("OnePersonIntent")
class OnePerson(Seating):
    """Two players were heard, where there is one with a double name."""

    def carry_out(self, table: Table, context: Context) -> Outcome:
        whole = " ".join(self.names)
        if any(folded(player.name) == folded(whole) for player in table.people):
            return Said(Players())
        words = folded(whole).split()
        parts = [player for player in table.people if folded(player.name) in words]
        if len(parts) < 2:
            raise Refusal(Reason.NO_SUCH_PLAYER if table.lineup else Reason.NO_GAME)
        name = " ".join(str(player.name) for player in parts)
        if not (table.has_progress(table.game_id) or table.has_teams):
            return _in_place_of(parts, [name], self, table, context)
        # The game goes on, from whichever of their seats has the most points.
        kept = max(parts, key=lambda player: table.seat(player.id).total)
        changed = Changed(table)
        for player in parts:
            if player != kept:
                ask = ConfirmRemove(self, player.name)
                changed = unseated(player, ask, changed.table, context).after(*changed.events)
        kept = changed.table.person(changed.table.own_id(kept))
        table = with_name(changed.table, kept, names.checked(name, (), context.parser))
        return Changed(table, *changed.events, Players())


@intent("TwoPeopleIntent")
class TwoPeople(Seating):
    def carry_out(self, table: Table, context: Context) -> Outcome:
        words = " ".join(self.names).split()
        if words and all(
            word.casefold() in (folded(p.name) for p in table.people) for word in words
        ):
            return Said(Players())
        player = replace(self, who=" ".join(words)).player(table, context)
        if not isinstance(player.name, str) or " " not in player.name:
            return Said(Players())
        return _in_place_of([player], player.name.split(), self, table, context)


def _in_place_of(
    old: list[Player], new: list[str], command: Command, table: Table, context: Context
) -> Changed:
    if len(table.everyone) - len(old) + len(new) > MAX_PLAYERS:
        raise Refusal(Reason.COUNT_OUT_OF_RANGE, MAX_PLAYERS)
    confirm_replacing(command, table.game_id, table, context)
    seat, gone = table.seat(old[0].id), [*map(table.own_id, old)]
    taken, ids = [player.name for player in table.everyone if player not in old], []
    for heard in new:
        taken.append(names.checked(heard, taken, context.parser))
        table, own_id = names.enrolled(table, taken[-1])
        ids.append(own_id)
    staying = [member for member in seat.members if member not in gone]
    at, vacated = table.seats.index(seat), [player.id for player in old]
    seats = [other for other in table.seats if other.id not in vacated]
    seats[at:at] = [seat.with_members([*staying, *ids], seat.away)] if staying else map(Seat, ids)
    return begin(table, Setup(), seats, counted=True)
