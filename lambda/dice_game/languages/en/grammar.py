"""Numbers, lists and dice, as they are said in English."""

from collections import Counter
from collections.abc import Iterable

from dice_game.games.game import Dice
from dice_game.languages.grammar import Grammar

_SMALL = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")


class EnglishGrammar(Grammar):
    def words(self, number: int) -> str:
        """For counts of things. Points are always written in digits."""
        return _SMALL[number] if 0 <= number < len(_SMALL) else self.digits(number)

    def dice(self, count: int) -> str:
        return "one die" if count == 1 else f"{self.words(count)} dice"

    def plural(self, face: int) -> str:
        """In words, because "6s" may be read as six seconds."""
        return "sixes" if face == 6 else f"{self.words(face)}s"

    def grouped(self, dice: Dice) -> str:
        """Such as "three sixes and a five"."""
        return self.listed(
            f"a {self.words(face)}" if count == 1 else f"{self.words(count)} {self.plural(face)}"
            for face, count in Counter(dice).most_common()
        )

    def the(self, dice: Dice) -> str:
        """Such as "the two and the five"; more dice, or equal ones, are grouped."""
        return self._one_by_one("the", dice)

    def some(self, dice: Dice) -> str:
        """Such as "a two and a five"."""
        return self._one_by_one("a", dice)

    def listed(self, items: Iterable[str], last: str = "and") -> str:
        *others, final = items
        return f"{', '.join(others)} {last} {final}" if others else final

    def either(self, items: Iterable[str]) -> str:
        return self.listed(items, "or")

    def quoted(self, phrases: Iterable[str]) -> str:
        return self.either(f'"{phrase}"' for phrase in phrases)

    def _one_by_one(self, article: str, dice: Dice) -> str:
        if len(dice) > 2 or len(set(dice)) < len(dice):
            return self.grouped(dice)
        return self.listed(f"{article} {self.words(face)}" for face in dice)
