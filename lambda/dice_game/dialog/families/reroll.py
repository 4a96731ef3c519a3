"""What commands mean in the reroll games. The solver is imported only by what needs it."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from dice_game.dialog.commands import moves
from dice_game.dialog.families import Family
from dice_game.dialog.families.picks import places_of
from dice_game.dialog.families.playing import Started
from dice_game.dialog.hearing import EVERYTHING, Count, Pick, Picks
from dice_game.dialog.protocol import Answer, Command, NeedsAnswer, Question
from dice_game.dialog.reviews import reroll as review
from dice_game.dialog.table import Kind, Table
from dice_game.dialog.table.journal import Journal
from dice_game.dialog.table.lessons import NO_LESSON, Lesson
from dice_game.dialog.table.story import TurnEnd
from dice_game.games.frozen import frozen
from dice_game.games.game import (
    Action,
    Event,
    Events,
    Forbidden,
    Move,
    Refusal,
    Refused,
    Seat,
    Thrown,
)
from dice_game.games.reroll.engine import Reroll
from dice_game.games.reroll.events import Checked, Illegal
from dice_game.games.reroll.rules import Hand, hand, points
from dice_game.strategy import Level

_FAR_BEHIND = {3: 40, 5: 300}  # about a round and a half, by the number of dice


@frozen
class Outlook(Event):
    """The best die to reroll, as a hint or as odds. No place means that there is no such choice."""

    as_hint: bool
    place: int | None = None
    worthwhile: bool = False
    expected: int = 0  # points
    improves: int = 0  # percent


class RerollOrCheck(Question):
    id = "reroll_or_check"
    for_player = True

    def carry_on(self) -> Command:
        return moves.Reroll()

    def fill_in(self, answer: Answer) -> Command | None:
        """Other dice named alone could be to keep, but nobody keeps "the low one"."""
        return moves.Reroll(answer.dice) if answer.dice == (Pick(rank=-1),) else None

    def buttons(self, table: Table) -> Mapping[str, Command]:
        return {"check": moves.Pass()}


class PracticeOn(moves.Ready):
    def buttons(self, table: Table) -> Mapping[str, Command]:
        return {"roll": moves.Roll(), "check": moves.Pass()}


class RerollFamily(Family[Reroll]):
    def new_game(self, kind: Kind, seats: tuple[Seat, ...], table: Table) -> Reroll:
        return Reroll(seats=seats, variant=kind.settings)

    def question(self, game: Reroll, table: Table) -> Question:
        if not game.dice:
            return moves.Ready()
        return PracticeOn() if game.practice else RerollOrCheck()

    def roll(self, game: Reroll, dice: Picks, number: Count) -> Move:
        if dice:  # "keep the sixes and roll"
            return self._reroll_others(game, dice)
        if not game.allows(Action.ROLL):
            raise NeedsAnswer(moves.WhichToReroll(), Refused(Illegal.ALREADY_THROWN))
        return Move(Action.ROLL)

    def bank(self, game: Reroll, dice: Picks) -> Move:
        if dice:
            places_of(dice, game.dice)
        return Move(Action.PASS)

    def keep(self, game: Reroll, dice: Picks) -> Move:
        return Move(Action.PASS) if dice == EVERYTHING else self._reroll_others(game, dice)

    def _reroll_others(self, game: Reroll, dice: Picks) -> Move:
        kept = _named(game, dice, moves.WhichToKeep(), keeping=True)
        others = tuple(place for place in range(len(game.dice)) if place not in kept)
        return Move(Action.REROLL, places=others)

    def reroll(self, game: Reroll, dice: Picks) -> Move:
        return Move(Action.REROLL, places=_named(game, dice, moves.WhichToReroll()))

    def robot_move(self, game: Reroll, level: Level) -> Move:
        from dice_game.strategy.reroll import choose

        return choose(game, level)

    def hint(self, game: Reroll) -> Outlook:
        from dice_game.strategy import reroll as strategy

        if not game.rerolls_left:
            return Outlook(as_hint=True)
        place, expected = strategy.best_reroll(game.dice, game.rerolls_left)
        improves = round(100 * strategy.chance_of_improving(game.dice, place))
        return Outlook(True, place, expected > points(game.dice), round(expected), improves)

    def odds(self, game: Reroll) -> Outlook:
        return replace(self.hint(game), as_hint=False)

    def tries_for_best(self, game: Reroll, events: Events) -> Iterator[tuple[int, int]]:
        """The best is a grand total."""
        if game.winners:
            yield from ((seat.id, seat.total) for seat in game.seats)

    def turn_end(self, events: Events) -> TurnEnd | None:
        return next((TurnEnd(e, banked=e.points) for e in events if isinstance(e, Checked)), None)

    def noted(self, journal: Journal, before: Reroll, events: Events) -> Journal:
        return review.noted(journal, before, events)

    def judged(self, journal: Journal, game: Reroll) -> Journal:
        return review.judged(journal, game.variant)

    def luck(self, journal: Journal, game: Reroll) -> tuple[float, float]:
        return review.luck(journal, game)

    def far_behind(self, game: Reroll) -> list[int]:
        mark = game.top_total - _FAR_BEHIND[game.variant.dice]
        return [seat.id for seat in game.seats if seat.total <= mark]

    def totals_compare(self, game: Reroll) -> bool:
        return game.turn == 0  # a round has just ended

    def lessons_in(self, event: Event, game: Reroll) -> Lesson:
        match event:
            case _ if game.practice:
                return NO_LESSON
            case Started():
                return Lesson.ROUNDS
            case Thrown(_, dice) if len(dice) == 3 and hand(dice) is Hand.NOTHING:
                return Lesson.BUST_SCORES
        return NO_LESSON

    def lessons_before_moving(self, game: Reroll) -> Lesson:
        return Lesson.REROLLING if game.rerolls_left else NO_LESSON


def _named(
    game: Reroll, dice: Picks, otherwise: Question, *, keeping: bool = False
) -> tuple[int, ...]:
    if not game.dice:
        raise Refusal(Forbidden.ROLL_FIRST)
    if not dice:
        raise NeedsAnswer(otherwise)
    try:
        return places_of(dice, game.dice, keeping=keeping)
    except Refusal as refusal:
        raise NeedsAnswer(otherwise, refusal.event) from None


FAMILY = RerollFamily()
