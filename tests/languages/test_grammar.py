import pytest

from dice_game.languages import language_for
from tests.room import SIX_HUNDRED, Room


@pytest.mark.parametrize(
    ("locale", "form", "value", "words"),
    [
        ("de-DE", "dice", 1, "ein Würfel"),
        ("de-DE", "dice_accusative", 1, "einen Würfel"),
        ("de-DE", "dice_dative", 1, "einem Würfel"),
        ("de-DE", "dice_dative", 3, "drei Würfeln"),
        ("de-DE", "Grouped", (5, 6, 6, 6), "Drei Sechsen und eine Fünf"),
        ("de-DE", "the", (1, 5), "die Eins und die Fünf"),
        ("de-DE", "", 12350, "12.350"),
        ("es-ES", "left", 1, "queda un dado"),
        ("es-ES", "left", 2, "quedan dos dados"),
        ("es-ES", "grouped", (2, 2, 2, 1), "tres doses y un uno"),
        ("es-ES", "listed", ["Ana", "Hilda"], "Ana e Hilda"),
        ("es-ES", "listed", ["Ana", "Ian"], "Ana y Ian"),
        ("es-ES", "quoted", ["tirar", "opciones"], '"tirar" u "opciones"'),
        ("es-ES", "", 2350, "2350"),
        ("es-ES", "", 12350, "12.350"),
        ("es-MX", "", 2350, "2,350"),
        ("es-US", "", 12350, "12,350"),
    ],
)
def test_forms(locale, form, value, words):
    assert language_for(locale).grammar.format_field(value, form) == words


def test_a_german_number_before_a_full_stop_is_not_read_as_an_ordinal():
    room = Room(locale="de-DE")
    room.say("Anna und Ben", "würfeln", "schreiben", "Punkte von Anna", dice=SIX_HUNDRED)
    assert '<say-as interpret-as="cardinal">600</say-as>.' in room.ssml
