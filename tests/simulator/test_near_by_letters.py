"""Near matches in German and Spanish, which need no language model."""

import pytest

from tests.room import Room


def heard(locale, line):
    """Sam has 1,000, and may roll or pass. Gives the intent, and whether anything changed."""
    room = Room(seed=1, exact=False, locale=locale)
    room.say_in_english("Sam and Jo", "roll", dice="1 1 1 2 3 4")
    room.dice.script, before = None, room.item
    room.say(line)
    return room.last.intent, room.item != before


@pytest.mark.parametrize(
    ("locale", "intent", "lines"),
    [
        ("de-DE", "RollIntent", ["wurfeln", "wuerfeln", "WÜRFELN!", "würfln", "wu\u0308rfeln"]),
        ("de-DE", "RollIntent", ["na gut, dann würfel doch mal", "dass ich würfeln will"]),
        ("de-DE", "PassIntent", ["schriben", "äh, lieber aufschreiben bitte"]),
        ("de-DE", "ScoreIntent", ["spielstnad", "verrat uns doch den jetzigen Punktestand"]),
        ("es-MX", "RollIntent", ["tiralos", "¡Tíralos!", "tirrar", "pues tira ya, por favor"]),
        ("es-MX", "PassIntent", ["anotalo", "me plamto", "bueno, creo que me planto"]),
        ("es-MX", "ScoreIntent", ["como vamos", "marcadro", "recuérdanos el marcador de ahora"]),
    ],
)
def test_slips_fillers_and_missing_accents_are_forgiven(locale, intent, lines):
    assert {line: heard(locale, line)[0] for line in lines} == dict.fromkeys(lines, intent)


@pytest.mark.parametrize(
    ("locale", "lines"),
    [
        ("de-DE", ["nicht würfeln", "bloß nicht schreiben", "soll ich jetzt wirklich würfeln"]),
        ("de-DE", ["ich hab schon gewürfelt", "wenn ich noch mal würfle", "Möhren würfeln"]),
        ("es-MX", ["no me planto", "no tiro", "no tires", "y si tiro otra vez", "¿mejor tiro yo?"]),
        ("es-MX", ["tiró", "tiré los dados", "pasó", "anotó los puntos", "llama a mi hermana"]),
    ],
)
def test_a_negation_a_question_or_the_past_changes_nothing(locale, lines):
    assert [line for line in lines if heard(locale, line)[1]] == []
