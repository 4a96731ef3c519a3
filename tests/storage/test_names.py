"""A record owes nothing to the names of classes, or to the order of their fields."""

import ast
import json
import os
import re
import shutil
import subprocess
import sys

from dice_game.dialog.commands.starting import Arranged
from dice_game.dialog.protocol import AboutPlayer, Aside, Command, Farewell, Note, Upsetting
from dice_game.dialog.table import Remembered
from dice_game.dialog.table.parts import GameData
from dice_game.games.game import Event, Game, Missed, Played
from dice_game.games.values import Value, descendants
from dice_game.storage import record
from tests.storage.samples import RECORDS
from tools.paths import ROOT

SAVE_AGAIN = """import json, sys
from dice_game.storage import record
print(json.dumps([record.dumps(record.loads(text)) for text in json.load(sys.stdin)]))"""


def ours(*bases):
    kinds = {kind for base in bases for kind in descendants(base)}
    return {kind for kind in kinds if kind.__module__.startswith("dice_game")}


def test_whatever_may_be_saved_gives_its_own_tag():
    """So do the few queries that are told after a change: test_conversations checks those."""
    saved = ours(Event, Game, GameData) - ours(Command) - {Missed}
    only_built_upon = {Event, Arranged, Played, Aside, Note, Farewell, Game, GameData}
    only_built_upon |= {AboutPlayer, Upsetting}
    assert {kind for kind in saved if kind.tag() == kind.__name__} == only_built_upon


class Scramble(ast.NodeTransformer):
    """Reverses the fields of these classes. Those with defaults must still come last."""

    def __init__(self, names):
        self.names = names

    def visit_ClassDef(self, node):
        fields = [part for part in node.body if isinstance(part, ast.AnnAssign)]
        if node.name in self.names:
            fields.sort(key=lambda field: (field.value is not None, -field.lineno))
            node.body = [*fields, *(part for part in node.body if part not in fields)]
        return node


def test_renaming_classes_and_reordering_their_fields_changes_no_record(tmp_path):
    texts = [record.dumps(record.loads(text)) for text in RECORDS]
    names = {kind.__name__ for kind in ours(Value) - ours(Command)}
    assert {Remembered.__name__, "Preferences", "Rolled", "StandIn", "TenThousand"} <= names
    package = shutil.copytree(ROOT / "lambda" / "dice_game", tmp_path / "dice_game")
    for path in set(package.rglob("*.py")) - set(package.glob("storage/migrations/*")):
        source = ast.unparse(Scramble(names).visit(ast.parse(path.read_text("utf-8"))))
        path.write_text(re.sub(rf"\b({'|'.join(names)})\b", r"\1Renamed", source), "utf-8")
    again = subprocess.check_output(
        [sys.executable, "-c", SAVE_AGAIN],
        input=json.dumps(texts),
        env={**os.environ, "PYTHONPATH": str(tmp_path)},
        text=True,
    )
    assert json.loads(again) == texts
