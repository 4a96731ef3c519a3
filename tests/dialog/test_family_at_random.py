"""Seeded games under random mixes of the family table's features, with people coming and going."""

from random import Random

import pytest

from dice_game.dialog.table.sheet import Kind
from dice_game.play import GAME_TYPES
from tests.room import TITLES, Room

NAMES = ("Mum", "Dad", "Poppy", "Oliver", "Grandma", "Sam", "Priya")
WISHES = [
    *["{0} is sitting out", "{0} is back"] * 3,
    *("add {0}", "remove {0}", "skip {0}", "put {0} on {1}'s team", "add an easy robot"),
    *("{0} starts on 500", "{0} doesn't need to get in", "no head starts", "add 100 to {0}"),
    *("four rounds each", "finish this round", "one more go each", "play on"),
    *(
        "best of three",
        "what's the match score",
        "undo",
        "undo",
        "hint",
        "odds",
        "how did {0} play",
    ),
    *("keep score", "you roll for us", "no, {0} scored 700", "score", "players"),
]
SET_UPS = ["make two teams", "make three teams", "{0} goes first", "use classic rules", *WISHES]


def assert_sound(table):
    game, people = table.game, [player.name for player in table.everyone]
    assert len(set(people)) == len(people) <= 10
    assert any(person.name not in table.away for person in table.people)
    for seat in game.seats:
        assert seat.total == table.sheet.running_totals(seat.id)[-1] >= 0
        assert set(seat.away) <= set(seat.members)
        assert not (seat.team and any(table.person(member).level for member in seat.team))
    turns = [(line.round, line.seat) for line in table.sheet.lines if line.ends_turn]
    assert len(set(turns)) == len(turns), "nobody has two turns in a round"
    assert turns == sorted(turns, key=lambda turn: turn[0])
    assert not game.limit or table.round <= game.limit
    assert all(line.round == 0 for line in table.sheet.lines if line.kind is Kind.HEAD_START)
    match = table.records.match
    assert not match or (set(match.won) <= set(table.lineup) and len(match.won) <= match.games)


def move(table, random):
    """The plainest way on; with real dice, an entry."""
    game = table.game
    if boxes := [legal.box for legal in game.legal_moves() if legal.box]:
        return f"score {max(boxes, key=game.choices.get).replace('_', ' ')}"
    if table.keeps_score and table.game_id == "scorecard":
        return " ".join(random.choices("123456", k=5))
    if table.keeps_score and game.allows("roll") and not game.dice:
        return random.choice(["bust", "600", "650"])
    if game.allows("continue"):
        return "bust" if table.keeps_score else "fresh dice"
    if game.allows("pass"):
        return "pass"
    return "bust" if table.keeps_score else "roll"


@pytest.mark.parametrize("seed", range(15))
@pytest.mark.parametrize("game", [game.id for game in GAME_TYPES.values() if game.has_players])
def test_the_invariants_hold_and_the_game_finishes(game, seed):
    random, room = Random(f"{game} {seed}"), Room(seed=seed)

    def wish(lines):
        line = random.choice(lines).format(*random.sample(NAMES, 2))
        room.say(line)
        if room.echo.asked == "confirm":
            room.say("yes")
        if room.table.game is None:  # its start was undone
            room.say(start)
        assert_sound(room.table)
        return line

    people = " and ".join(random.sample(NAMES, random.randint(2, 6)))
    start = f"play {TITLES[game]} with {people}"
    room.say("play to 2000", "turn the last round on", start)
    for _ in range(4):
        wish(SET_UPS)
    for step in range(3000):
        if not (before := room.table.live_game):
            break
        if step < 120 and random.random() < 0.3:
            wish(WISHES)
            continue
        room.say(move(room.table, random))
        after = room.table.game
        assert after.winners or after.current.present or after.current == before.current
        assert_sound(room.table)
    assert room.table.game.winners
