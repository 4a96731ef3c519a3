"""Takes out of the artifact's packages what the skill never uses, yet would load at a cold start.

The versions are pinned, an edit that no longer fits stops the build, and `make e2e` plays a game on
the result.
"""

import gzip
import json
import re
import shutil
from pathlib import Path
from typing import Any

# The SDK needs `requests` only to call Alexa's APIs, which this skill never does.
_UNUSED = ("bin", "certifi", "charset_normalizer", "idna", "requests", "tzdata")
_OPERATIONS = ("GetItem", "PutItem", "DeleteItem", "Query", "BatchWriteItem", "DescribeEndpoints")
_REPLACED = {
    # A client for each of Alexa's APIs.
    "ask_sdk_model/services/service_client_factory.py": "class ServiceClientFactory: ...",
    # The SDK's builder of responses, with its display templates. The skill builds its own.
    "ask_sdk_core/response_helper.py": "class ResponseFactory: ...",
    # A generator of documentation, with its HTML parser.
    "botocore/docs/__init__.py": "",
    "botocore/docs/docstring.py": (
        "def ClientMethodDocstring(**about): return ''\n"
        "PaginatorDocstring = WaiterDocstring = ClientMethodDocstring"
    ),
    # A switch for HTTP/2, which loads importlib.metadata.
    "urllib3/http2/__init__.py": "",
}
_PATTERN_ON_DEMAND = """
class _OnDemand:
    def __init__(self, *pattern): self._pattern = pattern
    def __getattr__(self, name): return getattr(re.compile(*self._pattern), name)
"""
_ONLY_DYNAMODB_HANDLERS = """
BUILTIN_HANDLERS = [
    handler for handler in BUILTIN_HANDLERS
    if handler[0].split(".")[1:2] in ([], ["*"], ["dynamodb"]) and not handler[0].startswith("docs")
]
"""


def trim(artifact: Path) -> None:
    services = [path for path in artifact.glob("boto*/data/*/") if path.name != "dynamodb"]
    for folder in [*services, *(path for name in _UNUSED for path in artifact.glob(f"{name}*/"))]:
        shutil.rmtree(folder)
    for folder in artifact.glob("dice_game/languages/*/local"):  # only the local Echo reads it
        shutil.rmtree(folder)
    for compiled in artifact.glob("*__mypyc*.so"):  # charset_normalizer's
        compiled.unlink()
    _trim_data(artifact / "botocore" / "data")
    for name, source in _REPLACED.items():
        _edit(artifact / name, r"(?s)\A.+", f"{source}\n")
    # Patterns for IPv6 addresses are slow to compile, and DynamoDB has a name.
    for name in ("urllib3/util/url.py", "botocore/compat.py"):
        _edit(artifact / name, r"(IPV6\w*_RE = )re\.compile", r"\1_OnDemand")
        _edit(artifact / name, r"(?m)^import re$", f"import re\n{_PATTERN_ON_DEMAND}")
    _edit(artifact / "botocore" / "handlers.py", r"\Z", _ONLY_DYNAMODB_HANDLERS)
    zones = artifact / "dateutil" / "_tzdata_impl.py"
    _edit(zones, r"(?m)^import importlib\.resources$", "import importlib")
    _edit(zones, r"importlib\.resources\.", 'importlib.import_module("importlib.resources").')


def _edit(path: Path, pattern: str, replacement: str) -> None:
    source, found = re.subn(pattern, replacement, path.read_text("utf-8"))
    if not found:
        raise SystemExit(f"{path} has changed, so tools/trimming.py must change too.")
    path.write_text(source, "utf-8")


def _trim_data(data: Path) -> None:
    """botocore parses these two whole."""
    path = data / "endpoints.json"
    endpoints = json.loads(path.read_bytes())
    for partition in endpoints["partitions"]:
        partition["services"] = {k: v for k, v in partition["services"].items() if k == "dynamodb"}
    path.write_text(json.dumps(endpoints))
    for path in data.glob("dynamodb/*/service-2.json.gz"):
        model = _without_documentation(json.loads(gzip.decompress(path.read_bytes())))
        model["operations"] = {name: model["operations"][name] for name in _OPERATIONS}
        used = _shapes_in(model["operations"], model["shapes"], set())
        model["shapes"] = {name: shape for name, shape in model["shapes"].items() if name in used}
        path.with_suffix("").write_text(json.dumps(model))
        path.unlink()


def _shapes_in(node: Any, shapes: dict[str, Any], found: set[str]) -> set[str]:
    name = node.get("shape") if isinstance(node, dict) else None
    if isinstance(name, str) and name not in found:
        found.add(name)
        _shapes_in(shapes[name], shapes, found)
    for part in node.values() if isinstance(node, dict) else node if isinstance(node, list) else ():
        _shapes_in(part, shapes, found)
    return found


def _without_documentation(node: Any) -> Any:
    if not isinstance(node, dict):
        return node
    return {key: _without_documentation(node[key]) for key in node if key != "documentation"}
