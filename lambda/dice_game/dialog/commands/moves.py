"""The moves, which each family reads in its own way; and taking back a pass."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from dice_game.dialog.commands.answers import FollowUp
from dice_game.dialog.commands.leaving import Pause
from dice_game.dialog.families import Family, family_of
from dice_game.dialog.families.playing import begin, moved
from dice_game.dialog.hearing import Count, Pick, Picks, Unheard
from dice_game.dialog.protocol import Answer, Changed, Command, Moment, Outcome, Question, Said
from dice_game.dialog.refusals import Problem
from dice_game.dialog.table import Kind, Table, names
from dice_game.dialog.table.players import Name
from dice_game.games.frozen import frozen
from dice_game.games.game import Action, Forbidden, Game, Move, Played, Refusal


@frozen
class Moving(Command):
    changes_game = is_move = True
    dice: Picks = ()
    mover: Name = ""  # whose move the speaker takes it to be

    @classmethod
    def tapped(cls, detail: str, typed: Sequence[str]) -> Command:
        if not re.fullmatch(r"[1-6 ]{0,12}", detail):
            raise ValueError
        return cls(tuple(Pick(place=int(at)) for at in detail.split()))

    def detail(self) -> str:
        picks = () if isinstance(self.dice, Unheard) else self.dice
        return " ".join(str(pick.place) for pick in picks)

    def move(self, family: Family[Any], game: Game) -> Move:
        raise NotImplementedError

    def carry_out(self, table: Table, moment: Moment) -> Outcome:
        before = table.require_unfinished()
        require_turn(self.mover, table, moment)
        family = family_of(table.kind)
        move = self.move(family, before)
        if waiting := family.instead_of(move, table, only_keeping=isinstance(self, Keep)):
            return waiting
        game, events = before.apply(move, moment.throw)
        # Checking a practice hand only tells its total.
        return Said(*events) if game is before else moved(table, game, events)


def require_turn(who: Name, table: Table, moment: Moment) -> None:
    if who and table.contest:
        mover = names.find(table, who, moment.hearing)
        if mover.id != table.contest.current.id:
            raise Refusal(Problem.NOT_THEIR_TURN, mover.id)


@frozen
class Roll(Moving):
    """With no game in play, it starts one."""

    intents = ("RollIntent",)
    tap = "roll"
    number: Count = None  # of dice

    def move(self, family: Family[Any], game: Game) -> Move:
        return family.roll(game, self.dice, self.number)

    def carry_out(self, table: Table, moment: Moment) -> Outcome:
        if table.live_game or self.dice:
            return super().carry_out(table, moment)
        if table.game and not table.contest:
            raise Refusal(Forbidden.GAME_OVER)  # the day's try
        lineup = table.lineup
        if table.game is None:
            table, player = names.lone_player(table)
            lineup = (player,)
        started = begin(table, table.next_kind, lineup)
        return started if self.mover else first_roll(started, moment)  # they may not be first


def first_roll(started: Changed, moment: Moment) -> Changed:
    if started.table.keeps_score:
        return started
    game, events = started.table.require_game().apply(Move(Action.ROLL), moment.throw)
    return moved(started.table, game, events).after(*started.events)


class Pass(Moving):
    intents = ("PassIntent", "AMAZON.NextIntent")
    tap = "pass"

    def move(self, family: Family[Any], game: Game) -> Move:
        return family.bank(game, self.dice)


class Keep(Moving):
    intents = ("KeepIntent",)

    def move(self, family: Family[Any], game: Game) -> Move:
        return family.keep(game, self.dice)


class Reroll(Moving):
    intents = ("RerollIntent",)
    tap = "reroll"

    def move(self, family: Family[Any], game: Game) -> Move:
        return family.reroll(game, self.dice)


class Continue(Moving):
    intents = ("TakeOfferIntent",)
    tap = "continue"

    def move(self, family: Family[Any], game: Game) -> Move:
        return Move(Action.CONTINUE)


class TakeIt(Moving):
    """Takes the offer, if there is one, and otherwise the turn's points."""

    intents = ("TakeItIntent",)

    def move(self, family: Family[Any], game: Game) -> Move:
        return family.bank(game, self.dice) if game.dice else Move(Action.CONTINUE)


@frozen
class TakePoints(TakeIt):
    """Such as "keep the thousand". The slot lets any word through, so it must have resolved."""

    intents = ("TakePointsIntent",)
    points: str = ""
    spoken_points: Count = None


class Fresh(Moving):
    intents = ("FreshDiceIntent",)
    tap = "fresh"

    def move(self, family: Family[Any], game: Game) -> Move:
        return Move(Action.FRESH)


class Undone(Played):
    pass


class Undo(Command):
    intents = ("UndoIntent",)
    tap = "undo"
    changes_game = is_move = True

    def carry_out(self, table: Table, moment: Moment) -> Outcome:
        if table.kind is Kind.DAILY:
            raise Refusal(Problem.ON_YOUR_OWN)
        if table.undo and table.undo.overtaken:
            raise Refusal(Problem.ROBOT_HAS_THROWN)
        table = taken_back(table)
        return Changed(table, Undone(table.require_game().current.id))


def taken_back(table: Table) -> Table:
    before = table.undo
    if before is None or before.kind is not table.kind:
        raise Refusal(Problem.NOTHING_TO_MEND if table.keeps_score else Problem.NOTHING_TO_UNDO)
    if table.keeps_score:
        table = replace(table, thrown=None)  # it may be the very thing that was misheard
    table = replace(table, undo=None, honours=before.honours or table.honours)
    return table.with_game(before.game).with_story(before.story)


class Ready(Question):
    """A turn is about to begin."""

    id = "roll"
    for_player = True

    def yes(self) -> Command:
        return Roll()

    def no(self) -> Command:
        return Pause()

    carry_on = yes

    def buttons(self, table: Table) -> Mapping[str, Command]:
        return {"roll": Roll()}


@frozen
class Holding(Question):
    """A question in mid-turn. The game keeps a choice of faces, and this the very dice tapped."""

    for_player = True
    held: tuple[Pick, ...] = ()

    def carry_on(self) -> Command:
        return Roll()


class RollOrPass(Holding):
    id = "roll_or_pass"

    def buttons(self, table: Table) -> Mapping[str, Command]:
        return {"roll": Roll(self.held), "pass": Pass(self.held)}


class RollAgain(Holding):
    """The player may not pass yet."""

    id = "roll_again"

    def yes(self) -> Command:
        return Roll()

    def no(self) -> Command:
        return Pass()  # which is refused, with the reason

    def buttons(self, table: Table) -> Mapping[str, Command]:
        return {"roll": Roll(self.held)}


class WhichDice(FollowUp):
    id = "which_die"
    for_player = reminds = True

    def move_with(self, dice: Picks) -> Command:
        raise NotImplementedError

    def fill_in(self, answer: Answer) -> Command | None:
        if answer.names or answer.who:
            return None
        if answer.unheard:
            return self.move_with(Unheard.WORDS)
        return self.move_with(answer.dice or _faces(answer.number))


class WhichToKeep(WhichDice):
    def move_with(self, dice: Picks) -> Command:
        return Keep(dice)


class WhichToReroll(WhichDice):
    def move_with(self, dice: Picks) -> Command:
        return Reroll(dice)


def _faces(number: Count) -> Picks:
    """A spoken "two six" may arrive as 26."""
    if not isinstance(number, int):
        return ()
    return tuple(Pick(int(digit)) for digit in str(number)) if number > 10 else (Pick(number),)
