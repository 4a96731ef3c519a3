"""What Amazon will tell of a skill in development: how it is heard, and whether it would pass."""

import json
import sys
import time
from collections.abc import Sequence

from simulator.recognition.model import FALLBACK, Json
from tools.developer_account import Project

_SECONDS_TO_SIMULATE, _SECONDS_TO_VALIDATE = 60, 600


class DeployedSkill:
    def __init__(self, project: Project) -> None:
        self._project, self.folder, self.id = project, project.folder, str(project.noted_id)

    def simulate(self, words: str, locale: str) -> Json:
        """Amazon's account of a new session that begins with these words."""
        said = f"--input-content={words}", "--device-locale", locale
        begun = self._call("simulate-skill", *said, "--session-mode", "FORCE_NEW_SESSION")
        return self._awaited(begun, "get-skill-simulation", "--simulation-id", _SECONDS_TO_SIMULATE)

    def invoke(self, request: Json) -> Json:
        """Calls the function directly, with no name to be recognised."""
        body = "--skill-request-body", json.dumps(request)
        return self._call("invoke-skill-end-point", "--endpoint-region", "default", *body)

    def validate(self, locales: Sequence[str]) -> Json:
        begun = self._call("submit-skill-validation", "--locales", ",".join(locales))
        return self._awaited(
            begun, "get-skill-validations", "--validation-id", _SECONDS_TO_VALIDATE
        )

    def intent_for(self, words: str, locale: str) -> Json:
        """As a request would have it. The profiler gives a resolved value without its wrapping."""
        answer = self._call("profile-nlu", f"--utterance={words}", "--locale", locale)
        intent: Json = answer.get("selectedIntent") or {"name": FALLBACK}
        for slot in (intent.get("slots") or {}).values():
            for found in (slot.get("resolutions") or {}).get("resolutionsPerAuthority", ()):
                found["values"] = [{"value": value} for value in found.get("values") or ()]
        return intent

    def _awaited(self, found: Json, command: str, id_flag: str, seconds: int) -> Json:
        deadline, name = time.monotonic() + seconds, found.get("id", "")
        while found.get("status") == "IN_PROGRESS" and time.monotonic() < deadline:
            time.sleep(1)
            found = self._call(command, id_flag, name)
        return found

    def _call(self, command: str, *arguments: str) -> Json:
        skill = "--skill-id", self.id, "--stage", "development"
        if (found := self._project.smapi(command, *skill, *arguments)) is None:
            sys.exit(f"Amazon has no skill {self.id}, or not in that locale. Run make deploy.")
        return dict(found)
