"""Build the Lambda artifact: `sam build`, less what the skill never loads, plus bytecode."""

import shutil
import subprocess
from pathlib import Path

from tools import sam
from tools.paths import ARTIFACT, ROOT
from tools.trimming import trim


def zipped_bytes(folder: Path) -> int:
    archive = shutil.make_archive(str(ROOT / "build" / folder.name), "zip", folder)
    return Path(archive).stat().st_size


def add_bytecode(artifact: Path, level: int = 0) -> None:
    """Lambda cannot write it, and packaging resets file times, so it must not check them.

    Level 2 drops docstrings and asserts. Lambda's Python has no -OO, so it takes the usual name.
    """
    compileall = ["-W", "ignore", "-m", "compileall", "-qf", f"-o{level}", "-s", str(artifact)]
    unchecked = ["--invalidation-mode", "unchecked-hash"]
    subprocess.run([sam.PYTHON, *compileall, *unchecked, artifact], check=True)
    for path in [*artifact.rglob(f"*.opt-{level}.pyc")]:
        path.replace(path.with_name(path.name.replace(f".opt-{level}", "")))


def build() -> None:
    sam.run("build")
    trim(ARTIFACT)
    add_bytecode(ARTIFACT, level=2)
    print(f"Built {ARTIFACT.relative_to(ROOT)}: {zipped_bytes(ARTIFACT) / 1e6:.1f} MB zipped.")


if __name__ == "__main__":
    build()
