"""From each version of the saved table to the next.

A migration works on the plain JSON, and names no class: the classes move on, and it must not.
"""

from collections.abc import Callable
from typing import Any

from dice_game.storage.migrations import in_rows, naming

# The first takes version 1 to version 2, and so on.
CHAIN: list[Callable[[Any], Any]] = [
    in_rows.without_english,
    in_rows.unchanged,
    in_rows.in_parts,
    in_rows.with_sheets,
    in_rows.with_rounds,
    naming.with_names,
]


def upgraded(table: Any, version: int) -> Any:
    for migration in CHAIN[version - 1 :]:
        table = migration(table)
    return table
