"""The stock DynamoDB adapter, with an item for each device, conditional writes and deadlines."""

import time
from functools import partial
from typing import Any

import boto3
from ask_sdk_core.exceptions import PersistenceException
from ask_sdk_dynamodb.adapter import DynamoDbAdapter
from ask_sdk_model import RequestEnvelope
from botocore.config import Config
from botocore.exceptions import ClientError

from dice_game.storage.erasing import Key, erase_all
from dice_game.storage.persistence import (
    DEADLINE,
    REVISION,
    NotErased,
    StaleSave,
    call_within,
    erases_account,
    new_revision,
    owner,
)

ACCOUNT, DEVICE = "account", "device"

CALL_SECONDS = 2.0
CONFIG = Config(
    connect_timeout=0.9,
    read_timeout=0.9,
    retries={"mode": "legacy", "total_max_attempts": 2},  # legacy backs off 50 ms, standard to 1 s
    tcp_keepalive=True,
)
_ERASE_SECONDS = 6.0  # where the request has no deadline of its own


class DynamoDbTables(DynamoDbAdapter):
    """The stock methods know only a partition key, and write without a condition."""

    def __init__(self, table_name: str, dynamodb_resource: Any = None) -> None:
        resource = dynamodb_resource or boto3.resource("dynamodb", config=CONFIG)
        super().__init__(
            table_name,
            partition_key_name=ACCOUNT,
            partition_keygen=lambda envelope: owner(envelope)[0],
            dynamodb_resource=resource,
        )
        self.client = resource.meta.client

    def get_attributes(self, request_envelope: RequestEnvelope) -> dict[str, object]:
        key = _key(request_envelope)
        item = self._call("get_item", Key=key, ConsistentRead=True).get("Item", {})
        return {name: value for name, value in item.items() if name not in key}

    def save_attributes(
        self, request_envelope: RequestEnvelope, attributes: dict[str, object]
    ) -> Any:
        # Accepting the new revision lets a write that landed, but lost its reply, be retried.
        revisions = {":new": new_revision(), ":read": attributes.get(REVISION)}
        unchanged = "#revision = :read"
        if REVISION not in attributes:
            unchanged = "attribute_not_exists(#revision)"
            del revisions[":read"]
        self._call(
            "put_item",
            Item={**attributes, REVISION: revisions[":new"], **_key(request_envelope)},
            ConditionExpression=f"{unchanged} OR #revision = :new",
            ExpressionAttributeNames={"#revision": REVISION},
            ExpressionAttributeValues=revisions,
        )
        return revisions[":new"]

    def delete_attributes(self, request_envelope: RequestEnvelope) -> None:
        key = _key(request_envelope)
        if erases_account(request_envelope):
            self.erase_account(key[ACCOUNT], DEADLINE.get() or time.monotonic() + _ERASE_SECONDS)
        else:
            self._call("delete_item", Key=key)

    def erase_account(self, account: str, deadline: float) -> None:
        def page(start: Key | None) -> tuple[list[Key], Key | None]:
            found = self._call(
                "query",
                deadline,
                KeyConditionExpression="#account = :account",
                ProjectionExpression="#account, #device",
                ExpressionAttributeNames={"#account": ACCOUNT, "#device": DEVICE},
                ExpressionAttributeValues={":account": account},
                ConsistentRead=True,
                **({"ExclusiveStartKey": start} if start else {}),
            )
            return found["Items"], found.get("LastEvaluatedKey")

        def delete(keys: list[Key]) -> list[Key]:
            batch = {self.table_name: [{"DeleteRequest": {"Key": key}} for key in keys]}
            done = self._call("batch_write_item", deadline, RequestItems=batch)
            left = done.get("UnprocessedItems", {}).get(self.table_name, ())
            return [request["DeleteRequest"]["Key"] for request in left]

        if (left := erase_all(page, delete, deadline)) != 0:
            raise NotErased(account, left)

    def _call(self, operation: str, deadline: float = float("inf"), **arguments: Any) -> Any:
        if "RequestItems" not in arguments:
            arguments["TableName"] = self.table_name
        call = partial(getattr(self.client, operation), **arguments)
        try:
            return call_within(call, min(CALL_SECONDS, deadline - time.monotonic()))
        except Exception as error:
            code = isinstance(error, ClientError) and error.response.get("Error", {}).get("Code")
            kind = StaleSave if code == "ConditionalCheckFailedException" else PersistenceException
            raise kind(f"DynamoDB {operation} failed: {code or type(error).__name__}") from error


def _key(envelope: RequestEnvelope) -> Key:
    account, device = owner(envelope)
    return {ACCOUNT: account, DEVICE: device}
