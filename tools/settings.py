"""Settings that come as flags or, as make passes them, from the environment."""

import argparse
import os
from collections.abc import Mapping


def parse(
    parser: argparse.ArgumentParser, defaults: Mapping[str, str | None], arguments: list[str] | None
) -> argparse.Namespace:
    for name, default in defaults.items():
        variable = name.upper().replace("-", "_")
        parser.add_argument(
            f"--{name}", default=os.environ.get(variable, default), help=f"or {variable}"
        )
    return parser.parse_args(arguments)
