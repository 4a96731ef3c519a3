"""Real dice: people throw their own, and report each throw or the end of a turn."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace

from dice_game.dialog.commands import moves
from dice_game.dialog.families.picks import faces_named
from dice_game.dialog.families.playing import Started, advance, undoable
from dice_game.dialog.hearing import Count, Picks, Unheard
from dice_game.dialog.protocol import (
    Answer,
    Aside,
    Changed,
    Command,
    Moment,
    Outcome,
    Question,
    Remark,
    Said,
)
from dice_game.dialog.refusals import Problem, Unclear
from dice_game.dialog.table import Table
from dice_game.dialog.table.players import Name
from dice_game.games.frozen import frozen
from dice_game.games.game import (
    FACES,
    MAX_PLAYERS,
    Action,
    Dice,
    Event,
    Events,
    Move,
    Refusal,
    Skipped,
    Thrown,
)
from dice_game.games.ten_thousand.engine import TenThousand
from dice_game.games.ten_thousand.events import Banked, Busted, Overshot, TotalSet

_KEYS = (50, 100, 500, 1000)


class RealDiceSet(Event):
    pass


@frozen
class RealDice(Command):
    intents = ("RealDiceIntent",)
    is_setting = True
    switch: bool = True

    def carry_out(self, table: Table, moment: Moment) -> Outcome:
        # A report can be undone only as a report.
        undo = table.undo if table.real_dice is self.switch else None
        return Changed(replace(table, real_dice=self.switch, undo=undo), RealDiceSet())


@frozen
class SkillsDice(RealDice):
    intents = ("SkillsDiceIntent",)
    switch: bool = False


@frozen
class NotEntered(Aside):
    """Follows the refusal of an entry, so that a correction can try that entry again."""

    entry: Command


@frozen
class Report(Command):
    """A throw, or a turn's points. Points always hold a 0, and faces never do."""

    intents = ("ReportIntent",)
    tap = "report"
    changes_game = is_move = True
    number: Count = None
    dice: Picks = ()
    who: Name = ""

    @classmethod
    def tapped(cls, detail: str, typed: Sequence[str]) -> Command:
        if not re.fullmatch(r"[0-9]{0,5}0", detail):
            raise ValueError
        return cls(int(detail))

    def detail(self) -> str:
        return str(self.number)

    def carry_out(self, table: Table, moment: Moment) -> Outcome:
        try:
            return self.entered(table, moment)
        except Refusal as refusal:
            return Said(refusal.event, NotEntered(self))

    def entered(self, table: Table, moment: Moment) -> Changed:
        game = scored_game(table)
        moves.require_turn(self.who, table, moment)
        marked = table.with_story(table.story and replace(table.story, reported=True))
        if isinstance(self.number, int) and not self.dice and "0" in str(self.number):
            changed = advance(replace(marked, thrown=None), *game.report(self.number))
        else:
            faces = self._faces()
            marked = replace(
                marked, thrown=Thrown(game.current.id, tuple(sorted(faces))), thrown_before=()
            )
            changed = advance(marked, *game.apply(_throwing(faces, game), lambda count: faces))
        return Changed(undoable(table, changed.table), *changed.events)

    def _faces(self) -> Dice:
        if self.dice:
            return faces_named(self.dice)
        if not isinstance(self.number, int):
            raise Refusal(Unclear.COUNT_UNHEARD)
        if not set(str(self.number)) <= set(map(str, FACES)):
            raise Refusal(Problem.NEITHER_POINTS_NOR_DICE, self.number)
        return tuple(map(int, str(self.number)))


@frozen
class ReportBust(Report):
    intents = ("BustIntent",)
    tap = "bust"
    number: Count = 0


class KeyIn(Report):
    """Points tapped so far. The question holds them."""

    tap = "key"

    def carry_out(self, table: Table, moment: Moment) -> Outcome:
        game = scored_game(table)
        return Said(
            question=UpNext(game.offered, self.number if isinstance(self.number, int) else 0)
        )


def as_report(table: Table, command: Command) -> Command:
    """With real dice, some words that are otherwise an answer or a pass report a turn."""
    game = table.live_game
    if not (table.keeps_score and game):
        return command
    match command:
        case moves.TakePoints(spoken_points=points) if isinstance(game, TenThousand):
            passing = game.dice and points in (game.turn_points, Unheard.WORDS)
            return command if passing else Report(points)
        case Answer(number) if number in range(1, MAX_PLAYERS + 1) and not game.started:
            return command  # how many are playing
        case Answer(number, (), dice, ""):
            return Report(number, dice)
    return command


def scored_game(table: Table) -> TenThousand:
    if not table.keeps_score:
        raise Refusal(Problem.REAL_DICE_ELSEWHERE if table.real_dice else Problem.NOT_REAL_DICE)
    game = table.require_unfinished()
    assert isinstance(game, TenThousand)
    return game


def _throwing(faces: Dice, game: TenThousand) -> Move:
    """At an offer, the number of dice shows whether it was taken."""
    if game.offered and len(faces) == game.rules.dice:
        return Move(Action.FRESH)
    if len(faces) != game.in_hand:
        fresh = game.rules.dice if game.offered else 0
        raise Refusal(Problem.WRONG_DICE_COUNT, game.in_hand, fresh, *faces)
    return Move(Action.CONTINUE if game.offered else Action.ROLL)


@frozen
class YourThrow(Event):
    """Answers a move that would have thrown the skill's dice."""

    dice: int


class WaysToMend(Remark):
    pass


@frozen
class AwaitReport(Question):
    id = "report"
    for_player = True
    offered: bool = False

    def yes(self) -> Command:
        return moves.Continue() if self.offered else moves.Roll()

    def no(self) -> Command:
        return WaysToMend()

    carry_on = yes

    def after(self, events: Events) -> Question:
        """A real turn outlasts the microphone, so there is no point in waiting for it."""
        news = Started | RealDiceSet | Banked | Busted | Overshot | Skipped | TotalSet
        return UpNext(self.offered) if any(isinstance(event, news) for event in events) else self

    def keys(self) -> Mapping[int, Command]:
        return {points: KeyIn(points) for points in (*_KEYS, 0)}

    def buttons(self, table: Table) -> Mapping[str, Command]:
        return {"bust": ReportBust()}


@frozen
class UpNext(AwaitReport):
    listens = False
    keyed: int = 0

    def interpret(self, command: Command) -> Command:
        banking = self.keyed and isinstance(command, moves.Pass | moves.TakeIt)
        return Report(self.keyed) if banking else command

    def keys(self) -> Mapping[int, Command]:
        return {**{points: KeyIn(self.keyed + points) for points in _KEYS}, 0: KeyIn(0)}

    def buttons(self, table: Table) -> Mapping[str, Command]:
        if self.keyed:
            return {"enter": Report(self.keyed), "bust": ReportBust()}
        return super().buttons(table)
