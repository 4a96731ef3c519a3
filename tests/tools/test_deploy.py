"""What `make deploy` checks before it runs anything. tests/e2e/test_deploying.py has the rest."""

import json
import os
import subprocess
from types import SimpleNamespace

import pytest

from dice_game.dialog.commands.opening import Open
from dice_game.languages import LANGUAGES, language_for
from tests.room import Room
from tools import deploy, first_exchange, invocation, package
from tools.paths import MODELS

URL = "https://example.com/privacy"
ENGLISH = [locale for locale in package.LOCALES if locale.startswith("en-")]


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    for name in [name for name in os.environ if name.startswith("ASK_")]:
        monkeypatch.delenv(name)
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setattr(deploy, "deploy", lambda options, may_move: pytest.fail("it went ahead"))
    return tmp_path


def sign_in(home):
    (home / ".ask").mkdir()
    config = {"profiles": {"default": {"vendor_id": "V"}}}
    (home / ".ask" / "cli_config").write_text(json.dumps(config))


def test_every_missing_prerequisite_is_named():
    with pytest.raises(SystemExit, match=r"(?s)PRIVACY_URL.*REGION.*sign-in"):
        deploy.main(["--privacy-url", "http://example.com", "--region", "eu-north-1"])


@pytest.mark.parametrize("token", ["ASK_REFRESH_TOKEN", "ASK_ACCESS_TOKEN"])
@pytest.mark.parametrize("signed_in", [False, True])
def test_a_token_in_the_environment_is_refused(home, monkeypatch, token, signed_in):
    monkeypatch.setenv(token, "dummy")
    if signed_in:
        sign_in(home)
        monkeypatch.setenv("ASK_VENDOR_ID", "another")
    with pytest.raises(SystemExit, match=f"Unset {token}, and use make sign-in"):
        deploy.main(["--privacy-url", URL])


def test_a_profile_that_is_not_signed_in_is_named(home, monkeypatch):
    sign_in(home)
    monkeypatch.setenv("ASK_DEFAULT_PROFILE", "work")
    with pytest.raises(SystemExit, match='as profile "work"'):
        deploy.main(["--privacy-url", URL])


@pytest.mark.parametrize(
    ("wanted", "locales"),
    [
        ("", ENGLISH),
        ("de-DE", ["de-DE", *ENGLISH]),
        ("es", [*ENGLISH, "es-ES", "es-MX", "es-US"]),
        (" ES_mx, de ", ["de-DE", *ENGLISH, "es-MX"]),
        ("en-US de-DE de", ["de-DE", "en-US"]),
        ("all", ["de-DE", *ENGLISH, "es-ES", "es-MX", "es-US"]),
    ],
)
def test_only_english_is_sent_unless_more_is_asked_for(home, wanted, locales):
    package.stage(home, URL, None, package.LOCALES)
    package.stage(home, f"{URL}.{{language}}", None, package.chosen_locales(wanted))
    skill = json.loads((home / "skill-package" / "skill.json").read_bytes())["manifest"]
    assert package.staged_locales(home) == {*locales}
    assert [*skill["publishingInformation"]["locales"]] == locales
    assert skill["privacyAndCompliance"]["locales"] == {
        locale: {"privacyPolicyUrl": f"{URL}.{locale[:2]}"} for locale in locales
    }


@pytest.mark.parametrize("name", ["fr-FR", "de-AT", "german", "d", "*"])
def test_a_locale_with_no_model_is_named(home, monkeypatch, name):
    sign_in(home)
    monkeypatch.setenv("LOCALES", f"es,{name}")
    with pytest.raises(SystemExit) as stopped:
        deploy.main(["--privacy-url", URL])
    assert f'there is no "{name}". Choose from de-DE, ' in str(stopped.value)


@pytest.mark.parametrize(
    ("setting", "name", "fault"),
    [
        ("INVOCATION_NAME", "dice", "is one word"),
        ("INVOCATION_NAME", "the dice", 'is two words, one of them "the"'),
        ("INVOCATION_NAME", "play lucky dice", 'has "play"'),
        ("INVOCATION_NAME", "Echo dice", 'has "echo"'),
        ("INVOCATION_NAME", "Alexa's dice game", 'has "alexa\'s"'),
        ("INVOCATION_NAME", "on dice", 'is two words, one of them "on"'),
        ("INVOCATION_NAME", "dice 10000", "has digits or symbols"),
        ("INVOCATION_NAME", 'lucky six" a,de=b', "has digits or symbols"),
        ("INVOCATION_NAME", "lucky " * 9, "has under 2 characters, or over 50"),
        ("INVOCATION_NAME", " ", "has under 2 characters"),
        ("INVOCATION_NAME_DE", "öffne den becher", 'has "öffne"'),
        ("INVOCATION_NAME_ES", "los dados", 'is two words, one of them "los"'),
    ],
)
def test_a_name_that_amazon_would_refuse_is_refused_first(home, monkeypatch, setting, name, fault):
    sign_in(home)
    monkeypatch.setenv(setting, name)
    with pytest.raises(SystemExit, match=f"Mend {setting}: Amazon allows no name that {fault}"):
        deploy.main(["--privacy-url", URL])


def test_a_name_whose_article_would_be_said_twice_is_refused():
    (problem,) = invocation.problems({"en": "the lucky six"})
    assert problem.startswith('Leave "the" off')


def test_the_default_names_and_others_within_the_rules_are_allowed():
    assert not invocation.problems({code: language_for(code).invocation_name for code in LANGUAGES})
    assert not invocation.problems({"en": "j. j. dice", "de": "würfelbecher", "es": "dados locos"})


def test_the_models_are_sent_compact(home):
    package.stage(home, URL, None, ["de-DE"])
    sent, kept = package.staged_model(home, "de-DE"), MODELS / "de-DE.json"
    assert json.loads(sent.read_bytes()) == json.loads(kept.read_bytes())
    assert sent.stat().st_size < 0.7 * kept.stat().st_size


def called(locale="en-US"):
    echo = Room(locale=locale).echo
    return {"invocationResponse": {"body": echo.send(echo.envelope("LaunchRequest")).response}}


def answered(locale="en-US"):
    return {"result": {"skillExecutionInfo": {"invocations": [called(locale)]}}}


def checked(home, simulate, invoke=lambda request: {}, locale="en-US"):
    package.stage(home, URL, None, [locale])
    skill = SimpleNamespace(folder=home, id="amzn1.ask.skill.own", simulate=simulate, invoke=invoke)
    first_exchange.check(skill, locale)


def refuse(*_):
    raise subprocess.CalledProcessError(1, "ask")


ANOTHER = {"alexaExecutionInfo": {"consideredIntents": [{"name": "<IntentForDifferentSkill>"}]}}
HERSELF = {"alexaExecutionInfo": {"alexaResponses": [{"content": {"caption": "A four."}}]}}


@pytest.mark.parametrize(
    ("simulate", "cause"),
    [
        (
            lambda *_: {"status": "FAILED", "result": {"error": {"message": "It threw."}}},
            "It threw",
        ),
        (lambda *_: {"status": "IN_PROGRESS"}, "Amazon gave no result."),
        (lambda *_: {"result": ANOTHER}, "Alexa chose another skill."),
        (lambda *_: {"result": HERSELF}, 'Alexa itself said "A four."'),
        (refuse, "Amazon refused"),
    ],
)
def test_if_no_simulation_works_the_owner_hears_why_and_a_direct_call_decides(
    home, capsys, simulate, cause
):
    with pytest.raises(SystemExit, match="did NOT answer"):
        checked(home, simulate)
    assert f'"open dice game" FAILED: {cause}' in capsys.readouterr().out
    sent, direct = [], {"result": {"skillExecutionInfo": called()}}
    checked(home, simulate, lambda request: sent.append(request) or direct)
    assert "A direct call worked: Welcome" in (told := capsys.readouterr().out)
    assert "did not reach it by name" in told
    assert sent[0]["context"]["System"]["application"] == {"applicationId": "amzn1.ask.skill.own"}


def test_the_words_that_the_skill_teaches_are_tried_and_those_that_fail_are_named(home, capsys):
    checked(home, lambda words, _: {"result": HERSELF} if "roll" in words else answered(), refuse)
    told = capsys.readouterr().out
    assert '"open the dice game" worked' in told
    assert '"ask the dice game to roll" FAILED' in told


@pytest.mark.parametrize("locale", ["en-US", "de-DE", "es-ES"])
def test_an_apology_is_no_success(home, monkeypatch, locale):
    monkeypatch.setattr(Open, "carry_out", None)
    with pytest.raises(SystemExit, match="only apologised"):
        checked(home, lambda *_: answered(locale), locale=locale)
