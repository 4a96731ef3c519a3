"""What each type of slot accepts, and the JSON in which Alexa delivers it."""

from collections.abc import Callable, Sequence
from itertools import groupby, zip_longest
from typing import Any, NamedTuple

from simulator.recognition.words import Words, key

Json = dict[str, Any]


class Filling(NamedTuple):
    values: list[Json]
    span: Sequence[str]  # the words that it takes up
    doubt: int = 0
    names: Sequence[str] = ()  # those of them that it takes for names


Filler = Callable[[list[str]], Filling | None]

STRANGER_DOUBT = 50  # for a word that is not in its type


def number(words: Words) -> Filler:
    def fill(span: list[str]) -> Filling | None:
        value = words.number(span)
        return Filling([{"value": value}], span) if value else None

    return fill


def custom(kind: Json, words: Words, never: set[str], *, several: bool) -> Filler:
    """As on Alexa, a word that the type lacks still gets through inside a phrase, unresolved."""
    known = {
        " ".join(map(key, phrase.split())): {
            "name": value["name"]["value"],
            "id": value.get("id", value["name"]["value"]),
        }
        for value in kind["values"]
        for phrase in (value["name"]["value"], *value["name"]["synonyms"])
    }

    def delivered(span: list[str]) -> Json:
        resolution: Json = {"authority": f"amzn1.er-authority.echo-sdk.local.{kind['name']}"}
        name = known.get(" ".join(map(key, span)))
        resolution["status"] = {"code": "ER_SUCCESS_MATCH" if name else "ER_SUCCESS_NO_MATCH"}
        if name:
            resolution["values"] = [{"value": name}]
        return {
            "value": words.written(span),
            "resolutions": {"resolutionsPerAuthority": [resolution]},
        }

    def plausible(part: list[str]) -> bool:
        """One unknown word: for dice, a number, perhaps after an article."""
        if not several:
            return len(part) == 1 and key(part[0]) not in never
        numeric = words.is_number(part[-1].removesuffix("s")) or part[-1].endswith("th")
        return numeric and len(part) < 3 and {*part[:-1]} <= {*words.articles}

    def split(span: list[str]) -> list[list[str]] | None:
        """Into known values, longest first."""
        for end in range(len(span), 0 if several else len(span) - 1, -1):
            if " ".join(map(key, span[:end])) in known:
                rest = split(span[end:]) if span[end:] else []
                return None if rest is None else [span[:end], *rest]
        return None

    def fill(span: list[str]) -> Filling | None:
        if span[0] in words.conjunctions or span[-1] in words.conjunctions:
            return None
        groups = groupby(span, lambda word: several and word in words.conjunctions)
        values, doubt = list[Json](), 1
        for part in (list(group) for is_and, group in groups if not is_and):
            pieces = split(part)
            if pieces is None:
                if not plausible(part):
                    return None
                pieces, doubt = [part], doubt + STRANGER_DOUBT
            values += map(delivered, pieces)
        return Filling(values, span, doubt)

    return fill


def slot_json(name: str, filling: Filling | None) -> Json:
    slot: Json = {"name": name, "confirmationStatus": "NONE"}
    if filling is None:
        return slot
    simple = [{"type": "Simple", **value} for value in filling.values]
    if len(simple) > 1:
        return {**slot, "source": "USER", "slotValue": {"type": "List", "values": simple}}
    return {**slot, **filling.values[0], "source": "USER", "slotValue": simple[0]}


def spread(slots: Sequence[str], filling: Filling | None) -> dict[str, Json]:
    """A list over the numbered slots that an intent has for it. The last takes what is left."""
    values = filling.values if filling else []
    if len(values) > len(slots):
        rest = ", ".join(value["value"] for value in values[len(slots) - 1 :])
        values = [*values[: len(slots) - 1], {"value": rest}]
    return {
        slot: slot_json(slot, Filling([value], ()) if value else None)
        for slot, value in zip_longest(slots, values)
    }
