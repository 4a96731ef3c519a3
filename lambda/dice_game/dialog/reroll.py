"""What commands mean in the reroll games."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from dice_game.dialog.commands import Command, Verb
from dice_game.dialog.picks import places_of
from dice_game.dialog.replies import Ask, Clarify
from dice_game.dialog.table import Kind
from dice_game.games.game import Action, Event, Events, Forbidden, Move, Refusal, Refused, Seat
from dice_game.games.reroll import rules
from dice_game.games.reroll.engine import Reroll
from dice_game.games.reroll.events import Illegal
from dice_game.strategy import Level
from dice_game.strategy import reroll as strategy

VARIANTS = {
    Kind.THREE_DICE: rules.THREE_DICE,
    Kind.FIVE_DICE: rules.FIVE_DICE,
    Kind.PRACTICE_TWO: rules.PRACTICE_TWO,
    Kind.PRACTICE_THREE: rules.PRACTICE_THREE,
}


@dataclass(frozen=True)
class Outlook(Event):
    """The best die to reroll, as a hint or as odds. No place means that there is no such choice."""

    as_hint: bool
    place: int | None = None
    worthwhile: bool = False
    expected: int = 0  # points
    improves: int = 0  # percent


def new_game(kind: Kind, seats: tuple[Seat, ...], house_rules: object) -> Reroll:
    return Reroll(seats=seats, variant=VARIANTS[kind])


def question(game: Reroll) -> Ask:
    return Ask.ROLL if game.allows(Action.ROLL) else Ask.REROLL_OR_CHECK


def move_for(game: Reroll, command: Command) -> Move:
    verb, names_dice = command.verb, command.names_dice
    if verb in (Verb.CONTINUE, Verb.FRESH):
        return Move(Action(verb))
    if verb is Verb.PASS:
        if names_dice:
            places_of(command, game.dice)
        return Move(Action.PASS)
    if verb is Verb.ROLL:
        if game.allows(Action.ROLL):
            return Move(Action.ROLL)
        raise Clarify(Ask.WHICH_DIE, Command(Verb.REROLL), Refused(Illegal.ALREADY_THROWN))
    if not game.dice:
        raise Refusal(Forbidden.ROLL_FIRST)
    again = Command(Verb.REROLL if verb is Verb.REROLL else Verb.KEEP)
    if not names_dice:
        raise Clarify(Ask.WHICH_DIE, again)
    try:
        places = places_of(command, game.dice)
    except Refusal as refusal:
        raise Clarify(Ask.WHICH_DIE, again, refusal.event) from None
    if verb is not Verb.REROLL:
        places = tuple(place for place in range(len(game.dice)) if place not in places)
    return Move(Action.REROLL, places=places)


def robot_move(game: Reroll, level: Level) -> Move:
    return strategy.choose(game, level)


def hint(game: Reroll) -> Outlook:
    if not game.rerolls_left:
        return Outlook(as_hint=True)
    place, expected = strategy.best_reroll(game.dice, game.rerolls_left)
    improves = round(100 * strategy.chance_of_improving(game.dice, place))
    return Outlook(True, place, expected > rules.points(game.dice), round(expected), improves)


def odds(game: Reroll) -> Outlook:
    return replace(hint(game), as_hint=False)


def record_attempts(game: Reroll, events: Events) -> Iterator[tuple[int, int]]:
    """The record is for a grand total."""
    if game.winners:
        yield from ((seat.id, seat.total) for seat in game.seats)
