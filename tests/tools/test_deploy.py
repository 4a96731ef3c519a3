"""What `make deploy` checks before it runs anything. tests/e2e/test_deploying.py has the rest."""

import json
import os
from types import SimpleNamespace

import pytest

from dice_game.dialog.commands.opening import Open
from dice_game.languages import LANGUAGES, language_for
from tests.room import Room
from tools import deploy, first_exchange, invocation, package

URL = "https://example.com/privacy"
ENGLISH = [locale for locale in package.LOCALES if locale.startswith("en-")]


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    for name in [name for name in os.environ if name.startswith("ASK_")]:
        monkeypatch.delenv(name)
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setattr(deploy, "deploy", lambda options: pytest.fail("it went ahead"))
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


@pytest.mark.parametrize(
    ("simulation", "cause"),
    [
        ({"status": "FAILED", "result": {"error": {"message": "It threw."}}}, "It threw."),
        ({"status": "IN_PROGRESS"}, "the simulator gave no result"),
    ],
)
def test_a_simulation_that_fails_or_never_ends_is_no_answer(home, simulation, cause):
    package.stage(home, URL, None, ["en-US"])
    project = SimpleNamespace(folder=home, simulate=lambda words, locale: simulation)
    with pytest.raises(SystemExit, match=f"did NOT answer .*{cause}"):
        first_exchange.check(project, "en-US")


@pytest.mark.parametrize("locale", ["en-US", "de-DE", "es-ES"])
def test_an_apology_is_no_success(home, monkeypatch, locale):
    package.stage(home, URL, None, [locale])
    monkeypatch.setattr(Open, "carry_out", None)
    echo = Room(locale=locale).echo
    opened = echo.send(echo.envelope("LaunchRequest"))
    invocations = [{"invocationResponse": {"body": opened.response}}]
    simulation = {"result": {"skillExecutionInfo": {"invocations": invocations}}}
    project = SimpleNamespace(folder=home, simulate=lambda words, locale: simulation)
    with pytest.raises(SystemExit, match="only apologised"):
        first_exchange.check(project, locale)
