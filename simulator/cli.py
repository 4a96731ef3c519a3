"""The dice-game command."""

import argparse
import os
import re
import sqlite3
import sys
from pathlib import Path
from threading import Thread

from platformdirs import user_data_path

from dice_game import __version__
from dice_game.alexa import create_handler
from dice_game.languages.en import INVOCATION_NAME
from simulator import terminal
from simulator.dice import Dice, OutOfDice, parse_faces
from simulator.echo import LONGEST_LINE, SKILL_ID, Echo
from simulator.locales import DEFAULT, LOCALES, nearest
from simulator.recognition.recognizer import recognizer
from simulator.sqlite import SqliteTables, complaint

_HOW_TO_PLAY = f"""\
Type what you would say, one utterance a line, of up to {LONGEST_LINE:,} characters:

  open the {INVOCATION_NAME}
  Sam and Jo
  roll
  bank it

"help", "options" and "rules" work at any time. Once the session has closed, any line is a
one-shot request, as if it began with "Alexa, ask the {INVOCATION_NAME} to".

  .silence  let the microphone time out
  .quit     leave (the game is saved after every move)
"""


def _faces(argument: str) -> list[int]:
    try:
        if not argument.startswith("@"):
            return parse_faces(argument)
        data = Path(argument[1:]).expanduser().read_bytes()
        return parse_faces(data.decode(terminal.encoding_of(data), errors="replace"))
    except (OSError, ValueError) as error:
        raise argparse.ArgumentTypeError(str(error)) from error


def _port(argument: str) -> int:
    if not argument.isdecimal() or int(argument) > 65535:
        raise argparse.ArgumentTypeError(f"{argument!r} is not a port from 0 to 65535")
    return int(argument)


def _locale(argument: str) -> str:
    """One without a model falls back, as it would on an Echo."""
    found = re.fullmatch(r"([A-Za-z]{2,3})(?:[-_]([A-Za-z]{2}|[0-9]{3}))?", argument)
    if not found:
        raise argparse.ArgumentTypeError(f"{argument[:20]!r} is not a locale, such as de-DE")
    locale = f"{found[1].lower()}-{found[2].upper()}" if found[2] else nearest(found[1])
    if not nearest(locale).startswith(f"{found[1].lower()}-"):
        print(f"dice-game: there is no {argument}, so the game is in English.", file=sys.stderr)
    return locale


def _parser() -> argparse.ArgumentParser:
    echo = argparse.ArgumentParser(add_help=False)
    echo.add_argument(
        "--db",
        metavar="PATH",
        default=str(user_data_path("dice-game") / "games.sqlite"),
        help="the SQLite file of saved games, or :memory: to keep nothing (default: %(default)s)",
    )
    echo.add_argument(
        "--device",
        metavar="NAME",
        default="echo",
        help="which Echo this is; each has its own games",
    )
    echo.add_argument(
        "--exact",
        action="store_true",
        help="hear only the model's own phrases: no near matches, and no download",
    )
    dice = echo.add_mutually_exclusive_group()
    dice.add_argument(
        "--dice",
        metavar="FACES",
        type=_faces,
        help=(
            "the faces to throw, in order, split by spaces, "
            "commas or lines; @FILE reads them from a file"
        ),
    )
    dice.add_argument("--seed", metavar="N", type=int, help="make the dice repeatable")

    language = argparse.ArgumentParser(add_help=False)
    language.add_argument(
        "--locale",
        type=_locale,
        default=DEFAULT,
        help=f"the Echo's language: {', '.join(LOCALES)} (default: %(default)s)",
    )

    parser = argparse.ArgumentParser(
        prog="dice-game",
        description="Play the Dice Game skill on this computer, with no Echo and no account.",
    )
    parser.add_argument("--version", action="version", version=f"%(prog)s {__version__}")
    commands = parser.add_subparsers(dest="command", required=True)
    play = commands.add_parser(
        "play",
        parents=[echo, language],
        help="play in the terminal",
        description=_HOW_TO_PLAY,
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    play.add_argument("--screen", action="store_true", help="the device declares APL")
    play.add_argument("--json", action="store_true", help="print each exchange as one line of JSON")
    about = "serve the browser game and the simulation API, on this computer only"
    serve = commands.add_parser("serve", parents=[echo, language], help=about, description=about)
    serve.add_argument(
        "--port", type=_port, default=8010, help="0 picks a free one (default: %(default)s)"
    )
    about = "run Amazon's ask-cli against the local skill, as in: dice-game ask dialog"
    ask = commands.add_parser("ask", parents=[echo], help=about, description=about)
    ask.add_argument(
        "arguments", nargs=argparse.REMAINDER, help="for ask; the skill id and locale are filled in"
    )
    return parser


def _run(options: argparse.Namespace) -> int:
    try:
        tables = SqliteTables(os.path.expanduser(options.db))
        tables.check()
    except (OSError, sqlite3.Error) as error:
        sys.exit(complaint(options.db, error))
    dice = Dice(options.dice, options.seed)
    handler = create_handler(tables, throw=dice.throw, skill_id=SKILL_ID)
    screen, locale = getattr(options, "screen", False), getattr(options, "locale", DEFAULT)
    echo = Echo(
        handler,
        dice,
        options.device,
        screen=screen,
        locale=locale,
        exact=options.exact,
        storage=tables,
    )
    if not options.exact and options.command == "serve":
        recognizer(locale).prepare()
    elif not options.exact and os.isatty(0):
        Thread(target=recognizer(locale).learn, daemon=True).start()  # while the welcome is read
    if options.command == "play":
        terminal.play(echo, as_json=options.json)
        return 0
    # Flask is slow to import, and the terminal has no use for it.
    from simulator.web import ask_cli, server

    if options.command == "ask":
        return ask_cli.run(echo, options.arguments)
    server.serve(echo, options.port)
    return 0


def main() -> None:
    try:
        sys.exit(_run(_parser().parse_args()))
    except OutOfDice as error:
        sys.exit(f"dice-game: {error}")
    except KeyboardInterrupt:
        sys.exit(130)
    except OSError as error:
        # Python must not try again, on exit, to write what could not be written.
        os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
        if not isinstance(error, BrokenPipeError):  # whoever was reading has only gone
            sys.exit(f"dice-game: cannot read or write: {error}")
