"""What takes seconds to work out is kept in the user's cache, until what it came from changes."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any
from uuid import uuid4
from zipfile import BadZipFile

import numpy as np
from numpy.typing import NDArray
from platformdirs import user_cache_path

Arrays = dict[str, NDArray[Any]]


def cached(name: str, fingerprint: str, make: Callable[[], Arrays]) -> Arrays:
    """A file that is missing, out of date or damaged is made again."""
    path = user_cache_path("dice-game") / f"{name}.npz"
    with suppress(OSError, ValueError, EOFError, KeyError, BadZipFile), np.load(path) as kept:
        if kept["fingerprint"] == fingerprint:
            return dict(kept)
    made = make()
    with suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        part = path.with_stem(uuid4().hex)
        np.savez(part, allow_pickle=False, fingerprint=fingerprint, **made)
        part.replace(path)
    return made
