"""The same items as a stock DynamoDB adapter, for programs that have a boto3 resource."""

from typing import Any

import boto3
from ask_sdk_dynamodb.adapter import DynamoDbAdapter

from dice_game.storage import dynamodb_items
from dice_game.storage.dynamodb_items import CONFIG, DynamoDbItems
from dice_game.storage.persistence import owner

ACCOUNT, DEVICE = dynamodb_items.ACCOUNT, dynamodb_items.DEVICE
CALL_SECONDS = dynamodb_items.CALL_SECONDS


class DynamoDbTables(DynamoDbItems, DynamoDbAdapter):
    """A resource's client converts the values itself."""

    def __init__(self, table_name: str, dynamodb_resource: Any = None) -> None:
        resource = dynamodb_resource or boto3.resource("dynamodb", config=CONFIG)
        DynamoDbAdapter.__init__(
            self,
            table_name,
            partition_key_name=ACCOUNT,
            partition_keygen=lambda envelope: owner(envelope)[0],
            dynamodb_resource=resource,
        )
        DynamoDbItems.__init__(self, table_name, resource.meta.client)

    def _typed(self, values: dict[str, Any]) -> dict[str, Any]:
        return values

    def _plain(self, value: Any) -> object:
        return value
