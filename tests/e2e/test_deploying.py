"""`make deploy` with the real ask-cli and SAM CLI, through each failure and the run after it."""

import json
import os
import shutil
import subprocess
from hashlib import sha256
from pathlib import Path

import pytest
from moto.moto_api._internal.models import moto_api_backend
from moto.server import ThreadedMotoServer

from simulator.echo import plain
from simulator.web import ask_cli
from tests.aws import running
from tests.e2e.amazon import ENDPOINT, STACK, SkillManagement, Stacks, request_for
from tools.paths import ROOT, TEMPLATE

URL = "https://example.com/privacy"
SETTINGS = ("ASK_", "SKILL_ID", "STACK", "REGION", "ALARM_EMAIL", "LOCALES", "MAKE", "ARGS")
SETTINGS += ("INVOCATION_",)


class Owner:
    def __init__(self, home, environment, amazon, stacks):
        self.home, self.environment, self.amazon, self.stacks = home, environment, amazon, stacks

    def run(self, *settings):
        command = ["make", "deploy", f"PRIVACY_URL={URL}", f"DEPLOY_FOLDER={self.home / 'notes'}"]
        done = subprocess.run(
            [*command, *settings], cwd=ROOT, env=self.environment, capture_output=True, text=True
        )
        print(done.stdout, done.stderr)
        return done.returncode, done.stdout + done.stderr

    def fails(self, *settings):
        code, output = self.run(*settings)
        assert code, output
        assert "Traceback" not in output
        return output

    def deploys(self, *settings):
        """One skill, enabled and pointed at one stack, which trusts it and has the one table."""
        code, output = self.run(*settings)
        assert code == 0, output
        ((skill, manifest),) = self.amazon.skills.items()
        assert manifest["apis"]["custom"]["endpoint"] == {"uri": ENDPOINT}
        assert manifest["events"]["endpoint"] == {"uri": ENDPOINT}
        policies = manifest["privacyAndCompliance"]["locales"].values()
        assert {policy["privacyPolicyUrl"] for policy in policies} == {URL}
        assert (self.amazon.enabled, self.stacks.parameters["SkillId"]) == ({skill}, skill)
        assert len(self.stacks.tables) == 1
        assert " worked: Welcome" in output
        assert skill in (self.home / "notes" / "game.json").read_text()
        return output


@pytest.fixture
def owner(tmp_path, monkeypatch):
    server, amazon = ThreadedMotoServer("127.0.0.1", 0, verbose=False), SkillManagement()
    server.start()
    aws = f"http://localhost:{server.get_host_and_port()[1]}"  # the name that moto takes for S3
    # The artifact is built already, and building again would fetch its packages.
    (tmp_path / "make").write_text(f'#!/bin/sh\nexec {shutil.which("make")} -o build "$@"\n')
    (tmp_path / "make").chmod(0o755)
    with running(amazon.handler()) as address:
        environment = {k: v for k, v in os.environ.items() if not k.startswith(SETTINGS)}
        environment |= ask_cli.signed_in(tmp_path, address)
        environment |= {
            "AWS_ENDPOINT_URL": aws,
            "SAM_CLI_POLL_DELAY": "0.1",
            "NO_PROXY": "127.0.0.1,localhost",
        }
        environment["PATH"] = f"{tmp_path}{os.pathsep}{environment['PATH']}"
        amazon.stacks = Stacks(monkeypatch, aws)
        yield Owner(tmp_path, environment, amazon, amazon.stacks)
    server.stop()
    moto_api_backend.reset()


def test_each_failure_of_a_first_deploy_is_got_over_by_the_next_run(owner):
    owner.amazon.failures = {"discard", "build", "enable"}
    for skills in 0, 1:
        assert "ask failed" in owner.fails()
        assert len(owner.amazon.skills) == skills
    owner.stacks.fail_next = True
    output = owner.fails()
    assert "which an earlier run created" in output
    assert "sam failed" in output
    assert (owner.stacks.fail_next, owner.stacks.tables) == (False, [])
    assert "not now" in owner.fails()
    owner.deploys()


def test_a_failed_update_keeps_the_table_and_a_fresh_clone_makes_no_second_skill(owner):
    owner.deploys()
    tables, (skill,) = owner.stacks.tables, owner.amazon.skills
    owner.stacks.fail_next = True
    assert "sam failed" in owner.fails("ALARM_EMAIL=owner@example.com")
    assert not owner.stacks.fail_next
    shutil.rmtree(owner.home / "notes")
    assert f"already has a skill of this name: {skill}" in owner.fails()
    assert "has no skill amzn1.ask.skill.typo" in owner.fails("SKILL_ID=amzn1.ask.skill.typo")
    owner.deploys(f"SKILL_ID={skill}")
    assert owner.stacks.tables == tables


def test_other_languages_are_sent_when_asked_for_and_then_kept(owner):
    def sent():
        (manifest,) = owner.amazon.skills.values()
        models = {Path(name).stem for name in owner.amazon.package.namelist() if "custom/" in name}
        assert models - {"custom"} == {*manifest["publishingInformation"]["locales"]}
        return {locale for locale in models if locale.startswith(("de-", "es-"))}

    owner.deploys("LOCALES=de-DE,es-MX")
    assert sent() == {"de-DE", "es-MX"}
    shutil.rmtree(owner.home / "notes")  # as in a fresh clone
    owner.deploys(f"SKILL_ID={next(iter(owner.amazon.skills))}")
    assert sent() == {"de-DE", "es-MX"}
    assert "Leaving out de-DE, es-MX." in owner.deploys("LOCALES=en")
    assert sent() == set()
    for forgotten in "STACK=another", "REGION=eu-west-1":
        assert f"The skill calls {ENDPOINT}, which is not in the stack" in owner.fails(forgotten)
    assert len(owner.stacks.tables) == 1


def test_a_skill_whose_id_never_arrived_is_not_created_again_unless_asked_for(owner):
    owner.amazon.failures = {"reply"}
    owner.fails()
    assert "Give its id as SKILL_ID" in owner.fails()
    assert len(owner.amazon.skills) == 1
    owner.amazon.failures = {"build"}
    owner.fails("SKILL_ID=new")
    assert len(owner.amazon.skills) == 2


def test_an_earlier_releases_failed_stack_is_cleared_away_under_another_profile(owner):
    template = TEMPLATE.read_text().replace("RetainExceptOnCreate", "Retain")
    owner.stacks.fail_next = True
    change = owner.stacks.client.create_change_set(
        StackName=STACK,
        ChangeSetName="first",
        ChangeSetType="CREATE",
        TemplateBody=template.replace("lambda/", "s3://bucket/code.zip"),
        Parameters=[{"ParameterKey": "SkillId", "ParameterValue": "none"}],
    )
    owner.stacks.client.execute_change_set(ChangeSetName=change["Id"], StackName=STACK)
    left_behind, path = owner.stacks.tables, owner.home / ".ask" / "cli_config"
    config = json.loads(path.read_text())
    config["profiles"]["work"] = {**config["profiles"]["default"], "vendor_id": "WORK"}
    path.write_text(json.dumps(config))
    owner.deploys("ASK_DEFAULT_PROFILE=work")
    assert left_behind not in ([], owner.stacks.tables)
    assert owner.amazon.vendors == {"WORK"}


def test_a_new_skill_with_unchanged_code_is_trusted_by_the_live_function(owner):
    """Only a parameter differs, just as in a bare `sam deploy`."""
    owner.deploys()
    owner.amazon.skills.clear()
    owner.amazon.enabled.clear()
    owner.deploys("SKILL_ID=new")
    assert {owner.stacks.live["SKILL_ID"]} == owner.amazon.enabled
    assert len(owner.stacks.versions) == 2


def test_invocation_names_reach_the_model_the_listing_and_the_speech_and_are_kept(owner):
    owner.deploys("LOCALES=de", "INVOCATION_NAME=Granny's Lucky Six")
    output = owner.deploys("LOCALES=de", "INVOCATION_NAME_DE=goldene würfel")
    assert """Now say "Alexa, open granny's lucky six" to""" in output
    assert owner.stacks.live["INVOCATION_NAMES"].isascii()
    ((skill, manifest),) = owner.amazon.skills.items()
    for locale, name in ("en-GB", "granny's lucky six"), ("de-DE", "goldene würfel"):
        assert owner.amazon.invocation_name(locale) == name
        examples = manifest["publishingInformation"]["locales"][locale]["examplePhrases"]
        assert all(name in example for example in examples)
        answer = owner.stacks.answer(request_for(skill, locale, "two players"))
        assert name in plain(answer["response"]).lower()
    assert "granny's lucky six" in (owner.home / "notes" / "tour.json").read_text()


def test_credentials_from_aws_login_are_taken_and_an_unlucky_simulation_is_tried_again(owner):
    session, cache = "arn:aws:iam::123456789012:user/owner", owner.home / "login"
    keys = dict.fromkeys(["accessKeyId", "secretAccessKey", "sessionToken"], "dummy")
    keys |= {"accountId": "123456789012", "expiresAt": "2099-01-01T00:00:00Z"}
    token = {"accessToken": keys, **dict.fromkeys(["refreshToken", "dpopKey", "clientId"], "dummy")}
    cache.mkdir()
    (cache / f"{sha256(session.encode()).hexdigest()}.json").write_text(json.dumps(token))
    (owner.home / "config").write_text(f"[default]\nlogin_session = {session}\n")
    for name in "AWS_ACCESS_KEY_ID", "AWS_SECRET_ACCESS_KEY", "AWS_SESSION_TOKEN":
        owner.environment.pop(name, None)
    owner.environment["AWS_CONFIG_FILE"] = str(owner.home / "config")
    owner.environment["AWS_LOGIN_CACHE_DIRECTORY"] = str(cache)
    owner.amazon.troubles = [409, "clash", "another"]
    output = owner.deploys()
    assert "Amazon answered 409. Trying again" in output
    assert '"ask the dice game to roll" worked: ' in output
    assert "FAILED" not in output
