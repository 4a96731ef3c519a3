"""Numbers, lists and dice, as they are said."""

from collections import Counter
from collections.abc import Iterable

from dice_game import INVOCATION_NAME
from dice_game.games.game import Dice

ONE_SHOT_ROLL = f'"ask the {INVOCATION_NAME} to roll"'
OPEN_AGAIN = f'"open the {INVOCATION_NAME}"'

_SMALL = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_PLURALS = {"die": "dice", "six": "sixes"}


def small(number: int) -> str:
    """For counts of things. Points are always written in digits."""
    return _SMALL[number] if 0 <= number < len(_SMALL) else f"{number:,}"


def plural(noun: str) -> str:
    return _PLURALS.get(noun, f"{noun}s")


def counted(number: int, noun: str) -> str:
    return f"{small(number)} {noun if number == 1 else plural(noun)}"


def listed(items: Iterable[str], last: str = "and") -> str:
    *others, final = items
    return f"{', '.join(others)} {last} {final}" if others else final


def quoted(phrases: Iterable[str]) -> str:
    return listed((f'"{phrase}"' for phrase in phrases), "or")


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def joined(*sentences: str) -> str:
    return " ".join(filter(None, sentences))


def faces(dice: Dice) -> str:
    return ", ".join(map(str, dice))


def grouped(dice: Dice) -> str:
    """Such as "three sixes and a five". In words, because "6s" may be read as six seconds."""
    return listed(
        f"a {small(face)}" if count == 1 else counted(count, small(face))
        for face, count in Counter(dice).most_common()
    )
