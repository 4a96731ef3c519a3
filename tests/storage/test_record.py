import json
from dataclasses import replace
from enum import Enum
from pathlib import Path
from typing import get_args

import pytest

from dice_game.dialog.table import Kind, Table
from dice_game.games.game import Move, Seat
from dice_game.storage import codec, record
from tests.room import TEN_NAMES, Room

FROZEN = Path(__file__).with_name("records")


def test_every_format_version_has_a_frozen_record():
    versions = {json.loads(path.read_bytes())["version"] for path in FROZEN.iterdir()}
    assert versions == set(range(1, record.VERSION + 1))


def test_a_version_1_record_opens_whole(room):
    room.store((FROZEN / "version-1.json").read_text("utf-8"))
    table = room.table
    assert [(p.name, p.level) for p in table.seated] == [
        ("Sam", None),
        ("Zoë", None),
        ("Robot", "easy"),
    ]
    assert (table.expert, table.house_rules.target, table.house_rules.straight) == (
        True,
        5000,
        1500,
    )
    assert table.records.tallies == (("Sam", 1, 1), ("Zoë", 0, 1))
    assert table.games[Kind.FIVE_DICE].dice == (1, 2, 6, 4, 6)
    assert table.games[Kind.FIVE_DICE].rerolls_left == 4
    assert (
        room.say("score")
        == "Sam has 600, Zoë has 0 and Robot has 0. Nothing yet this turn. Zoë, roll?"
    )
    assert "600 this turn" in room.say("undo")


def shapes_in(kind, seen):
    """The fields of each class that a value of this type may hold."""
    for argument in get_args(kind):
        yield from shapes_in(argument, seen)
    if isinstance(kind, type) and kind.__module__.startswith("dice_game") and kind not in seen:
        seen.add(kind)
        fields = codec._fields(kind)
        yield kind.__name__, list(fields)
        yield from ((f"{kind.__name__}: {m}", []) for m in (kind if issubclass(kind, Enum) else ()))
        for part in (*fields.values(), *kind.__subclasses__()):
            yield from shapes_in(part, seen)


def test_no_saved_class_changes_its_name_or_the_order_of_its_fields():
    """A release may add classes, and fields at the end. Anything else needs a new version."""
    shapes = json.loads(Path(__file__).with_name("shapes-1.json").read_bytes())
    now = dict(shapes_in(Table, set()))
    assert {name: now[name][: len(fields)] for name, fields in shapes.items()} == shapes


@pytest.mark.parametrize("data", [None, {}, [], ["1"], [True], [1.0], [1, 2, 3, 4]])
def test_the_codec_takes_only_the_exact_shape(data):
    with pytest.raises(ValueError, match="not a Seat"):
        codec.decode(Seat, data)


def test_a_field_added_at_the_end_takes_its_default():
    assert codec.decode(Move, ["pass"]) == Move("pass")


def test_changing_any_one_character_is_noticed():
    text = (FROZEN / "version-1.json").read_text("utf-8").strip()
    for at in range(len(text)):
        with pytest.raises((record.DamagedRecord, record.NewerRecord)):
            record.loads(text[:at] + ("8" if text[at] == "7" else "7") + text[at + 1 :])


def test_the_fullest_table_fits_in_4_kb_with_its_keys():
    """Thirty different names of the greatest length, full records, and robots on long turns."""
    room = Room(seed=1)

    def names(mark, count=10):
        return " and ".join(mark + name[:-1] for name in TEN_NAMES[:count])

    for game, mark in ("three dice", "A"), ("five dice", "E"), ("ten thousand", "I"):
        room.say(f"play {game} with {names(mark)}")
        while room.table.live_game and game != "ten thousand":
            room.say("roll", "check")
    room.say("roll", dice="1 1 1 1 1 1")
    room.dice.script = None
    for game, mark in ("three dice", "O"), ("five dice", "U"):
        room.say(f"play {game} with {names(mark)}", *["roll", "check"] * 60, "roll")
    room.say("practice with two dice", "roll", "practice with three dice", "roll")
    room.say("use classic rules", "set the target to 20000", "hot dice must roll")
    room.say(f"play ten thousand with {names('Y', 7)}", *["add an easy robot"] * 3)
    long_turns = (" 1 2 3 4 5 6" * 9 + " 1 1 1 5 5 2") * 3
    room.say(*["roll", "pass"] * 7, dice="1 1 1 1 1 2 " * 7 + long_turns)
    table = replace(room.table, moves=10**9)
    assert len(table.players) == 30
    assert len(record.dumps(table).encode()) + 150 < 4000
