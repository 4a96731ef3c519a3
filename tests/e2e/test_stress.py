"""Racing and repeated requests, through injected faults, on a DynamoDB with atomic conditions."""

import subprocess
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from random import Random

import boto3
import pytest

from dice_game.alexa import create_handler
from dice_game.alexa.envelope import parsed
from dice_game.storage import record
from dice_game.storage.dynamodb import DynamoDbTables
from simulator.echo import Echo, plain
from tests.aws import create_table, faulty, to_port
from tests.e2e.processes import background, node
from tests.room import assert_valid

DEVICES, ROUNDS, RACERS = 3, 40, 3
TOO_LATE = ("Another request", "The game has moved on")


@pytest.fixture
def dynalite():
    server = node(
        """const server = require("dynalite")({createTableMs: 0});
        server.listen(0, "127.0.0.1", () => console.log(server.address().port));"""
    )
    with background(**server, stdout=subprocess.PIPE) as process:
        yield int(process.stdout.readline())


@pytest.mark.alone
def test_no_move_is_lost_or_doubled(dynalite, monkeypatch, patience):
    """Every throw busts, so each roll that counts adds one turn: the engine does the counting."""
    patience.undo()
    direct = boto3.resource("dynamodb", endpoint_url=f"http://127.0.0.1:{dynalite}")
    name = create_table(direct.meta.client)
    direct.Table(name).wait_until_exists(WaiterConfig={"Delay": 1})
    random, faults, heard = Random(1), Counter(), Counter()

    def fault_for(operation):
        (fault,) = random.choices(
            [None, "throttle", "fail", "lose reply", "hang"], [150, 12, 12, 25, 1]
        )
        faults[fault] += 1
        return fault

    def bust(count):
        return [2, 2, 3, 3, 4, 6]

    def deliver(request):
        """Until it gets an answer that is not an apology."""
        for _ in range(20):
            response = handler(request, None)
            assert_valid(response)
            speech = plain(response["response"])
            heard[
                speech.split()[0].strip(",")
                if speech.startswith(("Sorry", "Another"))
                else "answer"
            ] += 1
            if not speech.startswith("Sorry"):
                return speech
        raise AssertionError("twenty apologies in a row")

    truth = DynamoDbTables(name, direct)
    echoes = [Echo(create_handler(truth), device=str(number)) for number in range(DEVICES)]
    expected = Counter()
    with (
        faulty(to_port(dynalite), fault_for) as address,
        ThreadPoolExecutor(2 * DEVICES * RACERS) as pool,
    ):
        monkeypatch.setenv("AWS_ENDPOINT_URL", address)
        handler = create_handler(DynamoDbTables(name), throw=bust)
        for echo in echoes:
            echo.say("Sam and Jo")
        for _ in range(ROUNDS):
            for echo in echoes:
                echo.say("score")  # so that its session knows whose turn it is
            rolls = [(echo, echo.envelope_for("roll")) for echo in echoes for _ in range(RACERS)]
            twice = [[pool.submit(deliver, request) for _ in range(2)] for _, request in rolls]
            for (echo, _), deliveries in zip(rolls, twice, strict=True):
                answers = [delivery.result() for delivery in deliveries]
                # A move that has since been overtaken is answered with how things now stand.
                expected[echo.device] += any(not a.startswith(TOO_LATE) for a in answers)
                assert len({a for a in answers if a[0].isdigit() or " rolls. " in a}) <= 1
            for echo in echoes:
                item = truth.get_attributes(parsed(echo.envelope("LaunchRequest")))
                turns = sum(seat.turns for seat in record.loads(item["record"]).game.seats)
                assert turns == expected[echo.device]
    print(f"\n{expected.total()} moves; deliveries {dict(heard)}; calls {dict(faults)}")
    assert min(expected.values()) >= ROUNDS
    assert all(heard[kind] for kind in ("Sorry", "Another"))
    assert all(faults[kind] for kind in ("throttle", "fail", "lose reply", "hang"))
