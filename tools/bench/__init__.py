"""Benchmarks. Each prints its figures beside their targets, and fails if one is missed."""

import sys


def conclude(results: dict[str, bool]) -> None:
    print()
    for line, met in results.items():
        print(f"{'ok    ' if met else 'MISSED'} {line}")
    sys.exit(not all(results.values()))
