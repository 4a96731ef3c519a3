"""English names as they are heard: where one ends, how it is written, and what sounds like it."""

import re
import unicodedata
from collections.abc import Sequence
from pathlib import Path

from dice_game.dialog.parsing import Names
from dice_game.languages.word_lists import words_in

# These are never a whole name, so they join the next word even across a pause.
TITLES = frozenset(
    "uncle aunt auntie aunty cousin mr mrs ms miss mister dr doctor sir captain big little "
    "baby young old great".split()
)
# These are names in themselves, and also go in front of one.
FAMILY = frozenset(
    "grandma grandpa granny grandad granddad gran nan nana nanna nanny papa pop pops grandmother "
    "grandfather".split()
)
PARENTS = frozenset("mum mom mam mummy mommy mama mother dad daddy father".split())
_DOUBLE = re.compile(
    r"mary (jane|anne?|beth|kate|lou|jo|ellen)|(ann|anne|anna|rose|lisa) marie|sarah? jane"
    r"|billy (bob|joe?|ray)|billie jean|bobby (joe?|sue)|john paul|jean (paul|luc|claude|pierre)"
    r"|(betty|peggy|mary) sue|(lily|ella|ellie|daisy) (rose|mae|may)|(jo|lee|carol) anne?"
)
_SAME_SOUND = {"sean": "shaun", "shawn": "shaun", "geoff": "jeff", "stephen": "steven"}
_SPELLINGS = [
    (r"ph", "f"),
    (r"^chr", "kr"),
    (r"ck|c(?![eihy])", "k"),
    (r"c(?=[eiy])|z", "s"),
    (r"(?<=[aeiou])h(?![aeiou])|(?<=[rt])h", ""),
    (r"(ie|ey|ee|eigh)$|y", "i"),
    (r"(?:(?<=o)|(?<=nn)|(?<=ll))e$", ""),
    (r"erine?$", "rin"),
    (r"(?<=[a-z]{2}[^aeiou])[aeio]n$", "n"),
    (r"(.)\1", r"\1"),
]


def people(values: Sequence[str]) -> Names:
    """Commas decide. Without them, the words of one value may be one person or several."""
    if any("," in value for value in values):
        parts = [part for value in values for part in re.split(r",|\band\b", value)]
        return Names(tuple(written(part) for part in parts if part.strip()) or tuple(values))
    parts = [part.split() for value in values for part in re.split(r"\band\b", value)]
    found: list[list[str]] = []
    for words in parts:
        for at, word in enumerate(words):
            if found and _joins(found[-1], word, after_pause=not at):
                found[-1].append(word)
            else:
                found.append([word])
    doubtful = any(len(words) > 1 for words in (*parts, *found))
    return Names(tuple(written(" ".join(words)) for words in found) or tuple(values), doubtful)


def written(name: str) -> str:
    """Initials in capitals: "t. j." and "tj" are both TJ. Other words get their capital later."""
    name = re.sub("(?i)^(my|our) +(?=\\w)|['\u2019]s$", "", name.strip())
    name = re.sub(r"(?i)^([a-z])\.? ?([a-z])\.$|^([a-z])\.? ([a-z])$", _initials, name)
    if re.fullmatch(r"[bcdfghjklmnpqrstvwxz]{2,3}|[aeo]j", name) and name not in TITLES:
        return name.upper()
    return " ".join(word.title() if word.islower() else word for word in name.split())


def sound(name: str) -> str:
    """The same for Brian and Bryan. Soundex and its like drop vowels, and take Tim for Tom."""
    letters = re.sub(r"[\W\d]", "", unicodedata.normalize("NFKD", name.casefold()))
    letters = _SAME_SOUND.get(letters, letters)
    for spelling, sounds_like in _SPELLINGS:
        letters = re.sub(spelling, sounds_like, letters)
    return letters


def surnames() -> frozenset[str]:
    return words_in(Path(__file__).with_name("surnames.txt"))


def _initials(found: re.Match[str]) -> str:
    return "".join(filter(None, found.groups())).upper()


def _joins(name: list[str], word: str, *, after_pause: bool) -> bool:
    last, word = name[-1].lower().strip("."), word.lower().strip(".")
    if last in ("my", "our"):
        return True
    if last in TITLES:
        return word not in TITLES or last == "great"
    if len(word) == 1 and word.isalpha() and word != "i":
        return True
    if after_pause or word in TITLES | FAMILY | PARENTS:
        return False
    return last in FAMILY or bool(_DOUBLE.fullmatch(f"{last} {word}")) or word in surnames()
