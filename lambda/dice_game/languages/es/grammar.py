"""Numbers, lists and dice, as they are said in Spanish."""

import re
from collections import Counter
from collections.abc import Iterable

from dice_game.games.game import Dice
from dice_game.languages.grammar import Grammar

SMALL = "cero uno dos tres cuatro cinco seis siete ocho nueve diez".split()
_WITH_COMMAS = ("MX", "US")


class SpanishGrammar(Grammar):
    def digits(self, number: int) -> str:
        """Spain writes 2500 and 10.000, where Mexico and the US write 2,500 and 10,000."""
        if self.locale.upper().endswith(_WITH_COMMAS):
            return f"{number:,}"
        return str(number) if abs(number) < 10_000 else f"{number:,}".replace(",", ".")

    def words(self, number: int) -> str:
        return SMALL[number] if 0 <= number < len(SMALL) else self.digits(number)

    def dice(self, count: int) -> str:
        return "un dado" if count == 1 else f"{self.words(count)} dados"

    def left(self, count: int) -> str:
        return f"{'queda' if count == 1 else 'quedan'} {self.dice(count)}"

    def plural(self, face: int) -> str:
        word = self.words(face)
        return f"{word}es" if word.endswith("s") else f"{word}s"

    def grouped(self, dice: Dice) -> str:
        """Such as "tres seises y un cinco"."""
        return self.listed(
            f"un {self.words(face)}" if count == 1 else f"{self.words(count)} {self.plural(face)}"
            for face, count in Counter(dice).most_common()
        )

    def the(self, dice: Dice) -> str:
        return self._one_by_one("el", dice)

    def some(self, dice: Dice) -> str:
        return self._one_by_one("un", dice)

    def listed(self, items: Iterable[str]) -> str:
        """The sound of an i turns "y" into "e": Ana e Inés."""
        *others, final = items
        last = "e" if re.match(r"(?i)h?[ií](?![aeo])", final) else "y"
        return f"{', '.join(others)} {last} {final}" if others else final

    def quoted(self, phrases: Iterable[str]) -> str:
        return self.either(f'"{phrase}"' for phrase in phrases)

    def either(self, items: Iterable[str]) -> str:
        """And that of an o turns "o" into "u"."""
        *others, final = items
        last = "u" if re.match(r'(?i)"?h?[oó]', final) else "o"
        return f"{', '.join(others)} {last} {final}" if others else final

    def _one_by_one(self, article: str, dice: Dice) -> str:
        if len(dice) > 2 or len(set(dice)) < len(dice):
            return self.grouped(dice)
        return self.listed(f"{article} {self.words(face)}" for face in dice)
