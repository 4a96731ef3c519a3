"""What commands mean in Ten Thousand."""

from collections.abc import Iterator
from dataclasses import dataclass

from dice_game.dialog.commands import Command, Verb
from dice_game.dialog.picks import places_of
from dice_game.dialog.replies import Ask, Clarify
from dice_game.dialog.table import Kind
from dice_game.games.game import Action, Event, Events, Move, Refusal, Seat
from dice_game.games.ten_thousand.engine import TenThousand
from dice_game.games.ten_thousand.events import Banked, Illegal, Rolled
from dice_game.games.ten_thousand.rules import DICE, Rules
from dice_game.games.ten_thousand.scoring import Keep
from dice_game.strategy import Level
from dice_game.strategy import ten_thousand as strategy
from dice_game.strategy.ten_thousand import duel
from dice_game.strategy.ten_thousand.throws import risks


@dataclass(frozen=True)
class Hinted(Event):
    move: Move
    points: int  # at stake
    dice: int  # in hand, once the move's dice are set aside
    risk: int  # the percentage of those dice's throws that lose the points


@dataclass(frozen=True)
class Odds(Event):
    """Percentages. The first two are for the next throw."""

    bust: int
    overshoot: int
    win: int | None


def new_game(kind: Kind, seats: tuple[Seat, ...], rules: Rules) -> TenThousand:
    return TenThousand(seats=seats, rules=rules)


def question(game: TenThousand) -> Ask:
    if game.offered:
        return Ask.OFFER
    if not game.dice:
        return Ask.ROLL
    return Ask.ROLL_OR_PASS if game.allows(Action.PASS) else Ask.ROLL_AGAIN


def keep_named(game: TenThousand, command: Command) -> Keep:
    return game.choose(tuple(game.dice[place] for place in places_of(command, game.dice)))


def move_for(game: TenThousand, command: Command) -> Move:
    verb, names_dice = command.verb, command.names_dice
    if verb in (Verb.CONTINUE, Verb.FRESH):
        return Move(Action(verb))
    if verb is Verb.REROLL and names_dice:
        raise Refusal(Illegal.NO_REROLLS)
    if verb in (Verb.KEEP, Verb.CHOOSE) or names_dice:
        if not game.rules.choosing:
            raise Refusal(Illegal.NO_CHOOSING)
        if game.dice and not names_dice:
            raise Clarify(Ask.WHICH_DIE, command)
        keep = keep_named(game, command)
        return Move(Action.PASS if verb is Verb.PASS else Action.ROLL, keep.dice)
    if verb is Verb.PASS:
        return Move(Action.PASS)
    if game.offered and command.number in (DICE, game.in_hand):
        return Move(Action.FRESH if command.number == DICE else Action.CONTINUE)
    if game.offered:
        raise Clarify(Ask.WHICH_DICE_TO_THROW, None)
    return Move(Action.ROLL)


def robot_move(game: TenThousand, level: Level) -> Move:
    return strategy.choose(game, level)


def hint(game: TenThousand) -> Event:
    move = strategy.choose(game, Level.HARD)
    keep = game.choose(move.keep)
    points, dice = game.carried + keep.points, game.in_hand_after(keep)
    return Hinted(move, points, dice, _percent(sum(risks(game, points, dice))))


def odds(game: TenThousand) -> Event:
    bust, overshoot = risks(game, game.turn_points, game.in_hand)
    win = _percent(duel.chance_to_win(game)) if duel.covers(game) else None
    return Odds(_percent(bust), _percent(overshoot), win)


def record_attempts(game: TenThousand, events: Events) -> Iterator[tuple[int, int]]:
    """The record is for one turn: a bank, or the turn that hits the target."""
    for event in events:
        if isinstance(event, Banked):
            yield event.seat, event.points
        elif isinstance(event, Rolled) and game.winners and event.points:
            yield event.seat, event.turn_points


def _percent(chance: float) -> int:
    """Never 0 or 100 for something that is merely unlikely or likely."""
    return min(max(round(100 * chance), 1), 99) if chance else 0
