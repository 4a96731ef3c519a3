"""Real dice: people throw their own, and report each throw or the end of a turn."""

from collections.abc import Mapping
from typing import Annotated, ClassVar

from msgspec import Meta
from msgspec.structs import replace

from dice_game.dialog.commands import moves
from dice_game.dialog.commands.adjusting import Adjusted, NotEntered
from dice_game.dialog.commands.answers import Answer, No, Resume, Yes
from dice_game.dialog.commands.entries import Entry
from dice_game.dialog.commands.explaining import Combination
from dice_game.dialog.commands.preferences import RealDiceSet
from dice_game.dialog.commands.switching import Play
from dice_game.dialog.parsing import Count, Pick, Unheard
from dice_game.dialog.picks import faces_named
from dice_game.dialog.playing import advance, make_move
from dice_game.dialog.protocol import (
    Changed,
    Command,
    Context,
    Noted,
    Outcome,
    Question,
    Remark,
    Said,
    Started,
)
from dice_game.dialog.refusals import Reason
from dice_game.dialog.routes import intent, tap
from dice_game.dialog.table import Table
from dice_game.dialog.table.parts import after_key
from dice_game.games.game import (
    FACES,
    MAX_PLAYERS,
    Action,
    Dice,
    Event,
    Events,
    Move,
    Played,
    Refusal,
    Skipped,
)
from dice_game.games.ten_thousand.engine import TenThousand
from dice_game.games.ten_thousand.events import Banked, Busted, Illegal, Overshot
from dice_game.games.ten_thousand.rules import RULE_SETS, Rules
from dice_game.games.ten_thousand.scoring import score
from dice_game.play.ten_thousand.house_rules import COMBINATION_OF, RULE_OF, SET_SIZES, SetRule

KEYS = (50, 100, 500, 1000)
Keyed = Annotated[int, Meta(ge=0, lt=1_000_000, multiple_of=50)]


@intent("ReportIntent")
@tap
class Report(Entry):
    """A throw, or a turn's points. Points always hold a 0, and faces never do."""

    lone_slots: ClassVar[tuple[str, ...]] = (
        "player",
        "player number",
        "some_dice number",
        "set number",
    )

    def carry_out(self, table: Table, context: Context) -> Outcome:
        try:
            return self.entered(table, context)
        except Refusal as refusal:
            return Said(refusal.event, NotEntered(self))

    def entered(self, table: Table, context: Context) -> Changed:
        game = scored_game(table)
        moves.require_turn(self.who, table, context)
        marked = table.with_story(table.story and replace(table.story, reported=True))
        if (points := self.points(game.rules)) is not None:
            points += game.turn_points if game.dice and (self.combination or self.dice) else 0
            return advance(marked.with_recent(thrown=None), *game.report(points))
        faces = self._faces(game)
        return make_move(marked, _throwing(faces, game), lambda count: faces)

    def points(self, rules: Rules) -> int | None:
        """None if it is a throw."""
        if not (self.combination or self.plus or "0" in str(self.number)):
            return None
        if self.combination:
            worth = _worth(self.combination, rules)
        else:
            worth = score(faces_named(self.dice), rules).points if self.dice else 0
        if worth and isinstance(self.number, int) and self.number != worth:
            raise Refusal(Illegal.OTHER_VALUE, worth, self.number)
        if not worth and self.combination and self.number is None:
            raise Refusal(Illegal.NO_SET_VALUE)
        parts = [worth or self.number, *self.plus]
        heard = [part for part in parts if isinstance(part, int)]
        if heard != parts:
            raise Refusal(Reason.COUNT_UNHEARD)
        return sum(heard)

    def _faces(self, game: TenThousand) -> Dice:
        if self.dice:
            more = [Pick(int(face)) for face in str(self.number) if face.isdigit()]
            picks = self.dice if isinstance(self.dice, Unheard) else (*self.dice, *more)
            return faces_named(picks, game.in_hand, game.rules.dice if game.offered else 0)
        if not isinstance(self.number, int):
            raise Refusal(Reason.COUNT_UNHEARD)
        if not set(str(self.number)) <= set(map(str, FACES)):
            raise Refusal(Illegal.NEITHER_POINTS_NOR_DICE, self.number)
        return tuple(map(int, str(self.number)))


def _worth(combination: Combination, rules: Rules) -> int:
    """0 if it has no value of its own."""
    if (rule := RULE_OF[combination]) == "short_straights":  # which have two
        return 0
    return rules.set_values.get(SET_SIZES[rule], 0) if rule in SET_SIZES else getattr(rules, rule)


@intent("CombinationIntent")
class ReportCombination(Report):
    """Such as "three pairs", with no other words."""

    lone_slots = ("combination",)


@intent("RuleOrEntryIntent")
class RuleOrEntry(Command):
    """Such as "three pairs, 1,500". Before Ten Thousand's first entry, a new value is a rule."""

    lone_slots = ("plain_rule number",)

    rule: str | None = None
    number: Count = None

    def carry_out(self, table: Table, context: Context) -> Outcome:
        named = COMBINATION_OF.get(self.rule or "")
        game = table.live_game if table.keeps_score and not context.set_up else None
        if (
            named
            and isinstance(game, TenThousand)
            and (game.started or _worth(named, game.rules) == self.number)
        ):
            return Report(self.number, combination=named)
        return SetRule(self.rule, self.number)


@intent("BustIntent")
@tap
class ReportBust(Report):
    lone_slots = ()
    number: Count = 0


@tap
class KeyIn(Command):
    """Points tapped so far. They are saved, so that they outlast a menu or a question."""

    changes_game = is_move = True
    points: Keyed

    def carry_out(self, table: Table, context: Context) -> Outcome:
        game, keys = scored_game(table), after_key(table.recent.keys, self.points)
        return Noted(table.with_recent(keys=keys), Said(question=UpNext(game.offered)))


def as_report(command: Command, table: Table) -> Command:
    """Some words that are otherwise an answer, a pass or a game's name report a turn."""
    if isinstance(command, Play) and command.bare and command.called in (*RULE_SETS, "zonk"):
        playing = table.has_progress(table.game_id) or (table.keeps_score and table.game)
        return ReportBust() if playing else command
    if isinstance(command, ReportCombination) and not table.keeps_score:
        return Answer()
    game = table.live_game
    if not (table.keeps_score and isinstance(game, TenThousand)):
        return command
    match command:
        case moves.TakeIt(spoken_points=points) if points is not None:
            passing = game.dice and points in (game.turn_points, Unheard.WORDS)
            return command if passing else Report(points)
        case moves.Pass() | moves.TakeIt() if table.recent.keyed:
            return Report(table.recent.keyed)
        case Answer(number) if number in range(1, MAX_PLAYERS + 1) and not game.started:
            return command  # how many are playing
        case Answer(number, (), dice, ""):
            return Report(number, dice)
    return command


def scored_game(table: Table) -> TenThousand:
    if not (table.real_dice or table.game_type.takes_real_dice):
        raise Refusal(Reason.NO_REAL_DICE)
    if not table.keeps_score:
        elsewhere = table.real_dice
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


class YourThrow(Event, tag="your_throw"):
    """Answers a move that would have thrown the skill's dice."""

    dice: int


class LineCorrected(Played, tag="line_corrected"):
    undone_as = "correction"
    line: int  # its place on the sheet
    total: int


class WaysToCorrect(Remark):
    pass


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
        news = Started | RealDiceSet | Banked | Busted | Overshot | Skipped
        news |= Adjusted | LineCorrected
        return UpNext(self.offered) if any(isinstance(event, news) for event in events) else self

    def keys(self, table: Table) -> Mapping[int, Command]:
        return {**{points: KeyIn(table.recent.keyed + points) for points in KEYS}, 0: KeyIn(0)}

    def buttons(self, table: Table) -> Mapping[str, Command]:
        if table.recent.keyed:
            return {"enter": Report(table.recent.keyed), "bust": ReportBust()}
        return {"bust": ReportBust()}


class UpNext(AwaitReport):
    listens = False
