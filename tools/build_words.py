"""Compile each language's catalogue, so that Lambda needs nothing but gettext to read it."""

from pathlib import Path

import polib

from tools.paths import LANGUAGES


def files() -> dict[Path, bytes]:
    return {
        source.with_suffix(".mo"): polib.pofile(source).to_binary()
        for source in LANGUAGES.glob("*/*.po")
    }


if __name__ == "__main__":
    for path, compiled in files().items():
        path.write_bytes(compiled)
