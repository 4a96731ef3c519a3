"""One cold start of a built artifact, with a DynamoDB stub of its own. Linux only."""

import json
import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from subprocess import DEVNULL, PIPE, Popen

from dice_game.dialog.table import Table
from dice_game.storage import record
from simulator.echo import SKILL_ID, Echo
from tools import sam
from tools.bench.stub import Stub


class Function:
    """Times are in milliseconds, as measured inside the process."""

    def __init__(self, process: Popen[str], stub: Stub) -> None:
        self._process, self.stub = process, stub
        importing = self._read()
        self.first_request = self.move()
        self.cold_start = importing + self.first_request

    def move(self) -> float:
        print(file=self._process.stdin, flush=True)
        return self._read()

    def peak_mb(self) -> float:
        status = Path(f"/proc/{self._process.pid}/status").read_text()
        return int(re.findall(r"VmHWM:\s*(\d+)", status)[0]) / 1024

    def _read(self) -> float:
        assert self._process.stderr
        return 1000 * float(self._process.stderr.readline())


@contextmanager
def started(
    artifact: Path, table: Table | None, words: str = "roll", hanging: str = ""
) -> Iterator[Function]:
    event = json.dumps(Echo(lambda event, context: {}).envelope_for(words))
    # As on Lambda, no bytecode can be written, and nothing is installed beside the artifact.
    command = [str(sam.PYTHON), "-BS", "-Wignore", str(Path(__file__).with_name("probe.py")), event]
    command.append(hanging)
    with Stub(hanging) as stub:
        if table:
            stub.item = {"record": {"S": record.dumps(table)}, "revision": {"S": "0"}}
        environment = {
            "AWS_ACCESS_KEY_ID": "dummy",
            "AWS_SECRET_ACCESS_KEY": "dummy",
            "AWS_DEFAULT_REGION": "us-east-1",
            "AWS_EC2_METADATA_DISABLED": "true",
            "AWS_ENDPOINT_URL": f"http://127.0.0.1:{stub.server_port}",
            "DYNAMODB_PERSISTENCE_TABLE_NAME": "games",
            "SKILL_ID": SKILL_ID,
        }
        with Popen(
            command,
            stdin=PIPE,
            stdout=DEVNULL,
            stderr=PIPE,
            text=True,
            cwd=artifact,
            env=environment,
        ) as process:
            yield Function(process, stub)
