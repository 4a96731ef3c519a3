"""`dice-game play`: one utterance a line, from a person or a pipe."""

import io
import json
import shutil
import sys
import textwrap
from collections.abc import Iterator
from contextlib import suppress

from dice_game import INVOCATION_NAME
from simulator.echo import LONGEST_LINE, SILENCE, Echo, Exchange

_PIPS = (
    ("     ", "  ●  ", "     "),
    ("    ●", "     ", "●    "),
    ("    ●", "  ●  ", "●    "),
    ("●   ●", "     ", "●   ●"),
    ("●   ●", "  ●  ", "●   ●"),
    ("●   ●", "●   ●", "●   ●"),
)
_FIRST_WORDS = f"""\
Type what you would say to an Echo, and press Enter. To begin, type:

  open the {INVOCATION_NAME}

Then "help" tells you what you can say, and .quit leaves.
"""
_MOST_READ = 16 * LONGEST_LINE  # of one line, spaces and all; the rest is passed over
_ASCII = str.maketrans("●╭╮╰╯─│", "o++++-|")


def play(echo: Echo, *, as_json: bool) -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")
    at_terminal = sys.stdin.isatty() and sys.stdout.isatty()
    if sys.stdin.isatty():
        print(_FIRST_WORDS, file=sys.stdout if at_terminal and not as_json else sys.stderr)
    reprompt = ""
    for typed in _typed() if at_terminal and not as_json else _piped():
        line = typed if len(typed) > _MOST_READ else typed.replace("\ufeff", "").strip()
        if line.lower() == ".quit":
            return
        if not line:
            continue
        exchange = echo.say(line)
        if as_json:
            print(json.dumps(exchange._asdict()), flush=True)
            continue
        if not at_terminal:
            print(f"> {exchange.said}")
        print(_shown(exchange, reprompt if line.lower() == SILENCE else ""), end="\n\n", flush=True)
        reprompt = exchange.reprompt


def draw(faces: list[int]) -> str:
    rows = [" ".join(f"│ {_PIPS[face - 1][row]} │" for face in faces) for row in range(3)]
    return "\n".join(
        [" ".join(["╭───────╮"] * len(faces)), *rows, " ".join(["╰───────╯"] * len(faces))]
    )


def _shown(exchange: Exchange, reprompt: str) -> str:
    dice = [draw(faces) for faces in exchange.thrown]
    if "utf" not in (sys.stdout.encoding or "").lower():
        dice = [drawing.translate(_ASCII) for drawing in dice]
    words = exchange.speech or reprompt
    if sys.stdout.isatty():
        words = textwrap.fill(words, min(shutil.get_terminal_size().columns, 100))
    closed = "" if exchange.listening else "(The microphone is off.)"
    return "\n".join(filter(None, [*dice, words, closed]))


def _typed() -> Iterator[str]:
    from prompt_toolkit import PromptSession

    session = PromptSession[str]("> ")
    with suppress(EOFError):
        while True:
            yield session.prompt()


def encoding_of(start: bytes) -> str:
    """UTF-8, or UTF-16 with its byte order mark, as Windows saves "Unicode" text."""
    return "utf-16" if start[:2] in (b"\xff\xfe", b"\xfe\xff") else "utf-8"


def _piped() -> Iterator[str]:
    with open(sys.stdin.fileno(), "rb", closefd=False) as stream:
        text = io.TextIOWrapper(stream, encoding_of(stream.peek(2)), errors="replace")
        while part := text.readline(_MOST_READ + 1):
            yield part
            while part and not part.endswith("\n"):
                part = text.readline(_MOST_READ)
