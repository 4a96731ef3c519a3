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
from simulator.echo import Echo
from simulator.recognition.model import FALLBACK
from simulator.recognition.recognizer import recognizer
from simulator.sqlite import SqliteTables

STACK = "dice-game"
ENDPOINT = "arn:aws:lambda:us-east-1:123456789012:function:dice:live"


def request_for(skill, locale, words):
    """The words are English."""
    request = Echo(None, exact=True, skill_id=skill).envelope_for(words)
    request["request"]["locale"] = locale
    return request


def with_parameters(part, parameters):
    """What AWS::LanguageExtensions does for this template, as AWS documents it."""
    if isinstance(part, dict):
        filled = {key: with_parameters(value, parameters) for key, value in part.items()}
        return parameters.get(part.get("Ref"), filled)
    return [with_parameters(each, parameters) for each in part] if isinstance(part, list) else part


class SkillManagement:
    """`failures` holds what is to go wrong once: "build", "discard", "reply", or "enable".

    `troubles` has what goes wrong with each of the next calls about the development stage: an HTTP
    status; "clash", where Alexa answers in the skill's place; "another", where she picks another
    skill; or None.
    """

    def __init__(self):
        self.stacks, self.results = None, {}
        self.skills, self.imports, self.enabled, self.failures = {}, {}, set(), set()
        self.vendors, self.package = set(), None
        self.troubles, self.profiled, self.checks = [], [], []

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
            case "GET", "skills", skill, "stages", _, "manifest" if skill in self.skills:
                return 200, {"manifest": self.skills[skill]}
            case "GET", "skills":
                return 200, self.listing(parse_qs(url.query).get("nextToken"))
            case "GET", "skills", skill, "stages", _, "enablement" if skill in self.enabled:
                return 204, None
            case "PUT", "skills", skill, "stages", _, "enablement":
                if self.fails("enable"):
                    return 400, {"message": "not now"}
                self.enabled.add(skill)
                return 204, None
            case "POST", "skills", skill, "stages", "development", *call if skill in self.skills:
                trouble = self.troubles.pop(0) if self.troubles else None
                if isinstance(trouble, int):
                    return trouble, {"message": "not just now"}
                return self.tested(skill, call, json.loads(body), trouble)
            case "GET", "skills", _, "stages", _, "simulations" | "validations", name:
                return 200, self.results[name]
        return 404, {"message": "not found"}

    def invocation_name(self, locale):
        model = json.loads(self.package.read(f"interactionModels/custom/{locale}.json"))
        return model["interactionModel"]["languageModel"]["invocationName"]

    def tested(self, skill, call, asked, trouble):
        match call:
            case ["simulations"]:
                return 200, self.begun(self.simulated(skill, asked, trouble))
            case ["validations"]:
                checks = [{**each, "locale": at} for each in self.checks for at in asked["locales"]]
                return 202, self.begun({"status": "SUCCESSFUL", "result": {"validations": checks}})
            case ["invocations"]:
                return 200, self.invoked(asked["skillRequest"]["body"], lambda call: call)
            case ["interactionModel", "locales", locale, "profileNlu"]:
                return 200, self.profile(asked["utterance"], locale)

    def begun(self, result):
        name = str(uuid4())
        self.results[name] = {"id": name, **result}
        return {"id": name, "status": "IN_PROGRESS"}

    def profile(self, words, locale):
        """It knows only the samples. As Amazon's schema has it, resolved values are flat."""
        self.profiled.append(words)
        intent = recognizer(locale).hear(words).intent
        for slot in intent.get("slots", {}).values():
            if "values" in (several := slot.pop("slotValue", {})):
                slot["value"] = " and ".join(each["value"] for each in several["values"])
            for found in slot.get("resolutions", {}).get("resolutionsPerAuthority", ()):
                found["values"] = [each["value"] for each in found.get("values", ())]
        return {} if intent["name"] == FALLBACK else {"selectedIntent": intent}

    def simulated(self, skill, asked, trouble):
        locale, said = asked["device"]["locale"], asked["input"]["content"]
        name = self.invocation_name(locale)
        if trouble or name not in said or skill not in self.enabled:
            heard = {"alexaResponses": [{"content": {"caption": "I rolled a four."}}]}
            if trouble == "another":
                heard["consideredIntents"] = [{"name": "<IntentForDifferentSkill>"}]
            return {"status": "SUCCESSFUL", "result": {"alexaExecutionInfo": heard}}
        request = request_for(skill, locale, said.replace(name, "dice game"))
        return self.invoked(request, lambda call: {"invocations": [call]})

    def invoked(self, request, wrapped):
        try:
            call = {"invocationResponse": {"body": self.stacks.answer(request)}}
        except AskSdkException:
            error = {"message": "An exception occurred while dispatching the request to the skill."}
            return {"status": "FAILED", "result": {"error": error}}
        return {"status": "SUCCESSFUL", "result": {"skillExecutionInfo": wrapped(call)}}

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
        template = yaml_parse(text)
        if "AWS::LanguageExtensions" in template["Transform"]:
            template["Resources"] = with_parameters(template["Resources"], parameters)
        template = transform(template, parameters, None)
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
            self.live = {
                name: value if isinstance(value, str) else parameters.get(value["Ref"], "")
                for name, value in variables.items()
            }

    def answer(self, request):
        """As the live version would."""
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
