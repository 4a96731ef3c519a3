"""The page, while the server is slow, out of reach, or not yet ready."""

from threading import Event

import pytest
from playwright.sync_api import expect

from simulator import echo
from simulator.recognition import meanings
from simulator.recognition.recognizer import Recognizer
from simulator.web import server
from tests.e2e.faces import opened_page
from tests.e2e.test_browser import assert_accessible, assert_all_in_view
from tests.e2e.test_browser_habits import held_back
from tests.room import BUST, SIX_HUNDRED, Room


@pytest.fixture
def face(browser):
    with opened_page(browser, Room(screen=True), 360, 640) as face:
        face.page.emulate_media(reduced_motion="reduce")
        yield face


@pytest.fixture
def page(face):
    return face.page


def during_a_wait(page, *controls, lasting=0):
    """The others are pressed before the first is answered. Only the test moves time."""
    page.clock.install()
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 60)
    held = held_back(page)
    for control in controls:
        page.clock.run_for(400)
        control.click()
    expect(page.get_by_role("status")).to_have_text("Waiting for the game…")
    page.clock.run_for(lasting)
    held[0].continue_()
    expect(page.get_by_role("status")).to_be_empty()


@pytest.mark.parametrize(("second", "total", "turn"), [("Pass", 700, 0), ("Roll", 0, 750)])
def test_a_move_that_is_pressed_during_a_throw_is_made_next(face, page, second, total, turn):
    face.say("play zilch with Sam and Jo", "roll", dice="3 3 3 3 2 6  1 2  5")
    during_a_wait(page, face.control("Roll"), face.control(second))
    game = face.room.table.game
    assert (game.seats[0].total, game.turn_points) == (total, turn)


def test_so_is_a_tool(face, page):
    face.say("Sam and Jo", dice=BUST)
    during_a_wait(page, face.control("Roll"), face.control("Menu"))
    expect(page.locator("#banner")).to_have_text("Menu")


@pytest.mark.parametrize(
    ("dice", "lasting"), [(BUST, 0), (SIX_HUNDRED, 4000)], ids=["bust", "long"]
)
def test_a_press_that_can_no_longer_be_meant_is_told(face, page, dice, lasting):
    face.say("Sam and Jo", dice=f"{dice} {SIX_HUNDRED}")
    moves = face.room.table.history.moves
    during_a_wait(page, face.control("Roll"), face.control("Roll"), lasting=lasting)
    expect(page.get_by_role("alert")).to_contain_text("your press on Roll, so it did nothing")
    assert face.room.table.history.moves == moves + 1


def test_a_die_does_not_wait_for_a_face_that_has_not_been_seen(face, page):
    face.say("turn choosing dice on", "Sam and Jo", "roll", dice="1 5 2 3 4 4  5 5 2 3")
    during_a_wait(page, face.control("Roll"), page.locator("#die-0"))
    expect(page.get_by_role("alert")).to_contain_text("so it did nothing")
    assert face.room.table.game.turn_points == 250


def tap_quickly(page, control, times):
    """At one spot, as a finger does, with no reply until the last."""
    held, box = held_back(page), control.bounding_box()
    page.mouse.move(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    for count in range(1, times + 1):
        page.mouse.down(click_count=count)
        page.mouse.up(click_count=count)
    expect(page.get_by_role("status")).to_have_text("Waiting for the game…")
    held[0].continue_()
    expect(page.get_by_role("status")).to_be_empty()


def test_five_quick_taps_on_the_six_enter_five_sixes(face, page):
    face.say("keep score for scorecard", "Sam and Jo")
    tap_quickly(page, face.dice.last, 5)
    assert face.room.table.game.dice == (6,) * 5


def test_every_quick_tap_on_a_head_start_counts(face, page):
    face.say("Sam and Jo")
    face.press("Menu", "Family table")
    tap_quickly(page, page.get_by_role("group", name="Jo").get_by_text("+"), 4)
    assert face.room.table.game.seats[1].total == 2000


def test_a_reply_that_comes_in_mid_press_does_not_cost_the_press(face, page):
    face.say("Sam and Jo", "keep score")
    page.clock.install()
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 60)
    held = held_back(page)
    face.control("+100").click()
    page.mouse.down()
    with page.expect_response("**/exchange*") as answered:
        held[0].continue_()
    answered.value.finished()
    page.mouse.up()
    face.shows("200 this turn")


def lose_the_reply(route):
    route.fetch()
    route.abort()


def type_line(page, words):
    page.get_by_label("What you say").fill(words)
    page.keyboard.press("Enter")


def test_a_move_whose_reply_is_lost_is_shown_as_made(face, page):
    face.say("Sam and Jo", dice=SIX_HUNDRED)
    page.route("**/exchange*", lose_the_reply, times=1)
    type_line(page, "roll")
    face.shows("600 this turn")
    expect(face.reply).to_contain_text("Four threes")
    expect(page.get_by_label("What you say")).to_have_value("")
    expect(page.locator("#problem")).to_be_empty()


def test_a_move_that_never_arrived_leaves_the_table_and_the_line(face, page):
    face.say("Sam and Jo", "roll", dice=SIX_HUNDRED)
    page.route("**/exchange*", lambda route: route.abort(), times=1)
    type_line(page, "pass")
    expect(page.get_by_role("alert")).to_contain_text("This is how the game stands now.")
    expect(page.get_by_label("What you say")).to_have_value("pass")
    face.shows("600 this turn")
    assert_accessible(page)


@pytest.mark.parametrize("then", ["waits", "sends it again"])
def test_a_move_that_was_saved_before_an_outage_is_shown_and_not_made_twice(face, page, then):
    face.say("Sam and Jo", dice=f"{SIX_HUNDRED} 1 1")
    page.clock.install()
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 60)
    page.route("**/exchange*", lose_the_reply, times=1)
    page.route("**/check*", lambda route: route.abort(), times=1)
    type_line(page, "roll")
    expect(page.get_by_role("alert")).to_contain_text("No answer has come.")
    expect(page.get_by_role("status")).to_be_empty()
    page.clock.run_for(2000) if then == "waits" else page.keyboard.press("Enter")
    face.shows("600 this turn")
    expect(page.get_by_label("What you say")).to_have_value("")
    expect(page.locator("#problem")).to_be_empty()
    assert face.room.table.game.turn_points == 600


def test_the_page_says_that_it_is_getting_ready_and_plays_meanwhile(browser, monkeypatch):
    over, own = Event(), Recognizer()
    for module in echo, server:
        monkeypatch.setattr(module, "recognizer", lambda locale: own)
    monkeypatch.setattr(meanings, "load", lambda: over.wait() and None)
    try:
        with opened_page(browser, Room(screen=True, exact=False), 360, 640) as face:
            notice = face.page.locator("#notice")
            expect(notice).to_contain_text("Getting ready")
            face.say("Sam and Jo", "roll", dice=SIX_HUNDRED)
            face.shows("600 this turn")
            assert_all_in_view(face.page)
            assert_accessible(face.page)
            over.set()
            assert own.near
            expect(notice).to_be_empty()
    finally:
        over.set()


def test_a_box_does_not_wait_for_points_that_have_not_been_seen(face, page):
    face.say("play scorecard", "roll", dice="1 2 4 6 6  1 1 2 3 5")
    during_a_wait(page, face.control("Roll"), face.control("Sixes"))
    expect(page.get_by_role("alert")).to_contain_text("so it did nothing")
    assert face.room.table.game.card.marks == ()
