"""One seat's choices and luck in one game, kept for a review.

A move only notes its choice. Judging needs a solver, so it waits for a review or the game's end.
"""

from collections.abc import Iterator
from functools import cache
from itertools import combinations_with_replacement

from msgspec.structs import replace

from dice_game.games.game import FACES, Dice, Move
from dice_game.games.values import Value

MOST_PEOPLE = 4
_ZERO = ord("0")


class Verdict(Value):
    """On one choice that best play would not have made."""

    cost: int  # in points; or, if `of_winning`, in hundredths of a percent
    dice: Dice  # empty at an offer
    points: int  # at stake
    in_hand: int  # dice, or rerolls
    made: Move
    better: Move
    of_winning: bool = False


class Luck(Value):
    """Of throws that risk a turn's points. Each tuple is by the number of dice, from one."""

    throws: tuple[int, ...] = (0,) * 6
    staked: tuple[int, ...] = (0,) * 6
    gained: int = 0  # less what busts lost


class Journal(Value):
    seat: int
    unjudged: str = ""  # each game has its own row of numbers for a choice
    luck: Luck = Luck()
    judged: int = 0
    matched: int = 0
    cost: int = 0  # of all the others
    worst: Verdict | None = None
    unrated: int = 0  # choices that no solver can judge
    skipped: int = 0  # rounds of a reroll game
    next_worst: Verdict | None = None

    def noting(self, *numbers: int) -> "Journal":
        """One character a number, as hundreds of them must fit in the record."""
        return replace(self, unjudged=self.unjudged + "".join(chr(_ZERO + n) for n in numbers))

    def rows(self, width: int) -> Iterator[list[int]]:
        for at in range(0, len(self.unjudged), width):
            yield [ord(letter) - _ZERO for letter in self.unjudged[at : at + width]]

    def with_verdicts(self, verdicts: list[Verdict | None]) -> "Journal":
        """One for each choice that was waiting, which is None if it matched best play."""
        slips = [verdict for verdict in verdicts if verdict]
        known = filter(None, [self.worst, self.next_worst, *slips])
        worst, next_worst, *_ = *sorted(known, key=lambda slip: -slip.cost), None, None
        return replace(
            self,
            unjudged="",
            judged=self.judged + len(verdicts),
            matched=self.matched + len(verdicts) - len(slips),
            cost=self.cost + sum(slip.cost for slip in slips),
            worst=worst,
            next_worst=next_worst,
        )

    def only_luck(self) -> "Journal":
        return Journal(self.seat, "", self.luck, 0, 0, self.cost, None, self.unrated, self.skipped)


@cache
def every_throw() -> list[Dice]:
    """A journal knows sorted dice by their place here."""
    return [dice for count in range(7) for dice in combinations_with_replacement(FACES, count)]
