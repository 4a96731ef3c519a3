"""What each type of slot accepts, and the JSON in which Alexa delivers it."""

from collections.abc import Callable
from functools import cache
from itertools import groupby
from typing import Any, NamedTuple

from dice_game.dialog.table.names import WAKE_WORDS
from simulator import words

Json = dict[str, Any]


class Filling(NamedTuple):
    values: list[Json]
    doubt: int = 0  # of two readings of a line, the one with less wins


# Takes the words, and whether they are the whole utterance with no phrase around them.
Filler = Callable[[list[str], bool], Filling | None]

_NAME_DOUBT, STRANGER_DOUBT = 3, 50
_ALSO_NAMES = {"chuck", "will"}  # though the samples use them as words
_SWALLOWED = {
    "yes",
    "no",
    "stop",
    "cancel",
    "me",
    "i",
    *WAKE_WORDS,
}  # a name slot takes these as well


def number(span: list[str], bare: bool) -> Filling | None:
    value = words.number(span)
    return Filling([{"value": value}]) if value else None


@cache
def _familiar_names() -> set[str]:
    from faker.providers.person import en, en_IN

    return {words.key(n.lower()) for source in (en, en_IN) for n in source.Provider.first_names}


def first_names(never: set[str], vocabulary: set[str], *, several: bool) -> Filler:
    """With nothing around them to say that they are names, words must be familiar as names."""

    def fill(span: list[str], bare: bool) -> Filling | None:
        names = [word for word in span if word != "and"]
        keys = set(map(words.key, names))
        if "and" in (span[0], span[-1]) or (len(span) > 1 and not several):
            return None
        if keys & never or any(map(words.is_number, names)):
            return None
        unusual = keys - _SWALLOWED
        commands = unusual & vocabulary - _ALSO_NAMES
        if bare and (commands or not ("and" in span or unusual <= _familiar_names())):
            return None
        return Filling([{"value": name} for name in names], _NAME_DOUBT * len(names))

    return fill


def custom(kind: Json, never: set[str], *, several: bool) -> Filler:
    """As on Alexa, a word that the type lacks still gets through inside a phrase, unresolved."""
    known = {
        " ".join(map(words.key, phrase.split())): {
            "name": value["name"]["value"],
            "id": value.get("id", value["name"]["value"]),
        }
        for value in kind["values"]
        for phrase in (value["name"]["value"], *value["name"]["synonyms"])
    }

    def delivered(span: list[str]) -> Json:
        resolution: Json = {"authority": f"amzn1.er-authority.echo-sdk.local.{kind['name']}"}
        name = known.get(" ".join(map(words.key, span)))
        resolution["status"] = {"code": "ER_SUCCESS_MATCH" if name else "ER_SUCCESS_NO_MATCH"}
        if name:
            resolution["values"] = [{"value": name}]
        said = [word if name else words.number([word]) or word for word in span]
        return {"value": " ".join(said), "resolutions": {"resolutionsPerAuthority": [resolution]}}

    def plausible(part: list[str]) -> bool:
        """One unknown word: for dice, a number, perhaps after an article."""
        if not several:
            return len(part) == 1 and words.key(part[0]) not in never
        numeric = words.is_number(part[-1].removesuffix("s")) or part[-1].endswith("th")
        return numeric and part[:-1] in ([], ["a"], ["an"], ["the"])

    def split(span: list[str]) -> list[list[str]] | None:
        """Into known values, longest first."""
        for end in range(len(span), 0 if several else len(span) - 1, -1):
            if " ".join(map(words.key, span[:end])) in known:
                rest = split(span[end:]) if span[end:] else []
                return None if rest is None else [span[:end], *rest]
        return None

    def fill(span: list[str], bare: bool) -> Filling | None:
        if "and" in (span[0], span[-1]):
            return None
        groups = groupby(span, lambda word: several and word == "and")
        values, doubt = list[Json](), 1
        for part in (list(group) for is_and, group in groups if not is_and):
            pieces = split(part)
            if pieces is None:
                if bare or not plausible(part):
                    return None
                pieces, doubt = [part], doubt + STRANGER_DOUBT
            values += map(delivered, pieces)
        return Filling(values, doubt)

    return fill


def slot_json(name: str, filling: Filling | None) -> Json:
    slot: Json = {"name": name, "confirmationStatus": "NONE"}
    if filling is None:
        return slot
    simple = [{"type": "Simple", **value} for value in filling.values]
    if len(simple) > 1:
        return {**slot, "source": "USER", "slotValue": {"type": "List", "values": simple}}
    return {**slot, **filling.values[0], "source": "USER", "slotValue": simple[0]}
