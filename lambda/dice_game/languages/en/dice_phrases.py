"""Reads the ways in which people name dice, and Alexa writes them down."""

import re
from collections.abc import Iterable

from dice_game.dialog.hearing import Pick, Picks, Unheard

_CARDINALS = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")
_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh")
_OTHER_NAMES = {"won": 1, "ace": 1, "to": 2, "too": 2, "deuce": 2, "for": 4, "fore": 4}
_NUMBERS = {word: number for number, word in enumerate(_CARDINALS)} | _OTHER_NAMES
_PLACES = {word: number + 1 for number, word in enumerate(_ORDINALS)} | {"last": -1}
_COUNTS = {"both": 2, "pair": 2, "double": 2, "triple": 3}
_EVERY_DIE = ("all", "them all", "all of them", "everything", "straight", "three pairs")
# "And" and an article end a count: "a two and the fives" is not two fives.
_PARTS = re.compile(r"\band\b|,|(?<!of )(?<!all )(?<!both )(?=\b(?:the|an?)\b)")
_FILLER = frozenset(
    ("a", "an", "the", "and", "of", "my", "all", "just", "only", "die", "dice", "number")
)


def picks(phrases: Iterable[str]) -> Picks:
    found: list[Pick] = []
    try:
        for phrase in phrases:
            for part in _PARTS.split(re.sub("['\u2019]", "", phrase.lower())):
                found += _part(part.split(), found[-1] if found else None)
    except ValueError:
        return Unheard.WORDS
    return tuple(found) or Unheard.WORDS


def _part(words: list[str], before: Pick | None) -> list[Pick]:
    if " ".join(words).removeprefix("the ") in _EVERY_DIE:
        return [Pick(count=None)]
    match words:
        case [*_, number, "die" | "dice"] if _numbers(number):
            raise ValueError('"two dice" does not say which')
        case [number, *_] if before and before.place is not None and _numbers(number):
            raise ValueError('after a place, "two" could be a face, a place or a count')
        case [*_, "die" | "dice", number] | [*_, "die" | "dice", "number", number] if _numbers(
            number
        ):
            return [Pick(place=place) for place in _numbers(number)]
    found: list[Pick] = []
    count = None
    for word in words:
        after_place = bool(found) and found[-1].place is not None
        if word in _FILLER or (word == "one" and after_place):
            continue  # "the first one" names a place, not a face
        if word in _COUNTS:
            count = _COUNTS[word]
        elif word in _PLACES:
            found.append(Pick(place=_PLACES[word]))
        elif ordinal := re.fullmatch(r"([1-9])(?:st|nd|rd|th)", word):
            found.append(Pick(place=int(ordinal[1])))
        elif (faces := _numbers(word)) and not after_place:
            found += [Pick(face, count or 1) for face in faces]
            count = None
        elif (faces := _numbers(re.sub(r"(?<=x)es$|s$", "", word))) and not after_place:
            found += map(Pick, faces[:-1])
            if count is None and found and found[-1].count == 1:
                count = found.pop().face  # the "three" of "three fours"
            found.append(Pick(faces[-1], count))
            count = None
        else:
            raise ValueError("not a die")
    return [*found, Pick(count=count)] if count else found


def _numbers(word: str) -> list[int]:
    """A spoken "one five" may arrive as 15."""
    if re.fullmatch(r"[0-9]{1,6}", word):
        return [int(word)] if "0" in word else [int(digit) for digit in word]
    return [_NUMBERS[word]] if word in _NUMBERS else []
