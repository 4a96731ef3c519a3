"""The two faces of the view, each touched as a player would: Amazon's renderer, and the page."""

from contextlib import contextmanager

from playwright.sync_api import expect

from simulator.echo import Exchange
from simulator.web.server import serving
from tools.paths import NODE_MODULES

SCREENS = {
    "small": {"width": 960, "height": 480, "dpi": 160, "isRound": False},
    "large": {"width": 1280, "height": 800, "dpi": 160, "isRound": False},
    "wall": {"width": 1920, "height": 1080, "dpi": 160, "isRound": False},
    "upright": {"width": 1080, "height": 1920, "dpi": 160, "isRound": False},
    "tv": {"width": 1920, "height": 1080, "dpi": 320, "isRound": False},
    "round": {"width": 480, "height": 480, "dpi": 160, "isRound": True},
}
_RENDER = """async ({directive, viewport}) => {
  await window.engine;
  window.renderer?.destroy();
  window.touched = null;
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
# Headless Chromium has no voices and no microphone, so a test plays their part.
_FAKE_SPEECH = """
window.spoken = [];
window.microphone = null;
speechSynthesis.speak = (utterance) => spoken.push(utterance);
window.speakToTheEnd = () => {
  const from = spoken.length - 1;
  for (let at = from; at < spoken.length; at++) spoken[at].onend();
  return spoken.slice(from).map(({text}) => text);
};
window.SpeechRecognition = class {
  start() { window.microphone = this; }
  abort() { this.end(); }
  end() { window.microphone = null; this.onend(); }
  hear(...all) { this.onresult({results: [all.map((transcript) => ({transcript}))]}); this.end(); }
  fail(error) { this.onerror({error}); this.end(); }
};"""


class Face:
    """`page` is Playwright's, and `screen` the part of it that draws the view."""

    def text(self, words):
        return self.screen.get_by_text(words, exact=isinstance(words, str)).locator("visible=true")

    def shows(self, *texts):
        for words in texts:
            expect(self.text(words).first).to_be_visible(timeout=8000)

    def press(self, *labels, dice=""):
        if dice:
            self.room.load_dice(dice)
        for label in labels:
            self.touch(self.control(label))

    def skip(self):
        if self.room.last.view["steps"]:
            self.touch_anywhere()
            self.shows(self.room.last.view["banner"])
            expect(self.text(self.SKIP)).to_have_count(0)


class EchoShow(Face):
    SKIP = "Tap to skip ahead"

    def __init__(self, browser, size):
        self.size, self.viewport = size, SCREENS[size]
        sides = {side: self.viewport[side] for side in ("width", "height")}
        self.page = page = browser.new_page(viewport=sides, has_touch=True)
        page.set_default_timeout(10_000)
        page.route("**/*", lambda route: route.abort())  # the renderer would fetch Amazon's fonts
        page.set_content(
            '<style>* { margin: 0; font-family: Arial !important }</style><div id="screen"></div>'
        )
        bundle = (NODE_MODULES / "apl-viewhost-web" / "index.js").read_text("utf-8")
        page.add_script_tag(content=f"{bundle}\n;window.engine = AplRenderer.initEngine();")
        self.screen = page.locator("#screen")

    def touch_anywhere(self):
        self.page.touchscreen.tap(200, 200)

    def draw(self, room):
        self.room = room
        (directive,) = room.last.response["response"]["directives"]
        self.page.evaluate(_RENDER, {"directive": directive, "viewport": self.viewport})

    def say(self, *lines, dice=""):
        self.room.say(*lines, dice=dice)
        self.draw(self.room)

    def reopen(self):
        self.room.echo.session = None
        self.say("open the dice game")

    def control(self, label):
        return self.text(label).last

    @property
    def dice(self):
        """Of the graphics, only a die in play is in a TouchWrapper, whose class this is."""
        return self.screen.locator(".apl-c > :only-child > svg:visible")

    def faces(self):
        lit = "[...die.children].slice(1).filter((pips) => pips.getAttribute('fill-opacity') > 0)"
        pips = f"{lit}.flatMap((pips) => pips.getAttribute('d').match(/M/g)).length"
        return self.dice.evaluate_all(f"(dice) => dice.map((die) => {pips}).join(' ')")

    def touch(self, locator):
        locator.tap(force=True)
        self.arguments = self.page.wait_for_function("window.touched").json_value()
        self.room.tap({"tap": self.arguments})
        self.draw(self.room)


class Page(Face):
    SKIP = "Skip ahead"

    def __init__(self, page, room):
        self.page, self.room, self.screen = (
            page,
            room,
            page.locator("header, #table, #scores, #buttons, #skip"),
        )

    @property
    def reply(self):
        return self.page.locator("#transcript .game").last

    def touch_anywhere(self):
        self.page.mouse.click(200, 200)

    @contextmanager
    def exchange(self):
        with self.page.expect_response("**/exchange*") as answered:
            yield
        made = answered.value.json()
        self.room.last = Exchange(*(made[field] for field in Exchange._fields))
        expect(self.page.locator("#busy")).to_be_empty()

    def say(self, *lines, dice=""):
        if dice:
            self.room.load_dice(dice)
        for line in lines:
            with self.exchange():
                self.page.locator("#words").fill(line)
                self.page.keyboard.press("Enter")

    def reopen(self):
        with self.exchange():
            self.page.reload()

    def control(self, label):
        starts = f"xpath=.//button[text()[1]={label!r}]"
        return self.screen.locator(starts).last

    @property
    def dice(self):
        return self.page.locator("#dice .die")

    def faces(self):
        pips = "die.querySelectorAll('.pip').length"
        return self.dice.evaluate_all(f"(dice) => dice.map((die) => {pips}).join(' ')")

    def touch(self, locator):
        with self.exchange():
            locator.click()


@contextmanager
def opened_page(browser, room, width=1280, height=800):
    """It may load nothing from elsewhere, and raise no error."""
    with (
        serving(room.echo) as address,
        browser.new_context(viewport={"width": width, "height": height}, has_touch=True) as tabs,
    ):
        page, problems = tabs.new_page(), []
        page.set_default_timeout(10_000)
        page.on("request", lambda r: r.url.startswith(address) or problems.append(r.url))
        page.on("pageerror", lambda error: problems.append(error))
        page.on("console", lambda note: "Content Security" in note.text and problems.append(note))
        tabs.add_init_script(_FAKE_SPEECH)
        face = Page(page, room)
        with face.exchange():
            page.goto(address)
        yield face
        assert problems == []
