"""Random entries, corrections, absences, removals, limits and undos, beside a plain referee."""

from copy import deepcopy
from dataclasses import dataclass, field
from random import Random
from typing import NamedTuple

import pytest

from dice_game.dialog.table.sheet import Kind
from tests.room import Room

NAMES = ["Pat", "Lou", "Marge", "Hank", "Bev"]
ORDINALS = "first second third fourth fifth sixth seventh eighth ninth tenth".split()
TARGET, ENTRY = 3000, 500


class Row(NamedTuple):
    name: str
    kind: str  # "turn", "missed" or "adjusted"
    points: int = 0
    round: int = 0


@dataclass
class Referee:
    """Of Farkle with real dice. It works everything out from its rows, each time."""

    names: list
    rows: list = field(default_factory=list)
    away: set = field(default_factory=set)
    limit: int = 0

    def total(self, name, end=None):
        return sum(row.points for row in self.rows[:end] if row.name == name)

    def turns(self, name=None):
        own = (at for at, row in enumerate(self.rows) if name in (None, row.name))
        return [at for at in own if self.rows[at].kind == "turn"]

    @property
    def owed(self):
        """None until someone has reached the target."""
        for at, row in enumerate(self.rows):
            if min(self.total(row.name, at + 1), self.total(row.name)) >= TARGET:
                done = {later.name for later in self.rows[at:] if later.kind != "adjusted"}
                return set(self.names) - done - {row.name}
        return None

    @property
    def next(self):
        """The round and the name; or None if the game is over."""
        last = [row for row in self.rows if row.kind != "adjusted"][-1]
        at = self.names.index(last.name) + 1
        places = [(last.round, name) for name in self.names[at:]]
        places += [(last.round + 1, name) for name in self.names]
        places = [place for place in places if self.owed is None or place[1] in self.owed]
        return places[0] if places and not 0 < self.limit < places[0][0] else None

    @property
    def winners(self):
        top = max(map(self.total, self.names))
        return [name for name in self.names if self.total(name) == top and not self.next]

    def pass_over_the_absent(self):
        while self.next and self.next[1] in self.away:
            self.rows.append(Row(self.next[1], "missed", 0, self.next[0]))

    @property
    def is_sound(self):
        ends = range(len(self.rows) + 1)
        return all(self.total(name, end) >= 0 for name in self.names for end in ends)

    def could_enter(self, name, points, at):
        return not 0 < points < ENTRY or self.total(name, at) > 0

    def take_off_last_entry(self):
        at = max(at for at, row in enumerate(self.rows) if row.kind != "missed")
        row = self.rows.pop(at)
        if row.kind == "turn":
            del self.rows[at:]
            self.away.discard(row.name)


def change(random, game):
    """Makes one, or none if it is not allowed, and gives the words for it."""
    name, chance = random.choice(game.names), random.random()
    points, own = random.choice([0, 0, 300, 500, 1000, 2500]), game.turns(name)
    others_play = set(game.names) - game.away - {name}
    if chance < 0.2 and own:
        turn = random.choice([-1, random.randrange(min(len(own), len(ORDINALS)))])
        if game.could_enter(name, points, own[turn]):
            game.rows[own[turn]] = game.rows[own[turn]]._replace(points=points)
        said = f"{name}'s {ORDINALS[turn]} turn was" if turn >= 0 else f"no, {name} scored"
        return f"{said} {points}"
    if chance < 0.3:
        by = random.choice([-2000, -500, 100, 2000])
        game.rows.append(Row(name, "adjusted", by))
        return f"add {by} to {name}" if by > 0 else f"take {-by} off {name}"
    if chance < 0.5 and name in game.away:
        game.away.remove(name)
        return f"{name} is back"
    if chance < 0.42 and others_play:
        game.away.add(name)
        return f"{name} is sitting out"
    if not game.next:
        return "score"
    round, up = game.next
    if 0.5 < chance < 0.54 and others_play:
        game.names.remove(name)
        game.away.discard(name)
        game.rows = [row for row in game.rows if row.name != name]
        return f"remove {name}"
    if 0.54 < chance < 0.6 and game.owed is None:
        begun = any(row.round == round for row in game.rows)
        limits = {"finish this round": round, "one more go each": round + begun, "no limit": 0}
        words = random.choice([*limits])
        game.limit = limits[words]
        return words
    if game.could_enter(up, points, None):
        game.rows.append(Row(up, "turn", points, round))
    return f"{points} points" if points else "farkle"


def assert_agrees(table, game, words):
    def name(seat):
        return table.player(seat).name

    kinds = {Kind.ADJUSTMENT: "adjusted", Kind.MISSED: "missed"}
    rows = [(name(ln.seat), kinds.get(ln.kind, "turn"), ln.gain) for ln in table.sheet.lines]
    assert rows == [row[:3] for row in game.rows], words
    assert [seat.total for seat in table.seats] == [*map(game.total, game.names)], words
    assert set(table.away) == game.away, words
    assert [*map(name, table.game.winners)] == game.winners, words
    assert [tally.name for tally in table.records.tallies if tally.wins] == game.winners, words
    assert not game.next or (table.round, name(table.game.current.id)) == game.next, words


@pytest.mark.parametrize("seed", range(30))
def test_the_skill_and_the_referee_agree_on_who_is_next_and_who_wins(seed):
    random, room, names = Random(seed), Room(), NAMES[: 2 + seed % 4]
    room.say("keep score", f"play farkle with {' and '.join(names)}", f"play to {TARGET}")
    room.say(*["farkle"] * 5 * len(names))
    game = Referee(names, [Row(n, "turn", 0, round) for round in range(1, 6) for n in names])
    earlier, overflowed, undos = [], False, 0
    for _ in range(90):
        undos = undos or (random.choice([1, 1, 2, 7]) if random.random() < 0.1 else 0)
        if undos and earlier:
            game, words = earlier.pop(), "undo"
        elif undos and overflowed and len(game.turns()) > 2 * len(game.names):
            game.take_off_last_entry()
            words = "undo"
        else:
            changed = deepcopy(game)
            words = change(random, changed)
            if changed.is_sound and changed != game:
                overflowed = overflowed or len(earlier) == 5
                earlier, game = [*earlier, game][-5:], changed
        undos = max(undos - 1, 0)
        game.pass_over_the_absent()
        room.say(f"tell the dice game {words}")
        if room.echo.asked == "confirm":
            room.say("yes")
        room.echo.session = None
        assert_agrees(room.table, game, words)
