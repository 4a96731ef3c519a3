"""Plays a conversation script.

`> words` is typed, and the lines after it are the whole reply. `dice: 1 2 3` loads the dice,
`wait: 13` lets that many hours pass, and `#` starts a comment.
"""

import re

from tests.room import Room


def play(script):
    """Yields each exchange, with the reply that the script expects."""
    room = Room()
    for entry in re.split(r"\n(?=> |dice: |wait: |#)", f"\n{script}"):
        first, *reply = entry.splitlines() or [""]
        if first.startswith("dice: "):
            room.load_dice(first.removeprefix("dice: "))
        elif first.startswith("wait: "):
            room.wait(float(first.removeprefix("wait: ")))
        elif first.startswith("> "):
            yield room.echo.say(first.removeprefix("> ")), " ".join(" ".join(reply).split())
    assert not room.dice.script, "the script loaded dice that were never thrown"


def check(script):
    exchanges = list(play(script))
    assert exchanges
    for exchange, expected in exchanges:
        assert (exchange.said, exchange.speech) == (exchange.said, expected)
