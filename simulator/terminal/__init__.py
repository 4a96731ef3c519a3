"""`dice-game play`: one utterance a line, from a person or a pipe."""

import io
import json
import shutil
import sys
import textwrap
from collections.abc import Iterator
from contextlib import suppress

from simulator.echo import LONGEST_LINE, SILENCE, Echo, Exchange

_PIPS = (
    ("     ", "  ●  ", "     "),
    ("    ●", "     ", "●    "),
    ("    ●", "  ●  ", "●    "),
    ("●   ●", "     ", "●   ●"),
    ("●   ●", "  ●  ", "●   ●"),
    ("●   ●", "●   ●", "●   ●"),
)
_MOST_READ = 16 * LONGEST_LINE  # of one line, spaces and all; the rest is passed over
_ASCII = str.maketrans("●╭╮╰╯─│", "o++++-|")


def play(echo: Echo, *, as_json: bool) -> None:
    if sys.stdin is None or sys.stdout is None:
        sys.exit(f"dice-game: the {'output' if sys.stdin else 'input'} is closed.")
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")
    at_terminal = sys.stdin.isatty() and sys.stdout.isatty()
    if sys.stdin.isatty():
        first_words = echo.says("first_words", opening=echo.says("opening"))
        print(first_words, file=sys.stdout if at_terminal and not as_json else sys.stderr)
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
        shown = _shown(exchange, reprompt if line.lower() == SILENCE else "", echo.says("closed"))
        print(shown, end="\n\n", flush=True)
        reprompt = exchange.reprompt


def draw(faces: list[int]) -> str:
    rows = [" ".join(f"│ {_PIPS[face - 1][row]} │" for face in faces) for row in range(3)]
    return "\n".join(
        [" ".join(["╭───────╮"] * len(faces)), *rows, " ".join(["╰───────╯"] * len(faces))]
    )


def _shown(exchange: Exchange, reprompt: str, closed: str) -> str:
    dice = [draw(faces) for faces in exchange.thrown]
    if "utf" not in (sys.stdout.encoding or "").lower():
        dice = [drawing.translate(_ASCII) for drawing in dice]
    words = exchange.speech or reprompt
    if sys.stdout.isatty():
        words = textwrap.fill(words, min(shutil.get_terminal_size().columns, 100))
    return "\n".join(filter(None, [*dice, words, "" if exchange.listening else closed]))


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
        text = io.TextIOWrapper(stream, encoding_of(stream.peek(2)))
        try:
            while part := text.readline(_MOST_READ + 1):
                yield part
                while part and not part.endswith("\n"):
                    part = text.readline(_MOST_READ)
        except UnicodeDecodeError:
            sys.exit("dice-game: the input is not UTF-8 text. Save it as UTF-8, and try again.")
