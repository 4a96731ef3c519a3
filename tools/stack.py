"""The CloudFormation stack: deploying it, and clearing away a first try that failed."""

import sys
from typing import Any
from urllib.parse import quote

import boto3
from botocore.exceptions import ClientError

from dice_game.languages import invocation_names
from tools import sam
from tools.paths import ARTIFACT

REGIONS = ("us-east-1", "us-west-2", "eu-west-1", "ap-northeast-1")  # that Alexa can call
DEFAULTS = {"region": REGIONS[0], "stack": "dice-game"}
_NEVER_CREATED = ("CREATE_FAILED", "ROLLBACK_COMPLETE", "ROLLBACK_FAILED")
_STUCK = ("DELETE_FAILED", "UPDATE_ROLLBACK_FAILED")


def deploy(
    aws: boto3.Session, name: str, skill_id: str, alarm_email: str | None, names: dict[str, str]
) -> None:
    """`names` are the invocation names that differ from the defaults, by language."""
    _make_way(aws, name)
    # CloudFormation may give a letter outside ASCII back as a question mark.
    called = ",".join(f"{code}={quote(names[code])}" for code in sorted(names))
    parameters = {"SkillId": skill_id, "InvocationNames": called}
    email = {} if alarm_email is None else {"AlarmEmail": alarm_email}
    sam.run(
        *("deploy", "--template-file", ARTIFACT.parent / "template.yaml", "--stack-name", name),
        *("--region", aws.region_name, "--resolve-s3", "--capabilities", "CAPABILITY_IAM"),
        *("--no-confirm-changeset", "--on-failure", "DELETE", "--no-fail-on-empty-changeset"),
        "--parameter-overrides",
        *(f'{key}="{value}"' for key, value in (parameters | email).items()),
    )


def outputs(aws: boto3.Session, name: str) -> dict[str, str]:
    found = _described(aws, name).get("Outputs", ())
    return {output["OutputKey"]: output["OutputValue"] for output in found}


def deployed_names(aws: boto3.Session, name: str) -> dict[str, str]:
    """The invocation names that earlier deploys were given."""
    parameters = _described(aws, name).get("Parameters", ())
    values = {parameter["ParameterKey"]: parameter["ParameterValue"] for parameter in parameters}
    return invocation_names(values.get("InvocationNames", ""))


def _described(aws: boto3.Session, name: str) -> dict[str, Any]:
    """Empty if there is no such stack."""
    try:
        return dict(aws.client("cloudformation").describe_stacks(StackName=name)["Stacks"][0])
    except ClientError as error:
        if "does not exist" in str(error):
            return {}
        raise


def _make_way(aws: boto3.Session, name: str) -> None:
    """SAM deletes a failed first stack itself, but only if it is still running by then."""
    stacks, status = aws.client("cloudformation"), _described(aws, name).get("StackStatus", "")
    if status.endswith("_IN_PROGRESS") and status != "REVIEW_IN_PROGRESS":
        sys.exit(f"The stack {name} is {status}. Wait for that to end, and run this again.")
    if status in _STUCK:
        sys.exit(f"The stack {name} is {status}. Mend it in the CloudFormation console first.")
    if status in _NEVER_CREATED:
        print(f"Deleting the stack {name}, which was never completed and cannot be updated.")
        for resource in stacks.describe_stack_resources(StackName=name)["StackResources"]:
            if resource["LogicalResourceId"] == "GameTable" and resource.get("PhysicalResourceId"):
                _delete_if_empty(aws.client("dynamodb"), resource["PhysicalResourceId"])
        stacks.delete_stack(StackName=name)
        stacks.get_waiter("stack_delete_complete").wait(StackName=name, WaiterConfig={"Delay": 5})


def _delete_if_empty(dynamodb: Any, table: str) -> None:
    """An earlier release's template, or a roll-back that did not end, leaves its table behind."""
    try:
        if dynamodb.scan(TableName=table, Limit=1, ConsistentRead=True)["Items"]:
            print(f"Its table {table} is not empty, so it stays. The new stack will not use it.")
        else:
            dynamodb.delete_table(TableName=table)
    except dynamodb.exceptions.ResourceNotFoundException:
        pass
