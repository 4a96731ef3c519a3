"""Reads the ways in which people name dice, and Alexa writes them down."""

import re
from collections.abc import Iterable

from dice_game.dialog.parsing import EVERYTHING, Pick, Picks, Unheard

from . import numbers

_NICKNAMES = {"ace": 1, "deuce": 2}
_PLACES = {word: number + 1 for number, word in enumerate(numbers.ORDINALS)} | {"last": -1}
_RANKS = {
    **dict.fromkeys(("lowest", "low", "smallest"), -1),
    **dict.fromkeys(("highest", "high", "biggest"), 1),
}
_COUNTS = {"both": 2, "pair": 2, "double": 2, "triple": 3}
_EVERY_DIE = re.compile(r"all( of)?( them| the dice| my dice)?|them all|everything|(the )?lot")
_WHOLE_HAND = re.compile(r"(the |my |a )?((small |large )?straight|three pairs|full house)")
_OF_A_KIND = re.compile(r"\b(three|four|five|[345]) of a kind")
# "And" and an article end a count: "a two and the fives" is not two fives.
_PARTS = re.compile(r"\band\b|,|(?<!of )(?<!all )(?<!both )(?=\b(?:the|an?)\b)")
_FILLER = frozenset(
    (
        "a",
        "an",
        "the",
        "and",
        "of",
        "my",
        "all",
        "just",
        "only",
        "that",
        "those",
        "die",
        "dice",
        "number",
    )
)


def picks(phrases: Iterable[str]) -> Picks:
    found: list[Pick] = []
    texts = (_OF_A_KIND.sub(r"\1-alike", re.sub("['\u2019]", "", p.lower())) for p in phrases)
    parts = [words for text in texts for part in _PARTS.split(text) if (words := part.split())]
    is_row = sum(all(map(_numbers, words)) for words in parts) > 1  # "one two three"
    try:
        for words in parts:
            single = None if is_row else _single(words)
            found += [single] if single else _part(words, found[-1] if found else None)
    except ValueError:
        return Unheard.WORDS
    return tuple(found) or Unheard.WORDS


def _single(words: list[str]) -> Pick | None:
    """As in "keep one six"."""
    match [_numbers(word) for word in words if word not in _FILLER]:
        case [[1], [face]]:
            return Pick(face, after_one=True)
    return None


def _part(words: list[str], before: Pick | None) -> list[Pick]:
    if _EVERY_DIE.fullmatch(" ".join(words)):
        return [*EVERYTHING]
    if _WHOLE_HAND.fullmatch(numbers.spelled(" ".join(words))):
        return [Pick(count=None, as_hand=True)]
    match words:
        case [*_, number, "die" | "dice"] if _numbers(number):
            raise ValueError('"two dice" does not say which')
        case [number, *_] if (
            before and (before.place is not None or before.rank) and _numbers(number)
        ):
            raise ValueError('after a place, "two" could be a face, a place or a count')
        case [*_, "die" | "dice", number] | [*_, "die" | "dice", "number", number] if _numbers(
            number
        ):
            return [Pick(place=place) for place in _numbers(number)]
    found: list[Pick] = []
    count = None
    for word in words:
        after_place = bool(found) and (found[-1].place is not None or found[-1].rank != 0)
        if word in _FILLER or (word in ("one", "1") and after_place):
            continue  # "the first one" names a place, not a face
        if word in _COUNTS:
            count = _COUNTS[word]
        elif word.endswith("-alike"):
            count = numbers.read(word.removesuffix("-alike"))
        elif word in _RANKS:
            found.append(Pick(rank=_RANKS[word]))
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
    number = _NICKNAMES.get(word, numbers.read(word))
    return [] if number is None else [number]
