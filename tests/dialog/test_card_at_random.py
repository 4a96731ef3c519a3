"""Entries by points and by dice, and corrections, against a plain scorer of its own."""

from collections import Counter
from random import Random

import pytest

from tests.tongues import scene, totals

UPPER = ["ones", "twos", "threes", "fours", "fives", "sixes"]
FIXED = {"full house": 25, "small straight": 30, "large straight": 40, "five of a kind": 50}
LOWER = ["three of a kind", "four of a kind", *FIXED, "chance"]
NAMES = ["Ada", "Jim"]


def worth(box, dice, is_joker):
    counts, faces = sorted(Counter(dice).values()), "".join(map(str, sorted(set(dice))))
    if box in UPPER:
        return sum(face for face in dice if face == UPPER.index(box) + 1)
    fits = {
        "three of a kind": counts[-1] >= 3,
        "four of a kind": counts[-1] >= 4,
        "full house": counts == [2, 3],
        "small straight": any(run in faces for run in ("1234", "2345", "3456")),
        "large straight": faces in ("12345", "23456"),
        "five of a kind": counts == [5],
        "chance": True,
    }
    return FIXED.get(box, sum(dice)) if fits[box] or is_joker else 0


def total(turns):
    """A turn is its box, its points, and whether it was five alike."""
    extra, has_fifty = 0, False
    for box, points, alike in turns:
        extra += 100 * (alike and has_fifty)
        has_fifty |= (box, points) == ("five of a kind", 50)
    upper = sum(points for box, points, _ in turns if box in UPPER)
    return sum(points for _, points, _ in turns) + extra + 35 * (upper >= 63)


def a_turn(random, before, taken):
    """The words for a turn that could follow `before`, in a box that is not taken; and the turn."""
    while True:
        dice = (
            [random.randint(1, 6)] * 5
            if random.random() < 0.35
            else random.choices(range(1, 7), k=5)
        )
        used, alike = [box for box, *_ in before], len(set(dice)) == 1
        is_joker = alike and "five of a kind" in used
        boxes = [box for box in UPPER + LOWER if box not in used]
        if is_joker and UPPER[dice[0] - 1] in boxes:
            boxes = [UPPER[dice[0] - 1]]
        elif is_joker:
            boxes = [box for box in boxes if box in LOWER] or boxes
        elif alike and "five of a kind" in boxes and random.random() < 0.8:
            boxes = ["five of a kind"]
        if boxes := [box for box in boxes if box not in taken]:
            break
    box = random.choice(boxes)
    points = worth(box, dice, is_joker)
    if random.random() < 0.5:
        return "".join(map(str, dice)), (box, points, alike)
    return str(points), (box, points, box in UPPER and points == 5 * (UPPER.index(box) + 1))


def correct(room, random, name, turns):
    at = random.randrange(len(turns))
    was = turns[at]
    words, turn = a_turn(random, turns[:at], [box for box, *_ in turns if box != was[0]])
    if len(words) < 5 and turn[:2] == was[:2]:  # restating a value changes nothing
        turn = was
    room.intent("OtherBoxIntent", player=name, old_box=was[0], box=turn[0], number=words)
    if room.echo.asked == "confirm":
        room.say("yes")
    turns[at] = turn
    return words, was, turn


@pytest.mark.parametrize("seed", range(12))
def test_totals_the_winner_and_the_best_are_those_of_the_turns_as_they_stand(seed):
    random, cards = Random(seed), [[], []]
    room = scene("keep score", "play scorecard with Ada and Jim")
    for turns in cards * 13:
        words, turn = a_turn(random, turns, [])
        room.say(f"{words} in {turn[0]}")
        turns.append(turn)
        assert totals(room) == [*map(total, cards)], room.last.speech
        while random.random() < 0.5 and cards[seat := random.randrange(2)]:
            said = correct(room, random, NAMES[seat], cards[seat])
            assert totals(room) == [*map(total, cards)], (said, room.last.speech)
    table, most = room.table, max(map(total, cards))
    assert [table.sheet.running_totals(seat)[-1] for seat in (1, 2)] == totals(room)
    assert table.game.winners == tuple(n for n in (1, 2) if total(cards[n - 1]) == most)
    assert table.records.bests["scorecard"].points == most
