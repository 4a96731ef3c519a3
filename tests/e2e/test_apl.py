"""The skill's real responses, drawn by Amazon's renderer. Screenshots go to build/screenshots."""

import pytest

from tests.room import BUST, SIX_HUNDRED, SIX_ONES, TEN_NAMES, Room
from tools.paths import NODE_MODULES

SCREENS = {
    "small": {"width": 960, "height": 480, "dpi": 160, "isRound": False},
    "large": {"width": 1280, "height": 800, "dpi": 160, "isRound": False},
    "tv": {"width": 1920, "height": 1080, "dpi": 320, "isRound": False},
    "round": {"width": 480, "height": 480, "dpi": 160, "isRound": True},
}
THREE = ["Sam, Jo and Priya", *["roll", "pass"] * 2]
THREE_DICE = "1 1 1 1 5 2  6 6 6 6 1 3"
SCENES = {
    "welcome": (["open the dice game"], ""),
    "turn": (
        [*THREE, "roll", "pass", "no", "roll"],
        f"{THREE_DICE} 1 1 1 1 1 3  1 2 3 4 6 6  4 4 4 2 6",
    ),
    "offer": ([*THREE, "skip Priya", "roll", "pass"], f"{THREE_DICE} {SIX_HUNDRED}"),
    "bust": ([*THREE, "roll"], f"{THREE_DICE} {BUST}"),
    "confirm": ([*THREE, "new game"], THREE_DICE),
    "win": ([*THREE, "roll"], f"{THREE_DICE} {SIX_ONES}"),
    "ten": (
        [f"the players are {' and '.join(TEN_NAMES)}", *["roll", "pass"] * 9, "roll"],
        f"{THREE_DICE} 1 1 1 1 1 3 " * 3 + "1 5 5 2 3 6",
    ),
    "ten-win": ([f"the players are {' and '.join(TEN_NAMES)}", "roll"], SIX_ONES),
    "forget": ([*THREE, "forget us"], THREE_DICE),
    "choosing": (["use classic rules", "Sam and Jo", "roll"], "1 4 4 4 5 6"),
    "five-dice": (
        ["play five dice with Sam and Jo", "roll", "check", "roll"],
        "2 2 3 3 3  6 2 6 6 4",
    ),
    "real-dice": (["keep score", "play zilch with Sam, Jo and Priya", "650", "1200"], ""),
    "daily": (["daily challenge", "roll", "pass", "roll"], ""),
    "daily-done": (["daily challenge", *["roll", "pass"] * 5], ""),
    "practice": (["practice with two dice", "roll"], "3 5"),
}

RENDER = """async ({directive, viewport}) => {
  await window.engine;
  window.renderer?.destroy();
  const view = document.getElementById("screen");
  view.replaceChildren();
  const content = AplRenderer.Content.create(JSON.stringify(directive.document));
  content.addData("payload", JSON.stringify(directive.datasources));
  window.renderer = AplRenderer.default.create({
    content, view, viewport, theme: "dark", mode: viewport.dpi > 160 ? "TV" : "HUB",
    environment: {agentName: "test", agentVersion: "1.0"},
    utcTime: 0, localTimeAdjustment: 0,
    onSendEvent: (event) => { window.touched = event.arguments; },
  });
  await window.renderer.init();
  await new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)));
}"""
TEXTS = """() => [...document.querySelectorAll("#screen p")].map((text) => {
  const range = document.createRange();
  range.selectNodeContents(text);
  const {left, right, top, bottom} = range.getBoundingClientRect();
  return {words: text.textContent, left, right, top, bottom};
}).filter(({words}) => words)"""


@pytest.fixture(scope="module", params=SCREENS)
def screen(request, browser):
    viewport = SCREENS[request.param]
    page = browser.new_page(
        viewport={side: viewport[side] for side in ("width", "height")}, has_touch=True
    )
    page.set_default_timeout(10_000)
    page.route("**/*", lambda route: route.abort())  # the renderer would fetch Amazon's fonts
    page.set_content(
        '<style>* { margin: 0; font-family: Arial !important }</style><div id="screen"></div>'
    )
    bundle = (NODE_MODULES / "apl-viewhost-web" / "index.js").read_text("utf-8")
    page.add_script_tag(content=f"{bundle}\n;window.engine = AplRenderer.initEngine();")

    def draw(room):
        (directive,) = room.last.response["response"]["directives"]
        page.evaluate(RENDER, {"directive": directive, "viewport": viewport})
        return page

    yield request.param, draw
    page.close()


def scene(name):
    room, (lines, dice) = Room(screen=True), SCENES[name]
    room.say(*lines, dice=dice)
    return room


@pytest.mark.parametrize("name", SCENES)
def test_each_scene_is_drawn_whole(screen, name, screenshots):
    (size, draw), room = screen, scene(name)
    page, view, viewport = draw(room), room.last.view, SCREENS[size]
    page.screenshot(path=screenshots / f"{name}-{size}.png")
    texts = page.evaluate(TEXTS)
    wanted = [
        view["banner"],
        view["headline"],
        view["detail"],
        *(b["label"] for b in view["buttons"] + view["keys"]),
    ]
    wanted += [row[part] for row in view["scores"] for part in ("name", "total")]
    assert set(filter(None, wanted)) <= {text["words"] for text in texts}
    for text in texts:
        assert 0 <= text["left"] < text["right"] <= viewport["width"], text
        assert viewport["isRound"] or 0 <= text["top"] < text["bottom"] <= viewport["height"], text
    assert (
        page.locator("#screen svg").count() == len(view["dice"]) + len(view["aside"]) + view["won"]
    )


@pytest.mark.parametrize(
    ("name", "component", "dice", "reply"),
    [
        ("turn", "text=Pass", "", "Sam has 2,550"),
        ("five-dice", "svg >> nth=1", "6", "A six. Now 6, 6, 6, 6, 4"),
        ("choosing", "svg >> nth=0", "", "keeping a one makes 100"),
        ("real-dice", "text=Zilch >> nth=-1", "", "Priya zilches"),
    ],
)
def test_a_tap_goes_back_through_the_handler(screen, name, component, dice, reply):
    room = scene(name)
    page = screen[1](room)
    page.evaluate("window.touched = null")
    page.locator(component).tap(force=True)
    arguments = page.wait_for_function("window.touched").json_value()
    room.load_dice(dice)
    assert reply in room.echo.tap(arguments).speech
    before = room.item
    room.echo.tap(arguments)
    assert room.item == before


def test_a_real_turn_is_entered_by_touch(screen):
    room = scene("real-dice")
    for label in "+500", "+50", "Bank it":
        page = screen[1](room)
        page.evaluate("window.touched = null")
        page.get_by_text(label, exact=True).tap(force=True)
        room.last = room.echo.tap(page.wait_for_function("window.touched").json_value())
    assert room.last.speech.startswith("Priya banks 550.")
