"""The parts of the board that only some views have, each by its key in the view."""

from dice_game.screens.apl.artwork import CHIP, GOLD, INK, IVORY, MINT, PANEL
from dice_game.screens.apl.parts import (
    Json,
    box,
    either,
    graphic,
    padding,
    row,
    tall,
    text,
    touchable,
)
from dice_game.screens.chart import HEIGHT, WIDTH


def _card() -> Json:
    """A box that is chosen is gold, and one that can be tapped is lighter than the rest."""
    ink = f"${{data.chosen ? '{INK}' : data.tap.length ? '{IVORY}' : '{MINT}'}}"
    words = box(
        text("${data.label}", "${R ? 3.8 : U ? 2.4 : 1.65}vw", ink, maxLines=2),
        text(
            "${data.caption}", either("2.3vw", "5vw"), ink, fontWeight="700", when="${data.caption}"
        ),
        width="100%",
        height="100%",
        justifyContent="center",
        **padding("0.2vw"),
    )
    fill = f"${{data.chosen ? '{GOLD}' : data.tap.length ? '{CHIP}' : '{PANEL}'}}"
    face = {"type": "Frame", "height": "100%", "borderRadius": "2vh", "backgroundColor": fill}
    cell = touchable(
        face | {"item": words},
        accessibilityLabel="${data.label}",
        width="${R ? 21 : U ? 13 : 8.6}vw",
        height=tall("R ? 19 : crowded ? 16 : 11"),
        **padding("0.2vw", "0.4vh"),
    )
    return row(cell, data="${view.card}", wrap="wrap", justifyContent="center", width="100%")


def _chart() -> Json:
    """The bars of the scoreboard have the colours of its lines."""
    shape = "viewport.width / viewport.height"
    room = f"({shape} > 1.8 ? 31 : {shape} > 1.7 ? 36 : 40)"
    tallest = f"R ? 32 : {room} - (view.dice.length ? 11 : 0)"
    height = f"Math.min({tallest}, (R ? 32 : 22) * {shape})"
    line = graphic(
        "line", "100%", position="absolute", path="${data.path}", colour="${data.colour}"
    )
    size = either("2vw", "4vw")
    lines = box(
        line,
        firstItem=[text("${view.chart.top}", size, MINT, textAlign="left")],
        data="${view.chart.lines}",
        width=f"${{{height} * {WIDTH / HEIGHT}}}vh",
        height=f"${{{height}}}vh",
    )
    framed = {"type": "Frame", "backgroundColor": PANEL, "item": lines}
    return box(
        framed,
        text("${view.chart.end}", size, MINT, textAlign="right"),
        alignSelf="center",
        paddingTop="1vh",
        accessibilityLabel="${view.chart.label}",
    )


def _tables() -> Json:
    colour = f"${{data.gold ? '{GOLD}' : heading || !index ? '{MINT}' : '{IVORY}'}}"
    size = "${R ? 3.6 : Math.min(2.4, 4.6 * viewport.height / viewport.width)}vw"
    cell = text("${data.text}", size, colour, width=either("10vw", "11.6vw"))
    line = row(
        cell,
        data="${data}",
        bind=[{"name": "heading", "value": "${!index}"}],
        height=tall("R ? 7 : 5.6"),
    )
    lines = box(line, data="${data}")
    framed = {"type": "Frame", "backgroundColor": PANEL, "borderRadius": "2vh", "item": lines}
    return box(framed | {"spacing": "1.5vh"}, data="${view.tables}", alignItems="center")


OPTIONAL = {"card": _card, "chart": _chart, "tables": _tables}
