"""A stand-in for AMAZON.FirstName: what it takes, and which words sound like names."""

from functools import cache
from itertools import groupby

from dice_game.dialog.table.names import WAKE_WORDS
from dice_game.languages.en import names as english
from simulator import words
from simulator.slot_types import Filler, Filling
from simulator.words import Word

_DOUBT = 3  # for each word
SWALLOWED = {"yes", "no", "stop", "cancel", "me", "i", *WAKE_WORDS}  # a name slot takes these too


def filler(never: set[str], *, several: bool) -> Filler:
    def fill(span: list[str]) -> Filling | None:
        names = [word for word in span if word != "and"]
        if "and" in (span[0], span[-1]) or (not several and (len(span) > 2 or "and" in span)):
            return None
        # "Sam A" is a name, where "a Sam" is not.
        keys = {words.key(word) for word in names if word != "a" or word is span[0]}
        if keys & never or any(map(words.is_number, names)):
            return None
        if not several and len(span) > 1 and keys & SWALLOWED:
            return None
        values = [{"value": value} for value in _values(span)]
        return Filling(values, span, _DOUBT * len(names), names)

    return fill


def _values(span: list[str]) -> list[str]:
    """Alexa divides a list only at "and". Commas cannot be heard, so they travel as one value."""
    typed = [word.as_name() if isinstance(word, Word) else word for word in span]
    commas = [isinstance(word, Word) and word.before_comma for word in span[:-1]]
    if any(commas):
        return [" ".join(w + "," * comma for w, comma in zip(typed, [*commas, False], strict=True))]
    return [" ".join(run) for is_and, run in groupby(typed, lambda w: w == "and") if not is_and]


def is_first_name(word: str) -> bool:
    name = words.key(word.removesuffix("'s"))
    return name in english.FAMILY | english.PARENTS or name in _common()


def is_familiar(word: str) -> bool:
    """A first name, or what goes with one."""
    return is_first_name(word) or len(word) == 1 or word in english.TITLES | english.surnames()


def is_namelike(word: str) -> bool:
    """Familiar; or given a capital in mid-sentence; or no ordinary word at all."""
    if word in SWALLOWED or words.is_capitalised(word):
        return True
    return is_familiar(word) or not words.is_english(word)


@cache
def _common() -> set[str]:
    from faker.providers.person import en, en_IN, ja_JP, zh_CN

    lists = [en.Provider.first_names, en_IN.Provider.first_names]
    lists += [ja_JP.Provider.first_romanized_names, zh_CN.Provider.first_romanized_names]
    return {words.key(name.lower()) for names in lists for name in names}
