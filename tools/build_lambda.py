"""Build the Lambda artifact: `sam build`, less the data that the skill never reads, plus bytecode.

No package's source is changed or left out, so whatever passes the tests also runs on Lambda.
"""

import gzip
import json
import shutil
import subprocess
from pathlib import Path

from tools import sam
from tools.paths import ARTIFACT, ROOT


def zipped_bytes(folder: Path) -> int:
    archive = shutil.make_archive(str(ROOT / "build" / folder.name), "zip", folder)
    return Path(archive).stat().st_size


def delete_unused_data(artifact: Path) -> None:
    """AWS's other services and manuals, the local Echo's lists, and one processor's speed-ups."""
    services = [path for path in artifact.glob("boto*/data/*/") if path.name != "dynamodb"]
    for folder in *services, *artifact.glob("dice_game/languages/*/local"):
        shutil.rmtree(folder)
    for compiled in [*artifact.rglob("*.so")]:
        compiled.unlink()
    path = artifact / "botocore" / "data" / "endpoints.json"
    endpoints = json.loads(path.read_bytes())
    for partition in endpoints["partitions"]:
        partition["services"] = {k: v for k, v in partition["services"].items() if k == "dynamodb"}
    path.write_text(json.dumps(endpoints))
    for path in artifact.glob("botocore/data/dynamodb/*/service-2.json.gz"):
        api = json.loads(gzip.decompress(path.read_bytes()), object_hook=_undocumented)
        path.write_bytes(gzip.compress(json.dumps(api).encode(), mtime=0))


def _undocumented(part: dict[str, object]) -> dict[str, object]:
    return {key: value for key, value in part.items() if key != "documentation"}


def add_bytecode(artifact: Path) -> None:
    """Lambda cannot write it, and packaging resets file times, so it must not check them."""
    compileall = ["-W", "ignore", "-m", "compileall", "-qf", "-s", str(artifact)]
    unchecked = ["--invalidation-mode", "unchecked-hash"]
    subprocess.run([sam.PYTHON, *compileall, *unchecked, artifact], check=True)


def build() -> None:
    sam.run("build")
    delete_unused_data(ARTIFACT)
    add_bytecode(ARTIFACT)
    print(f"Built {ARTIFACT.relative_to(ROOT)}: {zipped_bytes(ARTIFACT) / 1e6:.1f} MB zipped.")


if __name__ == "__main__":
    build()
