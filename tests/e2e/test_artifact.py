"""The template under SAM, and the built artifact under Lambda's own runtime client."""

import csv
import json
import os
import re
import subprocess
import time
from base64 import urlsafe_b64encode
from hashlib import sha256
from http.server import BaseHTTPRequestHandler
from queue import Queue

import boto3
import pytest
from moto.moto_api._internal.models import moto_api_backend
from moto.server import ThreadedMotoServer
from samtranslator.translator.transform import transform
from samtranslator.yaml_helper import yaml_parse

from dice_game.games.ten_thousand.daily import dice_of, rules_on
from dice_game.strategy.ten_thousand import par
from simulator.echo import SKILL_ID, Echo
from tests.aws import running
from tests.e2e.processes import background
from tests.room import assert_valid
from tools import sam
from tools.build_lambda import zipped_bytes
from tools.paths import ARTIFACT, HOST_ARTIFACT, TEMPLATE


@pytest.fixture(scope="module")
def template():
    source = yaml_parse(TEMPLATE.read_text())
    source["Resources"]["SkillFunction"]["Properties"]["CodeUri"] = "s3://bucket/code.zip"
    return transform(source, {"SkillId": SKILL_ID}, None)


def test_sam_validates_and_lints_the_template():
    sam.run("validate", "--lint", "--region", "us-east-1")


def test_only_this_skill_may_call_the_alias(template):
    resources = template["Resources"].values()
    (permission,) = (r["Properties"] for r in resources if r["Type"] == "AWS::Lambda::Permission")
    assert permission["Principal"] == "alexa-appkit.amazon.com"
    assert permission["EventSourceToken"] == {"Ref": "SkillId"}
    assert permission["FunctionName"] == template["Outputs"]["SkillEndpoint"]["Value"]


def test_the_artifact_is_small():
    assert zipped_bytes(ARTIFACT) < 12_000_000
    assert not [*ARTIFACT.glob("simulator"), *ARTIFACT.glob("flask")]


def test_its_compiled_code_is_for_the_functions_processor(template):
    assert template["Resources"]["SkillFunction"]["Properties"]["Architectures"] == ["arm64"]
    assert [*ARTIFACT.glob("msgspec/_core.cpython-313-aarch64-linux-gnu.so")]
    machines = {
        int.from_bytes(path.read_bytes()[18:20], "little") for path in ARTIFACT.rglob("*.so")
    }
    assert machines == {183}, "which an ELF header gives for AArch64"


def test_the_artifact_that_is_run_here_has_the_same_source():
    def source(folder):
        return {path.relative_to(folder): path.read_bytes() for path in folder.rglob("*.py")}

    assert source(HOST_ARTIFACT) == source(ARTIFACT)


def test_every_third_party_source_file_is_its_wheels():
    """A wheel lists its files, each with its hash, in its RECORD."""
    in_wheels = {
        re.sub(r"^[^/]+\.data/(pure|plat)lib/", "", name): digest
        for listing in ARTIFACT.glob("*.dist-info/RECORD")
        for name, digest, _ in csv.reader(listing.read_text().splitlines())
        if name.endswith(".py")
    }
    shipped = {
        name: "sha256=" + urlsafe_b64encode(sha256(path.read_bytes()).digest()).decode().strip("=")
        for path in ARTIFACT.rglob("*.py")
        if not (name := path.relative_to(ARTIFACT).as_posix()).startswith(("dice_game", "lambda_"))
    }
    assert "ask_sdk_core/response_helper.py" in shipped
    assert shipped == in_wheels


def test_the_artifact_has_the_whole_sdk_with_its_docstrings_and_only_pinned_packages():
    code = "from ask_sdk_core.api_client import DefaultApiClient; print(DefaultApiClient.__doc__)"
    assert "requests" in subprocess.check_output(
        [sam.PYTHON, "-BSc", code], cwd=HOST_ARTIFACT, text=True
    )
    pins = re.findall(r"(?m)^(.+)==(.+)$", (ARTIFACT / "requirements.txt").read_text())
    pinned = {f"{name.replace('-', '_')}-{version}" for name, version in pins}
    assert {path.stem for path in ARTIFACT.glob("*.dist-info")} == pinned


@pytest.fixture
def aws(template):
    """The environment of a function whose table was made from the template."""
    server = ThreadedMotoServer("127.0.0.1", 0, verbose=False)
    server.start()
    address = "http://{}:{}".format(*server.get_host_and_port())
    stacks = boto3.client("cloudformation", endpoint_url=address)
    table_only = {
        "Resources": {"GameTable": template["Resources"]["GameTable"]},
        "Outputs": {"TableName": template["Outputs"]["TableName"]},
    }
    stacks.create_stack(StackName="dice-game", TemplateBody=json.dumps(table_only))
    table = stacks.describe_stacks()["Stacks"][0]["Outputs"][0]["OutputValue"]
    keys = {name: value for name, value in os.environ.items() if name.startswith("AWS_")}
    yield {
        **keys,
        "AWS_ENDPOINT_URL": address,
        "DYNAMODB_PERSISTENCE_TABLE_NAME": table,
        "SKILL_ID": SKILL_ID,
    }
    server.stop()
    moto_api_backend.reset()


def test_the_artifact_plays_a_game_under_the_runtime_client(aws, tmp_path):
    events, results, log = Queue(), Queue(), tmp_path / "log"

    class RuntimeApi(BaseHTTPRequestHandler):
        def do_GET(self):
            if event := events.get():
                body = json.dumps(event).encode()
                self.send_response(200)
                self.send_header("Lambda-Runtime-Aws-Request-Id", event["request"]["requestId"])
                self.send_header("Lambda-Runtime-Deadline-Ms", str(int(1000 * time.time()) + 7000))
                self.send_header("Content-Type", "application/json")
                self.send_header("Content-Length", str(len(body)))
                self.end_headers()
                self.wfile.write(body)

        def do_POST(self):
            results.put((self.path, self.rfile.read(int(self.headers["Content-Length"]))))
            self.send_response(202)
            self.end_headers()

    def invoke(event, context):
        events.put(event)
        path, body = results.get(timeout=60)
        assert path.endswith("/response"), body
        assert_valid(json.loads(body))
        return json.loads(body)

    # -S hides SAM's own packages; the runtime client alone is linked in beside the artifact.
    for package in sam.BIN.parent.glob("lib/python3.13/site-packages/*"):
        if package.name.startswith(
            ("awslambdaric", "runtime_client", "simplejson", "snapshot_restore")
        ):
            (tmp_path / package.name).symlink_to(package)
    command = [sam.PYTHON, "-BSm", "awslambdaric", "lambda_function.lambda_handler"]
    with running(RuntimeApi) as address, log.open("w") as output:
        environment = {
            **aws,
            "AWS_LAMBDA_RUNTIME_API": address.removeprefix("http://"),
            "PYTHONPATH": str(tmp_path),
        }
        with background(args=command, cwd=HOST_ARTIFACT, env=environment, stdout=output):
            echo = Echo(invoke, screen=True)
            said = [echo.say("play against the computer").speech, echo.say("odds").speech]
            while not said[-1].endswith("Play again?") and len(said) < 1500:
                said.append(echo.say("pass" if said[-1].endswith("pass?") else "yes").speech)
        events.put(None)
    assert "about 53 percent" in said[1]
    assert "You win!" in said[-1] or "Robot wins!" in said[-1]
    assert [json.loads(line)["outcome"] for line in log.read_text().splitlines()] == ["ok"] * len(
        said
    )


def test_lambdas_python_throws_the_same_daily_dice_as_this_one():
    days = range(739_000, 740_000)
    code = "from dice_game.games.ten_thousand.daily import dice_of\n"
    code += f"print([dice_of(day, day % 5, day % 3, 6) for day in {days}])"
    thrown = subprocess.check_output([sam.PYTHON, "-BSc", code], cwd=HOST_ARTIFACT, text=True)
    assert json.loads(thrown) == [dice_of(day, day % 5, day % 3, 6) for day in days]


def test_lambdas_python_works_out_the_same_par_as_this_one():
    days = sorted(range(739_982, 740_712), key=lambda day: day % 7)
    code = "from dice_game.games.ten_thousand.daily import rules_on\n"
    code += "from dice_game.strategy.ten_thousand import par\n"
    code += f"print([list(par.turns(day, rules_on(day))) for day in {days}])"
    pars = subprocess.check_output([sam.PYTHON, "-BSc", code], cwd=HOST_ARTIFACT, text=True)
    assert json.loads(pars) == [list(par.turns(day, rules_on(day))) for day in days]
