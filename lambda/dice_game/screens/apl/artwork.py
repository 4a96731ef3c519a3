"""The colours, and the vector graphics, of the APL screens."""

from dice_game.screens.chart import HEIGHT, WIDTH

FELT, DEEP, PANEL = "#17624a", "#0a3327", "#06241bcc"
CHIP = "#ffffff26"
IVORY, GOLD, MINT, INK = "#fbf7ec", "#ffcf4d", "#b5e3cf", "#1b2420"

_CANVAS = {"type": "AVG", "version": "1.0", "width": 100, "height": 100}
_BODY = {
    "type": "path",
    "pathData": "M20 2h60q18 0 18 18v60q0 18-18 18h-60q-18 0-18-18v-60q0-18 18-18z",
    "fill": "${colour}",
    "fillOpacity": "${face ? 1 : 0.12}",
    "stroke": "${colour}",
    "strokeOpacity": 0.6,
    "strokeWidth": 3,
}
_PIPS = {  # when they show: their centres
    "face % 2 == 1": [(50, 50)],
    "face > 1": [(73, 27), (27, 73)],
    "face > 3": [(27, 27), (73, 73)],
    "face == 6": [(27, 50), (73, 50)],
}

DIE = {
    **_CANVAS,
    "parameters": [{"name": "face", "type": "number"}, {"name": "colour", "type": "color"}],
    "items": [
        _BODY,
        *(
            {
                "type": "path",
                "pathData": "".join(f"M{x - 9} {y}a9 9 0 1 0 18 0a9 9 0 1 0-18 0z" for x, y in at),
                "fill": INK,
                "fillOpacity": f"${{{shown} ? 1 : 0}}",
            }
            for shown, at in _PIPS.items()
        ),
    ],
}

LINE = {
    **_CANVAS,
    "width": WIDTH,
    "height": HEIGHT,
    "parameters": [{"name": "path", "type": "string"}, {"name": "colour", "type": "color"}],
    "items": [{"type": "path", "pathData": "${path}", "stroke": "${colour}", "strokeWidth": 2}],
}

TROPHY = {
    **_CANVAS,
    "items": [
        {
            "type": "path",
            "pathData": "M26 8h48v30q0 22-18 27v13h14v14h-40v-14h14v-13q-18-5-18-27z",
            "fill": GOLD,
        },
        {
            "type": "path",
            "pathData": "M26 18h-15q-1 28 20 32M74 18h15q1 28-20 32",
            "stroke": GOLD,
            "strokeWidth": 6,
        },
    ],
}

# Stepping by irrational fractions of the canvas scatters the pieces evenly, with no pattern.
CONFETTI = {
    **_CANVAS,
    "items": [
        {
            "type": "path",
            "pathData": "".join(
                f"M{n * 75.49 % 100:.0f} {n * 56.98 % 100:.0f}l{n % 5 * 0.6 - 1.2:.1f} 1"
                for n in range(first, 120, 3)
            ),
            "stroke": colour,
            "strokeOpacity": 0.45,
            "strokeWidth": 0.7,
        }
        for first, colour in enumerate((GOLD, MINT, "#ff8f7a"))
    ],
}
