"""Ask Amazon about the deployed skill: the store's own checks, and how the held-out phrases fare.

Each phrase goes to Amazon's profiler, and its answer is played through this checkout's skill.
"""

import argparse
import json
import subprocess
import sys
import time
from collections.abc import Iterable
from hashlib import sha256
from pathlib import Path
from random import Random

from simulator.echo import Echo, Exchange
from simulator.recognition.model import Json
from simulator.recognition.recognizer import recognizer
from tools import developer_account, package, settings
from tools.bench import conclude, phrases
from tools.bench.phrases import Row
from tools.deployed_skill import DeployedSkill
from tools.developer_account import Project

SECONDS_APART = 1.5
_SETS = ("phrases", "cannot", "traps")
_DEFAULTS = {"sample": "0", "deploy-folder": str(developer_account.FOLDER)}


def validated(skill: DeployedSkill, locales: list[str]) -> dict[str, bool]:
    print("Running the store's validation", flush=True)
    try:
        found = skill.validate(locales)
    except subprocess.CalledProcessError:
        found = {"result": {"error": {"message": "Amazon refused, as above"}}}
    result = found.get("result") or {}
    if not (checks := result.get("validations")):
        cause = result.get("error", {}).get("message", "it gave no result")
        return {f"the store's validation did not finish: {cause}": False}
    failed = [check for check in checks if check.get("status") != "SUCCESSFUL"]
    for check in failed:
        print(*(check.get(part, "") for part in ("importance", "locale", "title", "description")))
    required = sum(check.get("importance") == "REQUIRED" for check in failed)
    figure = f"{len(failed)} of {len(checks)} checks failed, {required} of them required"
    return {f"the store's validation: {figure}": not required}


def chosen(code: str, sample: int) -> dict[str, list[Row]]:
    """A larger sample begins with a smaller one, so no answer is wasted."""
    sets = {name: rows for name, rows in phrases.held_out(code).items() if name in _SETS}
    return {
        name: Random(0).sample(rows, len(rows))[: sample or None] for name, rows in sets.items()
    }


def intents(skill: DeployedSkill, locale: str, said: Iterable[str]) -> dict[str, Json]:
    """Each answer is saved as it comes, and kept for as long as the deployed model is the same."""
    model = package.staged_model(skill.folder, locale).read_bytes()
    path = (
        skill.folder / f"heard-{locale}-{sha256(skill.id.encode() + model).hexdigest()[:12]}.json"
    )
    known: dict[str, Json] = json.loads(path.read_bytes()) if path.exists() else {}
    wanted = [phrase for phrase in dict.fromkeys(said) if phrase not in known]
    for count, phrase in enumerate(wanted, 1):
        began, spoken = time.monotonic(), " ".join(recognizer(locale).model.heard(phrase))
        known[phrase] = skill.intent_for(spoken, locale)
        path.with_suffix(".part").write_text(json.dumps(known))
        path.with_suffix(".part").replace(path)
        print(f"{locale}, {count} of {len(wanted)}: {spoken}: {known[phrase]['name']}", flush=True)
        time.sleep(max(0, began + SECONDS_APART - time.monotonic()))
    return known


def understood(skill: DeployedSkill, locale: str, sample: int) -> dict[str, bool]:
    code = locale.partition("-")[0]
    sets = chosen(code, sample)
    heard = intents(skill, locale, (row.phrase for rows in sets.values() for row in rows))

    def as_alexa_heard(echo: Echo, phrase: str) -> Exchange:
        return echo.send(echo.envelope("IntentRequest", intent=heard[phrase]), phrase)

    return phrases.measure({code: sets}, as_alexa_heard, listed=True)


def main(arguments: list[str] | None = None) -> None:
    options = settings.parse(argparse.ArgumentParser(description=__doc__), _DEFAULTS, arguments)
    if not options.sample.isdecimal():
        sys.exit(f'Mend SAMPLE: "{options.sample}" is not a number of phrases.')
    if problem := developer_account.sign_in_problem():
        sys.exit(problem)
    project = Project(Path(options.deploy_folder))
    if not (project.noted_id and (locales := sorted(package.staged_locales(project.folder)))):
        sys.exit(f"{project.folder} has no note of a deployed skill. Run make deploy first.")
    skill = DeployedSkill(project)
    try:
        results = validated(skill, locales)
        # A language's locales share one model, so one of them stands for the rest.
        for locale in {at.partition("-")[0]: at for at in locales}.values():
            results |= understood(skill, locale, int(options.sample))
    except (subprocess.CalledProcessError, KeyboardInterrupt):
        sys.exit("It stopped early. The answers so far are kept: run this again to go on.")
    conclude(results)


if __name__ == "__main__":
    main()
