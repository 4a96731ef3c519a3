"""The APL documents: version 1.4 with no imports, sized in parts of the screen to fit any.

The view's text goes in as it is. The only words in it that come from players are their names, and
`table.names` lets through none of the characters that APL markup or data binding would act on.
"""

import json
from collections.abc import Iterable

from dice_game.dialog.protocol import Reply
from dice_game.games.game import FACES
from dice_game.screens.apl import board, menu
from dice_game.screens.apl.artwork import DEEP, FELT
from dice_game.screens.apl.optional import OPTIONAL
from dice_game.screens.apl.parts import Json
from dice_game.screens.game_screen import Screens
from dice_game.screens.view import view
from dice_game.speech.voice import Voice

_IDLE_SECONDS, _REAL_TURN_SECONDS = 120, 1800  # for which a screen is asked to stay up


def document(reply: Reply, voice: Voice, screens: Screens, room: int) -> tuple[Json, Json]:
    """The document and its data sources. To fit so many bytes, the replay goes, then the chart."""
    drawn = _drawn(view(reply, voice, screens), voice)
    if size(drawn) <= room:
        return drawn
    table = view(reply, voice, screens, replay=False)
    drawn = _drawn(table, voice)
    return drawn if size(drawn) <= room else _drawn(table | {"chart": None, "tables": []}, voice)


def size(part: object) -> int:
    """As Lambda sends it."""
    return len(json.dumps(part, ensure_ascii=False).encode())


def _drawn(table: Json, voice: Voice) -> tuple[Json, Json]:
    faces = [voice.say("screen.die" if face else "screen.blank", face=face) for face in (0, *FACES)]
    words = {"aside": voice.say("screen.aside"), "skip": voice.say("screen.skip"), "faces": faces}
    seconds = _REAL_TURN_SECONDS if voice.table.keeps_score else _IDLE_SECONDS
    festive = table["won"] and not table["tables"]  # confetti would lie over their figures
    drawn = {
        "type": "APL",
        "version": "1.4",
        "theme": "dark",
        "background": {"type": "radial", "colorRange": [FELT, DEEP], "inputRange": [0, 1]},
        "settings": {"idleTimeout": 1000 * seconds},
        **(
            menu.document(*(part for part in menu.OPTIONAL if table["menu"][part]))
            if table["menu"]
            else board.document(*(part for part in OPTIONAL if table[part]), festive=festive)
        ),
    }
    return drawn, {"table": table, "letters": _letters(table), "words": words}


def _letters(table: Json) -> dict[str, int]:
    """The longest of each kind of text: APL 1.4 can neither shrink text to fit nor measure it."""

    def longest(parts: Iterable[Json], key: str) -> int:
        return max((len(part[key]) for part in parts), default=0)

    boards, page = [table, *table["steps"]], table["menu"] or {}
    lines = [line["texts"] for rows in table["tables"] for line in rows]
    names = [name for row in table["scores"] for name in (row["name"], *row.get("mates", ()))]
    return {
        "banner": longest(boards, "banner"),
        "headline": longest(boards, "headline"),
        "detail": len(table["detail"]),
        "title": len(table["title"]) + max(len(board.get("subtitle", "")) for board in boards),
        "name": max(map(len, names), default=0),
        "names": len(names),
        "move": longest(table["moves"], "label"),
        "tool": longest(table["tools"], "label"),
        "tile": longest(page.get("tiles", ()), "label"),
        "person": longest(page.get("people", ()), "label"),
        "column": max(map(len, (page.get("sheet") or {}).get("names", ())), default=0),
        "heading": max((len(line[0]) for line in lines), default=0),
        "figure": max((len(text) for line in lines for text in line[1:]), default=0),
        "figures": max(map(len, lines), default=1) - 1,
    }
