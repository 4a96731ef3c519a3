"""The frozen values that are saved in a record, kept in a session, or carried by a tap."""

from functools import cache
from types import GenericAlias
from typing import TYPE_CHECKING, Annotated, Any, TypeVar, dataclass_transform, get_args

import msgspec

T = TypeVar("T")

# msgspec reads a field as just the class that it names. It hands a class that it does not know to
# `by_tag`, so a field that may hold any subclass of Event is written `AnyOf[Event]`.
if TYPE_CHECKING:
    AnyOf = Annotated[T, "or a subclass"]
else:

    class AnyOf:
        __slots__ = ()
        __class_getitem__ = classmethod(GenericAlias)


@dataclass_transform(frozen_default=True, field_specifiers=(msgspec.field,))
class Value(msgspec.Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """It is written as its fields, by name, without those that have their defaults."""


class Tagged(Value, AnyOf, tag=True):  # type: ignore[misc, type-arg]
    """It is written with a tag, which is its class's name unless it gives one.

    Whatever goes into a record gives one, so that its class can be renamed.
    """

    @classmethod
    def tag(cls) -> str:
        return str(cls.__struct_config__.tag)


def descendants(base: type[T]) -> list[type[T]]:
    found = (each for child in base.__subclasses__() for each in descendants(child))
    return [*dict.fromkeys([base, *found])]


@cache
def _classes(base: type[Tagged]) -> dict[str, type[Tagged]]:
    return {kind.tag(): kind for kind in descendants(base)}


def by_tag(any_of: Any, data: Any) -> Tagged:
    """msgspec's `dec_hook`, which turns this ValueError into one of its own."""
    (base,) = get_args(any_of)
    if not isinstance(data, dict) or data.get("type") not in _classes(base):
        raise ValueError(f"Not a known {base.__name__}")
    return msgspec.convert(data, _classes(base)[data["type"]], dec_hook=by_tag)
