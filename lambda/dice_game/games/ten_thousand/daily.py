"""The daily challenge: five turns for points, on dice that come from the date alone."""

from datetime import date
from hashlib import sha256
from typing import Self

from msgspec.structs import replace

from dice_game.games.game import FACES, Events, Move, Throw
from dice_game.games.ten_thousand.engine import TenThousand
from dice_game.games.ten_thousand.rules import COMBINATION_POINTS, Rules, Sets

TURNS = 5
_OUT_OF_REACH = 1_000_000  # in place of a target
# A try that release 1.2.0 saved has just these: no choosing, and no twist.
RULES = Rules(target=_OUT_OF_REACH, entry=0, last_round=True, six_ones_win=False)
_PLAIN = replace(RULES, choosing=True, hot_dice_may_pass=True)
TWISTS = {  # from Monday on
    "plain": _PLAIN,
    "straight": replace(_PLAIN, straight=COMBINATION_POINTS),
    "three_pairs": replace(_PLAIN, three_pairs=COMBINATION_POINTS),
    "short_straights": replace(_PLAIN, short_straights=True),
    "smallest_bank": replace(_PLAIN, smallest_bank=300),
    "sets": replace(_PLAIN, sets=Sets.ADD),
    "dice": replace(_PLAIN, dice=5),
}


def rules_on(day: int) -> Rules:
    return [*TWISTS.values()][date.fromordinal(day).weekday()]


def twist_of(rules: Rules) -> str:
    return next((twist for twist in TWISTS if TWISTS[twist] == rules), "plain")


def dice_of(day: int, turn: int, throw: int, count: int) -> list[int]:
    """A hash, because `random` may change from one Python to the next. Changing this changes
    everyone's dice, so it must stay as it is.
    """
    seed = f"{date.fromordinal(day).isoformat()} {turn} {throw}"
    number = int.from_bytes(sha256(seed.encode()).digest())
    return [FACES[number // len(FACES) ** place % len(FACES)] for place in range(count)]


class Challenge(TenThousand, tag="challenge", kw_only=True):
    day: int = 1  # the date's ordinal
    throws: int = 0  # so far in this turn

    @property
    def rounds(self) -> int:
        return TURNS

    def apply(self, move: Move, throw: Throw) -> tuple[Self, Events]:
        """The chance that is handed in goes unused."""
        game, events = super().apply(
            move, lambda count: dice_of(self.day, self.current.turns, self.throws, count)
        )
        return replace(game, throws=self.throws + 1 if game.dice else 0), events
