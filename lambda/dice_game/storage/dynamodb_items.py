"""`DynamoDbTables` over a bare client, for programs written for 1.2.0."""

import os
from copy import deepcopy
from typing import Any
from unittest.mock import patch

import boto3
from boto3.dynamodb.transform import TransformationInjector

# Importing the stock adapter needs a region, which these programs may give only to their client.
with patch.dict(os.environ, AWS_DEFAULT_REGION=boto3.Session().region_name or "us-east-1"):
    from dice_game.storage.dynamodb import ACCOUNT, CALL_SECONDS, CONFIG, DEVICE, DynamoDbTables

__all__ = ["ACCOUNT", "CALL_SECONDS", "CONFIG", "DEVICE", "DynamoDbItems"]


class DynamoDbItems(DynamoDbTables):
    def __init__(self, table_name: str, client: Any = None) -> None:
        client = client or boto3.client("dynamodb", config=CONFIG)
        super().__init__(table_name, boto3.resource("dynamodb", client.meta.region_name))
        self.client = client

    def _call(self, operation: str, deadline: float = float("inf"), **arguments: Any) -> Any:
        """Converts the values on the way there and back, as a resource's client would."""
        meta, converter, arguments = self.client.meta, TransformationInjector(), deepcopy(arguments)
        model = meta.service_model.operation_model(meta.method_to_api_mapping[operation])
        converter.inject_attribute_value_input(arguments, model)
        response = super()._call(operation, deadline, **arguments)
        converter.inject_attribute_value_output(response, model)
        return response
