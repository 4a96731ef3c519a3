"""Typed values to and from compact JSON, driven by their annotations.

A dataclass or named tuple becomes the list of its fields, in order. One that `classes.py` lists,
such as an event, also has its class name in front. Those names and orders are part of the saved
format: a field may be added at the end, with a default, and any other change needs a migration.
Defaults at the end are left unwritten, so that the release before can read whatever makes no use of
a new field. That makes each default part of the format too.
"""

import dataclasses
from collections.abc import Callable, Iterable, Mapping
from enum import Enum
from functools import cache
from operator import call
from types import NoneType, UnionType
from typing import Any, TypeVar, cast, get_args, get_origin

from dice_game.games.frozen import values_of
from dice_game.storage import classes

T = TypeVar("T")
_Decoder = Callable[[Any], Any]
_PLAIN = frozenset((int, str, bool, NoneType))


def encode(value: Any) -> Any:
    return _encoder(value.__class__)(value)


def decode(kind: type[T], data: object) -> T:
    """Raises ValueError unless the data has exactly the shape of the type."""
    try:
        return cast(T, _decoder(cast(Any, kind))(data))
    except (TypeError, LookupError, ValueError) as error:
        raise ValueError(f"not a {kind.__name__}") from error


def _listed(items: Iterable[Any]) -> list[Any]:
    return [item if type(item) in _PLAIN else _encoder(item.__class__)(item) for item in items]


@cache
def _encoder(kind: Any) -> Callable[[Any], Any]:
    if issubclass(kind, Enum):
        return lambda member: member.value
    if issubclass(kind, int | str | None):
        return lambda value: value
    if kind is tuple:
        return _listed
    if issubclass(kind, dict):
        return lambda value: {key: encode(item) for key, item in value.items()}
    values = values_of(kind) if hasattr(kind, "__dataclass_fields__") else None
    tag, defaults = [kind.__name__] if issubclass(kind, classes.BY_NAME) else [], _defaults(kind)

    def encode_fields(value: Any) -> list[Any]:
        fields = _listed(values(value) if values else value if _fields(kind) else ())
        while len(fields) - 1 in defaults and fields[-1] == defaults[len(fields) - 1]:
            fields.pop()
        return tag + fields

    return encode_fields


@cache
def _fields(kind: type) -> dict[str, Any]:
    if dataclasses.is_dataclass(kind):
        return {field.name: field.type for field in dataclasses.fields(kind) if field.compare}
    return kind.__annotations__ if issubclass(kind, tuple) else {}


@cache
def _defaults(kind: Any) -> dict[int, Any]:
    """Encoded, by the field's place."""
    named = dict(getattr(kind, "_field_defaults", {}))
    for field in dataclasses.fields(kind) if dataclasses.is_dataclass(kind) else ():
        if field.default is not dataclasses.MISSING:
            named[field.name] = field.default
        elif field.default_factory is not dataclasses.MISSING:
            named[field.name] = field.default_factory()
    return {at: encode(named[name]) for at, name in enumerate(_fields(kind)) if name in named}


def _checked(kind: type[T], data: object) -> T:
    if type(data) is not kind:
        raise TypeError
    return data


def _all_checked(kind: type[T], data: object) -> tuple[T, ...]:
    items = tuple(_checked(list, data))
    if not {kind}.issuperset(map(type, items)):
        raise TypeError
    return items


@cache
def _decoder(kind: Any) -> _Decoder:
    origin, args = get_origin(kind), get_args(kind)
    if origin is UnionType or NoneType in args:
        return _any_of([_decoder(arg) for arg in args], optional=NoneType in args)
    if origin is tuple and args[0] in _PLAIN:
        return lambda data: _all_checked(args[0], data)
    if origin is tuple:
        item = _decoder(args[0])
        return lambda data: tuple(map(item, _checked(list, data)))
    if origin is Mapping:
        key, value = map(_decoder, args)
        return lambda data: {key(k): value(v) for k, v in _checked(dict, data).items()}
    if kind in _PLAIN:
        return lambda data: _checked(kind, data)
    if issubclass(kind, Enum):
        return cast(_Decoder, kind)
    if issubclass(kind, classes.BY_NAME):
        named = classes.subclasses(kind)
        return lambda data: _builder(named[data[0]])(data[1:])
    return _builder(kind)


def _any_of(decoders: list[_Decoder], *, optional: bool) -> _Decoder:
    def decode_any(data: object) -> Any:
        if data is None and optional:
            return None
        for decoder in decoders:
            try:
                return decoder(data)
            except (TypeError, LookupError, ValueError):
                continue
        raise TypeError

    return decode_any


@cache
def _builder(kind: type) -> _Decoder:
    names, fields = [*_fields(kind)], [*map(_decoder, _fields(kind).values())]

    def build(data: object) -> Any:
        if len(items := _checked(list, data)) > len(fields):
            raise ValueError
        return kind(**dict(zip(names, map(call, fields, items), strict=False)))

    return build
