"""The score sheet, its keypad and the chart, as a screen is given them."""

import csv
import io

import pytest

from simulator.web.server import create_app
from tests.dialog.test_sheet import EVENING, totals
from tests.room import Room


@pytest.fixture
def club():
    room = Room(screen=True).with_every_lesson()
    room.say(*EVENING)
    return room


def sheet(room):
    return room.last.view["menu"]["sheet"]


def test_a_column_a_player_and_a_row_a_round_with_running_totals(club):
    club.say("take 50 off Pat", "yes")
    club.press("Sheet")
    assert sheet(club)["names"] == ["Pat", "Lou", "Marge"]
    assert [[(c["entry"], c["total"]) for c in row["cells"]] for row in sheet(club)["rows"]] == [
        [("650", "650"), ("550", "550"), ("1,150", "1,150")],
        [("300 -50", "900"), ("Farkle", "550"), ("", "")],
    ]


def test_a_long_or_wide_sheet_comes_in_screenfuls():
    room = Room(screen=True)
    room.say("keep score", "seven players", *["600"] * 43, "show the score sheet")
    assert [row["label"] for row in sheet(room)["rows"]] == [*"34567"]
    room.press("Earlier", "Other players")
    assert [row["label"] for row in sheet(room)["rows"]] == [*"12345"]
    assert sheet(room)["names"] == ["Player 5", "Player 6", "Player 7"]


def test_a_tap_on_a_line_corrects_it_on_the_keypad(club):
    club.press("Sheet")
    club.tap(sheet(club)["rows"][0]["cells"][0])
    assert club.last.view["banner"] == "Pat, round 1"
    assert "from 950 to 1,000" in club.press("+500", "+100", "+100", "Change it")
    assert club.press("Yes").endswith("Marge is next.")
    assert totals(club) == [1000, 550, 1150]


def test_the_screen_that_asks_for_a_correction_has_keys_and_wipes_nothing_unasked(club):
    club.say("400", "no, 420")
    assert len(club.last.view["keys"]) == 5
    assert club.press("Was a farkle").endswith("Shall I change it?")
    club.press("No")
    club.say("no, 420")
    club.press("Leave it")
    assert totals(club) == [950, 550, 1550]


def test_only_reported_lines_can_be_tapped(club):
    club.say("you roll for us", "show the score sheet")
    assert not any(cell["tap"] for row in sheet(club)["rows"] for cell in row["cells"])


@pytest.mark.parametrize(
    "fields",
    [
        '{"line":99}',
        '{"line":-1}',
        '{"line":"x"}',
        '{"line":0,"keyed":-50}',
        '{"rows":99,"columns":-5}',
    ],
)
def test_a_tap_on_no_line_changes_nothing(club, fields):
    before = club.item
    for tag in "PickLine", "Correct", "ScrollSheet":
        assert "went wrong" not in club.tap_on(tag, fields)
    assert club.item == before


@pytest.mark.parametrize("between", ["score", "open the dice game", "show the score sheet"])
def test_keyed_points_outlast_a_question_a_menu_and_a_reload(club, between):
    club.press("+500", "+50", "Menu", "Back")
    club.say(between, "where were we")
    assert club.last.view["headline"] == "550 this turn"
    assert club.press("Bank it").startswith("Marge banks 550")
    assert club.last.view["headline"] == "Enter this turn"


def test_the_keypad_tells_an_overshoot_from_a_win():
    room = Room(screen=True)
    room.say("keep score", "Sam and Jo", "9500", "bust")
    room.press("+500")
    assert room.last.view["detail"] == "target reached"
    room.press("+50")
    assert room.last.view["detail"] == "50 too many"


def test_the_end_of_a_game_draws_a_line_a_player_in_the_colours_of_the_standings(club):
    assert club.last.view["chart"] is None
    club.say("8850", "farkle", "farkle")
    chart, scores = club.last.view["chart"], club.last.view["scores"]
    assert chart["lines"][-1] == {"path": "M3 97L81 87L159 3L237 3", "colour": scores[0]["colour"]}
    assert (len(chart["lines"]), chart["top"], chart["end"]) == (3, "10,000", "Round 3")


def test_the_page_saves_the_sheet_with_names_as_text():
    room = Room()
    client = create_app(room.echo).test_client()
    assert client.get("/sheet.csv").status_code == 404
    room.say("keep score", "Zoë and O'Neil", "650", "bust", "take 50 off Zoë", "yes")
    text = client.get("/sheet.csv").data.decode("utf-8-sig")
    assert list(csv.reader(io.StringIO(text), quoting=csv.QUOTE_NONNUMERIC)) == [
        ["Round", "Player", "Entry", "Points", "Total"],
        [1, "Zoë", "Scored", 650, 650],
        [1, "O'Neil", "Bust", 0, 0],
        [1, "Zoë", "Adjustment", -50, 600],
    ]
    assert room.intent("RenameIntent", seat="1", name="=A1").startswith("I can't say that name.")
