"""What people do in a browser: double clicks, keys, Back, a second tab, and coming back later."""

import pytest
from playwright.sync_api import expect

from tests.e2e.faces import Page, opened_page
from tests.room import BUST, SIX_HUNDRED, Room

FIVE = "1 2 3 4 6"
# A voice that, as Chrome's may, falls silent with no event: in anything long, and once besides.
STALLING_VOICE = """() => {
  window.heard = [];
  let stalled = false;
  speechSynthesis.cancel = () => (stalled = false);
  speechSynthesis.speak = (utterance) => {
    const ms = 400 * utterance.text.split(" ").length / utterance.rate;
    if (stalled || (stalled = ms > 14000)) return;
    heard.push(utterance.text);
    if (!(stalled = heard.length == 2)) setTimeout(() => utterance.onend(), ms);
  };
}"""


@pytest.fixture
def face(browser):
    with opened_page(browser, Room(screen=True)) as face:
        yield face


@pytest.fixture
def page(face):
    return face.page


def click_twice(face, control, gap):
    """As a mouse reports a double click whose first half is answered in time."""
    control.hover()
    stamp = face.page.evaluate("Date.now()") / 1000
    mouse, box = face.page.context.new_cdp_session(face.page), control.bounding_box()
    at = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2, "button": "left"}

    def click(count, timestamp):
        for kind in "mousePressed", "mouseReleased":
            event = {"type": kind, "clickCount": count, "timestamp": timestamp}
            mouse.send("Input.dispatchMouseEvent", at | event)

    with face.exchange():
        click(1, stamp)
    click(2, stamp + gap)
    expect(face.page.locator("#busy")).to_be_empty()


def second_tab(face):
    other = Page(face.page.context.new_page(), face.room)
    with other.exchange():
        other.page.goto(face.page.url)
    return other


def held_back(page):
    """The first exchange waits until the test lets it through."""
    held = []
    page.route("**/exchange*", lambda route: held.append(route), times=1)
    return held


@pytest.mark.parametrize(("words", "started"), [("start", True), ("roll", True), ("help", False)])
def test_typed_names_are_used_or_kept_when_words_follow(face, page, words, started):
    face.press("Five Dice", "More")
    page.get_by_label("Player 1").fill("Ana")
    page.get_by_label("Player 2").fill("Tom")
    face.say(words, dice=FIVE)
    if not started:
        expect(page.get_by_label("Player 2")).to_have_value("Tom")
        face.say("yes")
    expect(page.locator("#scores span")).to_have_text(["Ana", "Tom"])
    expect(page.locator("#title")).to_contain_text("Five Dice")


def test_a_name_that_was_taken_away_does_not_come_back(face, page):
    face.press("Five Dice", "More", "More")
    for number, name in enumerate(["Ann", "Ben", "Cat"], start=1):
        page.get_by_label(f"Player {number}").fill(name)
    face.control("Fewer").click()
    expect(page.get_by_label("Player 3")).to_have_count(0)
    face.say("add Dave")
    expect(page.get_by_label("Player 3")).to_have_value("Dave")
    face.press("Start")
    expect(page.locator("#scores span")).to_have_text(["Ann", "Ben", "Dave"])


def test_the_choices_survive_a_change_of_language(face, page):
    face.press("Five Dice", "More", "Easy")
    page.get_by_label("Player 2").fill("Tom")
    with face.exchange():
        page.get_by_label("Language").select_option("de-DE")
    expect(page.get_by_label("Spieler 2")).to_have_value("Tom")
    face.touch(page.locator("#buttons button"))
    table = face.room.table
    assert (table.game_id, table.seated[1].name, table.seated[2].level) == (
        "five_dice",
        "Tom",
        "easy",
    )


def test_enter_goes_to_the_next_empty_field(face, page):
    face.press("Five Dice", "More", "More")
    page.get_by_label("Player 2").fill("Tom")
    page.get_by_label("Player 1").fill("Ana")
    page.keyboard.press("Enter")
    expect(page.get_by_label("Player 3")).to_be_focused()
    page.keyboard.type("Kim")
    page.keyboard.press("Enter")
    expect(page.locator("#scores span")).to_have_text(["Ana", "Tom", "Kim"])


def test_a_refused_name_is_marked_in_view_with_its_reason(face, page):
    page.set_viewport_size({"width": 360, "height": 640})
    face.press("Zilch", *["More"] * 9)
    page.get_by_label("Player 9").fill("Alexa")
    face.press("Start")
    refused = page.locator("[aria-invalid=true]")
    expect(refused).to_have_value("Alexa")
    expect(refused).to_be_focused()
    reason = "That name would wake up nearby devices, so please pick another."
    expect(refused).to_have_accessible_description(reason)
    for part in refused, page.locator("#reason"):
        expect(part).to_be_in_viewport(ratio=0.95)


def test_a_double_click_on_a_tile_presses_nothing_under_it(face, page):
    face.say("Sam and Jo")
    face.press("Menu")
    # Whatever the layout, the next page has a setting there.
    rule = "#tile-6, #row-0-0 { position: fixed; inset: 40%; z-index: 1 }"
    page.evaluate("(rule) => document.styleSheets[0].insertRule(rule)", rule)
    saved = face.room.item
    click_twice(face, face.control("Settings"), 0.2)
    expect(page.locator("#banner")).to_have_text("Settings")
    under_the_mouse = "document.elementFromPoint(innerWidth / 2, innerHeight / 2).textContent"
    assert page.evaluate(under_the_mouse) == "Slower"
    assert face.room.item == saved


@pytest.mark.parametrize(("gap", "first_die"), [(0.28, 2), (0.4, 3)])
def test_a_double_click_on_a_die_is_one_reroll(face, page, gap, first_die):
    face.say("play five dice", "roll", dice=f"{FIVE} 2 3")
    page.emulate_media(reduced_motion="reduce")
    click_twice(face, page.locator("#die-0"), gap)
    assert face.room.table.game.dice[0] == first_die


def test_a_move_that_is_pressed_while_a_die_is_answered_is_made_next(face, page):
    face.say("play five dice", "roll", dice=f"{FIVE} 6")
    held = held_back(page)
    page.locator("#die-0").click()
    face.control("Check").click()
    held[0].continue_()
    expect(face.reply).to_contain_text("score")
    assert face.room.table.game.round == 2


@pytest.mark.parametrize(
    ("lines", "told"), [(["forget us", "yes"], "I've erased"), (["end the game"], "is ended")]
)
def test_the_closed_page_says_what_happened(face, page, lines, told):
    face.say("Sam and Jo", *lines)
    expect(page.locator("#detail")).to_contain_text(told)


def test_one_tabs_yes_does_not_answer_anothers_question(face):
    face.say("Priya and Jo")
    other = second_tab(face)
    face.say("forget us")
    other.say("yes", dice=SIX_HUNDRED)
    assert face.room.table.game.turn_points == 600


def test_forgotten_names_go_from_every_tab(face, page):
    face.say("Priya and Jo")
    away = second_tab(face)
    away.page.goto(f"{page.url}icon.svg")
    other = second_tab(face)
    other.say("forget us", "yes")
    expect(page.locator("body")).not_to_contain_text("Priya")
    other.say("Ana and Tom")
    with away.exchange():
        away.page.goto(page.url)
    for tab in page, away.page, other.page:
        assert "Priya" not in tab.content() + tab.evaluate("JSON.stringify(sessionStorage)")


def test_the_focus_can_be_seen_when_its_button_has_gone(face, page):
    face.say("Sam and Jo", "roll", dice=SIX_HUNDRED)
    face.control("Pass").focus()
    with face.exchange():
        page.keyboard.press("Enter")
    expect(page.locator(":focus")).to_have_css("outline-width", "3px")


@pytest.mark.parametrize("how", ["Escape", "Back"])
def test_escape_and_back_close_one_page_of_the_menu_after_another(face, page, how):
    face.say("Sam and Jo")
    face.press("Menu", "New game", "Five Dice")
    for banner in "Choose a game", "Sam's turn":
        with face.exchange():
            page.keyboard.press(how) if how == "Escape" else page.evaluate("history.back()")
        expect(page.locator("#banner")).to_have_text(banner)
    for _ in range(50):
        if page.evaluate("history.state") is None:
            break
        page.wait_for_timeout(100)
    assert page.evaluate("history.state") is None


def test_an_arrow_key_only_browses_the_languages_and_the_choice_is_remembered(face, page):
    address = page.url
    page.get_by_label("Language").focus()
    page.evaluate("window.same = true")
    for _ in range(2):
        page.keyboard.press("ArrowDown")
        page.wait_for_timeout(200)
    assert page.evaluate("[window.same, locale.value]") == [True, "es-MX"]
    with face.exchange():
        page.keyboard.press("Enter")
    with face.exchange():
        page.goto(address)
    expect(face.reply).to_contain_text("¡Hola!")
    page.set_viewport_size({"width": 360, "height": 640})
    needed = """() => {
      const pen = new OffscreenCanvas(1, 1).getContext("2d");
      pen.font = getComputedStyle(locale).font;
      return pen.measureText(locale.selectedOptions[0].text).width;
    }"""
    assert page.locator("#locale").bounding_box()["width"] > page.evaluate(needed) + 16


def test_it_has_its_own_sounds_and_words(face, page):
    counting = "() => { window.notes = 0; OscillatorNode.prototype.start = () => notes++; }"
    page.evaluate(counting)
    page.evaluate("() => { OscillatorNode.prototype.stop = () => {}; }")
    face.say("Sam and Jo")
    expect(face.reply).to_contain_text("You can type, speak or press a button.")
    face.say("roll", dice=f"{SIX_HUNDRED} {BUST}")
    assert page.evaluate("notes") > 0
    face.say("sounds off")
    page.evaluate(counting)
    face.say("roll")
    assert page.evaluate("notes") == 0


def test_a_long_reply_is_heard_to_the_end_from_a_voice_that_stalls(face, page):
    face.say("Sam and Jo", "talk slower")
    page.clock.install()
    page.get_by_role("button", name="Speak").click()
    page.evaluate(STALLING_VOICE)
    with face.exchange():
        page.evaluate("microphone.hear('rules')")
    page.clock.run_for(200_000)
    assert len(face.room.last.speech.split()) > 100
    assert " ".join(page.evaluate("heard")) == face.room.last.speech
    assert page.evaluate("microphone") is not None


def test_start_waits_for_an_option_that_is_being_answered(face, page):
    face.press("Five Dice")
    page.get_by_label("Player 1").fill("Ana")
    held = held_back(page)
    face.control("Easy").click()
    face.control("Start").click()
    held[0].continue_()
    expect(page.locator("#scores span")).to_have_text(["Ana", "Robot"])


def test_escape_from_the_languages_leaves_the_menu_open(face, page):
    face.press("Five Dice")
    page.get_by_label("Language").focus()
    for key in "ArrowDown", "Escape":
        page.keyboard.press(key)
    expect(page.get_by_role("status")).to_be_empty()
    expect(page.get_by_label("Player 1")).to_be_visible()


def test_leaving_is_not_taken_for_another_erasure(face, page):
    face.say("Sam and Jo", "forget us", "yes", "Ana and Tom", "exit", "open the dice game")
    expect(page.locator("#transcript")).to_contain_text("Ana and Tom")
