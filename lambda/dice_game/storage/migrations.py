"""From each version of the saved table to the next.

A migration works on the plain JSON, and names no class: the classes move on, and it must not.
"""

import re
from collections.abc import Callable
from typing import Any

_GAME_IDS = {
    "ten thousand": "ten_thousand",
    "three dice": "three_dice",
    "five dice": "five_dice",
    "practice with two dice": "practice_two",
    "practice with three dice": "practice_three",
}
_REPORTS_AS_EVENTS = {
    "started": "Started",
    "standing": "Standing",
    "switched": "Switched",
    "discarded": "Discarded",
    "ended": "Ended",
    "expert": "ExpertSet",
    "wiped": "Wiped",
}


def _without_english(table: Any) -> Any:
    """Version 1 knew games by their titles, and nameless players as "Player 2" or "Robot"."""

    def name(words: str) -> Any:
        if found := re.fullmatch(r"(Player|Robot)(?: (\d+))?", words):
            return [int(found[2] or 1), found[1] == "Robot"]
        return words

    def honours(tallies: Any = (), bests: Any = None) -> Any:
        return [
            [[name(who), *rest] for who, *rest in tallies],
            {_GAME_IDS[game]: [b[0], name(b[1]), *b[2:]] for game, b in dict(bests or {}).items()},
        ]

    def undo(kind: str, game: Any, before: Any) -> Any:
        return [_GAME_IDS[kind], game, before if before is None else honours(*before)]

    def event(data: Any) -> Any:
        match data:
            case ["Reported", str(report)] if report in _REPORTS_AS_EVENTS:
                return [_REPORTS_AS_EVENTS[report]]
            case ["RecordBroken", *rest]:
                return ["BestBeaten", *rest]
            case ["Left" | "Renamed", *_, str(who)]:
                return [*data[:-1], name(who)]
            case ["Retold", list(events)]:
                return ["Retold", [*map(event, events)]]
        return data

    changes: dict[int, Callable[[Any], Any]] = {  # by the field's place in the table
        0: lambda kind: _GAME_IDS[kind],
        1: lambda games: {_GAME_IDS[kind]: games[kind] for kind in games},
        2: lambda players: [[seat, name(who), *rest] for seat, who, *rest in players],
        6: lambda records: honours(*records),
        7: lambda before: before and undo(*before),
        11: lambda last: [*map(event, last)],
    }
    return [changes[at](part) if at in changes else part for at, part in enumerate(table)]


def _unchanged(table: Any) -> Any:
    """Version 3 packs a large record, but its table is that of version 2."""
    return table


# The first takes version 1 to version 2, and so on. Adding one raises the version that is written.
CHAIN: list[Callable[[Any], Any]] = [_without_english, _unchanged]


def upgraded(table: Any, version: int) -> Any:
    for migration in CHAIN[version - 1 :]:
        table = migration(table)
    return table
