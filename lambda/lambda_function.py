"""The Lambda entry point: real storage, real dice, and the log on standard output."""

import gc
import logging
import os
import sys

# Importing makes many objects and no garbage, so collecting during it only costs time.
gc.disable()

from dice_game.alexa import create_handler
from dice_game.alexa.log import logger
from dice_game.storage.dynamodb_items import DynamoDbItems

# Lambda's own log handler would put text in front of each line, which must be pure JSON.
logger.addHandler(logging.StreamHandler(sys.stdout))
logger.setLevel(logging.INFO)
logger.propagate = False
logging.logThreads = logging.logProcesses = logging.logMultiprocessing = False  # never shown
logging._srcfile = None

lambda_handler = create_handler(
    DynamoDbItems(os.environ["DYNAMODB_PERSISTENCE_TABLE_NAME"]),
    skill_id=os.environ.get("SKILL_ID") or None,
)

gc.freeze()
gc.enable()
