"""The Amazon developer account, through ask-cli: who is signed in, and which skill is ours."""

import json
import os
import re
import subprocess
import sys
import time
from pathlib import Path
from typing import Any

from tools.paths import ROOT

NEW = "new"  # as a skill id, asks for another skill
FOLDER = ROOT / ".deploy"  # what is sent to Amazon, and ask-cli's notes
WAITS = (2, 5, 15, 40)  # seconds, before each further try
_BUSY = r"status code (409|429|50[0234])"
_TOKENS = ("ASK_REFRESH_TOKEN", "ASK_ACCESS_TOKEN")


def profile() -> str:
    return os.environ.get("ASK_DEFAULT_PROFILE") or "default"


def sign_in_problem() -> str | None:
    try:
        profiles = json.loads((Path.home() / ".ask" / "cli_config").read_bytes())["profiles"]
        signed_in = bool(profiles[profile()]["vendor_id"])
    except (OSError, ValueError, LookupError, TypeError):
        signed_in = False
    tokens = [name for name in _TOKENS if os.environ.get(name)]
    if tokens and (os.environ.get("ASK_VENDOR_ID") or not signed_in):
        return (
            f"Unset {' and '.join(tokens)}, and use make sign-in. Tokens in the environment are "
            "not supported, because ask-cli then sends telemetry whatever its settings say."
        )
    if not signed_in:
        return f'Sign in to your Amazon developer account, as profile "{profile()}": make sign-in'
    return None


class Project:
    """The folder in which ask-cli runs, and keeps its notes for each profile."""

    def __init__(self, folder: Path) -> None:
        self.folder, self._states = folder, folder / ".ask" / "ask-states.json"
        self._states.parent.mkdir(parents=True, exist_ok=True)

    def deploy(self, *arguments: str) -> None:
        self._ask("deploy", *arguments, check=True)

    @property
    def noted_id(self) -> str | None:
        skill_id: str | None = self._profiles().get(profile(), {}).get("skillId")
        return skill_id

    def note(self, skill_id: str | None) -> None:
        """Whatever ask-cli noted of another skill goes."""
        if skill_id is None or skill_id != self.noted_id:
            profiles = {**self._profiles(), profile(): {"skillId": skill_id} if skill_id else {}}
            states = {"askcliStatesVersion": "2020-03-31", "profiles": profiles}
            self._states.write_text(json.dumps(states, indent=2))

    def find_skill(self, given: str | None, names: set[str]) -> str | None:
        """None if a skill is to be created. It stops, rather than risk a second one."""
        if given == NEW:
            return None
        if skill_id := given or self.noted_id:
            if not self._exists(skill_id):
                sys.exit(
                    f'The profile "{profile()}" has no skill {skill_id}. '
                    f"Give the right SKILL_ID, or SKILL_ID={NEW} to create one."
                )
            return skill_id
        if (skill_id := self._from_failed_import()) and self._exists(skill_id):
            print(f"Carrying on with {skill_id}, which an earlier run created.")
            return skill_id
        if namesakes := self._named(names):
            sys.exit(
                f"This account already has a skill of this name: {', '.join(namesakes)}. "
                f"Give its id as SKILL_ID, or SKILL_ID={NEW} to create another."
            )
        return None

    def manifest(self, skill_id: str) -> dict[str, Any]:
        """As it was last deployed, from any checkout."""
        found = self.smapi("get-skill-manifest", "--skill-id", skill_id, "--stage", "development")
        return dict((found or {}).get("manifest", {}))

    def _from_failed_import(self) -> str | None:
        """ask-cli notes an import at once, but its skill only if every model builds."""
        latest = self._profiles().get(profile(), {}).get("skillMetadata", {}).get("lastImportId")
        found = (latest and self.smapi("get-import-status", "--import-id", latest)) or {}
        if found.get("status") == "IN_PROGRESS":
            sys.exit("Amazon is still building the skill. Wait a few minutes, and run this again.")
        skill_id: str | None = found.get("skill", {}).get("skillId")
        return skill_id

    def _exists(self, skill_id: str) -> bool:
        return self.smapi("get-skill-status", "--skill-id", skill_id) is not None

    def _named(self, names: set[str]) -> list[str]:
        skills, more = [], list[str]()
        while True:
            page = self.smapi("list-skills-for-vendor", *more) or {}
            skills += page.get("skills", [])
            if not page.get("nextToken"):
                break
            more = ["--next-token", page["nextToken"]]
        return sorted(
            {s["skillId"] for s in skills if names & {*s.get("nameByLocale", {}).values()}}
        )

    def smapi(self, *arguments: str) -> Any:
        """None if Amazon has no such thing. While Amazon is busy, it waits and tries again."""
        for wait in (*WAITS, None):
            done = self._ask("smapi", *arguments, capture_output=True, text=True)
            if done.returncode == 0:
                _, brace, rest = done.stdout.partition("{")  # an empty answer is told in words
                return json.loads(brace + rest or "{}")
            if "status code 404" in (said := done.stdout + done.stderr):
                return None
            if not (wait and (busy := re.search(_BUSY, said))):
                break
            print(f"Amazon answered {busy[1]}. Trying again in {wait} s.", flush=True)
            time.sleep(wait)
        print(said, file=sys.stderr)
        raise subprocess.CalledProcessError(done.returncode, done.args)

    def _ask(self, *arguments: str, **options: Any) -> subprocess.CompletedProcess[str]:
        quiet = {"ASK_SHARE_USAGE": "false", "ASK_SKIP_NEW_VERSION_REMINDER": "1"}
        command = ["ask", *arguments, "--profile", profile()]
        return subprocess.run(command, cwd=self.folder, env=quiet | os.environ, **options)

    def _profiles(self) -> dict[str, Any]:
        states = json.loads(self._states.read_bytes()) if self._states.exists() else {}
        return dict(states.get("profiles", {}))
