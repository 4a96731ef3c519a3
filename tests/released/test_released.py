"""Whatever a release offered keeps working. Each JSON file here is one release, frozen."""

import json
from pathlib import Path

import pytest

from tests.released.interface import describe
from tests.room import SIX_HUNDRED, Room

RELEASES = sorted(Path(__file__).parent.glob("*.json"))


def still_callable(was, now):
    """The old parameters lead, with any default that they had, and new ones have defaults."""
    was, now = (list(filter(None, parameters.split(", "))) for parameters in (was, now))
    places = {old.rstrip("="): at for at, old in enumerate(was)}
    # Keyword-only parameters have no order, so those are compared by name.
    now.sort(key=lambda new: places.get(new.rstrip("="), len(was)) if new[0] == "*" else -1)
    kept = all(new in (old, f"{old}=") for old, new in zip(was, now, strict=False))
    return len(now) >= len(was) and kept and all(new.endswith("=") for new in now[len(was) :])


@pytest.mark.parametrize("release", RELEASES, ids=lambda path: path.stem)
def test_every_released_name_is_there_and_takes_the_same_arguments(release):
    released, now = json.loads(release.read_bytes()), describe()
    assert sorted(released.keys() - now.keys()) == []
    assert [name for name in released if not still_callable(released[name], now[name])] == []


@pytest.mark.parametrize("now", ["a", "b=, a", "a, b", "a, b=, c", "a, *b="])
def test_a_change_that_would_break_a_caller_is_noticed(now):
    assert still_callable("a, b=", "a=, b=, *c=")
    assert not still_callable("a, b=", now)


@pytest.mark.parametrize("now", ["*a", "*b=, *c=", "*c, *a, *b=", "*a, *b"])
def test_a_keyword_that_is_lost_or_newly_required_is_noticed(now):
    assert still_callable("*a, *b=", "*c=, *b=, *a")
    assert not still_callable("*a, *b=", now)


def test_the_arguments_of_a_tap():
    room = Room(screen=True)

    def tap(*arguments, dice=""):
        room.load_dice(dice)
        return room.echo.tap(list(arguments)).speech

    assert "for you and Robot" in tap("versus_robot", "0 who_plays", "")
    assert "for you and Robot" in tap("start", "1 roll", "")
    room.say("turn choosing dice on", "Sam and Jo are playing")
    assert "make 700" in tap("roll", "4 roll", "", dice="1 3 3 3 3 6")
    assert "four threes makes it 600" in tap("choose", "5 roll_or_pass", "2 3 4 5")
    assert "Sam is in with 600" in tap("pass", "5 roll_or_pass", "2 3 4 5")
    assert "Four threes: 600" in tap("yes", "6 roll", "", dice=SIX_HUNDRED)
    room.say("pass")
    assert "makes it 700" in tap("continue", "8 offer", "", dice="1 2")
    room.say("pass")
    assert "Four threes: 600" in tap("fresh", "10 offer", "", dice=SIX_HUNDRED)
    room.say("play three dice", "roll", "new game", dice="1 2 3")
    assert "reroll or check?" in tap("no", "13 confirm", "")
    assert "A six. Now 1, 6, 3" in tap("reroll", "13 reroll_or_check", "2", dice="6")


@pytest.mark.parametrize(
    "slot",
    [
        {"value": "Five Dice"},
        {"value": "the five dice game"},
        *(
            {"value": "fives", "resolutions": {"resolutionsPerAuthority": [{"values": [match]}]}}
            for match in (
                {"value": {"name": "five dice", "id": "0f3a9c"}},
                {"value": {"name": "five dice"}},
                {"value": {"name": "fünf Würfel", "id": "five_dice"}},
            )
        ),
    ],
)
def test_a_slot_value_is_known_by_its_id_or_from_a_model_that_had_none(room, slot):
    assert room.intent("PlayIntent", game=slot).startswith("Five Dice, for one player.")
