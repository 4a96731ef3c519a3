"""Stand-ins for a deployment: Amazon's skill management, and CloudFormation's failures in moto."""

import io
import json
import zipfile
from http.server import BaseHTTPRequestHandler
from urllib.parse import parse_qs, urlsplit
from uuid import uuid4

import boto3
from moto.cloudformation.exceptions import ValidationError
from moto.cloudformation.models import CloudFormationBackend
from samtranslator.translator.transform import transform
from samtranslator.yaml_helper import yaml_parse

STACK = "dice-game"
ENDPOINT = "arn:aws:lambda:us-east-1:123456789012:function:dice:live"


class SkillManagement:
    """`failures` holds what is to go wrong once: "build", "discard", "reply" or "enable"."""

    def __init__(self):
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
        return 404, {"message": "not found"}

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

    So the template is transformed here, and only its table is made.
    """

    def __init__(self, monkeypatch, address):
        self.dynamodb = boto3.client("dynamodb", endpoint_url=address)
        self.client = boto3.client("cloudformation", endpoint_url=address)
        self.fail_next, self.parameters = False, None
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
            if stack_name == STACK and self.fail_next:
                self.fail_next = False
                self.roll_back(stack)

        monkeypatch.setattr(CloudFormationBackend, "create_change_set", create_change_set)
        monkeypatch.setattr(CloudFormationBackend, "execute_change_set", execute_change_set)

    def status(self, backend):
        return next((s.status for s in backend.stacks.values() if s.name == STACK), None)

    def table_only(self, text, parameters):
        template = transform(yaml_parse(text), parameters, None)
        template["Resources"] = {"GameTable": template["Resources"]["GameTable"]}
        table = template["Outputs"]["TableName"]
        template["Outputs"] = {"TableName": table, "SkillEndpoint": {"Value": ENDPOINT}}
        return json.dumps(template)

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
