"""The soak passes on the real skill, repeats from its seed, and catches planted bugs."""

import re
from contextlib import suppress

import pytest
from ask_sdk_core.exceptions import PersistenceException

from dice_game.dialog import conversation
from dice_game.dialog.changes import taken_back
from dice_game.dialog.commands import undoing
from dice_game.dialog.commands.moves import Moving
from dice_game.dialog.commands.undoing import Undo
from dice_game.storage.persistence import owner
from dice_game.storage.saved import SavedTable
from tools.soak.__main__ import soak
from tools.soak.store import Store
from tools.soak.world import World


def test_a_seed_repeats_a_run_in_which_everything_goes_wrong():
    counts = World(1).run(1200)
    assert counts == World(1).run(1200)
    wanted = ["racing", "late or repeated", "session ends", "erasures", "stale write"]
    wanted += ["read failed", "write failed", "write reply lost", "write lands late"]
    assert [name for name in wanted if not counts[name]] == []


def save_quietly(saved, *arguments, save=SavedTable.save):
    with suppress(PersistenceException):
        save(saved, *arguments)


def read_what_was_there_before(store, envelope, read=Store.get_attributes):
    earlier, now = vars(store).setdefault("earlier", {}), read(store, envelope)
    item, earlier[owner(envelope)] = earlier.get(owner(envelope), now), now
    return item


def take_back_all(table):
    return take_back_all(taken_back(table)) if table.undoable else table


def forget_us_stands(table, context, pending=conversation._pending_question):
    question = context.memory and context.memory.question
    return question if type(question).__name__ == "ConfirmForget" else pending(table, context)


@pytest.mark.parametrize(
    ("where", "name", "bug", "complaint"),
    [
        (Store, "is_current", lambda *_: True, "went over one|saved twice"),
        (conversation, "REQUESTS_REMEMBERED", 0, "saved twice"),
        (SavedTable, "save", save_quietly, "stale table|announced, but not"),
        (Store, "get_attributes", read_what_was_there_before, "stale table"),
        (conversation, "_from_before_erasure", lambda *_: False, "undid an erasure|saved twice"),
        (Moving, "is_move", False, "had not heard"),
        (Undo, "is_move", False, "undo took back a change that"),
        (undoing, "taken_back", take_back_all, "just one change"),
        (conversation, "_pending_question", forget_us_stands, "erased more than was asked"),
    ],
    ids=lambda value: value if isinstance(value, str) and " " not in value else "",
)
def test_a_planted_bug_is_caught_and_its_seed_given(monkeypatch, where, name, bug, complaint):
    monkeypatch.setattr(where, name, bug)
    assert re.search(f"({complaint}).*--seed 1 ", str(soak(1)))
