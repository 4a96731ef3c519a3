"""Real dice: people throw their own, and report each throw or the end of a turn."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace

from dice_game.dialog.commands import moves
from dice_game.dialog.commands.answers import Answer, No, Resume, Yes
from dice_game.dialog.commands.preferences import RealDiceSet
from dice_game.dialog.parsing import Count, Picks, Unheard
from dice_game.dialog.picks import faces_named
from dice_game.dialog.playing import advance, undoable
from dice_game.dialog.protocol import (
    Aside,
    Changed,
    Command,
    Context,
    Outcome,
    Question,
    Remark,
    Said,
    Started,
)
from dice_game.dialog.refusals import Reason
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
from dice_game.games.ten_thousand.events import Banked, Busted, Illegal, Overshot, TotalSet
from dice_game.games.ten_thousand.rules import RULE_SETS
from dice_game.play.ten_thousand.variants import OtherGame, OtherName

_KEYS = (50, 100, 500, 1000)


@frozen
class NotEntered(Aside):
    """Follows the refusal of an entry, so that a correction can try that entry again."""

    entry: Command


@frozen
class Report(Command):
    """A throw, or a turn's points. Points always hold a 0, and faces never do."""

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

    def carry_out(self, table: Table, context: Context) -> Outcome:
        try:
            return self.entered(table, context)
        except Refusal as refusal:
            return Said(refusal.event, NotEntered(self))

    def entered(self, table: Table, context: Context) -> Changed:
        game = scored_game(table)
        moves.require_turn(self.who, table, context)
        marked = table.with_story(table.story and replace(table.story, reported=True))
        if isinstance(self.number, int) and not self.dice and "0" in str(self.number):
            changed = advance(marked.with_recent(thrown=None), *game.report(self.number))
        else:
            faces = self._faces()
            thrown = Thrown(game.current.id, tuple(sorted(faces)))
            marked = marked.with_recent(thrown=thrown, thrown_before=())
            changed = advance(marked, *game.apply(_throwing(faces, game), lambda count: faces))
        return Changed(undoable(table, changed.table), *changed.events)

    def _faces(self) -> Dice:
        if self.dice:
            return faces_named(self.dice)
        if not isinstance(self.number, int):
            raise Refusal(Reason.COUNT_UNHEARD)
        if not set(str(self.number)) <= set(map(str, FACES)):
            raise Refusal(Illegal.NEITHER_POINTS_NOR_DICE, self.number)
        return tuple(map(int, str(self.number)))


@frozen
class ReportBust(Report):
    tap = "bust"
    number: Count = 0


class KeyIn(Report):
    """Points tapped so far. The question holds them."""

    tap = "key"

    def carry_out(self, table: Table, context: Context) -> Outcome:
        game = scored_game(table)
        return Said(
            question=UpNext(game.offered, self.number if isinstance(self.number, int) else 0)
        )


def as_report(command: Command, table: Table) -> Command:
    """Some words that are otherwise an answer, a pass or a game's name report a turn."""
    if isinstance(command, OtherGame) and command.nearest in (*RULE_SETS, OtherName.ZONK):
        playing = table.has_progress(table.game_id) or (table.keeps_score and table.game)
        return ReportBust() if playing else command
    game = table.live_game
    if not (table.keeps_score and isinstance(game, TenThousand)):
        return command
    match command:
        case moves.TakePoints(spoken_points=points):
            passing = game.dice and points in (game.turn_points, Unheard.WORDS)
            return command if passing else Report(points)
        case Answer(number) if number in range(1, MAX_PLAYERS + 1) and not game.started:
            return command  # how many are playing
        case Answer(number, (), dice, ""):
            return Report(number, dice)
    return command


def scored_game(table: Table) -> TenThousand:
    if not table.keeps_score:
        elsewhere = table.preferences.real_dice
        raise Refusal(Illegal.REAL_DICE_ELSEWHERE if elsewhere else Illegal.NOT_REAL_DICE)
    game = table.require_unfinished()
    assert isinstance(game, TenThousand)
    return game


def _throwing(faces: Dice, game: TenThousand) -> Move:
    """At an offer, the number of dice shows whether it was taken."""
    if game.offered and len(faces) == game.rules.dice:
        return Move(Action.FRESH)
    if len(faces) != game.in_hand:
        fresh = game.rules.dice if game.offered else 0
        raise Refusal(Illegal.WRONG_DICE_COUNT, game.in_hand, fresh, *faces)
    return Move(Action.CONTINUE if game.offered else Action.ROLL)


@frozen
class YourThrow(Event):
    """Answers a move that would have thrown the skill's dice."""

    dice: int


class WaysToCorrect(Remark):
    pass


@frozen
class AwaitReport(Question):
    id = "report"
    for_player = True
    offered: bool = False

    def interpret(self, command: Command, table: Table) -> Command:
        if isinstance(command, Yes | Resume):
            return moves.Continue() if self.offered else moves.Roll()
        return WaysToCorrect() if isinstance(command, No) else command

    def after(self, events: Events, table: Table, context: Context) -> Question:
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

    def interpret(self, command: Command, table: Table) -> Command:
        if self.keyed and isinstance(as_report(command, table), moves.Pass | moves.TakeIt):
            return Report(self.keyed)
        return super().interpret(command, table)

    def keys(self) -> Mapping[int, Command]:
        return {**{points: KeyIn(self.keyed + points) for points in _KEYS}, 0: KeyIn(0)}

    def buttons(self, table: Table) -> Mapping[str, Command]:
        if self.keyed:
            return {"enter": Report(self.keyed), "bust": ReportBust()}
        return super().buttons(table)
