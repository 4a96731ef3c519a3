"""`make check-alexa` with the real ask-cli, against the stand-in for skill management."""

import os
import subprocess

import pytest

from simulator.echo import SKILL_ID
from simulator.web import ask_cli
from tests.aws import running
from tests.e2e.amazon import SkillManagement
from tools import check_alexa, developer_account, package
from tools.bench import phrases
from tools.bench.phrases import Row
from tools.developer_account import Project
from tools.paths import ROOT

PASSED = {"title": "Icons", "importance": "REQUIRED", "status": "SUCCESSFUL"}
FAILED = {"title": "Privacy", "description": "No policy there", "status": "FAILED"}
SETS = {
    "phrases": [
        Row("welcome", "Sam and Jo", "the players are Sam and Jo"),
        Row("welcome", "play farkle", "switch to Farkle"),
        Row("sheet", "800", "I scored 800"),
        Row("choice", "pass", "squirrel those away"),
    ],
    "cannot": [Row("choice", "-", "order a pizza")],
    "traps": [Row("choice", "-", "bank it")],
}


@pytest.fixture
def amazon(tmp_path, monkeypatch):
    """With a deployed skill, and no waiting."""
    amazon = SkillManagement()
    amazon.skills, amazon.checks = {SKILL_ID: {}}, [PASSED]
    for name in [name for name in os.environ if name.startswith(("ASK_", "MAKE", "ARGS"))]:
        monkeypatch.delenv(name)
    monkeypatch.setattr(developer_account, "WAITS", (0.01, 0.01))
    monkeypatch.setattr(check_alexa, "SECONDS_APART", 0)
    with running(amazon.handler()) as address:
        settings = {**ask_cli.signed_in(tmp_path, address), "DEPLOY_FOLDER": str(tmp_path)}
        for name, value in settings.items():
            monkeypatch.setenv(name, value)
        package.stage(tmp_path, "https://example.com", None, ["en-GB", "en-US"])
        Project(tmp_path).note(SKILL_ID)
        yield amazon


@pytest.fixture
def check(monkeypatch, capsys):
    def run(*arguments):
        with pytest.raises(SystemExit) as stopped:
            check_alexa.main([*arguments])
        return stopped.value.code, capsys.readouterr().out

    monkeypatch.setattr(phrases, "held_out", lambda code: SETS)
    return run


def test_it_goes_on_after_errors_and_prints_the_table_with_the_misses(amazon, check):
    amazon.checks.append({**FAILED, "importance": "RECOMMENDED"})
    amazon.troubles = [503, None, 429, None, None, 500, 500, 500]
    code, told = check()
    assert code == "It stopped early. The answers so far are kept: run this again to go on."
    assert "Amazon answered 429. Trying again" in told
    assert "en-US, 2 of 6: " in told
    code, told = check()
    assert len(amazon.profiled) == len({*amazon.profiled}) == 6
    assert "i scored eight hundred" in amazon.profiled
    assert "RECOMMENDED en-GB Privacy No policy there" in told
    assert "ok     the store's validation: 2 of 4 checks failed, 0 of them required" in told
    assert "MISSED en: 4 model-written phrases: 75.0% right, 25.0% not understood" in told
    assert "en, choice (pass): squirrel those away -> Sorry" in told
    assert "ok     en: 1 things that the game cannot do: 100.0% told so" in told
    assert "MISSED en: 1 traps: 1 made a change" in told
    assert code


def test_a_validation_that_fails_or_is_refused_is_a_miss_and_a_new_model_is_asked_afresh(
    amazon, check, tmp_path
):
    amazon.checks = [{**FAILED, "importance": "REQUIRED"}]
    assert "MISSED the store's validation: 2 of 2 checks failed" in check("--sample", "1")[1]
    package.stage(tmp_path, "https://example.com", None, ["en-US"], {"en": "lucky six"})
    amazon.troubles = [403]
    assert "MISSED the store's validation did not finish" in check("--sample", "1")[1]
    assert amazon.profiled[:3] == amazon.profiled[3:]


def test_a_bad_setting_a_lost_skill_and_no_deploy_are_each_named(amazon, check, tmp_path):
    assert check("--sample", "ten")[0] == 'Mend SAMPLE: "ten" is not a number of phrases.'
    assert check("--deploy-folder", str(tmp_path / "new"))[0].endswith("Run make deploy first.")
    amazon.skills.clear()
    assert check()[0].startswith(f"Amazon has no skill {SKILL_ID},")


def test_make_takes_a_quick_sample_of_the_real_phrases_in_each_language(amazon, tmp_path):
    package.stage(tmp_path, "https://example.com", None, ["de-DE", "en-US"])
    command = ["make", "check-alexa", "SAMPLE=1"]
    told = subprocess.run(command, cwd=ROOT, capture_output=True, text=True).stdout
    assert len(amazon.profiled) == 6
    assert all(f" {code}: 1 model-written phrases: " in told for code in ("de", "en"))
