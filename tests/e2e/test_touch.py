"""Every game by touch alone, and a board that tells the truth: on an Echo Show, and on the page."""

import re

import pytest
from playwright.sync_api import expect

from tests.e2e.faces import EchoShow, opened_page
from tests.e2e.scenes import CLUB
from tests.room import BUST, SIX_HUNDRED, SIX_ONES, Room

FOUR_THOUSAND = "1 1 1 1 1 2"


@pytest.fixture(scope="module")
def echo_show(browser):
    show = EchoShow(browser, "small")
    yield show
    show.page.close()


@pytest.fixture(params=["echo", "page"])
def face(request, browser):
    room = Room(screen=True, seed=1).with_every_lesson()
    if request.param == "page":
        with opened_page(browser, room) as page:
            yield page
    else:
        show = request.getfixturevalue("echo_show")
        room.say("open the dice game")
        show.draw(room)
        yield show


def play_to_the_end(face):
    while face.room.table.live_game:
        face.press(face.room.last.view["buttons"][-1]["label"])
        face.skip()


@pytest.mark.parametrize(
    ("taps", "dice"),
    [
        (["Ten Thousand", "Easy"], f"{FOUR_THOUSAND} {BUST} " * 2 + "1 1 1 1 2 3"),
        (["Ten Thousand", "More", "Classic"], f"{FOUR_THOUSAND} {BUST} " * 4),
        (["Farkle"], f"{FOUR_THOUSAND} " * 5),
        (["Zilch"], f"{FOUR_THOUSAND} " * 4),
        (["Three Dice", "Hard"], None),
        (["Five Dice"], None),
        (["Pig", "Easy", "Quick"], None),
    ],
    ids=lambda value: "-".join(value) if isinstance(value, list) else "",
)
def test_a_whole_game(face, taps, dice):
    face.press(*taps, "Start", dice=dice)
    play_to_the_end(face)
    face.shows(re.compile(r" wins?!"))
    face.press("Review")
    face.shows(re.compile("choice"))
    face.press("Back", "Change game")
    face.shows("Choose a game")


def test_pigs_die_is_big_and_a_tap_throws_it(face):
    face.press("Five Dice", "Start", "Roll", dice="1 2 3 4 6  4 5")
    usual = face.dice.first.bounding_box()["width"]
    face.press("Menu", "New game", "Pig", "Start", "Roll")
    face.touch(face.dice.first)
    face.shows("9 this turn")
    assert (face.faces(), face.dice.first.bounding_box()["width"] > 1.5 * usual) == ("5", True)


def test_the_daily_challenge(face):
    face.press("Daily Challenge")
    play_to_the_end(face)
    face.shows("Challenge complete", "Day one of your streak")


def test_scorecard(face):
    face.press("Scorecard", "Easy", "Start", "Roll", dice="4 2 4 6 4  4 1")
    for place in 0, 2, 4:
        face.touch(face.dice.nth(place))
    face.press("Roll")
    assert face.faces() == "4 4 4 1 4"
    face.room.dice.script = None
    while game := face.room.table.live_game:
        boxes = [box for box in face.room.last.view["card"] if box["tap"]]
        best = max(boxes, key=lambda box: int(box["caption"]), default=None)
        face.press(best["label"] if game.dice else "Roll")
        face.skip()
    face.shows(re.compile(r" wins?!"))
    marks = face.room.table.game.card_of(1).marks
    assert (len(marks), marks[0].points) == (13, 17)


def test_scorecard_with_real_dice_by_points_alone_and_a_correction(face):
    face.press("Scorecard", "Real dice", "Start", "Sixes", "18", "Sixes", "24", "Yes")
    for box in face.room.last.view["card"]:
        if box["tap"] and box["label"] != "Sixes":
            face.press(box["label"])
            face.press(face.room.last.view["menu"]["rows"][0]["options"][-1]["label"])
    assert face.room.table.records.bests["scorecard"].points == 369
    face.press("Sheet")
    face.shows("Chance", "369")


@pytest.mark.parametrize(("count", "label"), [(1, "One die"), (3, "Three dice"), (6, "Six dice")])
def test_practice(face, count, label):
    face.press("Practice", label, "Roll", dice="2 " * count + "6")
    face.touch(face.dice.first)
    assert face.faces() == "6" + " 2" * (count - 1)


def test_real_dice(face):
    face.press("Ten Thousand", "More", "Real dice", "Start", "+100", "Clear", "+500", "+100")
    face.press("+100", "Bank it", "Bust", "Undo")
    face.shows("700", "Player 2's turn")
    face.press("Bust", *["+1,000"] * 9, *["+100"] * 3, "Bank it")
    face.shows("Player 1 wins!")


def test_a_saved_game_is_resumed(face):
    face.press("Three Dice", "Start", "Roll", dice="2 4 6")
    face.press("Menu", "New game", "Daily Challenge", "Menu", "New game", "Three Dice")
    assert face.faces() == "2 4 6"


@pytest.mark.alone
def test_a_bust_and_then_robots_throws_are_shown_in_order(face):
    face.press("Ten Thousand", "Normal", "Start")
    face.press("Roll", dice=f"{BUST}  1 2 3 4 6 6  5 5 5 2 3")
    for banner, headline, dice, total in [
        ("Your turn", "You busted", BUST, "0"),
        ("Robot's turn", "100 this turn", "1 2 3 4 6 6", "0"),
        ("Robot's turn", "600 this turn", "2 3 5 5 5", "0"),
        ("Robot's turn", "Robot banked 600", "2 3 5 5 5", "600"),
    ]:
        face.shows(headline, banner)
        assert (face.faces(), face.text("600").count()) == (dice, total == "600")
    face.shows("Your turn")
    face.press("Roll", dice=SIX_HUNDRED)
    face.shows("600 this turn")


@pytest.mark.alone
def test_a_last_reroll_is_shown_and_a_tap_skips_robot_without_moving(face):
    face.press("Three Dice", "Hard", "Start", "Roll", dice="1 2 4  5 5 6  6 6 6")
    for _ in range(3):
        face.touch(face.dice.first)
    face.shows(re.compile("You scored"))
    assert face.faces() == "6 2 4"
    before, roll = face.room.item, face.control("Roll").bounding_box()
    face.page.touchscreen.tap(roll["x"] + 9, roll["y"] + 9)
    expect(face.text(re.compile("Robot scored"))).to_be_visible(timeout=700)
    assert (face.faces(), face.page.evaluate("window.touched")) == ("6 6 6", None)
    assert face.room.item == before
    for _ in range(10):  # for longer than a step lasts: the replay must not come back
        face.page.wait_for_timeout(250)
        assert face.text(face.SKIP).count() == 0


@pytest.mark.parametrize("then", ["", "score", "odds", "help", "reopen"])
def test_a_gold_die_is_put_back_and_the_choice_stays(face, then):
    face.press("Ten Thousand", "Classic", "Start", "Roll", dice="1 1 1 2 3 5")
    face.shows("1,050 this turn")
    face.touch(face.dice.last)
    if then:
        face.reopen() if then == "reopen" else face.say(then)
    face.shows("1,000 this turn")
    assert then != "help" or "1,000" in face.room.last.speech
    face.press("Pass")
    face.shows("You banked 1,000")


def test_choosing_does_not_hide_the_goal(face):
    face.press("Farkle", "Start", "Roll", dice="1 2 3 5 6 6")
    face.shows("Four dice left · 500 to get in · tap dice to choose")


@pytest.mark.parametrize(
    ("last", "winner"), [(["Roll"], "Player 1"), (["Roll", "Pass"], "Player 2")], ids=str
)
def test_a_win_by_a_bust_or_a_pass_shows_no_dice(face, last, winner):
    face.say("use classic rules", "play to 1000", "two players")
    face.press("Roll", "Pass", dice="1 1 1 2 3 4")
    face.press(*last, dice=BUST if len(last) == 1 else FOUR_THOUSAND)
    face.shows(f"{winner} wins!")
    assert face.dice.count() == 0


def test_a_win_by_a_throw_shows_it(face):
    face.press("Play solo", dice=SIX_ONES)
    assert face.faces() == SIX_ONES


@pytest.mark.parametrize(("game", "second"), [("Ten Thousand", "Pass"), ("Five Dice", "Check")])
def test_no_move_shifts_under_a_finger(face, game, second):
    face.press(game, "Start")
    places = [face.control(label).bounding_box() for label in ("Roll", second)]
    for dice in ("1 2 3 4 6 6", "5 5 5 2 3") if second == "Pass" else ("1 2 3 4 6",):
        face.press("Roll", dice=dice)
        assert [face.control(label).bounding_box() for label in ("Roll", second)] == places
    assert second in [button["label"] for button in face.room.last.view["buttons"]]


def test_someone_alone_with_no_name_is_you_everywhere(face):
    face.press("Play solo", "Pass", "Roll", dice=f"{SIX_HUNDRED} {SIX_ONES}")
    face.press("Play again", "Roll", "Pass", dice=FOUR_THOUSAND)
    face.shows("You", "Your turn")
    heard = face.room.last.speech + face.room.say("players") + face.room.say("records")
    assert not re.search("Player 1|for You", heard + face.screen.first.inner_text())


def test_yes_after_a_storage_error_says_where_things_stand(face, monkeypatch):
    face.press("Play solo", dice=SIX_HUNDRED)
    with monkeypatch.context() as broken:
        broken.setattr(face.room.tables, "save_attributes", lambda envelope, item: 1 / 0)
        face.press("Pass")
    face.press("Yes")
    face.shows("600 this turn")
    assert "too late" not in face.room.last.speech


def test_on_an_echo_a_tap_leaves_the_microphone_closed_and_the_session_going(echo_show):
    room = Room(screen=True)
    room.say("Sam and Jo", dice=SIX_HUNDRED)
    echo_show.draw(room)
    echo_show.press("Roll")
    assert {"shouldEndSession", "reprompt"}.isdisjoint(room.last.response["response"])
    echo_show.say("pass")
    assert (room.last.request["session"]["new"], room.last.listening) == (False, True)


def test_a_line_of_the_sheet_is_corrected_on_the_keypad(face):
    face.say(*CLUB)
    face.press("Sheet")
    face.touch(face.text("300"))
    face.press("+100", "+100", "+100", "+100", "Change it", "Yes")
    assert [seat.total for seat in face.room.table.game.seats] == [1050, 550, 1150]
    face.shows("1,050", "Marge's turn")


def test_the_family_table_is_set_up_by_touch(face):
    face.say("Sam and Jo and Priya and Amy")
    face.press("Menu", "Family table", "Playing", "2", "+", "+", "Back")
    face.shows("& Priya", "& (Amy)", "Sam's turn")
    assert face.room.table.game.limit == 6


def test_roll_follows_a_hint(face):
    face.press("Farkle", "Start", "Roll", "Hint", dice="1 5 2 3 4 4")
    face.press("Roll", dice="2 2 2 3 4")
    face.shows("300 this turn")


def test_robots_card_is_shown_on_request(face):
    face.press("Scorecard", "Hard", "Start", "Roll", "Chance")
    face.skip()
    face.press("Cards")
    face.shows("The cards", "Robot", "Total", str(face.room.table.game.seats[1].total))
    face.press("Back", "Roll")
    assert len(face.faces().split()) == 5


def places(face, *labels):
    return [face.control(label).bounding_box() for label in labels]


@pytest.fixture(params=["echo", (360, 640), (640, 360), (1280, 800)], ids=str)
def still(request, browser):
    """The Echo Show; and the page at three sizes, with dice that do not spin."""
    room = Room(screen=True, seed=1)
    if request.param == "echo":
        room.say("open the dice game")
        (show := request.getfixturevalue("echo_show")).draw(room)
        yield show
    else:
        with opened_page(browser, room, *request.param) as face:
            face.page.emulate_media(reduced_motion="reduce")
            yield face


def test_scorecards_keypad_stays_still(still):
    still.say("keep score for scorecard", "Sam and Jo")
    six, before = (
        still.dice.last.bounding_box(),
        places(still, "Sixes", "Chance", "Clear", "Cards", "Menu"),
    )
    for _ in range(4):
        still.touch(still.dice.last)
        assert still.dice.last.bounding_box() == six
        assert places(still, "Sixes", "Chance", "Clear", "Cards", "Menu") == before


def test_the_card_stays_still_through_a_turn(still):
    still.say("play scorecard with Sam and Jo")
    still.press("Roll")
    before = places(still, "Ones", "Chance", "Roll", "Cards")
    for label in "Hint", "Roll", "Roll":
        still.press(label, dice="1 2 2 4 6" if label == "Roll" else "")
        assert places(still, "Ones", "Chance", "Roll", "Cards") == before
    assert still.room.table.game.throws_left == 0


@pytest.mark.parametrize(
    ("lines", "taps", "key", "others"),
    [
        (["Sam and Jo", "keep score"], [], "+1,000", ["Clear", "Bank it"]),
        ([], ["Ten Thousand"], "More", ["Fewer", "Start"]),
        (["Sam and Jo"], ["Menu", "Family table"], "+", ["No limit", "Playing"]),
        (["Sam and Jo", "talk slower"], ["Menu", "Settings"], "Faster", ["Slower"]),
    ],
    ids=["points", "players", "rounds", "speed"],
)
def test_a_key_that_is_repeated_stays_still(still, lines, taps, key, others):
    still.say("open the dice game", *lines)
    still.press(*taps)
    still.control(key).scroll_into_view_if_needed()
    before = places(still, key, *others)
    for _ in range(3):
        still.press(key)
        assert places(still, key, *others) == before


def test_a_head_starts_plus_stays_still(still):
    still.say("Sam and Jo")
    still.press("Menu", "Family table")
    plus = still.text("+").first
    before = plus.bounding_box()
    for _ in range(3):
        still.touch(plus)
        assert plus.bounding_box() == before
    still.shows("Head start 1,500")
