"""Build the Lambda artifact: `sam build`, less the data that the skill never reads, plus bytecode.

No package's source is changed or left out, so whatever passes the tests also runs on Lambda.
"""

import argparse
import gzip
import json
import platform
import re
import shutil
import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory

from tools import sam
from tools.paths import ARTIFACT, HOST_ARTIFACT, ROOT, TEMPLATE


def zipped_bytes(folder: Path) -> int:
    with TemporaryDirectory() as scratch:
        return Path(shutil.make_archive(f"{scratch}/artifact", "zip", folder)).stat().st_size


def delete_unused_data(artifact: Path) -> None:
    """AWS's other services, and its manuals."""
    for service in [path for path in artifact.glob("boto*/data/*/") if path.name != "dynamodb"]:
        shutil.rmtree(service)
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


def host_template(folder: Path) -> Path:
    """A copy of the template, for this machine's processor."""
    processor = "arm64" if platform.machine() in ("aarch64", "arm64") else "x86_64"
    text = re.sub(r"Architectures: .*", f"Architectures: [{processor}]", TEMPLATE.read_text())
    folder.mkdir(parents=True, exist_ok=True)
    (folder / TEMPLATE.name).write_text(text)
    return folder / TEMPLATE.name


def build(template: Path, artifact: Path) -> None:
    """msgspec is compiled, so an artifact runs only on the processor that its template names."""
    sam.run("build", "--template", template, "--base-dir", ROOT, "--build-dir", artifact.parent)
    delete_unused_data(artifact)
    add_bytecode(artifact)
    print(f"Built {artifact.relative_to(ROOT)}: {zipped_bytes(artifact) / 1e6:.1f} MB zipped.")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--host", action="store_true", help="for this machine's processor")
    if parser.parse_args().host:
        build(host_template(ROOT / "build"), HOST_ARTIFACT)
    else:
        build(TEMPLATE, ARTIFACT)
