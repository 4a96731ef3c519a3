"""The family table, by touch."""

import pytest

from tests.room import BUST, SIX_HUNDRED, SIX_ONES, Room


@pytest.fixture
def room():
    room = Room(screen=True).with_every_lesson()
    room.say("Mum and Dad and Poppy and Grandma")
    room.press("Menu", "Family table")
    return room


def chosen(room):
    rows = room.last.view["menu"]["rows"]
    return {r["label"]: o["label"] for r in rows for o in r["options"] if o.get("chosen")}


def scoreboard(room):
    return [(row["name"], *row.get("mates", ()), row["total"]) for row in room.last.view["scores"]]


def test_each_feature_is_set_and_then_seen(room):
    room.press("Teams: 2", "Rounds: 3", "Rounds: +", "Best of: 5", "Next person", "Sitting out")
    room.press("Head start: +", "Head start: +")
    assert chosen(room) == {
        "Rounds": "4",
        "Best of": "5",
        "Teams": "2",
        "For": "Poppy",
        "Head start": "1,000",
        "Is": "Sitting out",
        "Side": "Team Mum",
    }
    room.press("Back")
    assert room.last.view["subtitle"] == "Round 1 of 4 · Best of 5"
    assert scoreboard(room) == [("Mum", "& (Poppy)", "1,000"), ("Dad", "& Grandma", "0")]
    room.press("Roll", dice=SIX_ONES)
    assert scoreboard(room)[0][0] == "Mum \N{BULLET}"


def test_each_feature_is_turned_off_again(room):
    before = chosen(room)
    room.press("Teams: 2", "Rounds: 3", "Best of: 3", "Head start: +", "Sitting out")
    room.press("Playing", "Head start: Off", "Best of: Off", "Rounds: All", "Teams: Off")
    assert chosen(room) == before


def test_a_person_is_moved_to_the_next_team_and_the_banner_names_who_is_up(room):
    room.press("Teams: 2", "Next person", "Move")
    assert (chosen(room)["For"], chosen(room)["Side"]) == ("Poppy", "Team Dad")
    room.press("Back", "Roll", "Roll", "Roll", dice=f"{BUST} " * 3)
    assert room.last.view["banner"] == "Grandma's turn"


def test_in_mid_game_the_rounds_count_from_this_one_and_teams_ask_first(room):
    room.press("Back", "Roll", "Menu", "Family table", "One more", dice=SIX_HUNDRED)
    assert room.table.game.limit == 2
    assert room.press("Teams: 2") == "That ends the game in progress. Start a new one?"


@pytest.mark.parametrize(
    ("length", "target", "limit", "match"),
    [
        ("Full", 10_000, 0, False),
        ("Quick", 3000, 0, False),
        ("5 rounds", 10_000, 5, False),
        ("Best of 3", 10_000, 0, True),
    ],
)
def test_the_set_up_screen_has_the_length_and_keeps_the_teams(room, length, target, limit, match):
    room.press("Teams: 2", "Rounds: 3", "Back", "Menu", "New game", "Ten Thousand", length, "Start")
    table = room.table
    assert (table.game.rules.target, table.game.limit) == (target, limit)
    assert (bool(table.records.match), table.has_teams) == (match, True)
