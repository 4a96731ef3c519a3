"""What `make deploy` checks before it runs anything. tests/e2e/test_deploying.py has the rest."""

import json
import os

import pytest

from tools import deploy

URL = "https://example.com/privacy"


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
