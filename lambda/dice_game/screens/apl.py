"""The APL document: version 1.4 with no imports, sized in parts of the screen so that one fits all.

The view's text goes in as it is. The only words in it that come from players are their names, and
`dialog.names` lets through none of the characters that APL markup or data binding would act on.
"""

from functools import cache
from typing import Any

from dice_game.dialog.replies import Question, Reply
from dice_game.screens.view import view

Json = dict[str, Any]

FELT, DEEP, PANEL = "#17624a", "#0a3327", "#00000047"
IVORY, GOLD, MINT, INK = "#fbf7ec", "#ffcf4d", "#b5e3cf", "#1b2420"

_ROUNDED_SQUARE = (
    "M20 2h60a18 18 0 0 1 18 18v60a18 18 0 0 1-18 18h-60a18 18 0 0 1-18-18v-60a18 18 0 0 1 18-18z"
)
_PIPS = {  # when they show: their centres
    "face % 2 == 1": [(50, 50)],
    "face > 1": [(73, 27), (27, 73)],
    "face > 3": [(27, 27), (73, 73)],
    "face == 6": [(27, 50), (73, 50)],
}


def render_document(reply: Reply, question: Question) -> Json:
    return {
        "type": "Alexa.Presentation.APL.RenderDocument",
        "token": "table",
        "document": _document(),
        "datasources": {"table": view(reply, question)},
    }


@cache
def _document() -> Json:
    background = {"type": "radial", "colorRange": [FELT, DEEP], "inputRange": [0, 1]}
    return {
        "type": "APL",
        "version": "1.4",
        "theme": "dark",
        "background": background,
        "settings": {"idleTimeout": 120_000},
        "graphics": {"die": _die_graphic()},
        "mainTemplate": {
            "parameters": ["payload"],
            "item": _box(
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
            _text("${view.title}${view.subtitle ? '  ·  ' + view.subtitle : ''}", "4.6vh", MINT),
            _banner("${view.banner.length > 22 ? '3.6vw' : '5.2vw'}"),
            width="100%",
        ),
        _box(
            _dice("${view.dice.length > 5 ? '8.6vw' : '10vw'}", "0.5vw", "3vh"),
            _aside("4.2vw", "4.4vh"),
        ),
        _box(_headline("3.9vw"), _detail("2.6vw", lines=2), width="100%"),
        _buttons("15vh", "3.4vw", "3.6vw"),
        width="${view.scores.length ? '63vw' : '96vw'}",
        alignItems="center",
        justifyContent="spaceBetween",
    )
    few = "view.scores.length < 6"
    scores = {
        "type": "Frame",
        "when": "${view.scores.length > 0}",
        "width": "32vw",
        "spacing": "1vw",
        "backgroundColor": PANEL,
        "borderRadius": "3vh",
        "item": _scores(
            f"${{{few} ? '16vh' : '8.8vh'}}",
            f"${{{few} && data.name.length < 12 ? '3.2vw' : '2.3vw'}}",
            "1.4vw",
            height="100%",
        ),
    }
    return _box(play, scores, direction="row", height="100%", **_padding("2vw", "4vh"))


def _round_screen() -> Json:
    """The play fills the circle, with the current score beneath. Scrolling shows everyone's."""
    play = _box(
        _banner("${view.banner.length > 16 ? '5.4vw' : '8vw'}") | {"width": "70vw"},
        _aside("7vw", "4.4vw"),
        _dice("13.6vw", "0.8vw", "2vh"),
        _box(_headline("7vw"), _detail("4.8vw", lines=2), width="88vw"),
        _buttons("14vh", "6vw", "4.5vw"),
        _scores("10vh", "5vw", "0", only="${data.current}", width="52vw", maxHeight="10vh"),
        height="100vh",
        alignItems="center",
        justifyContent="spaceBetween",
        **_padding("0", "10vh"),
    )
    everyone = _scores(
        "12vh", "5.6vw", "14vw", when="${view.scores.length > 1}", paddingBottom="25vh"
    )
    return {"type": "ScrollView", "width": "100vw", "height": "100vh", "item": _box(play, everyone)}


def _banner(size: str) -> Json:
    return _text("${view.banner}", size, f"${{view.won ? '{GOLD}' : '{IVORY}'}}", fontWeight="700")


def _headline(size: str) -> Json:
    return _text("${view.headline}", size, GOLD, when="${view.headline}", fontWeight="700")


def _detail(size: str, lines: int) -> Json:
    return _text("${view.detail}", size, IVORY, when="${view.detail}", maxLines=lines)


def _dice(size: str, gap: str, lift: str) -> Json:
    """Scoring dice are gold, and stand above those still in hand."""
    die = _touchable(
        _die(size, "${data.face}", f"${{data.scoring ? '{GOLD}' : '{IVORY}'}}"),
        id="die${index}",
        accessibilityLabel="${data.face ? 'Die showing ' + data.face : 'Die to throw'}",
        paddingLeft=gap,
        paddingRight=gap,
        paddingTop=f"${{data.scoring ? 0 : '{lift}'}}",
        paddingBottom=f"${{data.scoring ? '{lift}' : 0}}",
    )
    return _box(die, data="${view.dice}", direction="row", justifyContent="center")


def _aside(size: str, label: str) -> Json:
    return _box(
        _die(size, "${data}", GOLD) | {"spacing": "0.8vw"},
        firstItem=_text("Set aside", label, MINT, paddingRight="1vw"),
        when="${view.aside.length > 0}",
        data="${view.aside}",
        direction="row",
        alignItems="center",
        justifyContent="center",
    )


def _buttons(height: str, size: str, padding: str) -> Json:
    label = _text(
        "${data.label}", size, INK, fontWeight="700", height="100%", **_padding(padding, "0")
    )
    face = {
        "type": "Frame",
        "height": height,
        "borderRadius": "7vh",
        "backgroundColor": f"${{index == 0 ? '{GOLD}' : '{IVORY}'}}",
        "item": label,
    }
    button = _touchable(
        face, id="button${index}", accessibilityLabel="${data.label}", spacing="2vw"
    )
    return _box(button, data="${view.buttons}", direction="row", height=height)


def _scores(row: str, size: str, margin: str, only: str | bool = True, **layout: Any) -> Json:
    colour = f"${{data.current ? '{GOLD}' : '{IVORY}'}}"
    line = _box(
        _text("${data.name}", size, colour, textAlign="left", grow=1, shrink=1, width=0),
        _text("${data.total}", size, colour, fontWeight="700", paddingLeft="1vw"),
        direction="row",
    )
    filled = _bar(f"${{data.current ? '{GOLD}' : '{MINT}'}}", width="${data.percent}%")
    score = _box(
        line, _bar("#ffffff26", item=filled), when=only, height=row, justifyContent="center"
    )
    layout = {"paddingLeft": margin, "paddingRight": margin, "justifyContent": "center", **layout}
    return _box(score, data="${view.scores}", **layout)


def _bar(colour: str, **properties: Any) -> Json:
    shape = {"type": "Frame", "height": "1.2vh", "borderRadius": "0.6vh"}
    return {**shape, "backgroundColor": colour, **properties}


def _die(size: str, face: str, colour: str) -> Json:
    graphic = {"type": "VectorGraphic", "source": "die", "scale": "best-fit"}
    return {**graphic, "width": size, "height": size, "face": face, "colour": colour}


def _die_graphic() -> Json:
    body = {
        "type": "path",
        "pathData": _ROUNDED_SQUARE,
        "fill": "${colour}",
        "fillOpacity": "${face ? 1 : 0.12}",
        "stroke": "${colour}",
        "strokeOpacity": 0.6,
        "strokeWidth": 3,
    }
    pips = [
        {
            "type": "path",
            "pathData": "".join(f"M{x - 9} {y}a9 9 0 1 0 18 0a9 9 0 1 0-18 0z" for x, y in centres),
            "fill": INK,
            "fillOpacity": f"${{{shown} ? 1 : 0}}",
        }
        for shown, centres in _PIPS.items()
    ]
    parameters = [{"name": "face", "type": "number"}, {"name": "colour", "type": "color"}]
    size = {"width": 100, "height": 100}
    return {
        "type": "AVG",
        "version": "1.0",
        **size,
        "parameters": parameters,
        "items": [body, *pips],
    }


def _touchable(item: Json, **properties: Any) -> Json:
    send = {"type": "SendEvent", "arguments": [f"${{data.tap[{index}]}}" for index in range(3)]}
    inert = "${data.tap.length == 0}"
    return {"type": "TouchWrapper", "item": item, "disabled": inert, "onPress": send, **properties}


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
