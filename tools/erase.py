"""Erase every device of an account, where the skill ran out of time to."""

import argparse
import os
import re
import sys
import time

import boto3
from botocore.exceptions import BotoCoreError, ClientError

from dice_game.storage.persistence import NotErased
from tools import settings, stack

_SECONDS = 60


def main(arguments: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    options = settings.parse(parser, {"account": "", **stack.DEFAULTS}, arguments)
    if not re.fullmatch("[0-9a-f]{32}", options.account):
        sys.exit("Give ACCOUNT, the 32 characters of `account` in the log line.")
    os.environ["AWS_DEFAULT_REGION"] = options.region  # the stock adapter needs it when imported
    from dice_game.storage.dynamodb import DynamoDbTables

    try:
        aws = boto3.Session(region_name=options.region)
        table = stack.outputs(aws, options.stack)["TableName"]
        DynamoDbTables(table).erase_account(options.account, time.monotonic() + _SECONDS)
    except (BotoCoreError, ClientError) as error:
        sys.exit(f"AWS said: {error}")
    except NotErased:
        sys.exit(f"Devices remain. Check that you may query and write to {table}, and try again.")
    print("Nothing of that account remains.")


if __name__ == "__main__":
    main()
