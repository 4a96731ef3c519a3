"""Speed, memory and size of the built artifact, interleaved with a baseline skill. Linux only."""

import argparse
import json
import re
import shutil
import subprocess
from pathlib import Path
from statistics import median
from typing import NamedTuple

from dice_game.dialog.table import Table
from dice_game.storage import record
from simulator.echo import SKILL_ID, Echo
from tools import sam
from tools.bench import conclude, positions
from tools.bench.stub import Stub
from tools.build_lambda import zipped_bytes
from tools.paths import ARTIFACT, ROOT, TEMPLATE

HERE = Path(__file__).parent
WARM_MOVES = 200
LONG_RUN = 15_000  # moves: about a hundred games
MB_PER_CPU = 1769


class Run(NamedTuple):
    importing: float
    requests: list[float]
    peak_kb: int

    @property
    def cold(self) -> float:
        return self.importing + self.requests[0]


def build_baseline() -> Path:
    """The counter skill, with this skill's own template and packages, by a plain `sam build`."""
    folder = ROOT / "build" / "baseline"
    (folder / "lambda").mkdir(parents=True, exist_ok=True)
    shutil.copy(HERE / "counter.py", folder / "lambda" / "lambda_function.py")
    shutil.copy(ROOT / "lambda" / "requirements.txt", folder / "lambda")
    shutil.copy(TEMPLATE, folder)
    sam.run("build", cwd=folder)
    return folder / ARTIFACT.relative_to(ROOT)


def run(artifact: Path, stub: Stub, table: Table | None, moves: int, words: str = "roll") -> Run:
    stub.item = {"record": {"S": record.dumps(table)}, "revision": {"S": "0"}} if table else None
    stub.calls.clear()
    environment = {
        "AWS_ACCESS_KEY_ID": "dummy",
        "AWS_SECRET_ACCESS_KEY": "dummy",
        "AWS_DEFAULT_REGION": "us-east-1",
        "AWS_EC2_METADATA_DISABLED": "true",
        "AWS_ENDPOINT_URL": f"http://127.0.0.1:{stub.server_port}",
        "DYNAMODB_PERSISTENCE_TABLE_NAME": "games",
        "SKILL_ID": SKILL_ID,
    }
    event = json.dumps(Echo(lambda event, context: {}).envelope_for(words))
    # As on Lambda, no bytecode can be written, and nothing is installed beside the artifact.
    command = [str(sam.PYTHON), "-BS", "-Wignore", str(HERE / "probe.py"), event, str(moves)]
    output = subprocess.check_output(command, cwd=artifact, env=environment)
    return Run(**json.loads(output.splitlines()[-1]))


def beside_baseline(stub: Stub, baseline: Path, rounds: int) -> dict[str, bool]:
    theirs, ours = [], []
    for _ in range(rounds):
        theirs.append(run(baseline, stub, None, WARM_MOVES))
        ours.append(run(ARTIFACT, stub, positions.two_people(), WARM_MOVES))
    reads, writes = (stub.calls.pop(call) / WARM_MOVES for call in ("GetItem", "PutItem"))
    results = {
        f"a move: {reads:g} read, {writes:g} write": (reads, writes) == (1, 1) and not stub.calls
    }
    figures = {
        ("cold start", "ms", 0.5): [median(1000 * r.cold for r in runs) for runs in (ours, theirs)],
        ("warm move", "ms", 1): [
            median(1000 * s for r in runs for s in r.requests[1:]) for runs in (ours, theirs)
        ],
        ("peak memory", "MB", 1): [max(r.peak_kb / 1024 for r in runs) for runs in (ours, theirs)],
    }
    for (name, unit, most), (own, other) in figures.items():
        line = (
            f"{name}: {own:.2f} {unit} against {other:.2f}, "
            f"ratio {own / other:.2f} (at most {most})"
        )
        results[line] = own / other <= most
    own, other = zipped_bytes(ARTIFACT) / 1e6, zipped_bytes(baseline) / 1e6
    return {**results, f"zip: {own:.1f} MB against {other:.1f} (at most 8)": own <= 8}


def over_many_games(stub: Stub) -> dict[str, bool]:
    seconds = run(ARTIFACT, stub, positions.two_people(), LONG_RUN).requests
    early, late = (1000 * median(part) for part in (seconds[:3000], seconds[-3000:]))
    text = (stub.item or {})["record"]["S"]
    games = record.loads(text).records.tallies[0].games
    line = (
        f"after {games} games: a move takes {late:.2f} ms against {early:.2f} at first, "
        f"record {len(text)} bytes"
    )
    return {line: late <= 1.2 * early and len(text) < 1024}


def first_strategy(stub: Stub) -> dict[str, bool]:
    share = int(re.findall(r"MemorySize: (\d+)", TEMPLATE.read_text())[0]) / MB_PER_CPU
    results = {}
    for name, table in positions.needing_strategy().items():
        runs = [run(ARTIFACT, stub, table, 1, words) for words in ("pass", "hint", "odds") * 3]
        slowest = 1000 * max(r.requests[0] for r in runs) / min(share, 1)
        line = (
            f"first robot move, hint or odds, {name}: "
            f"{slowest:.0f} ms at {share:.2f} CPU (under 800)"
        )
        results[line] = slowest < 800
    return results


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=15)
    rounds, baseline = parser.parse_args().rounds, build_baseline()
    with Stub() as stub:
        results = beside_baseline(stub, baseline, rounds) | over_many_games(stub)
        conclude(results | first_strategy(stub))


if __name__ == "__main__":
    main()
