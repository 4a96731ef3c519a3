import json
import os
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
        "NamesIntent",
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
