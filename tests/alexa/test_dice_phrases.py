import pytest


def listed(*values):
    return {
        "slotValue": {"type": "List", "values": [{"type": "Simple", "value": v} for v in values]}
    }


TWO_MEANINGS = ["the last two", "the second four", "die two and three", listed("the first", "four")]
UNRESOLVED = {"resolutionsPerAuthority": [{"status": {"code": "ER_SUCCESS_NO_MATCH"}}]}
MISRESOLVED = {"resolutionsPerAuthority": [{"values": [{"value": {"name": "three fours"}}]}]}


@pytest.fixture
def keep(room):
    room.say("use classic rules", "set getting in to 0", "roll", dice="1 1 4 4 4 5")
    return lambda slot: room.intent("PassIntent", dice=slot)


@pytest.mark.parametrize(
    ("points", "forms"),
    [
        (
            100,
            [
                "one",
                "1",
                "the one",
                "a 1",
                "won",
                "the first die",
                "1st",
                "die one",
                "the first one",
            ],
        ),
        (
            200,
            [
                "ones",
                "the 1s",
                "1's",
                "two ones",
                "both ones",
                "a pair of ones",
                "11",
                "to ones",
            ],
        ),
        (
            150,
            [
                "15",
                "a one and a five",
                "1, 5",
                listed("one", "five"),
                listed("a 1", "a 5"),
            ],
        ),
        (
            400,
            [
                "three fours",
                "3 4s",
                "34s",
                "3 4's",
                "all the fours",
                "444",
                "triple four",
                "three of the fours",
            ],
        ),
        (450, ["a five and the fours", listed("five", "fours"), "three fours and the last die"]),
        (250, ["the five and the pair", listed("the pair", "five")]),
        (450, ["the five and the triple", "three fours and one five"]),
        (100, ["one one", "1 1"]),
        (50, ["one five", "1 5", "just one five"]),
        (650, ["them all", "everything", "two ones three fours a five"]),
        (
            50,
            [
                {"slotValue": {"type": "Simple", "value": "5"}},
                {"value": "5", "resolutions": UNRESOLVED},
            ],
        ),
        (50, [{"value": "five", "resolutions": MISRESOLVED}]),
    ],
)
def test_dice_in_any_form_that_alexa_may_deliver(room, keep, points, forms):
    room.say("hot dice may pass")
    for form in forms:
        assert f"You have {points}." in keep(form), form
        room.say("undo")


@pytest.mark.parametrize(
    ("form", "reason"),
    [
        ("?", "I didn't catch which dice."),
        ("two dice", "I didn't catch which dice."),
        (listed("one", "banana"), "I didn't catch which dice."),
        *((form, "I didn't catch which dice.") for form in TWO_MEANINGS),
        ("7", "Dice go from one to six, so there's no 7."),
        ("the seventh die", "There are only six dice."),
        ("sixes", "No sixes are showing."),
        ("two fives", "You have only one five."),
        ("a one and a four", "The four wouldn't score"),
    ],
)
def test_an_illegal_choice_names_the_fault(room, keep, form, reason):
    before = room.item
    assert keep(form).startswith(reason)
    assert room.item == before
