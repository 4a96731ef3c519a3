"""The skill's real responses, drawn by Amazon's renderer. Screenshots go to build/screenshots."""

from itertools import combinations, product

import pytest

from dice_game.alexa.envelope import APL_VERSION
from tests.e2e.faces import SCREENS, EchoShow
from tests.e2e.scenes import matrix, scene, texts_of
from tests.room import OTHER_LOCALES

TEXTS = """() => [...document.querySelectorAll("#screen p")].filter((text) => text.checkVisibility(
  {visibilityProperty: true})).map((text) => {
  const range = document.createRange();
  range.selectNodeContents(text);
  const {left, right, top, bottom} = range.getBoundingClientRect();
  const cut = text.scrollWidth > text.clientWidth + 1;
  const below = bottom > text.closest(".scrollView")?.getBoundingClientRect().bottom;
  return {words: text.textContent, left, right, top, bottom, cut, below};
}).filter(({words}) => words)"""


@pytest.fixture(scope="module")
def show(request, browser):
    show = EchoShow(browser, request.param)
    yield show
    show.page.close()


def overlap(one, other):
    return min(
        min(one["right"], other["right"]) - max(one["left"], other["left"]),
        min(one["bottom"], other["bottom"]) - max(one["top"], other["top"]),
    )


def assert_drawn_whole(show):
    view, screen = show.room.last.view, show.viewport
    texts = show.page.evaluate(TEXTS)
    assert texts_of(view) <= {text["words"] for text in texts}
    menu = view["menu"] or {}
    may_scroll = menu.get("people") or (len(view["tables"]) and not view["share"])
    for text in texts:
        scrolls = screen["isRound"] or text["words"] in menu.get("text", ()) or may_scroll
        assert not text["cut"], text
        assert scrolls or not text["below"], text
        assert 0 <= text["left"] < text["right"] <= screen["width"], text
        assert scrolls or 0 <= text["top"] < text["bottom"] <= screen["height"], text
    moves = [text for text in texts if text["words"] in [move["label"] for move in view["moves"]]]
    if not (screen["isRound"] or view["menu"]):  # any lower, and their buttons lose an edge
        assert all(text["top"] + text["bottom"] < 1.83 * screen["height"] for text in moves)
    in_sight = [text for text in texts if not (may_scroll and text["below"])]
    assert [pair for pair in combinations(in_sight, 2) if overlap(*pair) > 2] == []
    assert show.dice.count() == len(view["steps"][0]["faces"] if view["steps"] else view["dice"])


@pytest.mark.parametrize(
    ("show", "locale", "name"),
    [*matrix(*product(SCREENS, ["en-US", *OTHER_LOCALES]))],
    indirect=["show"],
    scope="module",
)
def test_each_scene_is_drawn_whole(show, locale, name, screenshots):
    show.draw(scene(name, locale))
    show.page.screenshot(path=screenshots / f"{name}-{locale[:2]}-{show.size}.png")
    assert_drawn_whole(show)


@pytest.mark.parametrize("show", SCREENS, indirect=True)
@pytest.mark.parametrize(
    ("name", "control", "dice", "reply"),
    [
        ("turn", "Pass", "", "Sam has 2,550"),
        ("five-dice", 1, "6", "A six. Now 6, 6, 6, 6, 4"),
        ("real-dice", "Zilch", "", "Priya zilches"),
        ("real-dice", "Bank it", "", "Priya banks 500."),
    ],
)
def test_a_tap_goes_back_through_the_handler_and_counts_once(show, name, control, dice, reply):
    show.draw(room := scene(name))
    room.load_dice(dice)
    show.touch(show.dice.nth(control) if isinstance(control, int) else show.control(control))
    assert reply in room.last.speech
    before = room.item
    room.echo.tap(show.arguments)
    assert room.item == before


def test_no_document_is_newer_than_the_devices_that_are_sent_it():
    (directive,) = scene("turn").last.response["response"]["directives"]
    assert directive["document"]["version"] == "{}.{}".format(*APL_VERSION)


@pytest.mark.parametrize("show", ["small"], indirect=True)
def test_a_held_die_is_announced_as_held(show):
    show.draw(scene("card"))
    properties = """Object.values(renderer.componentMap).flatMap(
      ({component}) => Object.values(component.getCalculated()).filter((v) => v?.startsWith))"""
    labels = [text for text in show.page.evaluate(properties) if text.startswith("Die showing")]
    assert sorted(labels) == [*["Die showing 4, held"] * 3, *["Die showing 6"] * 2]
