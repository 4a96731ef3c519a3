"""The guides: their examples are played, and the files that they name exist."""

import os
import re
import shlex
import shutil
import subprocess
import sys

import pytest

from dice_game.dialog.game_type import GameType
from dice_game.games.game import Game
from dice_game.screens.game_screen import GameScreen
from dice_game.speech.game_speech import GameSpeech
from tests import scripts
from tools.paths import ROOT


def apply(path, text):
    """A diff's other lines must stand once in the file. With none, it goes at the end."""
    lines, old = text.splitlines(keepends=True), path.read_text("utf-8")
    before = "".join(line[1:] for line in lines if line[0] != "+")
    after = "".join(line[1:] for line in lines)
    assert not before or old.count(f"\n{before}") == 1, f"{path.name} has changed: {before}"
    path.write_text(old.replace(f"\n{before}", f"\n{after}") if before else old + after, "utf-8")


def test_the_tours_example_works(tmp_path):
    guide = (ROOT / "docs" / "tour.md").read_text("utf-8")
    for folder in "lambda", "simulator", "skill-package", "tools":
        shutil.copytree(ROOT / folder, tmp_path / folder, ignore=shutil.ignore_patterns("node"))
    for name, text in re.findall(r"(?s)```diff\n# (\S+)\n(.*?)```", guide):
        apply(tmp_path / name, text)

    def run(*arguments, **options):
        settings = {**os.environ, "PYTHONPATH": str(tmp_path / "lambda")}
        command = [sys.executable, *arguments]
        return subprocess.check_output(command, cwd=tmp_path, env=settings, text=True, **options)

    run("-m", "tools.build_words")
    run("-m", "tools.build_model")
    flags = shlex.split(re.search(r"make play ARGS='(.*?)'", guide)[1])
    dialog = re.search(r"(?s)```text\n(.*?)```", guide)[1].splitlines()
    typed = "\n".join(line[2:] for line in dialog if line.startswith("> "))
    play = ["-c", "from simulator.cli import main; main()", "play", "--exact", "--db", ":memory:"]
    output = run(*play, *flags, input=typed).splitlines()
    assert [line for line in output if re.search(r"\w", line)] == dialog, "all but the drawn dice"


def test_the_game_that_the_guide_plays_is_the_real_one():
    guide = (ROOT / "docs" / "adding-a-game.md").read_text("utf-8")
    dice = re.search(r'--dice "(.*?)"', guide)[1]
    scripts.check(f"dice: {dice}\n" + re.search(r"(?s)```text\n(.*?)```", guide)[1])


def test_every_hook_that_the_guide_names_exists():
    guide = (ROOT / "docs" / "adding-a-game.md").read_text("utf-8")
    named = set(re.findall(r"`([a-z_]+)`", guide))
    known = {name for base in (Game, GameType, GameSpeech, GameScreen) for name in dir(base)}
    assert named - known == {"throw", "card", "tables", "build"}


@pytest.mark.parametrize("page", ["tour.md", "adding-a-game.md"])
def test_every_file_on_the_way_exists(page):
    stops = re.findall(r"\*\*`(.+?)`\*\*", (ROOT / "docs" / page).read_text("utf-8"))
    found = [s for s in stops if (ROOT / s).exists() or (ROOT / "lambda/dice_game" / s).exists()]
    assert found == stops != []
