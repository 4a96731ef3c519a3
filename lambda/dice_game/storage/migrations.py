"""From each version of the saved table to the next.

A migration works on the plain JSON, and names no class: the classes move on, and it must not.
"""

from collections.abc import Callable
from typing import Any

# The first takes version 1 to version 2, and so on. Adding one raises the version that is written.
CHAIN: list[Callable[[Any], Any]] = []


def upgraded(table: Any, version: int) -> Any:
    for migration in CHAIN[version - 1 :]:
        table = migration(table)
    return table
