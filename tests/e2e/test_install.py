"""Installed outside the checkout, the game has everything that it needs."""

import re
import subprocess
import sys

import pytest

from tools.paths import ROOT


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_the_installed_command_plays(source, tmp_path):
    def run(*command, **options):
        return subprocess.check_output(command, cwd=tmp_path, text=True, **options)

    run(sys.executable, "-m", "venv", "venv")
    pip, package = [tmp_path / "venv/bin/pip", "--quiet"], f"git+{ROOT.as_uri()}"
    if source == "wheel":
        run(*pip, "wheel", "--no-deps", ROOT)
        (package,) = tmp_path.glob("*.whl")
    run(*pip, "install", package)
    output = run(
        tmp_path / "venv/bin/dice-game", "play", "--db", "games", input="Sam and Jo\nodds\n"
    )
    assert "about 53 percent" in output
    needs = next(tmp_path.glob("venv/lib/*/site-packages/dice_game-*/METADATA")).read_text()
    assert "Requires-Dist: boto3" in needs
    assert not re.search("Requires-Dist: .*==", needs)
    for part in "web/templates/index.html", "web/static/page.js":
        assert list(tmp_path.glob(f"venv/lib/*/site-packages/simulator/{part}"))
