"""Erasing many items before a deadline, past whatever fails on the way."""

import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import Any

from ask_sdk_core.exceptions import PersistenceException

Key = dict[str, Any]

_BATCH = 25  # the most that DynamoDB takes
_BATCHES_AT_ONCE = 8
_FIRST_PAUSE, _LONGEST_PAUSE = 0.025, 0.5  # seconds


def erase_all(
    page: Callable[[Key | None], tuple[list[Key], Key | None]],
    delete: Callable[[list[Key]], list[Key]],
    deadline: float,
) -> int | None:
    """How many items are left, or None if they could not all be listed.

    `page` gives some keys, and where the next page starts. `delete` gives back those it left.
    """

    def left_of(batch: list[Key]) -> list[Key]:
        with suppress(PersistenceException):
            if time.monotonic() < deadline:
                return delete(batch)
        return batch

    keys: list[Key] = []
    start, listed, pause = None, False, _FIRST_PAUSE
    with ThreadPoolExecutor(_BATCHES_AT_ONCE) as pool:
        while time.monotonic() < deadline:
            found: list[Key] = []
            if not listed:
                with suppress(PersistenceException):
                    found, start = page(start)
                    listed = start is None
            keys += found
            batches = [keys[at : at + _BATCH] for at in range(0, len(keys), _BATCH)]
            keys = [key for left in pool.map(left_of, batches) for key in left]
            if listed and not keys:
                break
            if not found:
                time.sleep(max(0, min(pause, deadline - time.monotonic())))
                pause = min(2 * pause, _LONGEST_PAUSE)
    return len(keys) if listed else None
