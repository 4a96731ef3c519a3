"""Installed outside the checkout, the game has everything that it needs."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

from tools.paths import ROOT

UV = Path(sys.executable).with_name("uv")
PYTHONS = ["3.11", "3.12", "3.13", "3.14", "3.15"]
SYSTEMS = ["manylinux_2_28", "apple-darwin", "pc-windows-msvc"]


def resolved(platform, python):
    """What the game would install there, from wheels alone."""
    command = [UV, "pip", "compile", ROOT / "simulator" / "requirements.txt", "--quiet"]
    command += [
        "--python-platform",
        platform,
        "--python-version",
        python,
        "--python",
        sys.executable,
    ]
    command += ["--only-binary", ":all:"]
    if (platform, python) == ("aarch64-pc-windows-msvc", "3.11"):
        command += ["--no-binary", "pyyaml"]  # it has no wheel there, and needs no compiler
    return subprocess.check_output(command, text=True)


@pytest.mark.parametrize("system", SYSTEMS)
@pytest.mark.parametrize("processor", ["x86_64", "aarch64"])
def test_it_resolves_to_wheels_on_every_system_and_python(processor, system):
    for python in PYTHONS:
        assert "\ntext2num==2." in resolved(f"{processor}-{system}", python)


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
    if source == "wheel":
        assert_it_plays_with_the_fewest_packages(run, pip, tmp_path / "venv/bin/dice-game")
    needs = next(tmp_path.glob("venv/lib/*/site-packages/dice_game-*/METADATA")).read_text()
    assert "Requires-Dist: boto3" in needs
    assert not re.search("Requires-Dist: [^;\n]*==", needs)
    for part in "web/templates/index.html", "web/static/page.js":
        assert list(tmp_path.glob(f"venv/lib/*/site-packages/simulator/{part}"))


def assert_it_plays_with_the_fewest_packages(run, pip, command):
    """As on an Intel Mac with Python 3.15."""
    run(*pip, "uninstall", "--yes", "onnxruntime")
    lines = "keep score\nSam and Jo\n650\ntell me who is in the lead right now would you\n"
    output = run(command, "play", "--db", ":memory:", input=lines, stderr=subprocess.STDOUT)
    assert "is not available (ModuleNotFoundError), so fewer phrases will be understood" in output
    assert re.search(r"lead right now would you\n.*Sam.*650", output)
