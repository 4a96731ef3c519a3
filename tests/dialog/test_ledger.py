"""Random entries, corrections, adjustments and undos, beside a plain ledger kept by the test."""

from random import Random

import pytest

from tests.room import Room

NAMES = ["Pat", "Lou", "Marge", "Hank"]
ORDINALS = "first second third fourth fifth sixth seventh eighth ninth tenth".split()
ENTRY = 500


class Ledger:
    """Rows of name, points and whether it was a turn. The target is never in reach."""

    def __init__(self, names):
        self.names, self.rows, self.before_change = names, [], None

    def turns(self, name=None):
        return [at for at, row in enumerate(self.rows) if row[2] and name in (None, row[0])]

    @property
    def up(self):
        return self.names[len(self.turns()) % len(self.names)]

    def total(self, name, rows=None):
        return sum(row[1] for row in (self.rows if rows is None else rows) if row[0] == name)

    def could_enter(self, name, points, at):
        return not 0 < points < ENTRY or self.total(name, self.rows[:at]) > 0

    def change(self, rows):
        ends = range(len(rows) + 1)
        if all(self.total(name, rows[:end]) >= 0 for name in self.names for end in ends):
            self.before_change, self.rows = self.rows, rows

    def enter(self, points):
        if self.could_enter(self.up, points, len(self.rows)):
            self.before_change, self.rows = self.rows, [*self.rows, (self.up, points, True)]

    def correct(self, at, points):
        name, was_latest = self.rows[at][0], self.before_change == self.rows[:at] == self.rows[:-1]
        if self.could_enter(name, points, at):
            self.change([*self.rows[:at], (name, points, True), *self.rows[at + 1 :]])
            if was_latest:
                self.before_change = self.rows[:at]

    def undo(self):
        earlier = self.rows[:-1] if self.before_change is None else self.before_change
        self.before_change, self.rows = None, earlier


def step(random, ledger):
    """Changes the ledger, and gives the words for that."""
    name, chance = random.choice(ledger.names), random.random()
    points, own = random.choice([0, 0, 50, 300, 500, 650]), ledger.turns(name)
    if chance < 0.15 and own:
        ledger.correct(own[-1], points)
        return f"no, {name} scored {points}"
    if chance < 0.3 and own:
        turn = random.randrange(min(len(own), len(ORDINALS)))
        ledger.correct(own[turn], points)
        return f"{name}'s {ORDINALS[turn]} turn was {points}"
    if chance < 0.42:
        by = random.choice([-500, -50, 100])
        ledger.change([*ledger.rows, (name, by, False)])
        return f"add {by} to {name}" if by > 0 else f"take {-by} off {name}"
    if chance < 0.57:
        ledger.undo()
        return "undo"
    ledger.enter(points)
    return f"{points} points" if points else "farkle"


@pytest.mark.parametrize("seed", range(12))
def test_the_sheet_is_always_the_ledger(seed):
    random, room = Random(seed), Room()
    ledger = Ledger(NAMES[: 2 + seed % 3])
    room.say("keep score", f"play farkle with {' and '.join(ledger.names)}", "play to 20000")
    for _ in range(90):
        words = step(random, ledger)
        told = room.say(f"tell the dice game {words}")
        if told.endswith("Shall I change it?") or told.startswith("Change "):
            room.say("yes")
        room.echo.session = None
        table = room.table
        rows = [(table.player(ln.seat).name, ln.gain, ln.is_turn) for ln in table.sheet.lines]
        assert rows == ledger.rows, words
        assert [seat.total for seat in table.game.seats] == [*map(ledger.total, ledger.names)]
        assert table.player(table.game.current.id).name == ledger.up
        assert table.round == len(ledger.turns()) // len(ledger.names) + 1
