"""Reads the ways in which people name dice, and Alexa writes them down."""

import re
from collections.abc import Iterable

from dice_game.dialog.commands import Pick

_NUMBERS = {
    **{
        w: n
        for n, w in enumerate(
            ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")
        )
    },
    "won": 1,
    "to": 2,
    "too": 2,
    "for": 4,
    "fore": 4,
    "ace": 1,
    "deuce": 2,
}
_PLACES = {
    **{
        w: n + 1
        for n, w in enumerate(("first", "second", "third", "fourth", "fifth", "sixth", "seventh"))
    },
    "last": -1,
}
_COUNTS = {"both": 2, "pair": 2, "double": 2, "triple": 3}
_EVERY_DIE = ("all", "them all", "all of them", "everything", "straight", "three pairs")
_FILLER = frozenset(
    ("a", "an", "the", "and", "of", "my", "all", "just", "only", "die", "dice", "number")
)


def picks(phrases: Iterable[str]) -> tuple[Pick, ...] | None:
    """None if any part makes no sense: a move is never made on a guess."""
    found: list[Pick] = []
    for phrase in phrases:
        # "And" and an article end a count: "a two and the fives" is not two fives.
        for part in re.split(
            r"\b(?:and|an?)\b|,|(?<!of )(?<!all )(?<!both )\bthe\b", phrase.lower()
        ):
            named = _part(part.replace("'", "").replace("\u2019", ""))
            if named is None:
                return None
            found += named
    return tuple(found) or None


def _part(part: str) -> list[Pick] | None:
    if part.strip() in _EVERY_DIE:
        return [Pick(count=None)]
    if (how_many := re.fullmatch(r"\s*(\w+) (?:die|dice)\s*", part)) and _numbers(how_many[1]):
        return None  # "two dice" does not say which
    if place := re.fullmatch(r"\s*(?:die|dice|place|position)(?: number)? (\w+)\s*", part):
        numbers = _numbers(place[1])
        return [Pick(place=number) for number in numbers] or None
    found: list[Pick] = []
    count = None
    for word in part.split():
        if word in _FILLER or (word == "one" and found and found[-1].face is None):
            continue  # "the first one" names a place, not a face
        if word in _COUNTS:
            count = _COUNTS[word]
        elif word in _PLACES:
            found.append(Pick(place=_PLACES[word]))
        elif ordinal := re.fullmatch(r"(\d{1,2})(?:st|nd|rd|th)", word):
            found.append(Pick(place=int(ordinal[1])))
        elif faces := _numbers(word):
            found += [Pick(face, count or 1) for face in faces]
            count = None
        elif faces := _numbers(re.sub(r"(?<=x)es$|s$", "", word)):
            found += map(Pick, faces[:-1])
            if count is None and found and found[-1].face and found[-1].count == 1:
                count = found.pop().face  # the "three" of "three fours"
            found.append(Pick(faces[-1], count))
            count = None
        else:
            return None
    return found


def _numbers(word: str) -> list[int]:
    """A spoken "one five" may arrive as 15."""
    if re.fullmatch(r"[0-9]{1,6}", word):
        return [int(word)] if "0" in word else [int(digit) for digit in word]
    return [_NUMBERS[word]] if word in _NUMBERS else []
