"""From version 6 to version 7, which gives each field its name, and each class a tag.

It also keeps each game's dice and length with that game, and turns the pass that could be undone
into the first of a list of changes.
"""

import re
from collections.abc import Callable
from typing import Any

Convert = Callable[[Any], Any]


def _row(names: str, **inner: Convert) -> Convert:
    """For a row that may stop short. `inner` converts those of its fields that are not plain."""

    def convert(row: Any) -> Any:
        fields = dict(zip(names.split()[: len(row)], row, strict=True))
        return {
            name: inner[name](value) if name in inner and value is not None else value
            for name, value in fields.items()
        }

    return convert


def _each(convert: Convert) -> Convert:
    return lambda rows: [*map(convert, rows)]


def _by_key(convert: Convert) -> Convert:
    return lambda rows: {key: convert(row) for key, row in rows.items()}


def _tagged(classes: dict[str, Convert]) -> Convert:
    """For a row that begins with its class's name. One that is not listed has no fields."""

    def convert(row: Any) -> Any:
        kind, *fields = row
        tag = re.sub(r"\B([A-Z])", r"_\1", kind).lower()
        return {"type": tag, **classes.get(kind, _row(""))(fields)}

    return convert


def _name(name: Any) -> Any:
    if isinstance(name, str):
        return name
    if isinstance(name[0], list):
        return {"type": "team", "members": [*map(_name, name[0])]}
    return {"type": "stand_in", **_row("number robot")(name)}


def _seat(row: Any) -> Any:
    """A team's rotation was a count. Whoever is sitting out has waited longest."""
    seat = _row("id total turns team away shift")(row)
    away, turns = seat.get("away", []), seat.get("turns", 0) + seat.pop("shift", 0)
    if present := [member for member in seat.get("team", []) if member not in away]:
        up = turns % len(present)
        seat["waiting"] = [*away, *present[up:], *present[:up]]
    return seat


def _mark(row: Any) -> Any:
    """Five alike were noted only where they earned 100 more, but an upper box also shows them."""
    box, points, *extra = row
    upper = dict(zip("ones twos threes fours fives sixes".split(), range(5, 31, 5), strict=True))
    return {"box": box, "points": points, "alike": any(extra) or points == upper.get(box)}


_seats = _each(_seat)
_rules = _row(
    """target entry last_round choosing hot_dice_may_pass continuing six_ones_win straight
    three_pairs four_and_pair three_ones sets two_triplets full_house short_straights no_score
    smallest_bank penalty first_past dice keep_asks called set_of_4 set_of_5 set_of_6 low_straight
    high_straight all_alike_win"""
)
_GAME = "seats turn dice previous started winners round limit"
_RACE = f"{_GAME} rules carried aside owed got_in busts held"
_game = _tagged(
    {
        "TenThousand": _row(_RACE, seats=_seats, rules=_rules),
        "Challenge": _row(f"{_RACE} day throws", seats=_seats, rules=_rules),
        "Reroll": _row(
            f"{_GAME} variant rerolls_left", seats=_seats, variant=_row("dice rerolls rounds")
        ),
        "Scorecard": _row(
            f"{_GAME} cards throws_left held marked",
            seats=_seats,
            cards=_each(_row("seat marks", marks=_each(_mark))),
        ),
    }
)
_data = _tagged(
    {
        "Settings": _row(
            "rules put_aside changed", rules=_rules, put_aside=_rules, changed=_by_key(_rules)
        ),
        "Results": _row(
            "day score par streak offered earlier before par_turns began turnover",
            earlier=_each(_row("day score par streak")),
            before=_row("best longest over level under"),
        ),
    }
)
_move = _row("action keep places box")
_verdict = _row("cost dice points in_hand made better of_winning", made=_move, better=_move)
_journal = _row(
    "seat unjudged luck judged matched cost worst unrated skipped next_worst",
    luck=_row("throws staked gained"),
    worst=_verdict,
    next_worst=_verdict,
)
_story = _row(
    "leader trailed reported journals robots", journals=_each(_journal), robots=_each(_journal)
)
_sheet = _row("rows earlier", earlier=_each(_row("round seat kind points reported")))
_saved = _row("game story data sheet", game=_game, story=_story, data=_data, sheet=_sheet)
_career = _row(
    "name best_turns versus fastest_win form",
    name=_name,
    best_turns=lambda points: {"ten_thousand": points} if points else {},
    versus=_each(_row("level wins games")),
)
_best = _row("points name seat established shared_with", name=_name, shared_with=_each(_name))
_records = _row(
    "tallies bests series careers match",
    tallies=_each(_row("name wins games", name=_name)),
    bests=_by_key(_best),
    series=_each(_row("key wins level run")),
    careers=_each(_career),
    match=_row("best_of won games starter"),
)


def _result(row: Any) -> Any:
    result = _row("game_id saved records early", saved=_saved, records=_records)(row)
    result["saved"]["game"]["early"] = result.pop("early", False)
    return result


_undo = _row(
    "game_id game records story sheet amended result",
    game=_game,
    records=_records,
    story=_story,
    sheet=_sheet,
    result=_result,
)

_EVENTS = {  # the classes that had these fields
    "seat": "Declined GoesFirst HeadStartTaken Joined LastRoundBegan Skipped TeamChanged",
    "seat points": "BestBeaten Continued HeadStartGiven",
    "seat points total": "Banked Penalised",
    "seat dice": "Dealt Kept Thrown",
    "player": "CameBack Left NotSkipped SatOut Stays",
    "seat throws": "Abridged",
    "seat total by": "Adjusted",
    "count": "BustRun",
    "seat lost": "Busted",
    "seat dice points total round": "Checked",
    "seats dice after_tie": "Drew",
    "seat dice mark gain total bonus": "Filled",
    "seat dice turn_points": "Held",
    "seat line total": "LineCorrected",
    "seat points needed": "Overshot",
    "reason numbers name": "Refused",
    "seat dice places was": "Rerolled",
    "seat dice scoring points turn_points": "Rolled",
    "rule at_once": "RuleChanged",
    "name": "RulesDiffer",
    "counted": "Started",
    "lesson": "Taught",
    "preference": "Toggled",
    "seat comeback": "TookLead",
    "seat dice kept reported": "Tossed",
}


def _event(row: Any) -> Any:
    match row:
        case ["Retold", list(events)]:
            return {"type": "retold", "events": [*map(_event, events)]}
        case ["Renamed", seat, was]:
            return {"type": "renamed", "seat": seat, "was": _name(was)}
        case ["Undone" | "AmendmentUndone", *_]:
            return {"type": "undone", "what": "change"}
        case ["BoxChanged"]:
            return {"type": "corrected"}
        case ["TotalSet", seat, total]:
            return {"type": "adjusted", "seat": seat, "total": total}
    names = next((names for names, kinds in _EVENTS.items() if row[0] in kinds.split()), "")
    event = _tagged({row[0]: _row(names, player=_name, mark=_mark)})(row)
    if "mark" in event:
        event["mark"]["dice"] = event.pop("dice")
    return event


_table = _row(
    "game_id saved roster history preferences recent records",
    saved=_by_key(_saved),
    roster=_row(
        "players lineup seats head_starts",
        players=_each(_row("id name level", name=_name)),
        seats=_seats,
        head_starts=_each(_row("game_id seat points")),
    ),
    history=_row(
        "moves played_at last requests erased", last=_each(_event), erased=_row("at move")
    ),
    preferences=_row(
        "taught lessons_off reviewed expert real_dice speed all_dice sounds auto_roll"
    ),
    recent=_row(
        "undo thrown thrown_before robots_threw result keyed marked",
        undo=_undo,
        thrown=_event,
        robots_threw=_each(_event),
        result=_result,
    ),
    records=_records,
)


def with_names(row: Any) -> Any:
    table = _table(row)
    real_dice = table.get("preferences", {}).get("real_dice", False)
    recent = table.get("recent", {})
    undo, result = recent.pop("undo", None), recent.pop("result", None)
    results = [each for each in (result, undo and undo.get("result")) if each]
    finished = [(each["game_id"], each["saved"]) for each in results]
    for game_id, saved in *table.get("saved", {}).items(), *finished:
        if game := saved.get("game"):
            _add_set_up(saved, game, real_dice, on_table=game_id == table["game_id"])
    if result and (game := table["saved"][result["game_id"]].get("game")) and game.get("winners"):
        game["early"] = result["saved"]["game"]["early"]
    table["finished"] = result
    if keyed := recent.pop("keyed", 0):
        recent["keys"] = [keyed]
    if undo:
        table["undoable"] = [_change(undo, table, real_dice)]
    return table


def _change(undo: Any, table: Any, real_dice: bool) -> Any:
    game_id, game, amended = undo["game_id"], undo["game"], undo.get("amended") is not None
    saved = {**table["saved"][game_id], "game": game, "story": undo.get("story")}
    saved["sheet"] = undo.get("sheet", {})
    seat = _at_turn(game)
    who = next(each["name"] for each in table["roster"]["players"] if each["id"] == seat)
    before = {
        "game_id": game_id,
        "saved": {game_id: saved},
        "records": undo.get("records"),
        "finished": undo.get("result"),
        "real_dice": real_dice,
    }
    what = "score" if amended else "entry" if saved.get("real_dice") else "move"
    return {"before": before, "what": what, "who": who, "is_move": not amended}


def _at_turn(game: Any) -> Any:
    seat = game["seats"][game.get("turn", 0)]
    return seat["waiting"][len(seat.get("away", []))] if "waiting" in seat else seat["id"]


def _add_set_up(saved: Any, game: Any, real_dice: bool, *, on_table: bool) -> None:
    """Version 6 had one choice of dice for all games, and knew a quick one only by its target."""
    if game["type"] in ("ten_thousand", "scorecard"):
        reported = (saved.get("story") or {}).get("reported", False)
        saved["real_dice"] = reported if game.get("started") and not on_table else real_dice
    target = game.get("rules", {}).get("target")
    if target in (3000, 5000) and target != (saved.get("data") or {}).get("rules", {}).get(
        "target"
    ):
        saved["target"] = target
    if not game.get("started"):
        saved["rounds"] = game.get("limit", 0)
