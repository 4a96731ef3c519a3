"""Alexa speaks for at most 90 seconds, so a slow voice has room for fewer words."""

import re

from dice_game.dialog.table.parts import USUAL_SPEED

_MOST_WORDS = 225  # at 150 a minute
_FOR_THE_QUESTION = 10


def is_too_long(text: str, speed: int) -> bool:
    return _words(text) > _room(speed)


def split(text: str, speed: int) -> tuple[str, str]:
    """Whole sentences that fit, and the rest. The last part is never left with only a scrap."""
    first, *rest = re.split(r"(?<=[.!?]) ", text)
    room = min(_room(speed) - _FOR_THE_QUESTION, _words(text) * 2 // 3)
    while rest and _words(f"{first} {rest[0]}") <= room:
        first = f"{first} {rest.pop(0)}"
    return first, " ".join(rest)


def _room(speed: int) -> int:
    return _MOST_WORDS * speed // USUAL_SPEED


def _words(text: str) -> int:
    """A number has about a word for each digit that is not 0, and one for its size."""
    numbers = re.findall(r"\d[\d,.]*\d", text)
    return len(text.split()) + sum(len(re.findall("[1-9]", number)) for number in numbers)
