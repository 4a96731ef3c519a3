"""The SAM CLI that make installs, run with its telemetry and version check off."""

import json
import os
import subprocess
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from tools.paths import ROOT, TOOLS

BIN = TOOLS / "sam" / "bin"
PYTHON = BIN / "python3.13"


def run(*arguments: str | Path, cwd: Path = ROOT) -> None:
    metadata = {"telemetryEnabled": False, "lastVersionCheck": time.time()}
    with TemporaryDirectory() as settings:
        Path(settings, "metadata.json").write_text(json.dumps(metadata))
        path = f"{BIN}{os.pathsep}{os.environ['PATH']}"
        environment = dict(os.environ, PATH=path, SAM_CLI_TELEMETRY="0", __SAM_CLI_APP_DIR=settings)
        subprocess.run([BIN / "sam", *arguments], cwd=cwd, env=environment, check=True)
