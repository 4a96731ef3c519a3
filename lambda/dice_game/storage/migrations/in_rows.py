"""From version 1 to version 6. Each wrote a value as a row of its fields, in order."""

import re
from collections.abc import Callable
from types import SimpleNamespace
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


def without_english(table: Any) -> Any:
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


def unchanged(table: Any) -> Any:
    """Version 3 packs a large record, but its table is that of version 2."""
    return table


_LESSON_BITS = """way_back pace goal singles sets banking bust getting_in hot_dice offer overshoot
keeping rounds rerolling bust_scores smallest_bank reporting correcting""".split()
_TOGGLED = {
    "ExpertSet": "expert",
    "AllDiceSet": "all_dice",
    "SoundsSet": "sounds",
    "AutoRollSet": "auto_roll",
}
_VERSION_3: dict[str, Any] = {  # its fields, in order, with their defaults
    "kind": "ten_thousand",
    "games": {},
    "players": [],
    "lineup": [],
    "expert": False,
    "house_rules": [],
    "honours": [],
    "undo": None,
    "thrown": None,
    "played_at": 0,
    "moves": 0,
    "last": [],
    "requests": [],
    "robots_threw": [],
    "taught": 0,
    "stories": {},
    "pace": [],
    "thrown_before": [],
    "real_dice": False,
    "own_rules": None,
    "daily": [],
    "reviewed": False,
    "erased": [],
}


def in_parts(table: Any) -> Any:
    """Version 3 was one row of fields, and knew each lesson by a bit."""
    padded = [*table, *[*_VERSION_3.values()][len(table) :]]
    old = SimpleNamespace(**dict(zip(_VERSION_3, padded, strict=True)))

    def lessons(bits: int) -> list[str]:
        return [lesson for at, lesson in enumerate(_LESSON_BITS) if bits >> at & 1]

    def event(data: Any) -> Any:
        if data[0] in _TOGGLED:
            return ["Toggled", _TOGGLED[data[0]]]
        return ["Taught", *lessons(data[1])] if data[0] == "Taught" else data

    data = {}
    if old.house_rules or old.own_rules is not None:
        data["ten_thousand"] = ["Settings", old.house_rules, old.own_rules]
    if old.daily:
        data["daily"] = ["Results", *old.daily]
    skipped = lessons(old.taught) == _LESSON_BITS
    taught = [] if skipped else lessons(old.taught)
    return [
        old.kind,
        {id: [old.games.get(id), old.stories.get(id), data.get(id)] for id in old.games | data},
        [old.players, old.lineup],
        [old.moves, old.played_at, [*map(event, old.last)], old.requests, old.erased],
        [taught, skipped, old.reviewed, old.expert, old.real_dice, *old.pace],
        [old.undo, old.thrown, old.thrown_before, old.robots_threw],
        old.honours,
    ]


def with_sheets(table: Any) -> Any:
    """Version 4 had no score sheets. A game's story kept its best turn, worst bust and busts."""

    def story_and_sheet(game: Any, story: Any) -> tuple[Any, Any]:
        best, worst, leader, trailed, busts, *rest = _padded(story or [], None, None, None, [], [])
        story = None if story is None else [leader, trailed, *rest]
        _, seats, turn, _, _, started, *_ = _padded(game or [], "", [], 0, [], None, False)
        seats = [_padded(seat, 0, 0, 0) for seat in seats]
        if not started or not (seats[0][0] or seats[0][2]):  # practice has no turns
            return story, []
        # Whoever played last comes last, which shows who is still owed a turn in a last round.
        row = " ".join(f"{seat}f{total or ''}" for seat, total, _ in [*seats[turn:], *seats[:turn]])
        earlier = [
            [0, turn[0], kind, turn[1]] for kind, turn in (("b", best), ("x", worst)) if turn
        ]
        earlier += [[0, seat, "x"] for seat, running in busts for _ in range(running)]
        return story, [[*[""] * seats[0][2], row], earlier]

    table = _padded(table, "", {}, [], [], [], [])
    for game_id, saved in table[1].items():
        game, story, data = _padded(saved, None, None, None)
        story, sheet = story_and_sheet(game, story)
        table[1][game_id] = [game, story, data, sheet]
    if table[5] and table[5][0]:
        game_id, game, records, story, overtaken = _padded(table[5][0], "", [], None, None, False)
        table[5][0] = None if overtaken else [game_id, game, records, *story_and_sheet(game, story)]
    return table


def with_rounds(table: Any) -> Any:
    """Version 5 counted rounds only in the reroll games, and had no limit on them."""

    def mend(game: Any, sheet: Any) -> None:
        if game is None:
            return
        game[:] = _padded(game, "", [], 0, [], None, False, [])
        kind, seats, turn, *_, winners = game[:7]
        rows, order = _padded(sheet, [])[0], [seat[0] for seat in seats]
        ended = [
            (round, int(seat))
            for round, row in enumerate(rows)
            for seat in re.findall(r"(\d+)[bxoswf]", row.lower())
        ]
        round = 1
        if kind == "Reroll":
            round = game.pop(8) if game[8:] else 1
        elif ended:
            round = max(ended[-1][0] + (not winners and turn <= order.index(ended[-1][1])), 1)
        game[7:7] = round, 0

    table = _padded(table, "", {}, [], [], [], [])
    undo, *_, result = _padded(table[5], None, None, [], [], None)[:5]
    undo = _padded(undo or [], "", None, None, None, [], None, None)
    mend(undo[1], undo[4])
    for saved in (*table[1].values(), *(each[1] for each in (result, undo[6]) if each)):
        game, *_, sheet = _padded(saved, None, None, None, [])
        mend(game, sheet)
    return table


def _padded(row: Any, *defaults: Any) -> list[Any]:
    return [*row, *defaults[len(row) :]]
