"""`dice-game ask`: Amazon's own ask-cli, pointed at the local skill, with no account."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from simulator.echo import SKILL_ID, Echo
from simulator.web.server import serving

_TOKEN = {
    "access_token": "local",
    "refresh_token": "local",
    "token_type": "bearer",
    "expires_in": 3600,
    "expires_at": "2999-01-01T00:00:00.000Z",
}
_CONFIG = {
    "share_usage": False,
    "machine_id": "local",
    "profiles": {"default": {"vendor_id": "LOCAL", "token": _TOKEN}},
}
_HOSTS = ("SMAPI_SERVER_BASE_URL", "LWA_TOKEN_HOST", "LWA_AUTHORIZE_HOST", "S3_SCRIPTS_BASE_URL")


def run(echo: Echo, arguments: list[str]) -> int:
    program = shutil.which("ask")
    if program is None:
        sys.exit(
            "dice-game: ask-cli is not on the PATH. Run `make dialog`, or `npm install -g ask-cli`."
        )
    # With credentials in its environment, ask-cli sends telemetry whatever its settings say.
    environment = {name: value for name, value in os.environ.items() if not name.startswith("ASK_")}
    with serving(echo) as address, TemporaryDirectory() as home:
        environment |= signed_in(Path(home), address)
        return subprocess.call([program, *_completed(arguments or ["dialog"])], env=environment)


def signed_in(home: Path, address: str) -> dict[str, str]:
    """Puts a dummy account in this home folder, and gives the settings that keep ask-cli local."""
    (home / ".ask").mkdir()
    (home / ".ask" / "cli_config").write_text(json.dumps(_CONFIG))
    return {
        **{f"ASK_{name}": address for name in _HOSTS},
        "HOME": str(home),
        "USERPROFILE": str(home),
        "NO_PROXY": "127.0.0.1",
        "ASK_SHARE_USAGE": "false",
        "ASK_SKIP_NEW_VERSION_REMINDER": "1",
    }


def _completed(arguments: list[str]) -> list[str]:
    given = {argument.partition("=")[0] for argument in arguments}
    defaults = {("--skill-id", "-s"): SKILL_ID}
    if "simulate-skill" in given:
        defaults |= {("--device-locale", ""): "en-US", ("--stage", "-g"): "development"}
    elif "dialog" in given:
        defaults["--locale", "-l"] = "en-US"
    elif "smapi" not in given:
        return arguments
    missing = [[flags[0], value] for flags, value in defaults.items() if given.isdisjoint(flags)]
    return [*arguments, *(word for option in missing for word in option)]
