import json
import os
import re
import subprocess
import sys

import pytest

from dice_game import __version__
from tools.paths import ROOT

COMMAND = [sys.executable, "-c", "from simulator.cli import main; main()", "play"]
ENVIRONMENT = {
    **os.environ,
    "PYTHONPATH": f"{ROOT}{os.pathsep}{ROOT / 'lambda'}",
    "PYTHONUTF8": "1",
}


def play(typed, *flags, db=":memory:", settings=None):
    data = typed if isinstance(typed, bytes) else typed.encode()
    done = subprocess.run(
        [*COMMAND, "--db", db, *flags],
        input=data,
        capture_output=True,
        env=ENVIRONMENT | (settings or {}),
    )
    return done.returncode, done.stdout.decode(), done.stderr.decode()


def test_it_draws_the_dice_and_says_the_reply():
    code, output, errors = play("roll\n", "--dice", "1,2 3 4 6 6")
    assert (code, errors, output.count("●")) == (0, "", 22)
    assert "A one makes 100" in output


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_json_gives_one_line_for_each_utterance(encoding, tmp_path):
    dice = tmp_path / "dice.txt"
    dice.write_text("3,3,3\r\n3 2 6\r\n", encoding)
    typed = "open the dice game\r\n\r\nZoë and Jo\r\n.silence\r\nroll\r\n.quit\r\npass\r\n"
    _, output, _ = play(typed.encode(encoding), "--json", "--screen", "--dice", f"@{dice}")
    lines = [json.loads(line) for line in output.splitlines()]
    assert [line["intent"] for line in lines] == [
        "LaunchRequest",
        "AnswerIntent",
        "SessionEndedRequest",
        "RollIntent",
    ]
    assert [line["request"]["session"]["new"] for line in lines] == [True, False, False, True]
    assert list(lines[3]) == ["said", "intent", "speech", "thrown", "request", "response"]
    assert lines[3]["thrown"] == [[3, 3, 3, 3, 2, 6]]
    assert lines[3]["speech"].startswith("Zoë rolled")
    assert lines[3]["response"]["response"]["directives"]


def test_each_line_is_answered_before_the_next_is_read():
    command = [*COMMAND, "--db", ":memory:", "--json"]
    with subprocess.Popen(command, stdin=-1, stdout=-1, env=ENVIRONMENT, text=True) as game:
        print("help", file=game.stdin, flush=True)
        assert json.loads(game.stdout.readline())["said"] == "help"


def test_games_are_kept_between_runs_for_each_device(tmp_path):
    db = str(tmp_path / "new folder" / "games.sqlite")
    play("Sam and Jo\n", db=db)
    assert "Sam and Jo" in play("players\n", db=db)[1]
    assert "Nobody" in play("players\n", "--device", "kitchen", db=db)[1]


def test_a_seed_repeats_the_dice():
    assert (
        play("roll\n", "--seed", "1")
        == play("roll\n", "--seed", "1")
        != play("roll\n", "--seed", "2")
    )


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (["--dice", "1 2 3"], "ran out: 6 needed, 3 left"),
        (["--dice", "1 2 7"], "item 3 is '7'"),
        (["--dice", "@nowhere.txt"], "nowhere.txt"),
        (["--locale", "../de"], "'../de' is not a locale"),
        (["--db", __file__], "not a database"),
    ],
)
def test_bad_input_names_its_cause(flags, cause):
    code, output, errors = play("roll\n", *flags)
    assert (bool(code), output) == (True, "")
    assert cause in errors
    assert "Traceback" not in errors


def test_it_tells_its_version():
    told = subprocess.check_output([*COMMAND[:-1], "--version"], env=ENVIRONMENT, text=True)
    assert told == f"dice-game {__version__}\n"


def test_a_newcomer_at_a_terminal_is_told_what_to_type_first():
    keyboard, terminal = os.openpty()
    os.write(keyboard, b".quit\n")
    command = [*COMMAND, "--db", ":memory:"]
    done = subprocess.run(command, stdin=terminal, capture_output=True, env=ENVIRONMENT, text=True)
    os.close(keyboard)
    os.close(terminal)
    assert "To begin, type:\n\n  open the dice game" in done.stderr


@pytest.mark.parametrize(
    ("place", "bytes_there", "cause"),
    [
        (0, b"junk", "not a database"),
        (4096, b"\xff" * 99, "damaged|malformed"),
        (18, b"\3", "readonly"),
    ],
    ids=["no database", "damaged", "read-only"],
)
def test_a_file_that_cannot_keep_games_is_named_with_the_cause(tmp_path, place, bytes_there, cause):
    """The header's write version makes a file read-only even for root."""
    db = tmp_path / "games.sqlite"
    play("two players\n", db=str(db))
    with db.open("r+b") as file:
        file.seek(place)
        file.write(bytes_there)
    code, output, errors = play("roll\n", db=str(db))
    assert (code, output) == (1, "")
    assert re.search(f"cannot keep games in {re.escape(str(db))}: .*({cause})", errors)


def test_a_file_that_fails_in_mid_game_is_named_too(tmp_path):
    db = tmp_path / "games.sqlite"
    command = [*COMMAND, "--db", db, "--json"]
    with subprocess.Popen(command, stdin=-1, stdout=-1, stderr=-1, env=ENVIRONMENT) as game:
        game.stdin.write(b"two players\n")
        game.stdin.flush()
        game.stdout.readline()
        db.write_bytes(b"junk" * 2000)
        output, errors = game.communicate(b"score\n")
    assert b"something went wrong" in output
    assert f"{db}: file is not a database".encode() in errors


@pytest.mark.parametrize(
    "line",
    ["x" * 10_000_000, "roll " * 200 + "on", "roll" + " " * 20_000 + "not"],
    ids=["a word", "just over", "cut in its spaces"],
)
def test_a_line_past_the_limit_is_refused_and_the_next_is_heard(line):
    _, output, _ = play(f"{line}\n{'two players':1000}\n", "--json", "--dice", "")
    refusal, after = (json.loads(reply)["speech"] for reply in output.splitlines())
    assert refusal == "That line is too long: the limit is 1,000 characters."
    assert "two players" in after


@pytest.mark.parametrize(
    ("locale", "typed", "words"),
    [
        ("de-DE", "zwei Spieler", "Spieler 1"),
        ("de_de", "zwei Spieler", "Spieler 1"),
        ("de-AT", "zwei Spieler", "Spieler 1"),
        ("es", "dos jugadores", "Jugador 1"),
        ("es-MX", "dos jugadores", "Jugador 1"),
    ],
)
def test_locale_sets_what_is_heard_and_said(locale, typed, words):
    code, output, errors = play(f"{typed}\n", "--locale", locale)
    assert (code, errors) == (0, "")
    assert words in output


def test_a_language_that_the_game_lacks_is_played_in_english_and_that_is_said():
    _, output, errors = play("two players\n", "--locale", "fr-FR")
    assert "Player 1" in output
    assert "there is no fr-FR" in errors


def test_a_script_that_is_not_utf_8_is_refused_and_seats_nobody(tmp_path):
    db = str(tmp_path / "games")
    code, output, errors = play("Jürgen und Jörg\n".encode("cp1252"), "--locale", "de-DE", db=db)
    assert (code, output) == (1, "")
    assert errors == "dice-game: the input is not UTF-8 text. Save it as UTF-8, and try again.\n"
    assert "Nobody" in play("players\n", db=db)[1]


@pytest.mark.parametrize(
    ("redirection", "cause"),
    [
        ("<&-", "the input is closed"),
        ("0>/dev/null", "Bad file descriptor"),
        (">&-", "the output is closed"),
        (">/dev/full", "No space left on device"),
    ],
)
def test_a_stream_that_cannot_be_used_is_named_in_one_line(redirection, cause):
    if "full" in redirection and not os.path.exists("/dev/full"):
        pytest.skip("this system has no device that is always full")
    command = ["sh", "-c", f'"$@" {redirection}', "sh", *COMMAND, "--db", ":memory:"]
    done = subprocess.run(command, input="help\n", capture_output=True, text=True, env=ENVIRONMENT)
    (complaint,) = done.stderr.splitlines()
    assert (done.returncode, cause in complaint) == (1, True)
