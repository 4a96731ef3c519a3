"""Correcting the line-up before play begins: who is in it, and who goes first."""

from dataclasses import replace

from dice_game.dialog.commands.answers import Confirm
from dice_game.dialog.commands.moves import Ready
from dice_game.dialog.commands.queries import Place, Players
from dice_game.dialog.commands.seating import Rename, Seating
from dice_game.dialog.commands.starting import Rematch, Start, Starting, WhoPlays, confirm_replacing
from dice_game.dialog.commands.switching import Play
from dice_game.dialog.families.playing import begin
from dice_game.dialog.protocol import Answer, Changed, Command, Moment, Outcome, Question, Said
from dice_game.dialog.refusals import Problem, Unclear
from dice_game.dialog.table import Kind, Table, names
from dice_game.dialog.table.players import Name, Player, folded
from dice_game.games.frozen import frozen
from dice_game.games.game import MAX_PLAYERS, Dice, Event, Played, Refusal
from dice_game.games.ten_thousand.rules import STANDARD


def loose_answer(table: Table, answer: Answer, asked: Question | None) -> Command:
    """A bare number or name that answers no question says who plays, until the first throw."""
    if answer.number == STANDARD.target:
        return Play(Kind.TEN_THOUSAND)
    if table.game is None and asked is None:
        return WhoPlays().fill_in(answer) or answer
    free = table.contest and not table.has_progress(table.kind)
    if not free or not isinstance(asked, Ready | Rematch | None):
        return answer
    if answer.names:
        return Reseat(names=answer.names, doubtful=answer.doubtful)
    if not table.live_game:
        return answer  # a number that is said of a finished game is more likely a score
    if answer.number == len(table.lineup):
        return Start()
    return Start(number=answer.number) if answer.number in range(1, MAX_PLAYERS + 1) else answer


@frozen
class ConfirmLeaveOut(Confirm):
    players: tuple[Name, ...]


def _confirm_leaving_out(command: Command, table: Table, moment: Moment) -> None:
    """One name on its own may be a remark to that person, rather than a whole line-up."""
    if len(table.people) > 1 or any(not player.nameless for player in table.people):
        ConfirmLeaveOut(command, tuple(player.name for player in table.people)).require(moment)


class Reseat(Starting):
    """Other people, against the same robots."""

    def carry_out(self, table: Table, moment: Moment) -> Outcome:
        if len(self.names) == 1:
            waking = self.names[0].casefold() in names.WAKE_WORDS
            if waking or names.seated_as(table, self.names[0], moment.hearing):
                return Answer().carry_out(table, moment)
            _confirm_leaving_out(self, table, moment)
            if len(table.people) == 1 and table.people[0].nameless:
                return Rename(names=self.names).carry_out(table, moment)
        return self.start(table, moment)

    def staying(self, table: Table) -> tuple[int, ...]:
        return tuple(player.id for player in table.seated if player.level)


class StartWith(Start):
    """With the name of one of several at the table, this says who goes first."""

    intents = ("StartWithIntent",)

    def meaning(self, asked: Question | None) -> Command:
        whole_lineup = len(self.names) != 1 or isinstance(asked, WhoPlays)
        return super().meaning(asked) if whole_lineup else self

    def carry_out(self, table: Table, moment: Moment) -> Outcome:
        if len(self.names) == 1:
            if player := names.seated_as(table, self.names[0], moment.hearing):
                return _led_by(player, self, table, moment)
            _confirm_leaving_out(self, table, moment)
        return self.start(table, moment)


class GoesFirst(Played):
    pass


@frozen
class GoFirst(Seating):
    """Or in another place, which settles who is first."""

    intents = ("GoFirstIntent",)
    place: Place = Place.FIRST

    def carry_out(self, table: Table, moment: Moment) -> Outcome:
        player, seated = self.speaker_or_named(table, moment), table.seated
        first = seated[(seated.index(player) - self.place.index_in_order) % len(seated)]
        return _led_by(first, self, table, moment)


@frozen
class Drew(Event):
    """One die each, for who starts."""

    seats: tuple[int, ...]
    dice: Dice
    after_tie: bool


class Draw(Seating):
    intents = ("DrawIntent",)

    def carry_out(self, table: Table, moment: Moment) -> Outcome:
        if not table.lineup:
            raise Refusal(Problem.NO_GAME)
        confirm_replacing(self, table.kind, table, moment)
        seats, draws = table.lineup, list[Drew]()
        while len(seats) > 1:
            dice = tuple(moment.throw(len(seats)))
            # However many ties there are, only the first round and the last are told.
            draws = [*draws[:1], Drew(seats, dice, after_tie=bool(draws))]
            seats = tuple(seat for seat, face in zip(seats, dice, strict=True) if face == max(dice))
        return _led_by(table.player(seats[0]), self, table, moment).after(*draws)


def _led_by(player: Player, command: Command, table: Table, moment: Moment) -> Changed:
    confirm_replacing(command, table.next_kind, table, moment)
    started = begin(table, table.next_kind, table.lineup, first=player.id)
    same_game = table.contest and table.live_game and not table.has_progress(table.kind)
    return Changed(started.table, *(() if same_game else started.events), GoesFirst(player.id))


class OnePerson(Seating):
    """Two players were heard, where there is one with a double name."""

    intents = ("OnePersonIntent",)

    def carry_out(self, table: Table, moment: Moment) -> Outcome:
        whole = " ".join(self.names)
        if any(folded(player.name) == folded(whole) for player in table.people):
            return Said(Players())
        words = folded(whole).split()
        parts = [player for player in table.people if folded(player.name) in words]
        if len(parts) < 2:
            raise Refusal(Unclear.NO_SUCH_PLAYER if table.lineup else Problem.NO_GAME)
        name = " ".join(str(player.name) for player in parts)
        return _in_place_of(parts, [name], self, table, moment)


class TwoPeople(Seating):
    intents = ("TwoPeopleIntent",)

    def carry_out(self, table: Table, moment: Moment) -> Outcome:
        words = " ".join(self.names).split()
        if words and all(
            word.casefold() in (folded(p.name) for p in table.people) for word in words
        ):
            return Said(Players())
        player = replace(self, who=" ".join(words)).player(table, moment)
        if not isinstance(player.name, str) or " " not in player.name:
            return Said(Players())
        return _in_place_of([player], player.name.split(), self, table, moment)


def _in_place_of(
    old: list[Player], new: list[str], command: Command, table: Table, moment: Moment
) -> Changed:
    lineup = [player.id for player in table.seated if player not in old]
    if len(lineup) + len(new) > MAX_PLAYERS:
        raise Refusal(Problem.COUNT_OUT_OF_RANGE, MAX_PLAYERS)
    confirm_replacing(command, table.kind, table, moment)
    for at, heard in enumerate(new, start=table.lineup.index(old[0].id)):
        taken = [table.player(seat).name for seat in lineup]
        table, seat = names.enrolled(table, names.checked(heard, taken, moment.hearing))
        lineup.insert(at, seat)
    return begin(table, table.kind, tuple(lineup), counted=True)
