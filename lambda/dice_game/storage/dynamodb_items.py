"""An item for each device in DynamoDB, with conditional writes and a deadline for every call.

It needs only botocore. Loading boto3 and the stock adapter would add a tenth to a cold start.
"""

import time
from decimal import Decimal
from functools import partial
from typing import Any

import botocore.session
from ask_sdk_core.attributes_manager import AbstractPersistenceAdapter
from ask_sdk_core.exceptions import PersistenceException
from ask_sdk_model import RequestEnvelope
from botocore.config import Config
from botocore.exceptions import ClientError

from dice_game.storage.erasing import Key, erase_all
from dice_game.storage.persistence import (
    DEADLINE,
    REVISION,
    NotErased,
    StaleSave,
    erases_account,
    new_revision,
    owner,
)
from dice_game.storage.workers import Workers

ACCOUNT, DEVICE = "account", "device"

CALL_SECONDS = 2.0
CONFIG = Config(
    connect_timeout=0.9,
    read_timeout=0.9,
    retries={"mode": "legacy", "total_max_attempts": 2},  # legacy backs off 50 ms, standard to 1 s
    tcp_keepalive=True,
    parameter_validation=False,
    user_agent="dice-game",  # or it is put together again for every call
)
_ERASE_SECONDS = 6.0  # where the request has no deadline of its own


class DynamoDbItems(AbstractPersistenceAdapter):
    def __init__(self, table_name: str, client: Any = None) -> None:
        self.table_name, self._workers = table_name, Workers()
        self.client = client or botocore.session.Session().create_client("dynamodb", config=CONFIG)

    def get_attributes(self, request_envelope: RequestEnvelope) -> dict[str, object]:
        key = self._key(*owner(request_envelope))
        item = self._call("get_item", Key=key, ConsistentRead=True).get("Item", {})
        return {name: self._plain(value) for name, value in item.items() if name not in key}

    def save_attributes(
        self, request_envelope: RequestEnvelope, attributes: dict[str, object]
    ) -> Any:
        # Accepting the new revision lets a write that landed, but lost its reply, be retried.
        revisions = {":new": new_revision(), ":read": attributes.get(REVISION)}
        unchanged = "#revision = :read"
        if REVISION not in attributes:
            unchanged = "attribute_not_exists(#revision)"
            del revisions[":read"]
        item = self._typed({**attributes, REVISION: revisions[":new"]})
        self._call(
            "put_item",
            Item={**item, **self._key(*owner(request_envelope))},
            ConditionExpression=f"{unchanged} OR #revision = :new",
            ExpressionAttributeNames={"#revision": REVISION},
            ExpressionAttributeValues=self._typed(revisions),
        )
        return revisions[":new"]

    def delete_attributes(self, request_envelope: RequestEnvelope) -> None:
        account, device = owner(request_envelope)
        if erases_account(request_envelope):
            self.erase_account(account, DEADLINE.get() or time.monotonic() + _ERASE_SECONDS)
        else:
            self._call("delete_item", Key=self._key(account, device))

    def erase_account(self, account: str, deadline: float) -> None:
        def page(start: Key | None) -> tuple[list[Key], Key | None]:
            found = self._call(
                "query",
                deadline,
                KeyConditionExpression="#account = :account",
                ProjectionExpression="#account, #device",
                ExpressionAttributeNames={"#account": ACCOUNT, "#device": DEVICE},
                ExpressionAttributeValues=self._typed({":account": account}),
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

    def _key(self, account: str, device: str) -> Key:
        return self._typed({ACCOUNT: account, DEVICE: device})

    def _typed(self, values: dict[str, Any]) -> dict[str, Any]:
        """As the client takes them. The skill stores only text and whole numbers."""
        return {
            name: {"S": value} if isinstance(value, str) else {"N": str(value)}
            for name, value in values.items()
        }

    def _plain(self, value: Any) -> object:
        return Decimal(value["N"]) if "N" in value else value.get("S")

    def _call(self, operation: str, deadline: float = float("inf"), **arguments: Any) -> Any:
        if "RequestItems" not in arguments:
            arguments["TableName"] = self.table_name
        call = partial(getattr(self.client, operation), **arguments)
        try:
            return self._workers.run(call, min(CALL_SECONDS, deadline - time.monotonic()))
        except Exception as error:
            code = isinstance(error, ClientError) and error.response.get("Error", {}).get("Code")
            kind = StaleSave if code == "ConditionalCheckFailedException" else PersistenceException
            raise kind(f"DynamoDB {operation} failed: {code or type(error).__name__}") from error
