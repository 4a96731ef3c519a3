"""What both documents are built from.

`R` is true on a round screen. On an upright one, `U` is, and heights are multiplied by `V`.
"""

from typing import Any

from dice_game.screens.apl.artwork import CHIP, GOLD, INK, IVORY, MINT

Json = dict[str, Any]


def either(wide: object, round: object) -> str:
    return f"${{R ? '{round}' : '{wide}'}}"


def tall(height: object) -> str:
    """In vh, on any screen but an upright one, where that would stretch it."""
    return f"${{({height}) * V}}vh"


def fitted(kind: str, wide: tuple[float, int], round: tuple[float, int]) -> str:
    """A font size in vw, and how many letters fit at that size. With more, it shrinks."""
    size, letters = (f"(R ? {round[at]} : {wide[at]})" for at in (0, 1))
    return f"${{{size} * Math.min(1, {letters} / Math.max(payload.letters.{kind}, 1))}}vw"


def text(words: str, size: str, colour: str, **properties: Any) -> Json:
    return {"type": "Words", "text": words, "fontSize": size, "color": colour, **properties}


def box(*items: Json, **properties: Any) -> Json:
    return {"type": "Container", **properties, "items": list(items)}


def row(*items: Json, **properties: Any) -> Json:
    return box(*items, direction="row", alignItems="center", **properties)


def padding(sides: str, ends: str = "") -> Json:
    both = {"paddingLeft": sides, "paddingRight": sides}
    return both | {"paddingTop": ends, "paddingBottom": ends} if ends else both


def graphic(source: str, size: str, **properties: object) -> Json:
    graphic = {"type": "VectorGraphic", "source": source, "scale": "best-fit"}
    return {**graphic, "width": size, "height": size, **properties}


def touchable(item: Json, **properties: Any) -> Json:
    """For whichever control is `data`."""
    return {
        "type": "TouchWrapper",
        "item": item,
        "disabled": "${!data.tap.length}",
        "onPress": {"type": "SendEvent", "arguments": [f"${{data.tap[{n}]}}" for n in range(3)]},
        **properties,
    }


def pill(size: str, **properties: Any) -> Json:
    """A button, quiet unless it has a `fill`. It takes a `width`, or a `pad` round its label."""
    return {"type": "Pill", "size": size, **properties}


def tools(**properties: Any) -> Json:
    size = fitted("tool", (2.3, 7), (4, 7))
    tool = pill(size, width=either("11vw", "17.5vw"), height=tall(10), spacing="1vw")
    return row(tool, data="${view.tools}", when="${view.tools.length > 0}", **properties)


def moves(**properties: Any) -> Json:
    move = pill(
        fitted("move", (3.2, 12), (5.2, 12)),
        fill=f"${{index ? '{IVORY}' : '{GOLD}'}}",
        width=either("25vw", "39vw"),
        height=tall(13),
        spacing="2vw",
    )
    return row(move, data="${view.moves}", justifyContent="center", **properties)


def main(*items: Json, bind: tuple[Json, ...] = (), **properties: Any) -> Json:
    shared = [
        {"name": "view", "value": "${payload.table}"},
        {"name": "R", "value": "${viewport.shape == 'round'}"},
        {"name": "U", "value": "${viewport.height > viewport.width}"},
        {"name": "V", "value": "${U ? 0.4 : 1}"},
    ]
    screen = box(*items, bind=[*shared, *bind], width="100vw", height="100vh", **properties)
    return {"parameters": ["payload"], "item": screen}


_LIT = "fill && data.tap.length"
LAYOUTS = {
    "Words": {
        "item": {
            "type": "Text",
            "textAlign": "center",
            "textAlignVertical": "center",
            "maxLines": 1,
        }
    },
    "Pill": {
        "parameters": ["size", "fill", {"name": "pad", "default": 0}],
        "item": touchable(
            {
                "type": "Frame",
                "height": "100%",
                "borderRadius": "7vh",
                "backgroundColor": f"${{{_LIT} ? fill : data.figure ? 'transparent' : '{CHIP}'}}",
                "item": text(
                    "${data.label}",
                    "${size}",
                    f"${{{_LIT} ? '{INK}' : data.tap.length ? '{IVORY}' : '{MINT}'}}",
                    fontWeight="700",
                    width="${pad ? 'auto' : '100%'}",
                    minWidth="5.5vw",
                    height="100%",
                    **padding("${pad}"),
                ),
            },
            accessibilityLabel="${data.label}",
            opacity="${data.tap.length || data.figure ? 1 : 0.35}",
        ),
    },
}
