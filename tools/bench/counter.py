"""The baseline: a skill that counts, in the usual style, with the stock adapter."""

import os

import boto3
from ask_sdk_core.dispatch_components import AbstractExceptionHandler, AbstractRequestHandler
from ask_sdk_core.handler_input import HandlerInput
from ask_sdk_core.skill_builder import CustomSkillBuilder
from ask_sdk_core.utils import is_request_type
from ask_sdk_dynamodb.adapter import DynamoDbAdapter
from ask_sdk_model import Response


class CountHandler(AbstractRequestHandler):
    def can_handle(self, handler_input: HandlerInput) -> bool:
        return is_request_type("IntentRequest")(handler_input)

    def handle(self, handler_input: HandlerInput) -> Response:
        manager = handler_input.attributes_manager
        count = int(str(manager.persistent_attributes.get("count", 0))) + 1
        manager.persistent_attributes = {"count": count}
        manager.save_persistent_attributes()
        return handler_input.response_builder.speak(f"{count}. Again?").ask("Again?").response


class ErrorHandler(AbstractExceptionHandler):
    def can_handle(self, handler_input: HandlerInput, exception: Exception) -> bool:
        return True

    def handle(self, handler_input: HandlerInput, exception: Exception) -> Response:
        return handler_input.response_builder.speak("Sorry.").response


builder = CustomSkillBuilder(
    persistence_adapter=DynamoDbAdapter(
        os.environ["DYNAMODB_PERSISTENCE_TABLE_NAME"], dynamodb_resource=boto3.resource("dynamodb")
    )
)
builder.add_request_handler(CountHandler())
builder.add_exception_handler(ErrorHandler())
lambda_handler = builder.lambda_handler()
