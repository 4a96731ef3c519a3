"""How a turn of Ten Thousand is played, and what a newcomer is taught of it."""

from enum import StrEnum, auto

from msgspec.structs import replace

from dice_game.dialog.commands.moves import (
    Continue,
    Fresh,
    Keep,
    Moving,
    Pass,
    Reroll,
    Roll,
    WhichToKeep,
)
from dice_game.dialog.game_type import GameType
from dice_game.dialog.parsing import EVERYTHING, Count, Picks
from dice_game.dialog.picks import places_of
from dice_game.dialog.playing import make_move
from dice_game.dialog.protocol import Changed, Context, NeedsAnswer, Noted, Outcome, Question, Said
from dice_game.dialog.questions import Ready, RollOrPass
from dice_game.dialog.refusals import Reason
from dice_game.dialog.routes import tap
from dice_game.dialog.table import Table
from dice_game.dialog.table.sheet import Kind
from dice_game.dialog.table.story import TurnEnd
from dice_game.games.game import Action, Dice, Event, Events, Forbidden, Move, Refusal, Won
from dice_game.games.ten_thousand.engine import TenThousand
from dice_game.games.ten_thousand.events import Banked, Busted, Illegal, Overshot, Penalised, Rolled
from dice_game.games.ten_thousand.scoring import pieces
from dice_game.play.ten_thousand import review
from dice_game.play.ten_thousand.questions import (
    Offer,
    RollAgain,
)
from dice_game.play.ten_thousand.real_dice import AwaitReport, UpNext, YourThrow


class Lesson(StrEnum):
    GOAL = auto()
    SINGLES = auto()
    SETS = auto()
    BANKING = auto()
    BUST = auto()
    GETTING_IN = auto()
    HOT_DICE = auto()
    OFFER = auto()
    OVERSHOOT = auto()
    KEEPING = auto()
    SMALLEST_BANK = auto()
    REPORTING = auto()
    CORRECTING = auto()


class TookFresh(Event, tag="took_fresh"):
    """Says what a plain roll meant, at an offer."""


class TenThousandTurns(GameType[TenThousand]):
    """All that Ten Thousand shares with the daily challenge."""

    reviewer = review
    first_lesson = Lesson.SINGLES

    def question(self, game: TenThousand, table: Table) -> Question:
        if table.keeps_score and not game.allows(Action.PASS):
            return UpNext(game.offered) if table.recent.keyed else AwaitReport(game.offered)
        if game.offered:
            return Offer()
        if not game.dice:
            return Ready()
        return RollOrPass() if game.allows(Action.PASS) else RollAgain()

    def play(self, command: Moving, game: TenThousand, table: Table, context: Context) -> Outcome:
        move = _move(command, game)
        if move.keep and command.dice:
            table = table.with_recent(marked=places_of(command.dice, game.dice, keeping=True))
        if move.action is Action.PASS:
            return make_move(table, move, context.throw)
        may_pass = Move(Action.PASS, move.keep) in game.legal_moves() if move.keep else False
        asks_first = isinstance(command, Keep) and game.rules.keep_asks and may_pass
        if move.keep and (asks_first or table.keeps_score):
            held, events = game.hold(move.keep)  # and saved, so that it outlasts the microphone
            return Changed(table.with_game(held), *events)
        if not table.keeps_score:
            made, unsaid = make_move(table, move, context.throw), not isinstance(command, Fresh)
            return made.after(TookFresh()) if move.action is Action.FRESH and unsaid else made
        if move not in game.legal_moves():
            raise Refusal(Forbidden.NO_OFFER)
        dice = game.rules.dice if move.action is Action.FRESH else game.in_hand
        return Said(YourThrow(dice), question=AwaitReport())

    def forced_move(self, game: TenThousand) -> Move | None:
        forced = len(game.choices) == 1 and not game.allows(Action.PASS)
        return Move(Action.ROLL) if forced else None

    def turn_end(self, events: Events) -> TurnEnd | None:
        for event in reversed(events):
            match event:
                case Penalised():
                    lost = next(bust.lost for bust in events if isinstance(bust, Busted))
                    return TurnEnd(event, lost, Kind.BUST)
                case Banked():
                    return TurnEnd(event, event.points)
                case Busted():
                    return TurnEnd(event, event.lost, Kind.BUST)
                case Overshot():
                    return TurnEnd(event, event.points, Kind.OVERSHOOT)
        match events:
            case (*_, Rolled() as winning, Won()) if winning.points:
                return TurnEnd(winning, winning.turn_points)
            case (*_, Rolled() as winning, Won()):
                return TurnEnd(winning, kind=Kind.OUTRIGHT_WIN)
        return None

    def lessons_in(self, event: Event, game: TenThousand, table: Table) -> list[str]:
        match event:
            case Rolled(_, dice, scoring):
                sizes = [len(p.dice) for p in pieces(scoring, game.rules) if not p.combination]
                called_for = {
                    Lesson.SINGLES: any(size < 3 for size in sizes),
                    Lesson.SETS: any(size >= 3 for size in sizes),
                    Lesson.HOT_DICE: dice == scoring,
                }
                return [lesson for lesson in called_for if called_for[lesson]]
            case Busted():
                return [Lesson.BUST]
            case Overshot():
                return [Lesson.OVERSHOOT]
        return []

    def lessons_before_moving(self, game: TenThousand, table: Table) -> list[str]:
        if table.keeps_score:
            return []
        if not game.dice:
            return [Lesson.OFFER] if game.offered else []
        keeping: list[str] = [Lesson.KEEPING] if len(game.choices) > 1 else []
        if game.allows(Action.PASS):
            return [Lesson.BANKING, *keeping]
        if game.short_of_entry:
            return [Lesson.GETTING_IN, *keeping]
        return [*keeping, Lesson.SMALLEST_BANK] if game.turn_points < game.least_bank else keeping


def _move(command: Moving, game: TenThousand) -> Move:
    match command:
        case Roll(dice) if dice:
            return Move(Action.ROLL, _chosen(game, dice))
        case Roll():
            return _plain_roll(game, command.number)
        case Pass(dice):
            return Move(Action.PASS, _chosen(game, dice) if dice else ())
        case Keep(dice):
            return _keep(game, dice)
        case Continue():
            return Move(Action.CONTINUE)
        case Fresh():
            return Move(Action.FRESH)
        case Reroll(dice=()):
            return _plain_roll(game, None)
    raise Refusal(Illegal.NO_REROLLS)


def _plain_roll(game: TenThousand, dice: Count) -> Move:
    """At an offer it throws fresh dice, unless it gives the number that are left over."""
    if not game.offered:
        if isinstance(dice, int) and dice != game.in_hand:
            raise Refusal(Reason.OTHER_DICE_COUNT, game.in_hand)
        return Move(Action.ROLL)
    if dice not in (None, game.rules.dice, game.in_hand):
        raise game.offer_standing()
    return Move(Action.CONTINUE if dice == game.in_hand else Action.FRESH)


def _keep(game: TenThousand, dice: Picks) -> Move:
    """Keeping everything is banking, unless players choose dice and all of them score."""
    if dice == EVERYTHING and not (game.rules.choosing and game.best.dice == game.dice):
        return Move(Action.PASS, _chosen(game, dice))
    if not game.rules.choosing:
        raise Refusal(Illegal.NO_CHOOSING)
    if game.held and not dice:
        return Move(Action.ROLL, game.held)
    if game.dice and not dice:
        raise NeedsAnswer(WhichToKeep())
    return Move(Action.ROLL, game.choose(faces_kept(game, dice)).dice)


def _chosen(game: TenThousand, dice: Picks) -> Dice:
    """Naming just the dice that would be kept anyway is no choice, so any rules allow it."""
    named = faces_kept(game, dice)
    if dice != EVERYTHING and game.rules.choosing:
        return game.choose(named).dice
    if dice != EVERYTHING and named != game.best.dice:
        raise Refusal(Illegal.NO_CHOOSING)
    return game.choices[0].dice if game.held else ()


def faces_kept(game: TenThousand, dice: Picks) -> Dice:
    return tuple(game.dice[place] for place in places_of(dice, game.dice, keeping=True))


@tap
class Choose(Moving):
    """Marks dice to keep, without yet moving. Naming none goes back to the best choice."""

    def carry_out(self, table: Table, context: Context) -> Outcome:
        game = table.require_unfinished()
        if not isinstance(game, TenThousand):
            raise Refusal(Reason.NO_SUCH_MOVE)
        if not self.dice:
            return Noted(table.with_game(replace(game, held=())), Said())
        game, events = game.hold(faces_kept(game, self.dice))
        table = table.with_game(game).with_recent(marked=places_of(self.dice, game.dice))
        return Noted(table, Said(*events))
