"""Rules of thumb, as people play: the lower levels."""

from typing import NamedTuple

from dice_game.games.game import Action, Move
from dice_game.games.ten_thousand.engine import TenThousand


class Habit(NamedTuple):
    passes_at: int  # turn points; also how near the target it settles for less
    continues_with: int | None = None  # the fewest left-over dice that tempt it
    minds_rules: bool = False  # allows for a penalty, and for a smallest bank


EASY = Habit(passes_at=0)
NORMAL = Habit(passes_at=300, continues_with=3, minds_rules=True)


def move(game: TenThousand, habit: Habit) -> Move:
    if game.offered:
        tempted = habit.continues_with is not None and game.in_hand >= habit.continues_with
        return Move(Action.CONTINUE if tempted else Action.FRESH)
    points = game.turn_points
    if game.last_turns:
        content = game.current.total + points > game.top_total
    else:
        content = points >= min(habit.passes_at, game.needed - habit.passes_at)
    if habit.minds_rules and not game.last_turns:
        # Where everyone must reach its mark anyway, its edge is to roll on with most of the dice.
        if (
            game.rules.smallest_bank >= habit.passes_at
            and game.in_hand > 4
            and points < game.needed
        ):
            content = False
        content = content or game.penalty_due > 0
    action = Action.PASS if content and game.allows(Action.PASS) else Action.ROLL
    return Move(action, game.best.dice if game.rules.choosing else ())
