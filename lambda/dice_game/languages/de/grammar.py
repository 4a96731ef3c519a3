"""Numbers, lists and dice, as they are said in German."""

from collections import Counter
from collections.abc import Iterable

from dice_game.games.game import Dice
from dice_game.languages.grammar import Grammar

SMALL = "null eins zwei drei vier fünf sechs sieben acht neun zehn".split()


class GermanGrammar(Grammar):
    """A face is a feminine noun, so its forms serve for the nominative and the accusative."""

    stops_make_ordinals = True

    def digits(self, number: int) -> str:
        return f"{number:,}".replace(",", ".")

    def words(self, number: int) -> str:
        return SMALL[number] if 0 <= number < len(SMALL) else self.digits(number)

    def titled(self, name: str) -> str:
        return name.title()

    def dice(self, count: int) -> str:
        return "ein Würfel" if count == 1 else f"{self.words(count)} Würfel"

    def dice_accusative(self, count: int) -> str:
        return "einen Würfel" if count == 1 else self.dice(count)

    def dice_dative(self, count: int) -> str:
        return "einem Würfel" if count == 1 else f"{self.dice(count)}n"

    def tries(self, count: int) -> str:
        """In the accusative, without the noun."""
        return "einen" if count == 1 else self.words(count)

    def face(self, face: int) -> str:
        return self.words(face).capitalize()

    def plural(self, face: int) -> str:
        return f"{self.face(face)}en"

    def grouped(self, dice: Dice) -> str:
        """Such as "drei Sechsen und eine Fünf"."""
        return self.listed(
            f"eine {self.face(face)}" if count == 1 else f"{self.words(count)} {self.plural(face)}"
            for face, count in Counter(dice).most_common()
        )

    def the(self, dice: Dice) -> str:
        return self._one_by_one("die", dice)

    def some(self, dice: Dice) -> str:
        return self._one_by_one("eine", dice)

    def listed(self, items: Iterable[str], last: str = "und") -> str:
        *others, final = items
        return f"{', '.join(others)} {last} {final}" if others else final

    def either(self, items: Iterable[str]) -> str:
        return self.listed(items, "oder")

    def quoted(self, phrases: Iterable[str]) -> str:
        return self.either(f'"{phrase}"' for phrase in phrases)

    def _one_by_one(self, article: str, dice: Dice) -> str:
        if len(dice) > 2 or len(set(dice)) < len(dice):
            return self.grouped(dice)
        return self.listed(f"{article} {self.face(face)}" for face in dice)
