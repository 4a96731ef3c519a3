"""Scorecard on a screen: whole cards, and the Roll button."""

import pytest

from tests.room import Room

SIXES = "6 6 6 6 6"


@pytest.fixture
def room():
    return Room(screen=True, seed=2).with_every_lesson()


def cards(room):
    """Each player's column, by the labels of its rows."""
    found = {}
    for table in room.last.view["tables"]:
        (_, *names), *rows = (line["texts"] for line in table)
        for at, name in enumerate(names, start=1):
            column = {row[0]: row[at] for row in rows}
            found.setdefault(name, {}).update(column)
    return found


def test_cards_shows_everyones_and_back_returns_to_the_turn(room):
    room.say("play scorecard with Sam and Jo", "add a robot", "roll", "chance", "roll")
    saved, turn = room.item, room.last.view
    room.press("Cards")
    assert [*cards(room)] == ["Sam", "Jo", "Robot"]
    assert cards(room)["Sam"]["Chance"] == str(room.table.game.seats[0].total)
    room.press("Back")
    assert (room.item, room.last.view) == (saved, turn)


@pytest.mark.parametrize("words", ["show me Robot's card", "what has Robot got left"])
def test_a_question_about_another_card_shows_it(room, words):
    room.say("play scorecard against the robot", "roll", "chance", words)
    assert cards(room).keys() == {"Robot"}
    assert cards(room)["Robot"]["Total"] == str(room.table.game.seats[1].total)


def test_every_card_is_shown_at_the_end_and_adds_up(room):
    room.say("play scorecard with Sam and Jo and Amy and Lou", "add a robot", "Jo starts on 20")
    room.say("roll", "five of a kind", dice=SIXES)
    for turn in range(200):
        if game := room.table.live_game:
            room.dice.script = None
            joker = SIXES if turn < 20 and game.current.id == 1 and not game.dice else ""
            room.say(*(["hint", "do that"] if game.dice else ["roll"]), dice=joker)
    shown = cards(room)
    assert shown.keys() == {"Sam", "Jo", "Amy", "Lou", "Robot"}
    assert (int(shown["Sam"]["Jokers"]) >= 100, shown["Jo"]["Other points"]) == (True, "20")
    totals = {row["name"]: int(row["total"]) for row in room.last.view["scores"]}
    for name, card in shown.items():
        assert int(card.pop("Total")) == sum(map(int, card.values())) == totals[name]


def test_a_jokers_hundred_is_on_the_board(room):
    room.say(
        "play scorecard", "roll", "five of a kind", "roll", "score sixes", dice=f"{SIXES} " * 2
    )
    filled = {box["label"]: box.get("caption") for box in room.last.view["card"]}
    assert (filled["5 of a kind"], filled["Sixes"]) == ("50 +100", "30")
    assert room.last.view["scores"][0]["total"] == "180"


@pytest.mark.parametrize(
    ("lines", "dice", "taps", "asks"),
    [
        ([], "3 3 3 5 5", [], "That gives up three threes and two fives. Throw all five?"),
        ([], "3 3 3 5 5", [0, 0], "That gives up three threes and two fives. Throw all five?"),
        (["keep the threes"], "3 3 3 1 2  5 5", [], "That gives up your full house. Throw again?"),
        (["reroll the ones"], "2 3 4 1 1  5 5", [], "That gives up your small straight."),
        (["reroll the first die"], "2 2 3 4 5  5", [], ""),
        ([], "3 3 3 5 5", [0, 1, 2], ""),
        ([], "1 2 4 6 6", [], ""),
    ],
)
def test_roll_asks_before_it_gives_up_a_made_hand(room, lines, dice, taps, asks):
    room.say("play scorecard", "roll", *lines, dice=dice)
    room.dice.script = None
    for place in taps:
        room.tap(room.last.view["dice"][place])
    held, said = len(room.table.game.held), room.press("Roll")
    if asks:
        assert (said.startswith(asks), room.last.thrown) == (True, [])
        room.press("Yes")
    assert [*map(len, room.last.thrown)] == [5 - held]


@pytest.mark.parametrize(
    ("lines", "examples"),
    [
        (["open the dice game"], ["Sam and Jo"]),
        (["keep score for scorecard", "two players"], ["18 in sixes", "cross out ones"]),
        (["keep score", "two players"], ["I scored 650"]),
        (["play scorecard", "roll"], []),
    ],
)
def test_a_suggestion_with_made_up_figures_is_marked_as_an_example(room, lines, examples):
    room.say(*lines)
    assert room.last.view["examples"] == examples


def test_held_dice_are_still_held_behind_a_question(room):
    room.say("play scorecard", "roll", "keep the threes", dice="3 3 3 1 2  5 5")
    room.press("Roll")
    assert (room.echo.asked, room.last.view["gold_means"]) == ("confirm", "held")
