"""The examples in the docs, applied to a copy of the project and then played."""

import os
import re
import shlex
import shutil
import subprocess
import sys

import pytest

from tools.paths import ROOT


def apply(kind, path, text):
    """A diff's other lines must stand once in the file. With none, it goes at the end."""
    if kind == "python":
        path.parent.mkdir(exist_ok=True)
        path.write_text(text, "utf-8")
        return
    lines, old = text.splitlines(keepends=True), path.read_text("utf-8")
    before = "".join(line[1:] for line in lines if line[0] != "+")
    after = "".join(line[1:] for line in lines)
    assert not before or old.count(f"\n{before}") == 1, f"{path.name} has changed: {before}"
    path.write_text(old.replace(f"\n{before}", f"\n{after}") if before else old + after, "utf-8")


@pytest.mark.parametrize("page", ["tour.md", "adding-a-game.md"])
def test_a_guides_example_works(page, tmp_path):
    guide = (ROOT / "docs" / page).read_text("utf-8")
    for folder in "lambda", "simulator", "skill-package", "tools":
        shutil.copytree(ROOT / folder, tmp_path / folder, ignore=shutil.ignore_patterns("node"))
    for kind, name, text in re.findall(r"(?s)```(diff|python)\n# (\S+)\n(.*?)```", guide):
        apply(kind, tmp_path / name, text)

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
    assert [
        line for line in run(*play, *flags, input=typed).splitlines() if line in dialog
    ] == dialog


def test_every_file_on_the_tour_exists():
    stops = re.findall(r"\*\*`(.+?)`\*\*", (ROOT / "docs" / "tour.md").read_text("utf-8"))
    assert [stop for stop in stops if (ROOT / "lambda/dice_game" / stop).exists()] == stops != []
