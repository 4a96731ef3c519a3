"""No reply passes Alexa's 90 seconds, at any speed. `Room` checks that of every one."""

import pytest

from dice_game.dialog.table.parts import SPEEDS
from dice_game.speech.ssml import unmarked
from tests.room import OTHER_LOCALES, Room

SLOWEST = ["slow down"] * 2


@pytest.mark.parametrize("locale", ["en-US", *OTHER_LOCALES])
@pytest.mark.parametrize("game", ["Sam and Jo", "play farkle", "play scorecard", "daily challenge"])
def test_the_rules_told_in_parts_are_the_whole_rules(locale, game):
    room = Room(locale=locale)
    whole = room.say_in_english(game, "rules")
    parts = [room.say_in_english(*SLOWEST, "rules")]
    go_on = unmarked(room.last.reprompt)
    while room.echo.asked == "go_on":
        parts.append(room.say_in_english("yes"))
    assert room.table.preferences.speed == SPEEDS[0]
    told = [part.removesuffix(f" {go_on}") for part in parts[:-1]]
    assert " ".join([*told, parts[-1]]) == whole
    assert len(parts) > 1 or game == "play scorecard"


@pytest.mark.parametrize(
    ("line", "told"), [("no", "Sam, roll?"), ("roll", "600"), ("repeat", "Shall I go on?")]
)
def test_players_need_not_hear_the_rest(regulars, line, told):
    assert regulars.say("Sam and Jo", *SLOWEST, "rules").endswith("Shall I go on?")
    assert told in regulars.say(line, dice="3 3 3 3 2 6")


def test_robots_long_turns_are_told_in_parts_and_lead_up_to_the_question():
    room = Room(seed=1, screen=True)
    room.say("play five dice", *["add a hard robot"] * 3, "read all the dice", *SLOWEST)
    for _ in range(9):  # until a round in which they reroll a lot
        if room.say("roll", "check").endswith("Shall I go on?"):
            break
    assert room.echo.asked == "go_on"
    saved = room.item
    while room.echo.asked == "go_on":
        room.press("Yes")
    assert room.last.speech.endswith("Your turn. Roll?")
    assert room.item == saved


def test_a_page_of_the_menu_keeps_its_text_and_asks_nothing():
    room = Room(screen=True)
    room.say("Sam and Jo", *SLOWEST)
    assert "?" not in room.press("Menu", "Rules")
    assert "exactly 10,000" in room.last.view["menu"]["text"][-1]
