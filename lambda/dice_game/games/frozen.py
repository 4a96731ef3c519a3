"""`@frozen` is `@dataclass(frozen=True)`, but quicker to declare.

A dataclass compiles six methods for each class, and there are over a hundred to declare at every
cold start. Here they share three of them, and none has a docstring worked out.
"""

from collections.abc import Callable
from dataclasses import dataclass, field, fields
from functools import cache
from operator import attrgetter
from typing import Any, TypeVar, dataclass_transform

T = TypeVar("T")


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
def frozen(cls: type[T]) -> type[T]:
    cls.__doc__ = cls.__doc__ or cls.__name__  # or dataclass would work one out
    shared: dict[str, Any] = {"__eq__": _equal, "__hash__": _hash, "__repr__": _shown}
    for name, method in shared.items():
        setattr(cls, name, method)
    return dataclass(frozen=True, eq=False, repr=False)(cls)


@cache
def values_of(cls: Any) -> Callable[[Any], tuple[Any, ...]]:
    """A quick way to get the compared fields of a dataclass, in order."""
    names = [field.name for field in fields(cls) if field.compare]
    if len(names) > 1:
        return attrgetter(*names)
    return lambda self: tuple([getattr(self, name) for name in names])


def _equal(self: Any, other: object) -> bool:
    values = values_of(self.__class__)
    return type(self) is type(other) and values(self) == values(other)


def _hash(self: Any) -> int:
    return hash(values_of(self.__class__)(self))


def _shown(self: Any) -> str:
    values = (
        f"{field.name}={getattr(self, field.name)!r}" for field in fields(self) if field.compare
    )
    return f"{type(self).__name__}({', '.join(values)})"
