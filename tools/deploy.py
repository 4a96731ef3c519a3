"""Deploy the skill and its function. Every step is safe to run again."""

import argparse
import json
import os
import shutil
import subprocess
import sys
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import boto3
from botocore.exceptions import BotoCoreError, ClientError

from dice_game import INVOCATION_NAME
from tools import sam
from tools.paths import MANIFEST, PACKAGE, REPLAYS, ROOT

STAGE = ROOT / ".deploy"  # what is sent to Amazon, and ask-cli's note of the skill id
ALEXA_REGIONS = ("us-east-1", "us-west-2", "eu-west-1", "ap-northeast-1")


def manifest(privacy_url: str, endpoint: str | None) -> dict[str, Any]:
    content: dict[str, Any] = json.loads(MANIFEST.read_text(encoding="utf-8"))
    skill = content["manifest"]
    for locale in skill["privacyAndCompliance"]["locales"].values():
        locale["privacyPolicyUrl"] = privacy_url
    if endpoint:
        skill["apis"]["custom"]["endpoint"] = {"uri": endpoint}
        disabled = {"eventName": "SKILL_DISABLED"}
        skill["events"] = {"endpoint": {"uri": endpoint}, "subscriptions": [disabled]}
    return content


def missing(options: argparse.Namespace) -> list[str]:
    """Every prerequisite that is not met. None of these checks uses the network."""
    url = urlsplit(options.privacy_url)
    checks = {
        "Publish docs/privacy.md, and give its https address as PRIVACY_URL.": (
            url.scheme == "https" and url.hostname
        ),
        f"Set REGION to one that Alexa can call: {', '.join(ALEXA_REGIONS)}.": (
            options.region in ALEXA_REGIONS
        ),
        "Install Node.js, which ask-cli needs.": shutil.which("npm"),
        "Sign in to your Amazon developer account: make sign-in": (
            (Path.home() / ".ask" / "cli_config").exists() or "ASK_REFRESH_TOKEN" in os.environ
        ),
    }
    return [advice for advice, met in checks.items() if not met]


def deploy(options: argparse.Namespace) -> None:
    aws = boto3.Session(region_name=options.region)
    _step(f"Deploying to AWS account {aws.client('sts').get_caller_identity()['Account']}")
    _step("Building")
    _run("make", "build", "tools/node/node_modules/.installed", cwd=ROOT)
    # The function trusts one skill id, and the skill needs the function: so the id comes first.
    skill_id = options.skill_id or _noted_skill_id()
    if not skill_id:
        _step("Creating the skill")
        _stage(options, None, None)
        _run("ask", "deploy", "--target", "skill-metadata", cwd=STAGE)
        skill_id = _noted_skill_id()
    if not skill_id:
        sys.exit("ask-cli did not create the skill. See what it printed above.")
    _step("Deploying the function and the table")
    email = [] if options.alarm_email is None else [f'AlarmEmail="{options.alarm_email}"']
    sam.run(
        *("deploy", "--stack-name", options.stack, "--region", options.region, "--resolve-s3"),
        *("--capabilities", "CAPABILITY_IAM", "--no-confirm-changeset"),
        *("--no-fail-on-empty-changeset", "--parameter-overrides", f"SkillId={skill_id}", *email),
    )
    _step("Pointing the skill at the function, and enabling it")
    _stage(options, skill_id, _outputs(aws, options.stack)["SkillEndpoint"])
    _run("ask", "deploy", cwd=STAGE)
    print(f'\nDeployed {skill_id}. Say "Alexa, open the {INVOCATION_NAME}".')


def _step(words: str) -> None:
    print(f"\n== {words}", flush=True)


def _run(*command: str, cwd: Path) -> None:
    subprocess.run(command, cwd=cwd, check=True, env={"ASK_SHARE_USAGE": "false", **os.environ})


def _outputs(aws: boto3.Session, name: str) -> dict[str, str]:
    stack = aws.client("cloudformation").describe_stacks(StackName=name)["Stacks"][0]
    return {output["OutputKey"]: output["OutputValue"] for output in stack["Outputs"]}


def _noted_skill_id() -> str | None:
    states = STAGE / ".ask" / "ask-states.json"
    profiles = json.loads(states.read_text())["profiles"] if states.exists() else {}
    skill_id: str | None = profiles.get("default", {}).get("skillId")
    return skill_id


def _stage(options: argparse.Namespace, skill_id: str | None, endpoint: str | None) -> None:
    package = STAGE / PACKAGE.name
    shutil.rmtree(package, ignore_errors=True)
    shutil.copytree(PACKAGE, package)
    shutil.copy(ROOT / "ask-resources.json", STAGE)
    files = {package / MANIFEST.name: manifest(options.privacy_url, endpoint)}
    if skill_id:
        for replay in REPLAYS.glob("*.json"):
            files[STAGE / replay.name] = {**json.loads(replay.read_text()), "skillId": skill_id}
    if skill_id != _noted_skill_id():
        states = {
            "askcliStatesVersion": "2020-03-31",
            "profiles": {"default": {"skillId": skill_id}},
        }
        files[STAGE / ".ask" / "ask-states.json"] = states
    for path, content in files.items():
        path.parent.mkdir(exist_ok=True)
        path.write_text(json.dumps(content, indent=2))


def main(arguments: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    defaults = {
        "privacy-url": "",
        "region": ALEXA_REGIONS[0],
        "stack": "dice-game",
        "alarm-email": None,
        "skill-id": None,
    }
    for name, default in defaults.items():
        variable = name.upper().replace("-", "_")
        parser.add_argument(
            f"--{name}", default=os.environ.get(variable, default), help=f"or {variable}"
        )
    options = parser.parse_args(arguments)
    if problems := missing(options):
        sys.exit("\n- ".join(["Nothing was deployed. First:", *problems]))
    try:
        deploy(options)
    except (BotoCoreError, ClientError) as error:
        sys.exit(f"AWS said: {error}\nCheck your credentials (aws configure), and run this again.")
    except subprocess.CalledProcessError as error:
        sys.exit(f"{Path(error.cmd[0]).name} failed. Mend what it reports, and run this again.")


if __name__ == "__main__":
    main()
