"""What was written and what was told, compared. It reads the JSON itself, without the skill."""

import json
import re
import zlib
from base64 import b64decode
from dataclasses import dataclass
from typing import Any, NamedTuple

_MOVE_EVENTS = ("started", "rolled", "busted", "banked", "won", "undone")
_UNDO_DEPTH = 5


class Broken(BaseException):
    """Not an Exception, or the skill would catch it and apologise."""


def require(holds: object, complaint: str) -> None:
    if not holds:
        raise Broken(complaint)


@dataclass
class Sent:
    """One request, however often it is delivered."""

    event: dict[str, Any]
    words: str
    second: int
    seen: range  # the writes that were current while the reply before it was being made
    write: int | None = None  # its own

    @property
    def knows_table(self) -> bool:
        """Whether its session has been told how things stand, and not only given an apology."""
        return memory_in(self.event["session"].get("attributes", {})).get("moves") is not None


class Write(NamedTuple):
    counter: int
    moves: list[Any]
    totals: list[int]
    erases: bool
    second: int
    games: Any = None  # and players


class Ledger:
    """For one device."""

    def __init__(self) -> None:
        self.writes = [Write(0, [], [], erases=False, second=0)]
        self.erased = 0  # which write
        self.to_undo: list[Any] = []  # the games before each of the latest changes, the last first

    @property
    def latest(self) -> int:
        return len(self.writes) - 1

    def wrote(self, sent: Sent, text: str) -> None:
        table, before = _table(text), self.writes[-1]
        game = table.get("saved", {}).get("ten_thousand", {}).get("game")
        counter, last = table["history"]["moves"], table["history"].get("last", [])
        totals = [seat.get("total", 0) for seat in (game["seats"] if game else ())]
        erases = last == [{"type": "forgotten"}]
        write = Write(counter, _moves(last), totals, erases, sent.second, _games(table))
        if write[:3] == before[:3]:
            return  # only a note, such as that the daily challenge was offered
        require(sent.write is None, f'"{sent.words}" was saved twice')
        require(write.counter == before.counter + 1, "a write went over one that it had not seen")
        require(sent.second >= self.writes[self.erased].second, "a late request undid an erasure")
        if erases:
            require(self.latest in sent.seen, "a yes erased more than was asked about")
            require(not (table.get("saved") or table.get("roster")), "an erasure left something")
            self.erased, self.to_undo = self.latest + 1, []
        elif write.moves and write.moves[0]["type"] == "undone":
            heard = self.latest in sent.seen or not sent.knows_table
            require(heard, "an undo took back a change that its session had not heard of")
            require(self.to_undo[:1] == [write.games], "an undo did not take back just one change")
            del self.to_undo[0]
        elif write.moves and write.moves[-1]["type"] in ("rolled", "busted", "banked"):
            heard = self.latest in sent.seen or not sent.knows_table
            require(heard, "a move followed one that its session had not heard of")
            banked = sum(move["points"] for move in write.moves if move["type"] == "banked")
            earlier = 0 if write.moves[0] == {"type": "started"} else sum(before.totals)
            require(sum(totals) == earlier + banked, "the totals are not the sum of the banks")
        if not (erases or last[0]["type"] == "undone") and write.games != before.games:
            self.to_undo = [before.games, *self.to_undo][:_UNDO_DEPTH]
        self.writes.append(write)
        sent.write = self.latest

    def told(self, sent: Sent, response: dict[str, Any], during: range) -> bool:
        """Whether it announced a move. `during` is the writes that were current meanwhile."""
        speech = re.sub("<[^>]+>", "", response["response"]["outputSpeech"]["ssml"])
        own = None if sent.write is None else self.writes[sent.write]
        if "I've erased" in speech:
            require(own.erases if own else 0 in during, "an erasure was announced, but not made")
            return True
        memory = memory_in(response["sessionAttributes"])
        events, count = memory.get("events", []), memory.get("moves")
        current = [self.writes[at] for at in during]
        require(count in (None, *(w.counter for w in current)), "a reply came from a stale table")
        if said := re.search(r"Sam has ([\d,]+) and Jo has ([\d,]*\d)", speech):
            totals = [int(number.replace(",", "")) for number in said.groups()]
            require(totals in [w.totals for w in current], "the score that was told is not saved")
        moves = [] if sent.words == "repeat" else _moves(events)
        require(not moves or (own and own.moves == moves), "a move was announced, but not saved")
        return bool(moves)


def _table(text: str) -> Any:
    record = json.loads(text)
    return record.get("table") or _unpacked(record["packed"])


def _games(table: Any) -> Any:
    """None for a blank table. Undo marks a game whose throw it takes back, and that is left out."""
    saved = table.get("saved", {}).get("ten_thousand", {})
    parts = [saved.get("game"), saved.get("sheet"), table.get("roster"), table.get("records")]
    return parts if any(parts) else None


def memory_in(attributes: dict[str, Any]) -> Any:
    return _unpacked(attributes["memory"]) if "memory" in attributes else {}


def _unpacked(text: str) -> Any:
    return json.loads(zlib.decompress(b64decode(text)))


def _moves(events: list[Any]) -> list[Any]:
    return [event for event in events if event["type"] in _MOVE_EVENTS]
