"""Near matches in German and Spanish, which need no language model."""

import pytest

from simulator.recognition import guessing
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
        ("es-MX", ["Jo, quita los codos de la mesa", "ayer Jo se plantaba con mil"]),
    ],
)
def test_a_negation_a_question_or_the_past_changes_nothing(locale, lines):
    assert [line for line in lines if heard(locale, line)[1]] == []


def rerolled(locale, line):
    room = Room(exact=False, locale=locale)
    room.say_in_english("play five dice", "roll", dice="6 5 3 1 2")
    room.dice.script.append(4)
    room.say(line)
    return room.table.game.dice


@pytest.mark.parametrize(
    ("locale", "line", "dice"),
    [
        ("de-DE", "den hoechsten nachwuerfeln", (4, 5, 3, 1, 2)),
        ("de-DE", "den 2. Würfel nachwürfeln", (6, 4, 3, 1, 2)),
        ("es-ES", "descarta el uno", (6, 5, 3, 4, 2)),
        ("es-ES", "descartó el uno", (6, 5, 3, 1, 2)),
    ],
)
def test_typed_words_reroll_only_the_die_that_was_meant(locale, line, dice):
    assert rerolled(locale, line) == dice


def test_an_accent_that_moves_to_the_last_letter_is_another_word():
    assert heard("es-ES", "continúo")[0] == "TakeOfferIntent"
    assert heard("es-ES", "continuó")[0] != "TakeOfferIntent"


@pytest.mark.parametrize(
    ("locale", "line", "question", "yes"),
    [
        ("de-DE", "also dann würfel ruhig nochmal", 'Meinst du "würfeln"?', "ja"),
        ("es-ES", "pues venga tira esos dados ya", '¿Quieres decir "tirar"?', "sí"),
    ],
)
def test_a_doubt_is_asked_about_in_the_tables_language(monkeypatch, locale, line, question, yes):
    monkeypatch.setattr(guessing, "_TO_THROW", 2)  # so that no guess is sure
    room = Room(exact=False, locale=locale)
    room.say_in_english("Sam and Jo", "roll", dice="1 1 1 2 3 4")
    assert room.say(line) == question
    room.say(yes, dice="1 2 3")
    assert room.last.thrown == [[1, 2, 3]]


def test_another_means_a_throw_and_not_a_game():
    assert heard("es-ES", "otra") == ("RollIntent", True)
