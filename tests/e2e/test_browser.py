"""The page, played by Playwright. test_touch.py has what it shares with an Echo Show."""

import pytest
from playwright.sync_api import expect

from simulator.web import server
from tests.e2e.faces import opened_page
from tests.e2e.scenes import CLUB, SCENES, TEN, matrix, scene
from tests.languages.leaks import english_in
from tests.room import BUST, OTHER_LOCALES, SIX_HUNDRED, Room
from tools.paths import NODE_MODULES

WINDOWS = [(390, 720), (360, 640), (960, 700), (1366, 650), (844, 390), (640, 360)]
IN_VIEW = """.die, :is(#buttons, #keys, #card, #tools, form) button, #scores b, #words, #problem,
  #banner, #headline, #detail, #share, #tables:has(~ * #share:not([hidden])), #locale"""
TARGETS = "button:enabled, a, select, label, input:not([type=checkbox])"
SMALL_TARGETS = """(parts) => parts.filter((part) => {
  const {width, height} = part.getBoundingClientRect();
  return width * height && Math.min(width, height) < 43.99;
}).map((part) => part.outerHTML.slice(0, 80))"""
SMALL_TEXT = """(parts) => parts.filter((part) => {
  const hasText = [...part.childNodes].some((node) => node.nodeType == 3 && node.data.trim());
  return hasText && part.checkVisibility() && parseFloat(getComputedStyle(part).fontSize) < 12;
}).map((part) => part.outerHTML.slice(0, 80))"""
SHOWS_ALL = "(log) => log.scrollHeight <= log.clientHeight + 1"
# Whatever is off the screen, or under something else.
HIDDEN = """(parts) => parts.filter((part) => {
  const {left, right, top, bottom, width, height} = part.getBoundingClientRect();
  const at = (y) =>
    document.elementsFromPoint((left + right) / 2, y).find((found) => !found.closest("#skip"));
  const covered = [top + 2, bottom - 2].some((y) => !part.contains(at(y)));
  return width * height && (left < 0 || right > innerWidth || covered);
}).map((part) => part.outerHTML.slice(0, 80))"""
CUT = "(parts) => parts.filter((p) => p.scrollWidth > p.clientWidth + 1).map((p) => p.textContent)"
ROOM_BESIDE_PLACEHOLDER = """(box) => {
  const pen = new OffscreenCanvas(1, 1).getContext("2d"), style = getComputedStyle(box);
  pen.font = style.font;
  const room = box.clientWidth - 2 * parseFloat(style.paddingLeft);
  return room - pen.measureText(box.placeholder).width;
}"""


@pytest.fixture
def face(browser):
    with opened_page(browser, Room(screen=True)) as face:
        yield face


@pytest.fixture
def page(face):
    return face.page


def assert_accessible(page):
    page.evaluate((NODE_MODULES / "axe-core" / "axe.min.js").read_text("utf-8"))
    found = page.evaluate("axe.run()")["violations"]
    assert [(violation["help"], violation["nodes"][0]["html"]) for violation in found] == []


def assert_all_in_view(page):
    page.evaluate("Promise.all(document.getAnimations().map(({finished}) => finished))")
    assert page.locator(IN_VIEW).evaluate_all(HIDDEN) == []
    assert page.evaluate("document.documentElement.scrollHeight <= innerHeight")
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    assert page.locator(TARGETS).evaluate_all(SMALL_TARGETS) == []
    assert page.locator("body *").evaluate_all(SMALL_TEXT) == []


def assert_reply_is_whole(page):
    """Or else the page of the menu has the same words."""
    if not page.locator(".repeats-menu").count():
        expect(page.locator("#transcript p:visible")).to_have_count(1)
        assert page.get_by_role("log").evaluate(SHOWS_ALL)


def assert_fits_every_window(page, picture):
    for width, height in WINDOWS:
        page.set_viewport_size({"width": width, "height": height})
        page.screenshot(path=f"{picture}-page-{width}.png", animations="disabled")
        assert_all_in_view(page)
        if width < 400:
            assert_reply_is_whole(page)
        assert (
            page.locator("button:visible, .row > span, td, th, #scores span, #tables").evaluate_all(
                CUT
            )
            == []
        )
        assert page.locator("#words").evaluate(ROOM_BESIDE_PLACEHOLDER) >= 0


@pytest.mark.scene
@pytest.mark.parametrize("name", SCENES)
def test_each_scene_fits_every_window_and_is_accessible(face, page, name, screenshots):
    lines, dice, *taps = SCENES[name]
    page.clock.install()
    face.say(*lines[:-1], dice=dice)
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 60)  # so that a replay stands still
    face.say(lines[-1])
    face.press(*taps)
    assert_fits_every_window(page, screenshots / f"{name}-en")
    page.clock.resume()
    for width, height in (360, 640), (1280, 800):
        page.set_viewport_size({"width": width, "height": height})
        assert_accessible(page)


@pytest.mark.parametrize(
    ("locale", "name"),
    [case for case in matrix(*zip(["en-US", *OTHER_LOCALES])) if case.values[0] != "en-US"],
)
def test_longer_words_fit_too(face, page, locale, name, screenshots, monkeypatch):
    monkeypatch.setattr(
        server, "_exchange", lambda echo, body: scene(name, locale, on_page=True).last
    )
    page.clock.install()
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 60)
    with face.exchange():
        page.locator("#locale").select_option(locale)
    assert_fits_every_window(page, screenshots / f"{name}-{locale[:2]}")


@pytest.mark.parametrize(
    ("locale", "speak", "words"),
    [("de-DE", "Sprechen", "schreiben"), ("es-MX", "Hablar", "me planto")],
)
def test_the_switch_sets_the_words_the_voice_and_the_microphone(face, page, locale, speak, words):
    face.say("Sam and Jo", "roll", dice=SIX_HUNDRED)
    with face.exchange():
        page.get_by_label("Language").select_option(locale)
    page.get_by_role("button", name=speak).click()
    assert page.evaluate("microphone.lang") == locale
    with face.exchange():
        page.evaluate("(words) => microphone.hear(words)", words)
    assert page.evaluate("spoken.at(-1).lang") == locale
    assert face.room.table.game.seats[0].total == 600
    face.reopen()
    expect(page.locator("#locale")).to_have_value(locale)
    assert not english_in(face.room.last, locale)
    assert_accessible(page)


@pytest.mark.parametrize(("width", "height"), WINDOWS)
def test_an_error_is_in_view_with_ten_names_and_the_line_is_kept(face, page, width, height):
    page.set_viewport_size({"width": width, "height": height})
    face.say(TEN, "roll", dice=SIX_HUNDRED)
    page.route("**/{exchange,check}*", lambda route: route.abort())
    page.get_by_label("What you say").press_sequentially("pass")
    page.keyboard.press("Enter")
    expect(page.get_by_role("alert")).to_contain_text("Is dice-game serve still running?")
    assert_all_in_view(page)
    expect(page.get_by_label("What you say")).to_have_value("pass")
    page.unroute("**/{exchange,check}*")
    with face.exchange():
        page.keyboard.press("Enter")
    expect(page.get_by_label("What you say")).to_have_value("")
    expect(face.reply).to_contain_text("is in with 600")


@pytest.mark.alone
def test_a_slow_server_shows_a_busy_sign_and_then_times_out(page):
    page.route("**/exchange*", lambda route: None)
    page.get_by_label("What you say").fill("roll")
    page.keyboard.press("Enter")
    expect(page.get_by_role("status")).to_have_text("Waiting for the game…")
    expect(page.get_by_role("alert")).to_contain_text("That got no answer", timeout=15_000)
    expect(page.get_by_role("status")).to_be_empty()
    expect(page.get_by_label("What you say")).to_have_value("roll")


def test_a_game_survives_a_reload_with_its_transcript(face, page):
    face.say("Sam and Jo")
    face.press("Roll", dice="1 1 1 1 1 2")
    expect(page.locator("#dice .tumbling")).to_have_count(6)
    face.reopen()
    expect(face.reply).to_contain_text("Welcome back")
    expect(page.get_by_role("log")).to_contain_text("Five ones make 4,000")
    face.press("Pass")
    expect(page.get_by_role("listitem").first).to_have_text("Sam4,000")


def test_forgetting_empties_the_transcript(face, page):
    face.say("Priya and Jo", "forget us", "yes")
    for _ in "before", "after a reload":
        assert "Priya" not in page.content() + page.evaluate("JSON.stringify(sessionStorage)")
        face.reopen()


def test_names_are_entered_in_fields(face, page):
    face.press("Five Dice")
    page.get_by_label("Player 1").press_sequentially("Mary Jane")
    face.press("More", "More")
    page.get_by_label("Player 3").fill("Alexa")
    face.press("Start")
    expect(page.locator("#reason")).to_contain_text("name")
    page.get_by_label("Player 3").fill("zoë")
    with face.exchange():
        page.keyboard.press("Enter")
    expect(page.locator("#scores span")).to_have_text(["Mary Jane", "Player 2", "Zoë"])


def test_the_keyboard_alone_plays_and_keeps_its_place(face, page):
    face.say("play three dice", dice="2 3 6 6")
    for name, key in ("Roll", "Shift+Tab"), ("Die 1", "Tab"):
        wanted = page.get_by_role("button", name=name).first
        for _ in range(12):
            if not wanted.evaluate("(button) => button == document.activeElement"):
                page.keyboard.press(key)
        with face.exchange():
            page.keyboard.press("Enter")
    expect(page.get_by_role("button", name="Die 1: 6")).to_be_focused()


@pytest.mark.parametrize("game", ["play three dice", "play ten thousand"])
@pytest.mark.parametrize("how", ["twice", "held", "double click"])
@pytest.mark.alone
def test_two_presses_on_roll_make_one_move(face, page, game, how):
    face.say(game, dice=f"1 2 3 4 6 6 {BUST}")
    moves = face.room.table.history.moves
    face.control("Roll").focus()
    if how == "double click":
        face.control("Roll").dblclick(delay=150)
    for _ in range({"twice": 2, "held": 3}.get(how, 0)):
        (page.keyboard.down if how == "held" else page.keyboard.press)("Enter")
        page.wait_for_timeout(700 if how == "held" else 150)
    page.keyboard.up("Enter")
    face.say("players")
    assert face.room.table.history.moves == moves + 1


@pytest.mark.alone
def test_three_clicks_on_one_die_are_three_rerolls(face, page):
    face.say("play five dice", "roll", dice="1 2 3 4 6  2 3 5")
    page.locator("#die-0").hover()
    for count in 1, 2, 3:
        page.mouse.down(click_count=count)
        page.mouse.up(click_count=count)
        page.wait_for_timeout(400)
    face.say("players")
    assert face.room.table.game.dice == (5, 2, 3, 4, 6)


@pytest.mark.parametrize(
    "lines", [["rules"], ["play five dice against three robots", "roll", "check"]]
)
def test_the_transcript_opens_at_the_start_of_a_long_reply(face, page, lines):
    page.set_viewport_size({"width": 640, "height": 360})
    face.say("read all the dice", *lines, dice="1 2 3 4 6 " * 9)
    log, reply = page.get_by_role("log").bounding_box(), face.reply.bounding_box()
    assert reply["height"] > log["height"]
    assert reply["y"] == pytest.approx(log["y"], abs=1)


def test_a_suggested_phrase_can_be_pressed(face, page):
    face.say("Sam and Jo", "roll", dice=SIX_HUNDRED)
    phrases = page.get_by_role("group", name="Things to say").get_by_role("button")
    expect(phrases.locator("q")).to_have_text(["roll", "pass", "score", "help"])
    face.touch(phrases.nth(1))
    expect(face.reply).to_contain_text("Sam is in with 600")


def test_the_microphones_other_guesses_are_sent_too(face, page):
    page.get_by_role("button", name="Speak").click()
    with page.expect_request("**/exchange") as sent:
        page.evaluate("microphone.hear('to players', 'two players')")
    assert sent.value.post_data_json == {"say": "to players", "alternatives": ["two players"]}


def test_a_game_is_played_hands_free(face, page):
    face.room.load_dice(SIX_HUNDRED)
    page.get_by_role("button", name="Speak").click()
    for words in "two players", "roll", "stop":
        with face.exchange():
            page.evaluate("(words) => microphone.hear(words)", words)
        assert page.evaluate("microphone") is None
        assert " ".join(page.evaluate("speakToTheEnd()")) == face.room.last.speech
    assert page.evaluate("microphone") is None
    assert face.room.table.game.turn_points == 600


def test_typing_does_not_open_the_microphone(face, page):
    face.say("two players")
    assert page.evaluate("speakToTheEnd(), window.microphone") is None


def test_replies_are_spoken_at_the_devices_speed_until_muted(face, page):
    for words, rate in ("talk faster", 1.2), ("normal speed", 1):
        face.say(words)
        assert page.evaluate("spoken.at(-1).rate") == pytest.approx(rate)
    page.get_by_role("switch", name="Mute").check()
    face.reopen()
    face.say("players")
    assert page.evaluate("spoken") == []


@pytest.mark.parametrize(
    ("error", "words"),
    [("not-allowed", "Allow it in the site's settings"), ("network", "couldn't listen")],
)
def test_a_microphone_that_fails_is_explained(page, error, words):
    page.get_by_role("button", name="Speak").click()
    page.evaluate("(error) => microphone.fail(error)", error)
    expect(page.get_by_role("alert")).to_contain_text(words)
    expect(page.get_by_role("alert")).not_to_contain_text(error)


@pytest.mark.parametrize("words", ["stop", "exit"])
def test_leaving_is_told_in_words_that_fit_a_page(face, page, words):
    face.say(words)
    face.shows("See you soon")
    expect(page.locator("main")).not_to_contain_text("microphone")
    face.press("Open the game")
    expect(face.reply).to_contain_text("Welcome")


def test_typed_markup_stays_text(face, page):
    face.say("<img src=x> <b>what</b>")
    expect(page.locator("#transcript .you")).to_contain_text("<img src=x>")
    expect(page.locator("#transcript img")).to_have_count(0)


def test_the_sheet_is_saved_as_a_file(face, page):
    face.say(*CLUB)
    face.press("Sheet")
    with page.expect_download() as saving:
        page.locator("#save").click()
    assert saving.value.suggested_filename.endswith(".csv")
    assert '2,"Pat","Scored",300,950' in saving.value.path().read_text("utf-8-sig")


def test_the_daily_result_is_drawn_beside_par_and_can_be_copied(face, page):
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    face.say(*SCENES["daily-done"][0])
    view = face.room.last.view
    figures = [text for table in view["tables"] for line in table for text in line["texts"]]
    expect(page.locator("#tables :is(th, td)")).to_have_text(figures)
    page.get_by_role("button", name="Copy result").click()
    face.shows("Copied")
    assert page.evaluate("navigator.clipboard.readText()") == view["share"] != ""


def test_a_result_that_cannot_be_copied_is_written_out(face, page):
    face.say(*SCENES["daily-done"][0])
    page.evaluate("() => { navigator.clipboard.writeText = () => Promise.reject(); }")
    page.get_by_role("button", name="Copy result").click()
    expect(page.get_by_role("alert")).to_contain_text(face.room.last.view["share"])


@pytest.mark.parametrize("words", ["rules", "help", "roll"])
def test_a_phone_shows_the_latest_reply_whole_and_the_rest_on_request(face, page, words):
    page.set_viewport_size({"width": 360, "height": 640})
    face.say("Sam and Jo")
    roll = face.control("Roll").bounding_box()
    face.say(words, dice=SIX_HUNDRED)
    assert_reply_is_whole(page)
    assert face.control("Roll").bounding_box() == roll
    expect(page.locator("#phrases")).to_be_hidden()
    page.get_by_role("button", name="Transcript and things to say").click()
    expect(page.locator("#transcript p:visible")).to_have_count(5)
    assert_all_in_view(page)
    assert_accessible(page)
    face.touch(page.locator("#phrases").get_by_text("score"))
    face.shows("Sam's turn")


def test_an_example_only_goes_into_the_box(face, page):
    face.say("keep score for scorecard", "Sam and Jo")
    saved = face.room.item
    page.locator("#phrases").get_by_text("18 in sixes").click()
    expect(page.get_by_label("What you say")).to_have_value("18 in sixes")
    expect(page.get_by_label("What you say")).to_be_focused()
    face.say("players")
    assert face.room.item == saved


def test_a_held_die_is_announced_as_held(face, page):
    face.say("play scorecard", "roll", dice="4 2 4 6 4")
    face.touch(face.dice.first)
    expect(face.dice.first).to_have_accessible_name("Die 1: 4, held, hold or release it")
    expect(face.dice.last).to_have_accessible_name("Die 5: 4, hold or release it")


def test_the_closed_page_is_accessible(face, page):
    face.say("stop")
    assert_accessible(page)
