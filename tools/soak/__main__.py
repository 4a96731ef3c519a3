"""Check that every announced move is saved exactly once, whatever goes wrong on the way."""

import argparse
import sys
from collections import Counter
from multiprocessing import Pool

from tools.soak.ledger import Broken
from tools.soak.world import World

_REQUESTS_A_SEED = 5000


def soak(seed: int) -> Counter[str] | str:
    """What happened; or what went wrong, and how to see it again."""
    world = World(seed)
    try:
        return world.run(_REQUESTS_A_SEED)
    except (Broken, Exception) as error:
        cause = error if isinstance(error, Broken) else repr(error)
        again = f"make soak ARGS='--seed {seed} --requests {_REQUESTS_A_SEED}'"
        return (
            f"At request {world.counts['requests']} of seed {seed}, {cause}. To repeat it: {again}"
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--requests", type=int, default=1_000_000)
    parser.add_argument("--seed", type=int, default=0, help=f"of the first {_REQUESTS_A_SEED:,}")
    options = parser.parse_args()
    if options.requests < 1:
        parser.error("--requests must be at least 1")
    seeds = [options.seed + at for at, _ in enumerate(range(0, options.requests, _REQUESTS_A_SEED))]
    counts = Counter[str]()
    with Pool() as pool:
        for result in pool.imap(soak, seeds):
            if isinstance(result, str):
                sys.exit(result)
            counts += result
    for name, count in sorted(counts.items()):
        print(f"{count:>10,} {name}")
    print("Every announced move was saved exactly once.")


if __name__ == "__main__":
    main()
