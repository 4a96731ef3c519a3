"""A hint marks its dice, and the move that follows is the one that is marked."""

import pytest

from tests.room import Room

CASES = {  # the game, its first throw, the dice that the hint keeps, and the throw after it
    "farkle": ("1 5 2 3 4 4", [0], "2 2 2 3 4"),
    "scorecard": ("6 2 6 3 6", [0, 2, 4], "6 1"),
    "five dice": ("6 6 6 6 1", [0, 1, 2, 3], "5"),
}


def hinted(game, screen=True):
    room = Room(screen=screen).with_every_lesson()
    room.say(f"play {game} with Sam and Jo", "roll", dice=CASES[game][0])
    saved = room.item
    room.press("Hint") if screen else room.say("hint")
    assert room.item == saved, "a question changes nothing"
    return room


def gold(room):
    return [at for at, die in enumerate(room.last.view["dice"]) if die["scoring"]]


@pytest.mark.parametrize("game", CASES)
@pytest.mark.parametrize("how", ["tap", "word", "tap, once the session has ended"])
def test_roll_follows_the_dice_that_a_hint_marks(game, how):
    room, (_, kept, then) = hinted(game), CASES[game]
    assert (gold(room), room.last.view["gold_means"]) == (kept, "held")
    if "ended" in how:
        room.echo.session = None
    room.say("roll", dice=then) if how == "word" else room.press("Roll", dice=then)
    assert room.last.thrown == [[*map(int, then.split())]]


def test_with_no_screen_a_plain_roll_keeps_all_that_scores():
    room = hinted("farkle", screen=False)
    room.say("roll", dice="2 2 2 3")
    assert room.table.game.turn_points == 350


def test_a_tap_on_a_die_changes_the_hints_choice():
    room = hinted("scorecard")
    room.tap(room.last.view["dice"][3])
    room.press("Roll", dice="4")
    assert room.table.game.dice == (6, 4, 6, 3, 6)


def test_the_marks_outlast_table_talk_and_why():
    room = hinted("farkle")
    for words in "what a lovely day", "why":
        room.say(words)
        assert gold(room) == [0]


def test_a_hinted_box_is_marked():
    room = Room(screen=True)
    room.say("play scorecard", "roll", "hint", dice="2 3 4 5 6")
    assert [box["label"] for box in room.last.view["card"] if box.get("chosen")] == [
        "Large straight"
    ]


def test_the_headline_counts_the_marked_dice_and_a_pass_still_banks_them_all():
    room = Room(screen=True)
    room.say("play farkle with Sam and Jo", "Sam starts on 500", "roll", dice="1 5 2 3 4 4")
    room.press("Hint")
    assert room.last.view["headline"] == "100 this turn"
    room.press("Pass")
    assert room.table.game.seats[0].total == 650


@pytest.mark.parametrize("how", ["tap", "word"])
def test_roll_keeps_the_marked_dice_even_against_a_hint_to_pass(how):
    room = Room(screen=True)
    room.say("play farkle with Sam and Jo", "roll", dice="1 1 1 1 5 2")
    room.tap(room.last.view["dice"][5])
    room.press("Hint")
    assert (len(gold(room)), room.last.view["headline"]) == (5, "1,050 this turn")
    room.press("Roll", dice="5") if how == "tap" else room.say("roll", dice="5")
    assert room.table.game.turn_points == 1100


def test_with_real_dice_a_hint_moves_no_button():
    room = Room(screen=True)
    room.say("keep score for farkle with Sam and Jo", "I rolled 1 5 2 3 4 4", "hint")
    assert [move["label"] for move in room.last.view["moves"]] == ["Bank it", "Farkle"]
