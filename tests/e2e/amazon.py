"""Stand-ins for a deployment: Amazon's skill management, and CloudFormation's failures in moto."""

import io
import json
import os
import zipfile
from http.server import BaseHTTPRequestHandler
from unittest.mock import patch
from urllib.parse import parse_qs, urlsplit
from uuid import uuid4

import boto3
from ask_sdk_runtime.exceptions import AskSdkException
from moto.cloudformation.exceptions import ValidationError
from moto.cloudformation.models import CloudFormationBackend
from samtranslator.translator.transform import transform
from samtranslator.yaml_helper import yaml_parse

from dice_game.alexa import create_handler
from dice_game.languages import language_for
from simulator.echo import SKILL_ID, Echo
from simulator.sqlite import SqliteTables

STACK = "dice-game"
ENDPOINT = "arn:aws:lambda:us-east-1:123456789012:function:dice:live"


class SkillManagement:
    """`failures` holds what is to go wrong once: "build", "discard", "reply", "enable",
    "simulate", or "clash", where Alexa answers in the skill's place.
    """

    def __init__(self):
        self.stacks, self.simulations = None, {}
        self.skills, self.imports, self.enabled, self.failures = {}, {}, set(), set()
        self.vendors, self.package = set(), None

    def fails(self, failure):
        planned = failure in self.failures
        self.failures.discard(failure)
        return planned

    def handler(self):
        api = self

        class Handler(BaseHTTPRequestHandler):
            def answer(self):
                body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
                status, content, *location = api.route(self, body)
                data = b"" if status == 204 else json.dumps(content).encode()
                self.send_response(status)
                self.send_header("Content-Type", "application/json")
                self.send_header("Content-Length", str(len(data)))
                for place in location:
                    self.send_header("Location", place)
                self.end_headers()
                self.wfile.write(data)

            do_GET = do_POST = do_PUT = answer

        return Handler

    def route(self, request, body):
        url = urlsplit(request.path)
        match request.command, *url.path.strip("/").split("/")[1:]:
            case "POST", "skills", "uploads":
                return 201, {"uploadUrl": f"http://{request.headers['Host']}/v1/package"}
            case "PUT", "package":
                self.package = zipfile.ZipFile(io.BytesIO(body))
                return 200, {}
            case "POST", "skills", "imports":
                self.vendors.add(json.loads(body)["vendorId"])
                return self.take_in(f"amzn1.ask.skill.{uuid4()}")
            case "POST", "skills", skill, "imports" if skill in self.skills:
                return self.take_in(skill)
            case "GET", "skills", "imports", name if name in self.imports:
                return 200, self.imports[name]
            case "GET", "skills", skill, "status" if skill in self.skills:
                return 200, {"manifest": {"lastUpdateRequest": {"status": "SUCCEEDED"}}}
            case "GET", "skills":
                return 200, self.listing(parse_qs(url.query).get("nextToken"))
            case "GET", "skills", skill, "stages", _, "enablement" if skill in self.enabled:
                return 204, None
            case "PUT", "skills", skill, "stages", _, "enablement":
                if self.fails("enable"):
                    return 400, {"message": "not now"}
                self.enabled.add(skill)
                return 204, None
            case "POST", "skills", skill, "stages", "development", "simulations":
                if self.fails("simulate"):
                    return 400, {"message": "the simulator is closed"}
                name = str(uuid4())
                self.simulations[name] = {"id": name, **self.simulated(skill, json.loads(body))}
                return 200, {"id": name, "status": "IN_PROGRESS"}
            case "GET", "skills", _, "stages", _, "simulations", name:
                return 200, self.simulations[name]
        return 404, {"message": "not found"}

    def invocation_name(self, locale):
        model = json.loads(self.package.read(f"interactionModels/custom/{locale}.json"))
        return model["interactionModel"]["languageModel"]["invocationName"]

    def simulated(self, skill, asked):
        locale = asked["device"]["locale"]
        opens = asked["input"]["content"] == f"open {self.invocation_name(locale)}"
        if self.fails("clash") or not opens or skill not in self.enabled:
            heard = {"alexaResponses": [{"content": {"caption": "I rolled a four."}}]}
            return {"status": "SUCCESSFUL", "result": {"alexaExecutionInfo": heard}}
        try:
            response = self.stacks.answer(skill, locale, "open the dice game")
        except AskSdkException:
            error = {"message": "An exception occurred while dispatching the request to the skill."}
            return {"status": "FAILED", "result": {"error": error}}
        invocations = [{"invocationResponse": {"body": response}}]
        return {
            "status": "SUCCESSFUL",
            "result": {"skillExecutionInfo": {"invocations": invocations}},
        }

    def take_in(self, skill):
        discarded, name = self.fails("discard"), str(uuid4())
        if not discarded:
            self.skills[skill] = json.loads(self.package.read("skill.json"))["manifest"]
        status = "FAILED" if discarded or self.fails("build") else "SUCCEEDED"
        self.imports[name] = {"status": status, "skill": {"skillId": skill, "resources": []}}
        if self.fails("reply"):
            return 400, {"message": "the reply went astray"}
        return 202, {}, f"/v1/skills/imports/{name}"

    def listing(self, second_page):
        if not second_page:
            other = {"skillId": "amzn1.ask.skill.other", "nameByLocale": {"en-US": "Another"}}
            return {"skills": [other], "nextToken": "more"}
        skills = []
        for skill, manifest in self.skills.items():
            locales = manifest["publishingInformation"]["locales"]
            names = {locale: listing["name"] for locale, listing in locales.items()}
            skills.append({"skillId": skill, "nameByLocale": names})
        return {"skills": skills}


class Stacks:
    """moto neither runs SAM's transform nor rolls back, and it cannot make a Lambda alias.

    So the template is transformed here, and only its table is made. `live` is the environment of
    the function's latest version, which is published only if SAM gives it a new logical id.
    """

    def __init__(self, monkeypatch, address):
        self.dynamodb = boto3.client("dynamodb", endpoint_url=address)
        self.client = boto3.client("cloudformation", endpoint_url=address)
        self.fail_next, self.parameters, self.versions, self.live = False, None, set(), {}
        create = CloudFormationBackend.create_change_set
        execute = CloudFormationBackend.execute_change_set

        def create_change_set(backend, stack_name, template, parameters, **more):
            if stack_name == STACK:
                if self.status(backend) == "ROLLBACK_COMPLETE":
                    raise ValidationError(message="is in ROLLBACK_COMPLETE and can not be updated")
                template, self.parameters = self.table_only(template, parameters), parameters
            return create(backend, stack_name, template=template, parameters=parameters, **more)

        def execute_change_set(backend, change_set_name, stack_name=None):
            execute(backend, change_set_name, stack_name)
            stack = backend.get_stack(stack_name)
            stack.template_dict = yaml_parse(stack.template)  # moto forgets a change set's outputs
            stack.output_map = stack._create_output_map()
            if stack_name == STACK and not self.fail_next:  # and its parameters
                stack.resource_map.resolved_parameters = {"AlarmEmail": "", **self.parameters}
            if stack_name == STACK and self.fail_next:
                self.fail_next = False
                self.roll_back(stack)

        monkeypatch.setattr(CloudFormationBackend, "create_change_set", create_change_set)
        monkeypatch.setattr(CloudFormationBackend, "execute_change_set", execute_change_set)

    def status(self, backend):
        return next((s.status for s in backend.stacks.values() if s.name == STACK), None)

    def table_only(self, text, parameters):
        template = transform(yaml_parse(text), parameters, None)
        self.publish(template["Resources"], parameters)
        template["Resources"] = {"GameTable": template["Resources"]["GameTable"]}
        table = template["Outputs"]["TableName"]
        template["Outputs"] = {"TableName": table, "SkillEndpoint": {"Value": ENDPOINT}}
        return json.dumps(template)

    def publish(self, resources, parameters):
        (version,) = (name for name in resources if name.startswith("SkillFunctionVersion"))
        if version not in self.versions and not self.fail_next:
            self.versions.add(version)
            variables = resources["SkillFunction"]["Properties"]["Environment"]["Variables"]
            self.live = {name: parameters.get(ref["Ref"], "") for name, ref in variables.items()}

    def answer(self, skill, locale, words):
        """As the live version would."""
        request = Echo(None, exact=True).envelope_for(words)
        request["request"]["locale"] = locale
        request = json.loads(json.dumps(request).replace(SKILL_ID, skill))
        language_for.cache_clear()
        try:
            with patch.dict(os.environ, self.live):
                return create_handler(SqliteTables(), skill_id=self.live["SKILL_ID"])(request, None)
        finally:
            language_for.cache_clear()

    def roll_back(self, stack):
        first = stack.status == "CREATE_COMPLETE"
        table = json.loads(stack.template)["Resources"]["GameTable"]
        if first and table["DeletionPolicy"] != "Retain":
            self.dynamodb.delete_table(TableName=stack.resource_map["GameTable"].name)
            stack.template_dict["Outputs"].clear()
            stack.output_map = stack._create_output_map()
            stack.resource_map._parsed_resources.clear()
            stack.resource_map._resource_json_map.clear()
        stack.status = "ROLLBACK_COMPLETE" if first else "UPDATE_ROLLBACK_COMPLETE"
        stack._add_stack_event(stack.status)

    @property
    def tables(self):
        return self.dynamodb.list_tables()["TableNames"]
