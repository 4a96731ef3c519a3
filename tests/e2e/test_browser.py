"""The page, played by Playwright."""

import pytest
from playwright.sync_api import expect

from simulator.server import serving
from tests.room import BUST, SIX_HUNDRED, TEN_NAMES
from tools.paths import NODE_MODULES

# Headless Chromium has no voices and no microphone, so note what the page asks of them.
FAKE_SPEECH = """
window.spoken = [];
speechSynthesis.speak = (utterance) => spoken.push(utterance);
window.SpeechRecognition = class {
  start() { this.onresult({results: [[{transcript: "two players"}]]}); this.onend(); }
};"""


@pytest.fixture
def page(browser, room):
    with (
        serving(room.echo) as address,
        browser.new_page(viewport={"width": 1280, "height": 800}) as page,
    ):
        problems = []
        page.on("request", lambda r: r.url.startswith(address) or problems.append(r.url))
        page.on("pageerror", lambda error: problems.append(error))
        page.on("console", lambda note: note.type == "error" and problems.append(note.text))
        page.add_init_script(FAKE_SPEECH)
        page.goto(address)
        expect(reply(page)).to_contain_text("Welcome")
        yield page
        assert problems == []


def reply(page):
    return page.locator("#transcript .game").last


def say(page, words, answer):
    page.get_by_label("What you say").fill(words)
    page.keyboard.press("Enter")
    expect(reply(page)).to_contain_text(answer)


def press(page, label, answer):
    page.get_by_role("button", name=label).click()
    expect(reply(page)).to_contain_text(answer)


def assert_accessible(page):
    page.evaluate((NODE_MODULES / "axe-core" / "axe.min.js").read_text("utf-8"))
    assert [violation["help"] for violation in page.evaluate("axe.run()")["violations"]] == []


def test_a_game_to_the_win_that_survives_a_reload(page, room, screenshots):
    room.load_dice(f"1 1 1 1 1 2  {BUST}  1 1 1 1 1 3  {BUST}  1 1 1 1 2 3")
    say(page, "Sam and Jo", "Sam, roll?")
    press(page, "Roll", "4,000")
    expect(page.locator("#dice .tumbling")).to_have_count(6)
    page.screenshot(path=screenshots / "browser.png", animations="disabled")
    assert_accessible(page)
    page.reload()
    expect(reply(page)).to_contain_text("Welcome back")
    expect(page.get_by_role("log")).to_contain_text("Five ones make 4,000")
    for _ in range(2):
        press(page, "Pass", "Jo, roll?")
        press(page, "Roll", "ust")
        press(page, "Roll", "ones: ")
    expect(page.locator("#banner")).to_have_text("Sam wins!")
    expect(page.get_by_role("listitem").first).to_have_text("Sam10,000")


def test_the_keyboard_alone_plays_and_keeps_its_place(page, room):
    room.load_dice("2 3 6 6")
    say(page, "play three dice", "Roll?")
    for keys, answer in (
        (["Shift+Tab"] * 2, "You rolled"),
        (["Shift+Tab"] * 3, "A six. Now 6, 3, 6"),
    ):
        for key in *keys, "Enter":
            page.keyboard.press(key)
        expect(reply(page)).to_contain_text(answer)
    expect(page.get_by_role("button", name="Die 1: 6")).to_be_focused()


def test_a_double_click_makes_one_move(page, room):
    room.load_dice(f"{BUST} {BUST}")
    say(page, "Sam and Jo", "Sam, roll?")
    page.get_by_role("button", name="Roll").dblclick(delay=150)
    say(page, "players", "It's Jo's turn")


def test_replies_are_spoken_until_muted_and_the_microphone_is_heard(page):
    press(page, "Speak", "for two players")
    assert page.evaluate("spoken.at(-1).text").startswith("Ten Thousand")
    page.get_by_role("switch", name="Mute").check()
    page.reload()
    say(page, "players", "Two players")
    assert page.evaluate("spoken") == []


def test_the_page_speaks_at_the_devices_speed(page):
    for words, answer, rate in ("talk faster", "Like this", 1.2), ("normal speed", "usual", 1):
        say(page, words, answer)
        assert page.evaluate("spoken.at(-1).rate") == pytest.approx(rate)


def test_typed_markup_stays_text(page):
    say(page, "<img src=x> <b>what</b>", "Sorry")
    expect(page.locator("#transcript .you")).to_contain_text("<img src=x>")
    expect(page.locator("#transcript img")).to_have_count(0)


def test_ten_long_names_fit_a_phone(page, room, screenshots):
    page.set_viewport_size({"width": 360, "height": 740})
    room.load_dice(SIX_HUNDRED)
    say(page, f"the players are {' and '.join(TEN_NAMES)}", "roll?")
    press(page, "Roll", "600")
    page.screenshot(path=screenshots / "browser-phone.png", full_page=True, animations="disabled")
    expect(page.locator("#scores span")).to_have_text(TEN_NAMES)
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    assert_accessible(page)


def test_after_stop_a_button_opens_the_game_again(page):
    say(page, "stop", "Goodbye")
    press(page, "Open the game", "Welcome")


def test_a_real_turn_is_entered_by_touch(page, screenshots):
    say(page, "keep score", "you throw")
    say(page, "Sam and Jo", "Sam to throw.")
    for key, so_far in ("+500", "500 so"), ("+100", "600 so"), ("+100", "700 so"):
        page.get_by_role("button", name=key, exact=True).click()
        expect(reply(page)).to_contain_text(so_far)
    page.screenshot(path=screenshots / "browser-real-dice.png", animations="disabled")
    assert_accessible(page)
    press(page, "Bank it", "Sam is in with 700.")
    expect(page.get_by_role("listitem").first).to_have_text("Sam700")
