"""A page of the menu. Whatever does not fit scrolls, and on a round screen all of it does."""

from functools import cache

from dice_game.screens.apl.artwork import CHIP, DIE, GOLD, INK, IVORY, MINT, PANEL
from dice_game.screens.apl.parts import (
    LAYOUTS,
    Json,
    box,
    either,
    fitted,
    main,
    moves,
    padding,
    pill,
    row,
    tall,
    text,
    tools,
    touchable,
)

_SCROLLING = {"type": "ScrollView", "width": "100%"}


@cache
def document(*parts: str) -> Json:
    """Of the `OPTIONAL` parts it has only these, as a response has only 24 KB."""
    banner = text("${view.banner}", fitted("banner", (4.4, 28), (7, 15)), IVORY, fontWeight="700")
    buttons = moves(when="${view.moves.length > 0}", spacing="2vh")
    content = {"type": "Content"}
    wide = box(
        row(row(_logo(), banner), tools(), justifyContent="spaceBetween"),
        _SCROLLING | {"item": content, "height": 0, "grow": 1, "spacing": "2vh"},
        buttons,
        when="${!R}",
        height="100%",
        **padding("2vw", "3vh"),
    )
    top = tools(justifyContent="center", spacing="2vh")
    page = box(banner, top, content | {"spacing": "2vh"}, buttons, **padding("9vw", "9vh"))
    round = _SCROLLING | {
        "when": "${R}",
        "height": "100%",
        "item": page | {"paddingBottom": "26vh"},
    }
    return {
        "graphics": {"die": DIE},
        "layouts": LAYOUTS | {"Content": {"item": _content(parts)}},
        "mainTemplate": main(wide, round),
    }


def _logo() -> Json:
    die = {"type": "VectorGraphic", "source": "die", "scale": "best-fit", "face": 5, "colour": GOLD}
    return box(die | {"width": tall(9), "height": tall(9)}, paddingRight="1.6vw")


def _content(parts: tuple[str, ...]) -> Json:
    paragraph = text("${data}", either("2.6vw", "4.8vw"), IVORY, maxLines=0, textAlign="left")
    reading = {
        "type": "Frame",
        "when": "${view.menu.text.length > 0}",
        "backgroundColor": PANEL,
        "borderRadius": "3vh",
        "item": box(
            paragraph | {"spacing": "2vh"}, data="${view.menu.text}", **padding("3vw", "3vh")
        ),
    }
    return box(
        *(OPTIONAL[part]() for part in parts),
        reading,
        minHeight="${R ? 0 : view.moves.length ? '66vh' : '81vh'}",
        justifyContent="center",
    )


def _wrapped(*items: Json, **properties: object) -> Json:
    return row(*items, wrap="wrap", **({"justifyContent": "center"} | properties))


def _tiles() -> Json:
    words = box(
        text("${data.label}", fitted("tile", (2.7, 15), (4.6, 15)), INK, fontWeight="700"),
        text("${data.caption}", either("1.9vw", "3.4vw"), "#3d5249", maxLines=2),
        width="100%",
        height="100%",
        justifyContent="center",
    )
    face = {"type": "Frame", "height": "100%", "borderRadius": "3vh", "backgroundColor": IVORY}
    tile = touchable(
        face | {"item": words},
        accessibilityLabel="${data.label}",
        opacity="${data.tap.length ? 1 : 0.35}",
        width="${R ? '41vw' : view.menu.tiles.length < 7 ? '28vw' : '31vw'}",
        height=tall("R ? 20 : view.menu.tiles.length < 7 ? 29 : 21"),
        **padding("0.7vw", "1.2vh"),
    )
    return _wrapped(tile, data="${view.menu.tiles}")


def _sheet() -> Json:
    """The names, and then a row a round. Each cell has its turn and its running total."""
    columns = "view.menu.sheet.names.length"
    across = f"Math.min(R ? 30 : 24, (R ? 76 : 88) / {columns})"
    width = f"${{{across}}}vw"
    size = f"${{R ? ({columns} > 3 ? 3.3 : 4.4) : 2.3}}vw"

    def line(label: str, item: Json, data: str) -> Json:
        first = text(label, either("2.3vw", "3.3vw"), MINT, width="6vw")
        return row(item, firstItem=[first], data=data, justifyContent="center")

    entry = text("${data.entry}", size, IVORY, fontWeight="700")
    both = box(
        entry,
        text("${data.total}", size, MINT),
        direction=either("row", "column"),
        justifyContent=either("spaceBetween", "center"),
        alignItems="center",
        width="100%",
        **padding(either("0.8vw", "0")),
    )
    note = text(
        "${data.note}", f"${{R ? ({columns} > 3 ? 1.9 : 2.8) : 1.5}}vw", MINT, when="${data.note}"
    )
    noted = box(both, note, width="100%", height="100%", justifyContent="center")
    fill = f"${{data.tap.length ? '{CHIP}' : '{PANEL}'}}"
    face = {"type": "Frame", "height": "100%", "borderRadius": "1.5vh", "backgroundColor": fill}
    cell = touchable(
        face | {"item": noted},
        width=width,
        height=tall("R && view.menu.sheet.noted ? 16 : 11.5"),
        **padding("0.3vw", "0.5vh"),
    )
    small = f"${{Math.min(R ? 4.2 : 2.5, 1.6 * {across} / payload.letters.column)}}vw"
    name = text("${data}", small, GOLD, fontWeight="700", width=width)
    return box(
        line("${data.label}", cell, "${data.cells}"),
        firstItem=[line("", name, "${view.menu.sheet.names}")],
        data="${view.menu.sheet.rows}",
    )


def _people() -> Json:
    """A line each: the name, the state, the team, and the three controls of the head start."""
    widths = "index == 0 ? (R ? 36 : 16) : index % 2 ? (R ? 46 : 22) : (R ? 18 : 7.5)"
    option = pill(
        either("1.9vw", "3.8vw"),
        width=f"${{{widths}}}vw",
        height=tall("U ? 17 : 13"),
        **padding("0.4vw", "0.8vh"),
    )
    size = "${(R ? 5 : 2.3) * Math.min(1, 13 / payload.letters.person)}vw"
    name = text("${data.label}", size, GOLD, fontWeight="700", width=either("20vw", "82vw"))
    line = _wrapped(name, _wrapped(option, data="${data.options}", width=either("76vw", "83vw")))
    return box(line | {"paddingBottom": either(0, "3vh")}, data="${view.menu.people}")


def _rows() -> Json:
    """Many rows go two abreast."""
    many = "view.menu.rows.length > 5"
    tight = "(view.menu.rows.length == 5 || view.menu.rows[0].options.length > 12) && !R"
    option = pill(
        f"${{R ? 3.8 : {many} ? 1.9 : 2.4}}vw",
        fill=f"${{data.chosen ? '{GOLD}' : ''}}",
        pad=f"${{data.figure ? 0 : (R ? 2.2 : {many} ? 1.3 : 2) + 'vw'}}",
        width=f"${{data.figure ? (R ? 15 : {many} ? 8 : 10) + 'vw' : 'auto'}}",
        height=f"${{U ? 7.5 : {tight} ? 12.6 : 14}}vh",
        **padding("0.4vw", f"${{{tight} ? 1 : 1.4}}vh"),
    )
    label = text(
        "${data.label}",
        f"${{R ? 4.2 : {many} ? 2 : 2.5}}vw",
        MINT,
        when="${data.label}",
        textAlign=either("right", "center"),
        width=f"${{R ? 82 : {many} ? 12 : 16}}vw",
        paddingRight=either("1.2vw", 0),
    )
    line = _wrapped(
        option,
        firstItem=[label],
        data="${data.options}",
        width=f"${{R ? 82 : {many} ? 48 : 96}}vw",
        justifyContent="${R || view.menu.rows.length == 1 ? 'center' : 'start'}",
        paddingLeft=f"${{R || {many} || view.menu.rows.length == 1 ? 0 : 6}}vw",
        paddingBottom=f"${{{many} ? 4 : {tight} ? 0.4 : 1.5}}vh",
    )
    return _wrapped(line, data="${view.menu.rows}", justifyContent="start")


OPTIONAL = {"tiles": _tiles, "sheet": _sheet, "people": _people, "rows": _rows}
