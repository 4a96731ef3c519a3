"""Small numbers in words, in digits, and misheard."""

import re

CARDINALS = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh")
_SOUND_ALIKES = {"won": 1, "to": 2, "too": 2, "tree": 3, "for": 4, "fore": 4, "ate": 8}
_WORDS = {word: number for number, word in enumerate(CARDINALS)} | _SOUND_ALIKES


def read(word: str) -> int | None:
    return int(word) if re.fullmatch(r"[0-9]{1,6}", word) else _WORDS.get(word)


def spelled(words: str) -> str:
    """Such as "3 pairs", "6 1s", "the 2nd robot" and "10,000"."""
    words = re.sub(r"\b10,?000\b", "ten thousand", re.sub(r"\b10k\b", "ten k", words))
    words = re.sub(r"\b([1-7])(?:st|nd|rd|th)\b", lambda n: ORDINALS[int(n[1]) - 1], words)
    return re.sub(r"\b(10|[0-9])(?:'?(s))?\b", _cardinal, words)


def _cardinal(found: re.Match[str]) -> str:
    word = CARDINALS[int(found[1])]
    return word if not found[2] else "sixes" if word == "six" else f"{word}s"
