"""The APL document: version 1.4 with no imports, sized in parts of the screen so that one fits all.

The view's text goes in as it is. The only words in it that come from players are their names, and
`table.names` lets through none of the characters that APL markup or data binding would act on.
"""

from functools import cache
from typing import Any

from dice_game.dialog.protocol import Question, Reply
from dice_game.games.game import FACES
from dice_game.languages import Language
from dice_game.screens.artwork import CONFETTI, DEEP, DIE, FELT, GOLD, INK, IVORY, MINT, PANEL
from dice_game.screens.view import view
from dice_game.speech.voice import Voice

Json = dict[str, Any]

_IDLE_SECONDS, _REAL_TURN_SECONDS = 120, 1800  # for which a screen is asked to stay up


def render_document(reply: Reply, question: Question, language: Language) -> Json:
    voice = Voice(reply.table, language, asking=question)
    table = view(reply, question, voice)
    faces = [voice.say("screen.die" if face else "screen.blank", face=face) for face in (0, *FACES)]
    words = {"aside": voice.say("screen.aside"), "faces": faces}
    # APL 1.4 can neither shrink text to fit nor take the length of a string.
    longest_name = max((len(row["name"]) for row in table["scores"]), default=0)
    letters = {
        "banner": len(table["banner"]),
        "headline": len(table["headline"]),
        "name": longest_name,
    }
    seconds = _REAL_TURN_SECONDS if reply.table.keeps_score else _IDLE_SECONDS
    return {
        "type": "Alexa.Presentation.APL.RenderDocument",
        "token": "table",
        "document": _document() | {"settings": {"idleTimeout": 1000 * seconds}},
        "datasources": {"table": table, "letters": letters, "words": words},
    }


@cache
def _document() -> Json:
    background = {"type": "radial", "colorRange": [FELT, DEEP], "inputRange": [0, 1]}
    return {
        "type": "APL",
        "version": "1.4",
        "theme": "dark",
        "background": background,
        "graphics": {"die": DIE, "confetti": CONFETTI},
        "mainTemplate": {
            "parameters": ["payload"],
            "item": _box(
                {"when": "${view.won}", **_confetti()},
                {"when": "${viewport.shape == 'round'}", **_round_screen()},
                {"when": "${viewport.shape != 'round'}", **_wide_screen()},
                bind=[{"name": "view", "value": "${payload.table}"}],
                width="100vw",
                height="100vh",
            ),
        },
    }


def _wide_screen() -> Json:
    play = _box(
        _box(
            _text("${view.title}${view.subtitle ? ' · ' + view.subtitle : ''}", "2.3vw", MINT),
            _banner(_fitted("banner", 5.2, 20)),
            width="100%",
        ),
        _box(
            _dice("${view.dice.length > 5 ? '8.8vw' : '9.6vw'}", "0.5vw", "2.5vh"),
            _aside("4vw", "2.3vw") | {"paddingTop": "0.6vh"},
        ),
        _box(_headline(_fitted("headline", 3.8, 28)), _detail("2.6vw"), width="100%"),
        _keys("13vh", "3vw", "1.6vw"),
        _buttons("14vh", "3.4vw", "3.6vw"),
        width="${view.scores.length ? '61vw' : '96vw'}",
        alignItems="center",
        justifyContent="spaceBetween",
    )
    few = "view.scores.length < 6"
    row, size = f"${{{few} ? '17vh' : '8.8vh'}}", f"({few} ? 3.4 : 2.6)"
    scores = {
        "type": "Frame",
        "when": "${view.scores.length > 0}",
        "width": "34vw",
        "spacing": "1vw",
        "backgroundColor": PANEL,
        "borderRadius": "3vh",
        "item": _scores(row, size, 21, height="92vh", **_padding("1.4vw", "0")),
    }
    return _box(play, scores, direction="row", height="100%", **_padding("2vw", "4vh"))


def _round_screen() -> Json:
    """The play fills the circle, with the current score beneath. Scrolling shows everyone's."""
    play = _box(
        _box(
            _banner(_fitted("banner", 7.5, 16)) | {"width": "66vw"},
            _headline(_fitted("headline", 6.5, 23)) | {"width": "80vw"},
            height="19vh",
            alignItems="center",
            justifyContent="center",
        ),
        _box(_dice("13vw", "0.7vw", "1.6vh"), _aside("6.4vw", "4.2vw")),
        _detail("4.6vw") | {"width": "92vw"},
        _keys("13vh", "4.8vw", "3vw"),
        _buttons("13vh", "5.6vw", "4vw"),
        _scores("9vh", "5", 42, "${data.current}", width="58vw", height="9vh"),
        height="100vh",
        alignItems="center",
        justifyContent="spaceBetween",
        **_padding("0", "11vh"),
    )
    everyone = _scores("12vh", "5.6", 58, **_padding("11vw", "15vh"))
    pages = _box(play, everyone | {"when": "${view.scores.length > 1}"}, width="100vw")
    return {"type": "ScrollView", "width": "100vw", "height": "100vh", "item": pages}


def _fitted(text: str, size: float, letters: int) -> str:
    """A font size, in vw, that shrinks once the text has more than this many letters."""
    return f"${{{size} * Math.min(1, {letters} / Math.max(payload.letters.{text}, 1))}}vw"


def _confetti() -> Json:
    graphic = {"type": "VectorGraphic", "source": "confetti", "scale": "best-fill"}
    return {**graphic, "position": "absolute", "width": "100vw", "height": "100vh"}


def _banner(size: str) -> Json:
    return _text("${view.banner}", size, f"${{view.won ? '{GOLD}' : '{IVORY}'}}", fontWeight="700")


def _headline(size: str) -> Json:
    return _text("${view.headline}", size, GOLD, when="${view.headline}", fontWeight="700")


def _detail(size: str) -> Json:
    return _text("${view.detail}", size, IVORY, when="${view.detail}", maxLines=3)


def _dice(size: str, gap: str, lift: str) -> Json:
    """Scoring dice are gold, and stand above those still in hand."""
    die = _touchable(
        _die(size, "${data.face}", f"${{data.scoring ? '{GOLD}' : '{IVORY}'}}"),
        accessibilityLabel="${payload.words.faces[data.face]}",
        paddingLeft=gap,
        paddingRight=gap,
        paddingTop=f"${{data.scoring ? 0 : '{lift}'}}",
        paddingBottom=f"${{data.scoring ? '{lift}' : 0}}",
    )
    return _box(
        die,
        when="${view.dice.length > 0}",
        data="${view.dice}",
        direction="row",
        justifyContent="center",
    )


def _aside(size: str, label: str) -> Json:
    return _box(
        _die(size, "${data}", GOLD) | {"spacing": "0.8vw"},
        firstItem=[_text("${payload.words.aside}", label, MINT, paddingRight="1vw")],
        when="${view.aside.length > 0}",
        data="${view.aside}",
        direction="row",
        alignItems="center",
        justifyContent="center",
    )


def _keys(height: str, size: str, padding: str) -> Json:
    row = _buttons(height, size, padding, MINT)
    return row | {"data": "${view.keys}", "when": "${view.keys.length > 0}"}


def _buttons(height: str, size: str, padding: str, colour: str = "") -> Json:
    label = _text(
        "${data.label}", size, INK, fontWeight="700", height="100%", **_padding(padding, "0")
    )
    face = {
        "type": "Frame",
        "height": height,
        "borderRadius": "7vh",
        "backgroundColor": colour or f"${{index == 0 ? '{GOLD}' : '{IVORY}'}}",
        "item": label,
    }
    button = _touchable(face, accessibilityLabel="${data.label}", **_padding("1vw", "0"))
    return _box(button, data="${view.buttons}", direction="row", height=height)


def _scores(row: str, size: str, room: int, only: str | bool = True, **layout: Any) -> Json:
    """`size` is a number of vw. Long names shrink to fit in `room` vw, and the totals do not."""
    name_size = f"${{Math.min({size}, {room} * 2.1 / payload.letters.name)}}vw"
    colour = f"${{data.current ? '{GOLD}' : '{IVORY}'}}"
    line = _box(
        _text("${data.name}", name_size, colour, textAlign="left", grow=1, shrink=1, width=0),
        _text("${data.total}", f"${{{size}}}vw", colour, fontWeight="700", paddingLeft="1vw"),
        direction="row",
    )
    filled = _bar(f"${{data.current ? '{GOLD}' : '{MINT}'}}", width="${data.percent}%")
    score = _box(
        line, _bar("#ffffff26", item=filled), when=only, height=row, justifyContent="center"
    )
    defaults = {"width": "100%", "justifyContent": "center"}
    return _box(score, data="${view.scores}", **(defaults | layout))


def _bar(colour: str, **properties: Any) -> Json:
    shape = {"type": "Frame", "height": "1.2vh", "borderRadius": "0.6vh"}
    return {**shape, "backgroundColor": colour, **properties}


def _die(size: str, face: str, colour: str) -> Json:
    graphic = {"type": "VectorGraphic", "source": "die", "scale": "best-fit"}
    return {**graphic, "width": size, "height": size, "face": face, "colour": colour}


def _touchable(item: Json, **properties: Any) -> Json:
    send = {"type": "SendEvent", "arguments": [f"${{data.tap[{index}]}}" for index in range(3)]}
    inert = "${data.tap.length == 0}"
    return {
        "type": "TouchWrapper",
        "item": item,
        "disabled": inert,
        "onPress": [send],
        **properties,
    }


def _text(text: str, size: str, colour: str, **properties: Any) -> Json:
    centred = {"textAlign": "center", "textAlignVertical": "center", "maxLines": 1}
    return {
        "type": "Text",
        "text": text,
        "fontSize": size,
        "color": colour,
        **centred,
        **properties,
    }


def _box(*items: Json, **properties: Any) -> Json:
    return {"type": "Container", **properties, "items": list(items)}


def _padding(sides: str, ends: str) -> Json:
    return {"paddingLeft": sides, "paddingRight": sides, "paddingTop": ends, "paddingBottom": ends}
