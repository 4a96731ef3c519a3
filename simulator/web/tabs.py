"""A browser tab's session, and what became of its latest exchange."""

from collections.abc import Callable
from dataclasses import dataclass

from werkzeug.exceptions import Conflict

from simulator.echo import Echo, Exchange
from simulator.recognition.model import REPEAT


@dataclass
class Tab:
    """The page numbers its exchanges from 1. One with no number is always made."""

    echo: Echo
    settled: int = 0  # up to this number, each has been made or never will be
    latest: tuple[int, Exchange] | None = None

    def exchange(self, number: int, make: Callable[[Echo], Exchange]) -> Exchange:
        if 0 < number <= self.settled:
            raise Conflict("The page has stopped waiting for this.")
        self.settled = number
        self.latest = number, make(self.echo)
        return self.latest[1]

    def check(self, number: int) -> tuple[Exchange, bool]:
        """That exchange, if it was made. Otherwise, the table as it is."""
        echo, self.settled = self.echo, number
        if self.latest and self.latest[0] == number:
            return self.latest[1], True
        if not echo.session:
            return echo.say(echo.says("opening")), False
        return echo.send(echo.envelope("IntentRequest", intent={"name": REPEAT})), False
