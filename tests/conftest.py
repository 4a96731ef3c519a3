import os

import pytest

# Before boto3 is imported: nothing here may find a real account or leave this machine.
for name in [name for name in os.environ if name.startswith("AWS_") and name != "AWS_CA_BUNDLE"]:
    del os.environ[name]
os.environ.update(
    AWS_ACCESS_KEY_ID="dummy",
    AWS_SECRET_ACCESS_KEY="dummy",
    AWS_DEFAULT_REGION="us-east-1",
    AWS_EC2_METADATA_DISABLED="true",
    AWS_CONFIG_FILE=os.devnull,
    AWS_SHARED_CREDENTIALS_FILE=os.devnull,
    DICE_GAME_MODEL=os.devnull,  # so no test downloads the language model
)
pytest.register_assert_rewrite("tests.room", "tests.chatter", "tests.contract", "tests.scripts")


@pytest.fixture(autouse=True)
def patience():
    """Lifts the time limits on storage, so that a busy machine cannot fail a test."""
    from botocore.config import Config

    from dice_game.alexa import handlers
    from dice_game.storage import dynamodb

    slow = Config(connect_timeout=60, read_timeout=60)
    with pytest.MonkeyPatch.context() as limits:
        limits.setattr(dynamodb, "CONFIG", dynamodb.CONFIG.merge(slow))
        limits.setattr(dynamodb, "CALL_SECONDS", 60)
        limits.setattr(handlers, "_SECONDS_TO_READ_AGAIN", 60)
        yield limits  # whose `undo` puts the real ones back


@pytest.fixture
def room():
    from tests.room import Room

    return Room()


@pytest.fixture
def dynamodb():
    """The name of an empty table in moto."""
    import boto3
    from moto import mock_aws

    from tests.aws import create_table

    with mock_aws():
        yield create_table(boto3.client("dynamodb"))


@pytest.fixture
def regulars():
    """A room that has had every lesson."""
    from tests.room import Room

    return Room().with_every_lesson()
