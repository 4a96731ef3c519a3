"""The order and content of the deployment's steps, with ask, sam and AWS stood in for."""

import json

import pytest
from moto import mock_aws

from simulator.echo import SKILL_ID
from tools import deploy

URL, ARN = "https://example.com/privacy", "arn:aws:lambda:us-east-1:123456789012:function:dice:live"


@pytest.fixture
def steps(tmp_path, monkeypatch):
    steps, states = [], tmp_path / "stage" / ".ask" / "ask-states.json"

    def run(*command, cwd):
        if command[0] == "ask":
            manifest = json.loads((cwd / "skill-package" / "skill.json").read_text())["manifest"]
            steps.append(("ask", manifest))
            if not states.exists():
                states.parent.mkdir()
                states.write_text(json.dumps({"profiles": {"default": {"skillId": SKILL_ID}}}))

    for name in "PRIVACY_URL", "REGION", "STACK", "ALARM_EMAIL", "SKILL_ID", "ASK_REFRESH_TOKEN":
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setattr(deploy, "STAGE", tmp_path / "stage")
    monkeypatch.setattr(deploy, "_run", run)
    monkeypatch.setattr(deploy.shutil, "which", lambda program: program)
    monkeypatch.setattr(deploy.sam, "run", lambda *arguments: steps.append(("sam", arguments[-1])))
    monkeypatch.setattr(deploy, "_outputs", lambda aws, stack: {"SkillEndpoint": ARN})
    with mock_aws():
        yield steps


def sign_in(home):
    (home / ".ask").mkdir()
    (home / ".ask" / "cli_config").touch()


def test_every_missing_prerequisite_is_named_before_anything_runs(steps):
    with pytest.raises(SystemExit, match=r"(?s)PRIVACY_URL.*REGION.*sign-in"):
        deploy.main(["--privacy-url", "http://example.com", "--region", "eu-north-1"])
    assert not steps


def test_the_skill_is_created_once_and_then_only_updated(steps, tmp_path):
    sign_in(tmp_path)
    for _ in range(2):
        deploy.main(["--privacy-url", URL])
    assert [program for program, _ in steps] == ["ask", "sam", "ask", "sam", "ask"]
    first, parameter, last = (details for _, details in steps[:3])
    assert "endpoint" not in first["apis"]["custom"]
    assert parameter == f"SkillId={SKILL_ID}"
    assert last["apis"]["custom"]["endpoint"] == last["events"]["endpoint"] == {"uri": ARN}
    assert {
        locale["privacyPolicyUrl"] for locale in last["privacyAndCompliance"]["locales"].values()
    } == {URL}


def test_a_fresh_clone_can_update_an_existing_skill(steps, tmp_path):
    sign_in(tmp_path)
    deploy.main(["--privacy-url", URL, "--skill-id", "amzn1.ask.skill.mine"])
    assert [program for program, _ in steps] == ["sam", "ask"]
    for path in ".ask/ask-states.json", "game.json":
        assert "amzn1.ask.skill.mine" in (tmp_path / "stage" / path).read_text()
