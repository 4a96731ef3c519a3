"""The soak passes on the real skill, repeats from its seed, and catches planted bugs."""

import re
from contextlib import suppress

import pytest
from ask_sdk_core.exceptions import PersistenceException

from dice_game.dialog import conversation
from dice_game.dialog.commands.moves import Moving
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


def any_question_stands(table, context):
    return context.memory and context.memory.question


@pytest.mark.parametrize(
    ("where", "name", "bug", "complaint"),
    [
        (Store, "is_current", lambda *_: True, "went over one|saved twice"),
        (conversation, "REQUESTS_REMEMBERED", 0, "saved twice"),
        (SavedTable, "save", save_quietly, "stale table|announced, but not"),
        (Store, "get_attributes", read_what_was_there_before, "stale table"),
        (conversation, "_from_before_erasure", lambda *_: False, "undid an erasure|saved twice"),
        (Moving, "is_move", False, "had not heard"),
        (conversation, "_pending_question", any_question_stands, "erased more than was asked"),
    ],
    ids=lambda value: value if isinstance(value, str) and " " not in value else "",
)
def test_a_planted_bug_is_caught_and_its_seed_given(monkeypatch, where, name, bug, complaint):
    monkeypatch.setattr(where, name, bug)
    assert re.search(f"({complaint}).*--seed 1 ", str(soak(1)))
