"""Build the Lambda artifact: `sam build`, less what the skill never loads, plus bytecode."""

import gzip
import json
import shutil
import subprocess
from pathlib import Path
from typing import Any

from tools import sam
from tools.paths import ARTIFACT, ROOT

# The SDK needs `requests` only to call Alexa's APIs, which this skill never does.
_UNUSED = ("bin", "certifi", "charset_normalizer", "idna", "requests", "tzdata")
_OPERATIONS = ("GetItem", "PutItem", "DeleteItem", "Query", "BatchWriteItem", "DescribeEndpoints")


def zipped_bytes(folder: Path) -> int:
    archive = shutil.make_archive(str(ROOT / "build" / folder.name), "zip", folder)
    return Path(archive).stat().st_size


def _without_documentation(node: Any) -> Any:
    if not isinstance(node, dict):
        return node
    return {key: _without_documentation(node[key]) for key in node if key != "documentation"}


def _prune() -> None:
    services = [*ARTIFACT.glob("boto*/data/*/")]
    unused = [path for name in _UNUSED for path in ARTIFACT.glob(f"{name}*/")]
    for folder in [*unused, *(path for path in services if path.name != "dynamodb")]:
        shutil.rmtree(folder)
    for compiled in ARTIFACT.glob("*__mypyc*.so"):  # charset_normalizer's
        compiled.unlink()
    # botocore parses these two whole on every cold start.
    path = ARTIFACT / "botocore" / "data" / "endpoints.json"
    endpoints = json.loads(path.read_bytes())
    for partition in endpoints["partitions"]:
        partition["services"] = {k: v for k, v in partition["services"].items() if k == "dynamodb"}
    path.write_text(json.dumps(endpoints))
    for path in ARTIFACT.glob("botocore/data/dynamodb/*/service-2.json.gz"):
        model = _without_documentation(json.loads(gzip.decompress(path.read_bytes())))
        model["operations"] = {name: model["operations"][name] for name in _OPERATIONS}
        path.with_suffix("").write_text(json.dumps(model))
        path.unlink()


def _prune_service_clients() -> None:
    """The SDK loads a client for every one of Alexa's APIs, through this one class."""
    services = ARTIFACT / "ask_sdk_model" / "services"
    (services / "service_client_factory.py").write_text("class ServiceClientFactory: ...\n")


def add_bytecode(artifact: Path) -> None:
    """Lambda cannot write it, and packaging resets file times, so it must not check them."""
    compileall = ["-W", "ignore", "-m", "compileall", "-q", "-f", "-s", str(artifact)]
    unchecked = ["--invalidation-mode", "unchecked-hash"]
    subprocess.run([sam.PYTHON, *compileall, *unchecked, artifact], check=True)


def build() -> None:
    sam.run("build")
    _prune()
    _prune_service_clients()
    add_bytecode(ARTIFACT)
    print(f"Built {ARTIFACT.relative_to(ROOT)}: {zipped_bytes(ARTIFACT) / 1e6:.1f} MB zipped.")


if __name__ == "__main__":
    build()
