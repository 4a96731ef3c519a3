"""Plays a conversation script. Run as a program, it writes today's replies into every script.

`> words` is typed, and the lines after it are the whole reply. `dice: 1 2 3` loads the dice,
`wait: 13` lets that many hours pass, `locale: de-DE` sets the language, and `#` starts a comment.
"""

import re
import textwrap
from pathlib import Path

from tests.room import Room

SCRIPTS = sorted(Path(__file__).with_name("conversations").glob("*.txt"))


def _run(script):
    """Yields each entry's text, with its exchange if something was said."""
    room = Room()
    for entry in re.split(r"(?m)^(?=> |dice: |wait: |locale: |#)", script):
        first = entry.partition("\n")[0]
        if first.startswith("dice: "):
            room.load_dice(first.removeprefix("dice: "))
        elif first.startswith("wait: "):
            room.wait(float(first.removeprefix("wait: ")))
        elif first.startswith("locale: "):
            room.echo.locale = first.removeprefix("locale: ")
        yield entry, room.echo.say(first.removeprefix("> ")) if first.startswith("> ") else None
    assert not room.dice.script, "the script loaded dice that were never thrown"


def _reply_in(entry):
    return " ".join(entry.partition("\n")[2].split())


def play(script):
    """Each exchange, with the reply that the script expects."""
    return [(exchange, _reply_in(entry)) for entry, exchange in _run(script) if exchange]


def check(script):
    exchanges = play(script)
    assert exchanges
    for exchange, expected in exchanges:
        assert (exchange.said, exchange.speech) == (exchange.said, expected)


def regenerated(script):
    """Only a reply that has changed is touched, so that the diff shows nothing else."""
    entries = []
    for entry, exchange in _run(script):
        if exchange and exchange.speech != _reply_in(entry):
            reply = textwrap.wrap(exchange.speech, 100, break_on_hyphens=False)
            gap = "\n" if entry.endswith("\n\n") else ""
            entry = "\n".join([f"> {exchange.said}", *reply, gap])
        entries.append(entry)
    return "".join(entries)


if __name__ == "__main__":
    for path in SCRIPTS:
        path.write_text(regenerated(path.read_text("utf-8")), "utf-8")
