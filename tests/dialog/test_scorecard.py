"""Scorecard by voice and by touch; and practice."""

import re

import polib
import pytest

from tests.room import SIX_HUNDRED, Room
from tools.paths import LANGUAGES, MANIFEST

THREE_FOURS = "4 4 4 2 6"
BRANDS = "yahtzee", "kniffel", "yatzy", "generala"


@pytest.fixture
def room(regulars):
    regulars.say("play scorecard with Sam and Jo")
    return regulars


@pytest.fixture
def last_throw(room):
    room.say("roll", "fours", "fours", dice=f"{THREE_FOURS} 1 3  2 6")
    return room


@pytest.fixture
def real(regulars):
    regulars.say("keep score", "play scorecard with Sam and Jo")
    return regulars


def marks(room, seat=1):
    return room.table.game.card_of(seat).filled


def totals(room):
    return [seat.total for seat in room.table.game.seats]


def unchanged(room, line):
    before, reply = room.item, room.say(line)
    assert room.item == before
    return reply


@pytest.mark.parametrize("line", ["play {}", "{}", "play {} against the robot", "play {} with Al"])
@pytest.mark.parametrize("brand", BRANDS)
def test_other_names_find_it_and_are_told_how_it_differs(regulars, brand, line):
    assert regulars.say(line.format(brand)).startswith("Ours is called Scorecard")
    assert regulars.table.game_id == "scorecard"


def test_no_brand_is_in_our_own_words():
    said = [e.msgstr for path in LANGUAGES.glob("*/messages.po") for e in polib.pofile(path)]
    assert not re.search("(?i)" + "|".join(BRANDS), " ".join(said) + MANIFEST.read_text("utf-8"))


@pytest.mark.parametrize(
    "line", ["keep the fours", "reroll the two and the six", "fours", "keep the fours and roll"]
)
def test_the_dice_are_read_grouped_and_the_rest_are_thrown(room, line):
    assert room.say("roll", dice=THREE_FOURS).startswith("Three fours, a two and a six.")
    assert room.say(line, dice="1 4").startswith("Four fours and a one. One throw left.")


def test_roll_throws_all_five_but_asks_before_giving_anything_up(room):
    assert room.say("roll", "roll", dice=f"1 1 2 5 6  {THREE_FOURS}").startswith("Three fours")
    assert unchanged(room, "roll").endswith("Throw all five?")
    assert room.say("yes", dice="1 2 2 5 6").startswith("Two twos, a one")
    assert "three throws" in unchanged(room, "roll")


def test_one_die_named_alone_is_not_guessed_at(room):
    room.say("roll", dice=THREE_FOURS)
    assert '"keep" or "reroll"' in unchanged(room, "the two")


def test_keeping_a_small_straight_throws_the_odd_die(room):
    assert "a small straight, for 30" in room.say("roll", dice="2 3 4 5 5")
    assert "a large straight, for 40" in room.say("keep the straight", dice="6")


@pytest.mark.parametrize(
    ("dice", "line", "filled"),
    [
        (THREE_FOURS, "score fours", {"fours": 12}),
        (THREE_FOURS, "put it in chance", {"chance": 20}),
        (THREE_FOURS, "three of a kind", {"three_of_a_kind": 20}),
        ("4 4 4 6 6", "full house", {"full_house": 25}),
        ("1 2 3 4 5", "straight", {"large_straight": 40}),
        ("1 2 3 4 5", "small straight", {"small_straight": 30}),
        ("5 5 5 5 5", "yahtzee", {"five_of_a_kind": 50}),
    ],
)
def test_a_box_is_filled_at_any_point(room, dice, line, filled):
    assert room.say("roll", line, dice=dice).endswith("Jo, roll?")
    assert marks(room) == filled


@pytest.mark.parametrize("line", ["fours", "keep the fours", "12"])
def test_after_the_last_throw_the_best_boxes_are_offered_and_fours_scores(last_throw, line):
    assert last_throw.last.speech.endswith("Three of a kind for 20 or fours for 12?")
    last_throw.say(line)
    assert marks(last_throw) == {"fours": 12}


def test_a_zero_is_told_and_a_box_that_would_score_cannot_be_crossed_out(last_throw):
    assert last_throw.say("full house").startswith("Full house, 0.")
    last_throw.say("undo")
    assert "can't be crossed out" in unchanged(last_throw, "cross out fours")
    last_throw.say("cross out ones")
    assert marks(last_throw) == {"ones": 0}


def test_yes_picks_only_when_one_box_was_offered(last_throw):
    assert "more than a yes" in unchanged(last_throw, "yes")
    last_throw.say("chance", "roll", "yahtzee", "skip Sam", dice="3 3 3 3 3")
    assert "That's a joker." in last_throw.say("roll", dice="2 2 2 2 2")
    assert last_throw.say("pick a box") == "Jo, twos for 10?"
    assert "100 more" in last_throw.say("yes")
    assert totals(last_throw) == [20, 160]


def test_a_box_is_taken_back_or_changed_until_the_next_throw(last_throw):
    assert last_throw.say("chance", "undo").startswith("Sam's box is undone.")
    assert last_throw.say("chance", "no, put it in fours").startswith("Corrected. Fours, 12.")
    assert (marks(last_throw), totals(last_throw)) == ({"fours": 12}, [12, 0])
    last_throw.say("roll", dice=THREE_FOURS)
    assert unchanged(last_throw, "undo").endswith("Take back Jo's throw?")
    assert unchanged(last_throw, "I meant threes").startswith("It's Jo's turn now. Put these")


def test_after_an_undo_a_bare_face_is_a_box_again(room):
    room.say("roll", "chance", "undo", "fours", "I meant sixes", dice=THREE_FOURS)
    assert marks(room) == {"sixes": 6}


@pytest.mark.parametrize(
    ("line", "answer"),
    [
        ("what's left", "Sam has everything left but fours."),
        ("what has Jo got left", "Jo has everything left but chance."),
        ("what does Jo need", "Jo is level with Sam. Jo has everything left but chance."),
        ("what would full house get", "Full house would get 25."),
        ("what's a straight worth", "Large straight would get 0. A large straight, five in a row"),
        ("what would fours get", "That box is already filled, with 12."),
        ("what do I need for the bonus", "Sam needs 51 more, from ones, twos, threes, fives and"),
        ("read my card", "Sam's card: fours for 12. Sam has 12."),
        ("score fours", "That box is already filled, with 12."),
        ("explain the joker", "Five alike, once that box is filled"),
    ],
)
def test_the_card_by_ear(last_throw, line, answer):
    last_throw.say("fours", "roll", "chance", "roll", dice="1 1 2 2 6  3 3 3 5 5")
    assert unchanged(last_throw, line).startswith(answer)


def test_each_box_is_taught_once_when_it_is_first_offered():
    room, lesson = Room(), "Three of a kind scores all five dice."
    room.say("play scorecard", "roll", dice=THREE_FOURS)
    assert lesson in room.say("pick a box")
    assert lesson not in room.say("keep the fours", "fours", dice="1 2  1 2")
    assert "A full house, three" in room.say(
        "chance", "roll", "fours", "fours", dice=f"{THREE_FOURS} 1 2 6 6"
    )


def test_hints_give_the_keep_or_the_box_and_a_review_prices_the_slip(room):
    assert room.say("roll", "hint", dice=THREE_FOURS).startswith("Keep three fours.")
    assert room.say("fours", "fours", "hint", dice="1 2  6 6").startswith(
        "Score full house, for 25"
    )
    review = room.say("chance", "how did Sam play")
    assert "matched best play on 2 of 3" in review
    assert "chose to score chance; it was better to score full house" in review
    assert re.search(r"costs about \d+ points", review)


def test_a_card_that_will_not_be_filled_gets_hints_but_no_estimate_or_verdict(room):
    room.say("three rounds each", "roll", dice=THREE_FOURS)
    assert room.say("hint").startswith("Keep")
    assert "no fair estimate" in room.say("odds")
    assert "can't judge a card" in room.say("chance", "how did Sam play")


@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
def test_a_whole_game_against_robot_sets_a_best(level):
    room = Room(seed=1)
    room.say(f"play scorecard against the {level} robot")
    while game := room.table.live_game:
        box = game.dice and max(game.choices, key=game.choices.get)
        room.say(f"score {box.replace('_', ' ')}" if box else "roll")
    assert [len(marks(room, seat)) for seat in (1, 2)] == [13, 13]
    assert totals(room) == [room.table.game.card_of(seat).total for seat in (1, 2)]
    assert room.table.records.bests["scorecard"].points == totals(room)[0]


def test_a_newcomer_does_not_inherit_a_card(room):
    room.say("add Al", *["roll", "chance"] * 3, "remove Al", "add Bo", dice=f"{THREE_FOURS} " * 3)
    assert "All of Bo's boxes are open" in room.say("what has Bo got left")


def test_real_dice_are_five_faces_and_a_box(real):
    assert real.say("3 3 3 5 5").endswith("Full house for 25 or threes for 9?")
    assert real.say("full house") == "Full house, 25. Sam has 25. Jo is next."
    assert "Small straight, 30. Jo has 30." in real.say("1 2 3 4 6 in small straight")
    for line in "1 2 3", "1 2 3 4 7", "pick a box":
        assert "all five dice" in unchanged(real, line)
    assert "Large straight, 0." in real.say("1 1 2 2 6 in large straight")
    assert marks(real) == {"full_house": 25, "large_straight": 0}


def test_real_dice_are_corrected_and_undone(real):
    real.say("6 6 6 6 6 in sixes", "1 1 2 2 6 in chance", "5 5 5 5 5 in fives", "2 2 2 1 1 in twos")
    assert real.say("no, I rolled 2 2 2 2 1").startswith("Corrected.")
    assert "bonus of 35" in real.say("4 4 1 2 3 in fours")
    assert "but not 25" in unchanged(real, "Sam's first turn was 25")
    assert "from 98 to 57" in unchanged(real, "Sam's first turn was 24")
    assert real.say("yes").endswith("Jo is next.")
    assert totals(real) == [57, 20]
    real.say("undo", "undo", "undo", "undo")
    assert (marks(real), marks(real, 2), totals(real)) == (
        {"sixes": 30, "fives": 25},
        {"chance": 12},
        [55, 12],
    )


def test_a_finished_card_is_corrected_from_the_next_game(real):
    real.say("one round each", "6 6 1 2 3 in sixes", "5 5 5 1 2 in fives", "play ten thousand")
    assert "Sam would then be the winner" in real.say("no, Sam scored 18")


def test_by_touch_dice_are_held_and_the_card_shows_what_each_box_would_add():
    room = Room(screen=True)
    room.say("open the dice game")
    room.press("Scorecard", "Start", "Roll", dice="4 2 4 6 4")
    for place in 0, 1, 2, 1, 4:
        room.tap(room.last.view["dice"][place])
    room.say("roll", dice="6 6")
    card = {box["label"]: box.get("caption") for box in room.last.view["card"]}
    assert (card["Fours"], card["Full house"], card["Ones"], card["Bonus"]) == (
        "+12",
        "+25",
        "+0",
        "0/63",
    )
    room.press("Fours")
    card = {box["label"]: box.get("caption") for box in room.last.view["card"]}
    assert (card["Fours"], card["Full house"], card["Bonus"]) == ("12", None, "12/63")


def test_by_touch_real_dice_are_keyed_in():
    room = Room(screen=True)
    room.say("keep score", "play scorecard")
    room.tap(room.last.view["dice"][0])
    room.press("Clear")
    for face in 3, 5, 3, 5, 3:
        room.tap(room.last.view["dice"][face - 1])
    room.press("Full house")
    assert marks(room) == {"full_house": 25}


@pytest.mark.parametrize(
    ("line", "dice", "told"),
    [
        ("roll a die", "4", "You rolled a four."),
        ("roll four dice", "1 2 2 6", "You rolled 1, 2, 2, 6: total 11."),
        ("roll five dice", "1 2 3 4 5", "You rolled 1, 2, 3, 4, 5: total 15."),
        ("just roll six dice", "1 1 2 2 3 3", "You rolled 1, 1, 2, 2, 3, 3: total 12."),
    ],
)
def test_practice_takes_one_to_six_dice(line, dice, told):
    room = Room(screen=True)
    assert told in room.say(line, dice=dice)
    assert "one to six" in unchanged(room, "roll seven dice")


@pytest.mark.parametrize("line", ["just roll two dice", "roll two dice for fun"])
def test_dice_thrown_for_fun_leave_the_game_as_it_was(regulars, line):
    regulars.say("Sam and Jo", "roll", dice=f"{SIX_HUNDRED} 2 5")
    assert unchanged(regulars, line) == "Just for fun: 2, 5, total 7. Sam, roll or pass?"


def test_taking_the_chance_is_never_a_throw_of_a_hand(room):
    room.say("I'll take a chance", dice="1 1 2 5 6")
    assert unchanged(room, "I'll take the chance").endswith("in chance, for 15?")
