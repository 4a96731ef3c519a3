"""The family table, by touch."""

import pytest

from tests.room import BUST, SIX_HUNDRED, SIX_ONES, Room, controls

LESS = "\N{MINUS SIGN}"


@pytest.fixture
def room():
    room = Room(screen=True).with_every_lesson()
    room.say("Mum and Dad and Poppy and Grandma")
    room.press("Menu", "Family table")
    return room


def chosen(room):
    """What each row shows as set."""
    menu = room.last.view["menu"]
    people = {r["label"]: [r["options"][at]["label"] for at in (0, 1, 3)] for r in menu["people"]}
    options = [(row["label"], option) for row in menu["rows"] for option in row["options"]]
    return people | {row: o["label"] for row, o in options if o.get("chosen") or o.get("figure")}


def scoreboard(room):
    return [(row["name"], *row.get("mates", ()), row["total"]) for row in room.last.view["scores"]]


def test_each_feature_is_set_and_then_seen(room):
    room.press("Teams: 2", "Rounds: +", f"Rounds: {LESS}", "Best of: 5", "Poppy: Playing")
    room.press("Poppy: +", "Poppy: +")
    assert chosen(room) == {
        "Mum": ["Playing", "Team Mum", "Head start 1,000"],
        "Poppy": ["Sitting out", "Team Mum", "Head start 1,000"],
        "Dad": ["Playing", "Team Dad", "No head start"],
        "Grandma": ["Playing", "Team Dad", "No head start"],
        "Rounds": "4",
        "Best of": "5",
        "Teams": "2",
    }
    room.press("Back")
    assert room.last.view["subtitle"] == "Round 1 of 4 · Best of 5"
    assert scoreboard(room) == [("Mum", "& (Poppy)", "1,000"), ("Dad", "& Grandma", "0")]
    room.press("Roll", dice=SIX_ONES)
    assert scoreboard(room)[0][0] == "Mum \N{BULLET}"


def test_each_feature_is_turned_off_again(room):
    before = chosen(room)
    room.press("Teams: 2", "Rounds: +", "Best of: 3", "Dad: +", "Dad: Playing")
    room.press("Sitting out", f"Dad: {LESS}", "Best of: Off", "No limit", "Teams: Off")
    assert chosen(room) == before


def test_a_person_is_moved_to_another_team_and_the_banner_names_who_is_up(room):
    room.press("Teams: 2", "Poppy: Team Mum")
    assert room.last.view["banner"] == "Poppy plays with\N{HORIZONTAL ELLIPSIS}"
    room.press("Back", "Poppy: Team Mum", "Team Dad")
    assert [chosen(room)[name][1] for name in ("Mum", "Poppy")] == ["No team", "Team Dad"]
    room.press("Back", "Roll", "Roll", "Roll", dice=f"{BUST} " * 3)
    assert room.last.view["banner"] == "Grandma's turn"


def test_in_mid_game_the_rounds_count_from_this_one_and_teams_ask_first(room):
    room.press("Back", "Roll", "Menu", "Family table", "Rounds: +", dice=SIX_HUNDRED)
    assert room.table.game.limit == 1
    room.press("Rounds: +")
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
    room.press("Teams: 2", "Rounds: +", "Back", "Menu", "New game", "Ten Thousand", length, "Start")
    table = room.table
    assert (table.game.rules.target, table.game.limit) == (target, limit)
    assert (bool(table.records.match), table.has_teams) == (match, True)


@pytest.mark.parametrize("before", [[], ["make two teams"], ["best of three", "Dad starts on 500"]])
def test_after_a_win_no_tap_replaces_the_finished_game(room, before):
    room.say(*before, "roll", dice=SIX_ONES)
    room.press("Menu", "Family table")
    won, sheet, saved = room.table.game.winners, room.table.sheet, room.item
    taps = controls(room.last.view)
    assert len(taps) > 8
    for control in taps:
        room.store(saved["record"])
        room.echo.session = None
        assert "too late" not in room.tap(control)
        assert (room.table.game.winners, room.table.sheet) == (won, sheet), control


def test_a_head_start_that_is_tapped_after_a_win_is_for_the_next_game(room):
    room.say("roll", dice=SIX_ONES)
    said = room.press("Menu", "Family table", "Poppy: +")
    assert said == "Poppy starts on 500. That starts with the next game."
    room.press("Back", "Play again")
    assert ("Poppy", "500") in scoreboard(room)


@pytest.mark.parametrize("where", [[], ["Menu", "Family table"]])
def test_a_game_that_its_limit_ended_offers_play_on(room, where):
    room.say(
        "one round each", "roll", "pass", *["roll"] * 3, dice=f"{SIX_HUNDRED} {f'{BUST} ' * 3}"
    )
    assert room.last.view["banner"] == "Mum wins!"
    room.press(*where, "Play on")
    game = room.table.game
    assert (game.winners, game.limit, game.seats[0].total, game.round) == ((), 0, 600, 2)


def test_more_rounds_stop_at_all_that_a_game_has(room):
    room.say("play five dice")
    room.press("Menu", "Family table", f"Rounds: {LESS}", *["Rounds: +"] * 5)
    assert (chosen(room)["Rounds"], room.table.game.limit) == ("All", 0)
    assert "+" not in [control["label"] for control in controls(room.last.view, "Rounds")]
