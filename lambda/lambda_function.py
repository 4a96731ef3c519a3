"""The Lambda entry point: real storage, real dice, and the log on standard output."""

import gc
import logging
import os
import sys

# Importing makes many objects and no garbage, so collecting during it only costs time.
gc.disable()

from dice_game.alexa import create_handler
from dice_game.alexa.log import logger
from dice_game.storage.dynamodb import DynamoDbTables

# Lambda's own log handler would put text in front of each line, which must be pure JSON.
logger.addHandler(logging.StreamHandler(sys.stdout))
logger.setLevel(logging.INFO)
logger.propagate = False

lambda_handler = create_handler(
    DynamoDbTables(os.environ["DYNAMODB_PERSISTENCE_TABLE_NAME"]),
    skill_id=os.environ.get("SKILL_ID") or None,
)

gc.freeze()
gc.enable()
