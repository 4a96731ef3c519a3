"""Solve the games that need it, and write or check the tables that ship."""

import argparse
import sys
from importlib import import_module
from pathlib import Path
from pkgutil import iter_modules
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from tools import solvers


def write(path: Path, members: dict[str, bytes], *, check: bool) -> None:
    with ZipFile(path, "r" if check else "w") as archive:
        if not check:
            for name, content in members.items():
                archive.writestr(ZipInfo(name), content, ZIP_DEFLATED, compresslevel=9)
        elif members != {name: archive.read(name) for name in archive.namelist()}:
            sys.exit(f"{path.name} is not what the solver builds. Run `make tables`.")
    print(f"{path.name} is up to date: {path.stat().st_size / 1000:.0f} KB.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true", help="compare, and write nothing")
    check = parser.parse_args().check
    for module in iter_modules(solvers.__path__, f"{solvers.__name__}."):
        solver = import_module(module.name)
        write(solver.PATH, solver.build(), check=check)


if __name__ == "__main__":
    main()
