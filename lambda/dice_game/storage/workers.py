"""For programs written for 1.2.0. The skill does not use it."""

from collections.abc import Callable
from typing import Any

from dice_game.storage.persistence import call_within


class Workers:
    def run(self, call: Callable[[], Any], seconds: float) -> Any:
        return call_within(call, seconds)
