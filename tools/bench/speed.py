"""Speed, memory and size of the built artifact, interleaved with a baseline skill. Linux only."""

import argparse
import re
import shutil
from pathlib import Path
from statistics import median

from dice_game.dialog.table import Table
from dice_game.storage import record
from tools import sam
from tools.bench import conclude, positions
from tools.bench.function import started
from tools.build_lambda import add_bytecode, host_template, zipped_bytes
from tools.paths import ARTIFACT, HOST_ARTIFACT, ROOT, TEMPLATE

HERE = Path(__file__).parent
WARM_MOVES = 200
USUAL_RECORD_BYTES = 3000  # for two players, with undo's copies and the last game's sheet
LONG_RUN = 15_000  # moves: about a hundred games
MB_PER_CPU = 1769

Pair = tuple[float, float]  # ours, the baseline's


def build_baseline() -> Path:
    """The counter skill, with this skill's own template and packages, by a plain `sam build`."""
    folder = ROOT / "build" / "baseline"
    (folder / "lambda").mkdir(parents=True, exist_ok=True)
    shutil.copy(HERE / "counter.py", folder / "lambda" / "lambda_function.py")
    shutil.copy(ROOT / "lambda" / "requirements.txt", folder / "lambda")
    host_template(folder)
    sam.run("build", cwd=folder)
    return folder / ARTIFACT.relative_to(ROOT)


def with_bytecode(baseline: Path) -> Path:
    compiled = baseline.with_name("CompiledBaseline")
    shutil.rmtree(compiled, ignore_errors=True)
    add_bytecode(shutil.copytree(baseline, compiled))
    return compiled


def beside_baseline(baseline: Path, rounds: int) -> dict[str, bool]:
    """They take turns, move by move, so that a busy machine slows all alike."""
    compiled = with_bytecode(baseline)
    cold, cold_compiled, warm, memory = (list[Pair]() for _ in range(4))
    for _ in range(rounds):
        with (
            started(HOST_ARTIFACT, positions.two_people()) as ours,
            started(compiled, None) as quicker,
            started(baseline, None) as theirs,
        ):
            cold.append((ours.cold_start, theirs.cold_start))
            cold_compiled.append((ours.cold_start, quicker.cold_start))
            ours.stub.calls.clear()
            warm += [(ours.move(), theirs.move()) for _ in range(WARM_MOVES)]
            memory.append((ours.peak_mb(), theirs.peak_mb()))
    calls = {call: times / WARM_MOVES for call, times in ours.stub.calls.items()}
    results = {f"calls for a move: {calls}": calls == {"GetItem": 1, "PutItem": 1}}
    for name, most, pairs in (
        ("cold start, ms", 0.45, cold),
        ("cold start, the baseline with bytecode too, ms", 1.15, cold_compiled),
        ("warm move, ms", 1.1, warm),
        ("peak memory, MB", 1.1, memory),
    ):
        own, other = map(median, zip(*pairs, strict=True))
        results[
            f"{name}: {own:.1f} against {other:.1f}, ratio {own / other:.2f} (at most {most})"
        ] = own / other <= most
    own, other = zipped_bytes(HOST_ARTIFACT) / 1e6, zipped_bytes(baseline) / 1e6
    return {**results, f"zip, MB: {own:.1f} against {other:.1f} (under 12)": own < 12}


def over_many_games() -> dict[str, bool]:
    """A device with a long history takes turns with a new one."""
    with (
        started(HOST_ARTIFACT, positions.two_people()) as old,
        started(HOST_ARTIFACT, positions.two_people()) as new,
    ):
        for _ in range(LONG_RUN):
            old.move()
        late, early = map(median, zip(*((old.move(), new.move()) for _ in range(500)), strict=True))
    text = (old.stub.item or {})["record"]["S"]
    games = record.loads(text).records.tallies[0].games
    line = f"after {games} games: {late:.1f} ms a move against {early:.1f}, and {len(text)} bytes"
    return {line: late <= 1.1 * early and len(text) < USUAL_RECORD_BYTES}


def with_a_long_sheet() -> dict[str, bool]:
    """Ten players in their hundredth round take turns with ten in their first."""
    long, short = positions.ten_people(rounds=100), positions.ten_people(rounds=0)
    with started(HOST_ARTIFACT, long) as old, started(HOST_ARTIFACT, short) as new:
        late, early = map(median, zip(*((old.move(), new.move()) for _ in range(150)), strict=True))
    size = len(text := (old.stub.item or {})["record"]["S"])
    assert record.loads(text).history.moves > 150, "each roll was a move"
    line = f"after 100 rounds of ten: {late:.1f} ms a move against {early:.1f}, and {size} bytes"
    return {f"{line} (at most 1.5 times)": late <= 1.5 * early and size < record.MOST_BYTES}


def first_strategy() -> dict[str, bool]:
    asked = ("pass", "hint", "odds") * 3
    what, at_a_card = "first robot move, hint or odds", ("score fours", "hint", "odds") * 3
    results = _slowest(what, positions.needing_strategy(), asked)
    results |= _slowest(what, positions.in_pig(), asked, most=800)
    daily, last_words = positions.at_the_end_of_the_daily()
    results |= _slowest("last reply, with par", {"daily challenge": daily}, (last_words,) * 3)
    return results | _slowest(what, positions.at_a_card(), at_a_card, most=800)


def first_review() -> dict[str, bool]:
    return _slowest("review", positions.needing_review(), ("how did I play",) * 3)


def _slowest(
    what: str, tables: dict[str, Table], asked: tuple[str, ...], most: int = 1500
) -> dict[str, bool]:
    share = min(int(re.findall(r"MemorySize: (\d+)", TEMPLATE.read_text())[0]) / MB_PER_CPU, 1)
    results = {}
    for name, table in tables.items():
        slowest = 0.0
        for words in asked:
            with started(HOST_ARTIFACT, table, words) as function:
                slowest = max(slowest, function.first_request / share)
        results[f"{what}, {name}: {slowest:.0f} ms at {share:.2f} CPU (under {most:,})"] = (
            slowest < most
        )
    return results


def when_storage_hangs() -> dict[str, bool]:
    results = {}
    for call in "GetItem", "PutItem":
        with started(HOST_ARTIFACT, positions.two_people(), hanging=call) as function:
            seconds = function.cold_start / 1000
        results[f"cold start to an apology, {call} hanging: {seconds:.1f} s (under 5)"] = (
            seconds < 5
        )
    return results


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=15)
    rounds = parser.parse_args().rounds
    results = beside_baseline(build_baseline(), rounds) | over_many_games()
    results |= with_a_long_sheet()
    conclude(results | first_strategy() | first_review() | when_storage_hangs())


if __name__ == "__main__":
    main()
