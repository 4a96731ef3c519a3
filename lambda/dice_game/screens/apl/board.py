"""The game in play. `step` counts through the view's steps, and then the board itself shows."""

from functools import cache

from dice_game.screens.apl.artwork import (
    CHIP,
    CONFETTI,
    DIE,
    GOLD,
    IVORY,
    LINE,
    MINT,
    PANEL,
    TROPHY,
)
from dice_game.screens.apl.optional import OPTIONAL
from dice_game.screens.apl.parts import (
    LAYOUTS,
    Json,
    box,
    either,
    fitted,
    graphic,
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

_WHEN_OVER = "${replaying ? 'invisible' : 'normal'}"


@cache
def document(*parts: str, festive: bool) -> Json:
    """Of the `OPTIONAL` parts it has only these, as a response has only 24 KB."""
    confetti = graphic("confetti", "100vw", height="100vh", scale="best-fill", position="absolute")
    state = (
        {"name": "step", "value": 0},
        {"name": "replaying", "value": "${step < view.steps.length}"},
        {"name": "crowded", "value": "${view.card.length > 7}"},
        {"name": "resting", "value": "${view.won || view.tables.length > 0}"},
        {"name": "now", "value": "${replaying ? view.steps[step] : view}"},
        {"name": "subtitle", "value": "${now.subtitle ?? view.subtitle}"},
    )
    graphics = {"die": DIE, "trophy": TROPHY, "line": LINE}
    return {
        "graphics": graphics | ({"confetti": CONFETTI} if festive else {}),
        "layouts": LAYOUTS | _layouts(parts),
        "mainTemplate": main(
            *([confetti | {"display": _WHEN_OVER}] if festive else []),
            _round_screen() | {"when": "${R}"},
            _wide_screen() | {"when": "${!R}"},
            _skip(),
            id="table",
            bind=state,
            onMount=_replay(),
        ),
    }


def _layouts(parts: tuple[str, ...]) -> dict[str, Json]:
    plain = {"Play": _play(), "Tools": tools()}
    plain |= {part.capitalize(): OPTIONAL[part]() for part in parts}
    score = {"parameters": ["brief"], "item": _score()}
    return {"Score": score, **{name: {"item": item} for name, item in plain.items()}}


def _replay() -> Json:
    """On a sequencer of its own, which a touch does not stop."""
    return {
        "type": "Sequential",
        "when": "${replaying}",
        "sequencer": "replay",
        "repeatCount": "${view.steps.length - 1}",
        "commands": _set_step("${step + 1}") | {"delay": "${now.ms}"},
    }


def _set_step(value: str) -> Json:
    return {"type": "SetValue", "componentId": "table", "property": "step", "value": value}


def _skip() -> Json:
    """Covers everything, so that a tap meant to skip cannot make a move."""
    return {
        "type": "TouchWrapper",
        "when": "${replaying}",
        "display": "${replaying ? 'normal' : 'none'}",
        "position": "absolute",
        "width": "100vw",
        "height": "100vh",
        "accessibilityLabel": "${payload.words.skip}",
        "onPress": _set_step("${view.steps.length}"),
    }


def _wide_screen() -> Json:
    title = text(
        "${view.title}${subtitle ? ' · ' + subtitle : ''}",
        fitted("title", (2.5, 36), (0, 0)),
        MINT,
        textAlign="left",
    )
    scores = {
        "type": "Frame",
        "when": "${view.scores.length > 0}",
        "width": "${U ? 60 : 35}vw",
        "spacing": "${U ? 3 : 0}vh",
        "backgroundColor": PANEL,
        "borderRadius": "3vh",
        "item": _scores(width="100%", height=tall(81), **padding("1.4vw")),
    }
    play = {"type": "Play", "grow": 1, "width": "${U ? '100%' : 0}", "height": "${U ? 48 : 81}vh"}
    return box(
        row(title, {"type": "Tools"}, justifyContent="spaceBetween"),
        row(play, scores) | {"direction": "${U ? 'column' : 'row'}"},
        height="100%",
        justifyContent="spaceBetween",
        **padding("2vw", "3vh") | {"paddingBottom": "${U ? 7 : 3}vh"},
    )


def _round_screen() -> Json:
    """The play fills the circle, with the current score beneath. Scrolling shows everyone's."""
    current = _scores(width="50vw", height="9vh")
    current["items"] = [
        {"type": "Score", "when": "${data.current}", "height": "9vh", "brief": True}
    ]
    first = box(
        {"type": "Play", "height": "65vh"},
        {"type": "Tools", "spacing": "2vh"},
        current | {"when": "${!view.won}", "display": _WHEN_OVER},
        height="100vh",
        alignItems="center",
        paddingTop="7vh",
    )
    everyone = _scores(when="${view.scores.length > 1}", **padding("12vw", "15vh"))
    card = {"type": "Card", "when": "${view.card.length > 0}", **padding("8vw", "4vh")}
    tables = {"type": "Tables", "when": "${view.tables.length > 0}", "paddingBottom": "22vh"}
    pages = box(
        first, card, tables, {"type": "Chart", "when": "${view.chart}"}, everyone, width="100vw"
    )
    return {"type": "ScrollView", "width": "100vw", "height": "100vh", "item": pages}


def _play() -> Json:
    """In play, the words have what room is left, so that no change in them moves anything."""
    colour = f"${{view.won && !replaying ? '{GOLD}' : '{IVORY}'}}"
    banner = text("${now.banner}", fitted("banner", (4.8, 22), (6.8, 14)), colour, fontWeight="700")
    size = fitted("headline", (3.8, 28), (6.2, 21))
    headline = text("${now.headline}", size, GOLD, fontWeight="700")
    # Two lines hold this many letters at the full size; smaller letters also gain a third line.
    shrunk = "Math.min(1, Math.sqrt(80 / Math.max(payload.letters.detail, 1)))"
    usual = "(R ? 4.2 : crowded ? 2.1 : 2.5) * (view.headline || crowded ? 1 : 1.25)"
    words = box(
        headline | {"when": "${!R && !crowded}"},
        text(
            "${replaying ? (crowded ? now.headline : payload.words.skip) : view.detail}",
            f"${{{usual} * {shrunk}}}vw",
            IVORY,
            maxLines=3,
        ),
        width=either("96%", "92vw"),
        justifyContent="center",
        height="${resting ? 'auto' : 0}",
        grow="${resting ? 0 : 4}",
        display="${view.tables.length && !view.headline && !replaying ? 'none' : 'normal'}",
    )
    key = pill(
        either("2.4vw", "4vw"),
        fill=MINT,
        width=either("10.6vw", "17vw"),
        height=tall(12),
        spacing="1vw",
    )
    keys = row(key, data="${view.keys}", when="${view.keys.length > 0}")
    bare = "!view.dice.length && (R || !(view.chart || view.tables.length))"
    trophy = graphic("trophy", either("26vh", "20vh"), when=f"${{view.won && {bare}}}")
    chart = {"type": "Chart", "when": "${view.chart && !R}"}
    instead_of_dice = [
        part | {"display": "${replaying ? 'none' : 'normal'}"} for part in (keys, trophy, chart)
    ]
    tables = {
        "type": "ScrollView",
        "when": "${view.tables.length > 0 && !R}",
        "display": "${replaying ? 'none' : 'normal'}",
        "item": {"type": "Tables"},
    }
    return box(
        box(
            banner | {"height": either("5.8vw", "8.2vw")},
            headline | {"when": "${R}", "height": "7.5vw"},  # which leaves the dice the widest part
        ),
        box(grow=1, when="${!resting}"),
        box(_dice(), _aside(), *instead_of_dice, alignItems="center"),
        {"type": "Card", "when": "${view.card.length > 0 && !R}", "display": _WHEN_OVER},
        tables | {"width": "100%", "height": 0, "grow": 1},
        words,
        moves(opacity="${replaying ? 0.25 : 1}", when="${view.moves.length > 0}"),
        alignItems="center",
        justifyContent="spaceBetween",
    )


def _dice() -> Json:
    """Six places, which the steps and the board take turns to fill. Scoring dice stand higher."""
    usual = "R || U ? 13 : view.chart ? 4.5 : crowded ? 6 : 8.4"
    size, lift = f"${{view.big ? (U ? 34 : R ? 22 : 15) : {usual}}}vw", "2vh"
    drawn = graphic("die", size, face="${face}", colour=f"${{gold ? '{GOLD}' : '{IVORY}'}}")
    die = touchable(
        drawn | {"transform": [{"translateY": f"${{gold ? '-{lift}' : 0}}"}]},
        bind=[
            {"name": "data", "value": "${view.dice[index]}"},
            {"name": "face", "value": "${replaying ? now.faces[index] : data.face}"},
            {"name": "gold", "value": "${replaying ? now.gold[index] : data.scoring}"},
        ],
        display="${face == null ? 'none' : 'normal'}",
        accessibilityLabel="${payload.words.faces[face]}${gold ? ', ' + view.gold_means : ''}",
        paddingTop=lift,
        **padding(either("0.5vw", "0.7vw")),
    )
    return row(die, data=list(range(6)))


def _aside() -> Json:
    return row(
        graphic("die", either("3.6vw", "6vw"), face="${data}", colour=GOLD, spacing="0.8vw"),
        firstItem=[text("${payload.words.aside}", either("2.2vw", "4vw"), MINT)],
        when="${view.aside.length > 0}",
        data="${view.aside}",
        display=_WHEN_OVER,
        paddingTop="1vh",
    )


def _scores(**properties: object) -> Json:
    line = "(R ? 12 : payload.letters.names < 6 ? 15 : 7.9)"
    score = {"type": "Score", "height": tall(f"{line} * (1 + (data.mates.length ?? 0))")}
    return box(score, data="${view.scores}", justifyContent="center", **properties)


def _score() -> Json:
    """Long names shrink, and the totals do not. A total changes at the step that earns it."""
    size = "(R ? 5 : payload.letters.names < 6 ? 3.3 : 2.4)"
    room = "(R ? 70 : 42) - (data.place ? 6 : 0)"  # a size in vw, times the letters that then fit
    colour = f"${{lit ? '{GOLD}' : '{IVORY}'}}"
    place = text(
        "${data.place}",
        f"${{{size} * 0.8}}vw",
        MINT,
        textAlign="left",
        width=f"${{{size} * 1.3}}vw",
    )
    name = f"${{Math.min({size}, ({room}) / payload.letters.name)}}vw"
    filled = _bar(f"${{data.colour ?? (lit ? '{GOLD}' : '{MINT}')}}", width="${shown.percent}%")
    return box(
        row(
            place | {"when": "${data.place}", "display": _WHEN_OVER},
            text("${data.name}", name, colour, textAlign="left", grow=1, shrink=1, width=0),
            text("${shown.total}", f"${{{size}}}vw", colour, fontWeight="700"),
        ),
        box(
            text("${data}", name, colour, textAlign="left"),
            when="${data.mates && !brief}",
            data="${data.mates}",
        ),
        _bar(CHIP, item=filled),
        bind=[
            {
                "name": "shown",
                "value": "${replaying && step < data.earlier.until ? data.earlier : data}",
            },
            {"name": "lit", "value": "${replaying ? now.seat == data.seat : data.current}"},
        ],
        justifyContent="center",
    )


def _bar(colour: str, **properties: object) -> Json:
    shape = {"type": "Frame", "height": tall(1.1), "borderRadius": "0.6vh"}
    return {**shape, "backgroundColor": colour, **properties}
