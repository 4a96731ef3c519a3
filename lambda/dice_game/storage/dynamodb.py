"""The stock DynamoDB adapter, with a key for each device, conditional writes and a deadline."""

from concurrent.futures import ThreadPoolExecutor
from typing import Any

import boto3
from ask_sdk_core.exceptions import PersistenceException
from ask_sdk_dynamodb.adapter import DynamoDbAdapter
from ask_sdk_model import RequestEnvelope
from botocore.config import Config
from botocore.exceptions import ClientError

from dice_game.storage.persistence import REVISION, StaleSave, erases_account, new_revision, owner

ACCOUNT, DEVICE = "account", "device"

# botocore's time-outs bound each wait for a byte, not a whole call, so a thread does that.
CALL_SECONDS = 2.0
_CONFIG = Config(
    connect_timeout=0.9,
    read_timeout=0.9,
    retries={"mode": "legacy", "total_max_attempts": 2},  # legacy backs off 50 ms, standard to 1 s
    tcp_keepalive=True,
    parameter_validation=False,
)


class DynamoDbTables(DynamoDbAdapter):
    """Keeps the stock adapter's settings and its resource, whose client converts the values.

    Its own reads and writes are replaced: they know one key, and rebuild a Table class each time.
    """

    def __init__(self, table_name: str, dynamodb_resource: Any = None) -> None:
        super().__init__(
            table_name,
            partition_key_name=ACCOUNT,
            partition_keygen=lambda envelope: owner(envelope)[0],
            dynamodb_resource=dynamodb_resource or boto3.resource("dynamodb", config=_CONFIG),
        )
        self._calls = ThreadPoolExecutor(max_workers=16)

    def get_attributes(self, request_envelope: RequestEnvelope) -> dict[str, object]:
        key = self._key(request_envelope)
        item = self._call("get_item", Key=key, ConsistentRead=True).get("Item", {})
        return {name: value for name, value in item.items() if name not in key}

    def save_attributes(
        self, request_envelope: RequestEnvelope, attributes: dict[str, object]
    ) -> None:
        # Accepting the new revision lets a write that landed, but lost its reply, be retried.
        revisions = {":new": new_revision(), ":read": attributes.get(REVISION)}
        unchanged = "#revision = :read"
        if REVISION not in attributes:
            unchanged = "attribute_not_exists(#revision)"
            del revisions[":read"]
        self._call(
            "put_item",
            Item={**attributes, **self._key(request_envelope), REVISION: revisions[":new"]},
            ConditionExpression=f"{unchanged} OR #revision = :new",
            ExpressionAttributeNames={"#revision": REVISION},
            ExpressionAttributeValues=revisions,
        )

    def delete_attributes(self, request_envelope: RequestEnvelope) -> None:
        if not erases_account(request_envelope):
            self._call("delete_item", Key=self._key(request_envelope))
            return
        start: dict[str, Any] = {}
        while True:
            page = self._call(
                "query",
                KeyConditionExpression="#account = :account",
                ProjectionExpression="#account, #device",
                ExpressionAttributeNames={"#account": self.partition_key_name, "#device": DEVICE},
                ExpressionAttributeValues={":account": self.partition_keygen(request_envelope)},
                ConsistentRead=True,
                **start,
            )
            for key in page["Items"]:
                self._call("delete_item", Key=key)
            if "LastEvaluatedKey" not in page:
                return
            start = {"ExclusiveStartKey": page["LastEvaluatedKey"]}

    def _key(self, envelope: RequestEnvelope) -> dict[str, str]:
        return dict(zip((self.partition_key_name, DEVICE), owner(envelope), strict=True))

    def _call(self, operation: str, **arguments: Any) -> Any:
        method = getattr(self.dynamodb.meta.client, operation)
        call = self._calls.submit(method, TableName=self.table_name, **arguments)
        try:
            return call.result(CALL_SECONDS)
        except Exception as error:
            call.cancel()
            code = (
                error.response.get("Error", {}).get("Code")
                if isinstance(error, ClientError)
                else ""
            )
            kind = StaleSave if code == "ConditionalCheckFailedException" else PersistenceException
            raise kind(f"DynamoDB {operation} failed: {code or type(error).__name__}") from error
