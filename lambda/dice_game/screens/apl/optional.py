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
            "${data.caption}", either("2.1vw", "5vw"), ink, fontWeight="700", when="${data.caption}"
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
        accessibilityLabel="${data.label} ${data.caption ?? ''}",
        width="${R ? 21 : U ? 13 : 8.6}vw",
        height=tall("R ? 19 : crowded ? 14.6 : 11"),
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
    """Widths are counted in ems, from the longest texts. Tables go abreast where they fit."""
    heading, figure = "(0.52 * letters.heading + 1)", "(0.62 * letters.figure + 0.7)"
    room = "(R ? 84 : view.scores.length && !U ? 58 : 92)"
    largest = "R ? 3.6 : U ? 3 : letters.heading > 9 ? 1.7 : 2"
    colour = f"${{gold[index] ? '{GOLD}' : first || !index ? '{MINT}' : '{IVORY}'}}"
    cell = text("${data}", "${em}vw", colour, width=f"${{em * (index ? {figure} : {heading})}}vw")
    own = [{"name": "first", "value": "${!index}"}, {"name": "gold", "value": "${data.gold}"}]
    line = row(cell, data="${data.texts}", bind=own, height="${1.4 * em}vw")
    lines = box(line, data="${data}")
    framed = {"type": "Frame", "backgroundColor": PANEL, "borderRadius": "1vw", "item": lines}
    em = f"${{Math.min({largest}, {room} / ({heading} + letters.figures * {figure}))}}"
    return box(
        box(framed, **padding("0.4vw", "0.4vw")),
        bind=[{"name": "letters", "value": "${payload.letters}"}, {"name": "em", "value": em}],
        data="${view.tables}",
        direction="row",
        wrap="wrap",
        justifyContent="center",
        alignItems="start",
        width="100%",
    )


OPTIONAL = {"card": _card, "chart": _chart, "tables": _tables}
