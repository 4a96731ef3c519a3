"""The SAM CLI that make installs, run with its telemetry and version check off."""

import json
import os
import subprocess
import time
from pathlib import Path

from tools.paths import ROOT, TOOLS

BIN = TOOLS / "sam" / "bin"
PYTHON = BIN / "python3.13"


def run(*arguments: str | Path, cwd: Path = ROOT) -> None:
    settings = TOOLS / "sam-settings"
    settings.mkdir(parents=True, exist_ok=True)
    metadata = {"telemetryEnabled": False, "lastVersionCheck": time.time()}
    (settings / "metadata.json").write_text(json.dumps(metadata))
    environment = {
        **os.environ,
        "PATH": f"{BIN}{os.pathsep}{os.environ['PATH']}",
        "SAM_CLI_TELEMETRY": "0",
        "__SAM_CLI_APP_DIR": str(settings),
    }
    subprocess.run([BIN / "sam", *arguments], cwd=cwd, env=environment, check=True)
