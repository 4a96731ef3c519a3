"""A name is shortened only in a way that keeps it distinct."""

from random import Random

import pytest

from dice_game.screens.names import shortened
from tests.room import BUST, Room

ALIKE = "Grandma Rosemary, Grandma Rosalind, Christopher Adams, Christopher Abbot, Alexandrina"


def test_the_sheet_the_standings_and_the_family_table_tell_people_apart():
    room = Room(screen=True)
    room.say("open the dice game")
    room.press("Ten Thousand")
    room.type_names(*ALIKE.split(", "))
    room.press("Start", "Roll", dice=BUST)
    standings = [row["name"] for row in room.last.view["scores"]]
    assert standings == [
        *("Grandma Rosem…", "Grandma Rosal…", "Christo… Adams", "Christo… Abbot", "Alexandrina")
    ]
    room.press("Menu", "Family table")
    assert [row["label"] for row in room.last.view["menu"]["people"]] == standings
    room.press("Back", "Sheet")
    assert room.last.view["menu"]["sheet"]["names"] == [
        *("G… Rosemary", "G… Rosalind", "Chr… Adams", "Chr… Abbot", "Alexandri…")
    ]


@pytest.mark.parametrize("other", ["Christophe", "Christoph", "Christophers"])
def test_a_name_that_could_be_taken_for_another_stays_whole(other):
    assert shortened("Christopher", {"Christopher", other}, 10) == "Christopher"


def test_no_two_names_are_ever_shortened_alike():
    random = Random(1)
    for _ in range(500):
        words = ("".join(random.choices("ab", k=random.randint(1, 7))) for _ in range(30))
        names = {random.choice(" -").join(random.sample(all, 2)) for all in [[*words]] * 10}
        assert len({shortened(name, names, 6) for name in names}) == len(names)
