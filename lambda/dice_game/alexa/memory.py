"""What a session remembers of its last reply, as one short attribute."""

import zlib
from base64 import b64decode, b64encode
from collections.abc import Mapping
from typing import Any

import msgspec

from dice_game.dialog.errors import Recover
from dice_game.dialog.protocol import Memory
from dice_game.games.values import by_tag

MEMORY = "memory"


def packed(memory: Memory) -> str:
    """A long reply has many events, and the whole response must stay under 24 KB."""
    return b64encode(zlib.compress(msgspec.json.encode(memory))).decode()


def recall(attributes: Mapping[str, Any]) -> Memory | None:
    if MEMORY not in attributes:
        return None
    try:
        text = zlib.decompress(b64decode(attributes[MEMORY]))
        return msgspec.json.decode(text, type=Memory, dec_hook=by_tag)
    except (TypeError, ValueError, zlib.error):
        # From another release, perhaps. Whatever it asked, a yes must now do no harm.
        return Memory((), Recover(), None)
