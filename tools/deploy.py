"""Deploy the skill and its function. Every step is safe to run again."""

import argparse
import json
import shutil
import subprocess
import sys
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import boto3
from botocore.exceptions import BotoCoreError, ClientError

from dice_game.languages import FALLBACK
from dice_game.languages.en import INVOCATION_NAME
from simulator.locales import LOCALES
from tools import developer_account, first_exchange, invocation, package, settings, stack
from tools.deployed_skill import DeployedSkill
from tools.developer_account import Project
from tools.paths import REPLAYS, ROOT

_DEFAULTS = {
    "privacy-url": "",
    "locales": "",
    **dict.fromkeys(invocation.SETTINGS.values(), ""),
    **dict.fromkeys(stack.DEFAULTS),
    "alarm-email": None,
    "skill-id": None,
    "deploy-folder": str(developer_account.FOLDER),
}


def missing(options: argparse.Namespace) -> list[str]:
    """Every prerequisite that is not met. None of these checks uses the network."""
    url = urlsplit(options.privacy_url)
    checks = {
        "Publish docs/privacy.md, and give its https address as PRIVACY_URL.": (
            url.scheme == "https" and url.hostname
        ),
        f"Set REGION to one that Alexa can call: {', '.join(stack.REGIONS)}.": (
            options.region in stack.REGIONS
        ),
        "Install Node.js, which ask-cli needs.": shutil.which("npm"),
    }
    unmet = [advice for advice, met in checks.items() if not met]
    try:
        package.chosen_locales(options.locales)
    except ValueError as error:
        unmet.append(str(error))
    unmet += invocation.problems(invocation.given(options))
    return [*unmet, *filter(None, [developer_account.sign_in_problem()])]


def deploy(options: argparse.Namespace, *, may_move: bool) -> None:
    """`may_move` lets a skill that has a stack already be pointed at another."""
    aws, project = boto3.Session(region_name=options.region), Project(Path(options.deploy_folder))
    _step(f"Deploying to AWS account {aws.client('sts').get_caller_identity()['Account']}")
    names = stack.deployed_names(aws, options.stack) | invocation.given(options)
    _step("Building")
    subprocess.run(["make", "build", "tools/node/node_modules/.installed"], cwd=ROOT, check=True)
    # The function trusts one skill id, and the skill needs the function: so the id comes first.
    skill_id = project.find_skill(options.skill_id, package.names())
    project.note(skill_id)
    deployed = project.manifest(skill_id) if skill_id else {}
    if not may_move:
        _require_own_stack(deployed, stack.outputs(aws, options.stack), options)
    locales = _locales(options.locales, deployed)
    if not skill_id:
        _step("Creating the skill")
        _stage(project, options.privacy_url, locales, names, None)
        project.deploy("--target", "skill-metadata")
        skill_id = project.noted_id
    if not skill_id:
        sys.exit("ask-cli did not create the skill. See what it printed above.")
    _step("Deploying the function and the table")
    stack.deploy(aws, options.stack, skill_id, options.alarm_email, names)
    _step("Pointing the skill at the function, and enabling it")
    endpoint = stack.outputs(aws, options.stack)["SkillEndpoint"]
    _stage(project, options.privacy_url, locales, names, endpoint)
    project.deploy()
    _step(f"Deployed {skill_id}. Trying it in Amazon's simulator")
    english = [locale for locale in locales if locale.startswith(FALLBACK)]
    first_exchange.check(DeployedSkill(project), english[-1])  # which is en-US, if that was sent


def _require_own_stack(
    deployed: dict[str, Any], outputs: dict[str, str], options: argparse.Namespace
) -> None:
    """Another stack has another table, so every player would lose their games."""
    endpoint = deployed.get("apis", {}).get("custom", {}).get("endpoint", {}).get("uri")
    if endpoint and endpoint != outputs.get("SkillEndpoint"):
        sys.exit(
            f"Nothing was deployed. The skill calls {endpoint}, which is not in the stack "
            f"{options.stack} in {options.region}. Give the REGION and STACK that it has. "
            "Giving both for another stack moves the skill there, without its saved games."
        )


def _locales(wanted: str, deployed: dict[str, Any]) -> list[str]:
    """With none named, the skill keeps those that it has."""
    had = {*deployed.get("publishingInformation", {}).get("locales", ())}
    locales = package.chosen_locales(wanted or " ".join(had & {*LOCALES}))
    print(f"Locales: {', '.join(locales)}")
    if dropped := had - {*locales}:
        print(f"Leaving out {', '.join(sorted(dropped))}. To keep a locale, name it in LOCALES.")
    return locales


def _step(words: str) -> None:
    print(f"\n== {words}", flush=True)


def _stage(
    project: Project,
    privacy_url: str,
    locales: list[str],
    names: dict[str, str],
    endpoint: str | None,
) -> None:
    package.stage(project.folder, privacy_url, endpoint, locales, names)
    resources = json.loads((ROOT / "ask-resources.json").read_bytes())
    resources["profiles"] = {developer_account.profile(): resources["profiles"]["default"]}
    files = {project.folder / "ask-resources.json": resources}
    for replay in REPLAYS.glob("*.json") if project.noted_id else ():
        dialog = json.loads(replay.read_bytes())
        called = names.get(FALLBACK, INVOCATION_NAME)
        lines = [line.replace(INVOCATION_NAME, called) for line in dialog["userInput"]]
        own = {"skillId": project.noted_id, "userInput": lines}
        files[project.folder / replay.name] = dialog | own
    for path, content in files.items():
        path.write_text(json.dumps(content, indent=2))


def main(arguments: list[str] | None = None) -> None:
    options = settings.parse(argparse.ArgumentParser(description=__doc__), _DEFAULTS, arguments)
    may_move = bool(options.region and options.stack)
    for setting, default in stack.DEFAULTS.items():
        setattr(options, setting, getattr(options, setting) or default)
    if problems := missing(options):
        sys.exit("\n- ".join(["Nothing was deployed. First:", *problems]))
    try:
        deploy(options, may_move=may_move)
    except (BotoCoreError, ClientError) as error:
        advice = "If that is about credentials, run aws login or aws configure. Run this again."
        sys.exit(f"AWS said: {error}\n{advice}")
    except subprocess.CalledProcessError as error:
        sys.exit(f"{Path(error.cmd[0]).name} failed. Mend what it reports, and run this again.")


if __name__ == "__main__":
    main()
