"""`@frozen` is `@dataclass(frozen=True)`, made five times as fast.

A dataclass compiles six methods for each class, and the dialog's hundred classes would take a sixth
of a cold start. Here only `__init__` is compiled, and the rest are shared. A subclass of a real
frozen dataclass, such as `Played`, must be a real one too.
"""

from dataclasses import FrozenInstanceError, dataclass, field, fields
from typing import Any, TypeVar, dataclass_transform

T = TypeVar("T")


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
def frozen(cls: type[T]) -> type[T]:
    cls.__doc__ = cls.__doc__ or cls.__name__  # or dataclass would work one out
    shared = {"__eq__": _equal, "__hash__": _hash, "__repr__": _shown, "__setattr__": _set_once}
    for name, method in shared.items():
        setattr(cls, name, method)
    return dataclass(eq=False, repr=False)(cls)


def _equal(self: Any, other: object) -> bool:
    return type(self) is type(other) and vars(self) == vars(other)


def _hash(self: Any) -> int:
    return hash(tuple(vars(self).values()))


def _shown(self: Any) -> str:
    values = (f"{field.name}={getattr(self, field.name)!r}" for field in fields(self))
    return f"{type(self).__name__}({', '.join(values)})"


def _set_once(self: Any, name: str, value: object) -> None:
    """Each field is set once, by `__init__`."""
    if name in self.__dict__ or name not in self.__dataclass_fields__:
        raise FrozenInstanceError(f"cannot assign to {name}")
    self.__dict__[name] = value
