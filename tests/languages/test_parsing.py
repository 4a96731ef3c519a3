"""German and Spanish as Alexa delivers them: lists in numbered slots, and numbers in digits."""

import pytest

from dice_game.alexa.slots import numbered
from dice_game.dialog.table.players import StandIn
from tests.room import SIX_HUNDRED, Room

GERMAN, SPANISH = "de-DE", "es-ES"


def send(room, intent, slot, values):
    return room.intent(intent, **dict(zip(numbered(slot), values.split("|"), strict=False)))


def names_in(room):
    return [player.name for player in room.table.seated]


def choosing(locale):
    room = Room(locale=locale)
    room.say_in_english("use classic rules", "set getting in to 0", "roll", dice="1 1 4 4 4 5")
    return room


@pytest.mark.parametrize(
    ("locale", "points", "forms"),
    [
        (GERMAN, 100, ["die eins", "1", "eine 1", "den einser", "den 1. würfel", "würfel eins"]),
        (GERMAN, 200, ["die einsen", "beide einser", "2 einsen", "2|einsen", "den einsen", "1|1"]),
        (GERMAN, 150, ["15", "eins|fünf", "eine eins und eine funf", "den ersten|den letzten"]),
        (GERMAN, 400, ["die vieren", "3 4er", "dreimal die vier", "den drilling", "alle vierer"]),
        (GERMAN, 500, ["die eins|vieren", "1|vieren", "den drilling|die eins", "3 gleiche|die 1"]),
        (GERMAN, 600, ["den drilling|die einsen", "drilling|vieren|einsen"]),
        (GERMAN, 650, ["alles", "die einsen|die vieren|die fünf"]),
        (SPANISH, 100, ["el uno", "1", "un 1", "el as", "el primer dado", "el 1er dado", "el 2º"]),
        (SPANISH, 200, ["los unos", "los ases", "2|unos", "el par de unos", "los 1", "1|1"]),
        (SPANISH, 150, ["15", "uno|cinco", "un uno y un cinco", "el primero|el ultimo"]),
        (SPANISH, 400, ["los cuatros", "3 cuatros", "el trío", "la tercia de cuatros"]),
        (SPANISH, 500, ["el uno|cuatros", "el trío|el uno", "el trío|de cuatros|un uno"]),
        (SPANISH, 650, ["todo", "todos los dados", "los unos|los cuatros|el cinco"]),
    ],
)
def test_each_way_of_naming_dice_keeps_the_same_ones(locale, points, forms):
    for form in forms:
        send(room := choosing(locale), "PassIntent", "dice", form)
        assert room.table.game.seats[0].total == points, form


@pytest.mark.parametrize(
    ("locale", "form"),
    [
        *((GERMAN, form) for form in ["zwei würfel", "die letzten zwei", "die sieben", "käse"]),
        *((GERMAN, form) for form in ["würfel eins|fünf", "den ersten und fünf"]),
        *((SPANISH, form) for form in ["el dado uno|cinco", "el dado uno y cinco"]),
        *((SPANISH, form) for form in ["dos dados", "los últimos dos", "el siete", "el uno|queso"]),
    ],
)
def test_dice_that_are_unclear_or_not_there_make_no_move(locale, form):
    before = (room := choosing(locale)).item
    send(room, "PassIntent", "dice", form)
    assert room.item == before


@pytest.mark.parametrize(
    ("locale", "heard", "names"),
    [
        (GERMAN, "anna|ben|jörg", ["Anna", "Ben", "Jörg"]),
        (GERMAN, "anna und ben|jörg", ["Anna", "Ben", "Jörg"]),
        (GERMAN, "onkel|otto|mama", ["Onkel Otto", "Mama"]),
        (GERMAN, "anna|meine mama|mein|opa", ["Anna", "Mama", "Opa"]),
        (SPANISH, "ana y mi mamá|mi|tía|rosa", ["Ana", "Mamá", "Tía Rosa"]),
        (GERMAN, "hans peter|oma erna", ["Hans Peter", "Oma Erna"]),
        (SPANISH, "ana e inés|íñigo", ["Ana", "Inés", "Íñigo"]),
        (SPANISH, "josé luis|tía|rosa", ["José Luis", "Tía Rosa"]),
    ],
)
def test_names_are_gathered_from_numbered_slots(locale, heard, names):
    send(room := Room(locale=locale), "AnswerIntent", "names", heard)
    assert names_in(room) == names


@pytest.mark.parametrize(("locale", "last"), [(GERMAN, "und"), (SPANISH, "y")])
def test_ten_names_fit_in_one_breath(locale, last):
    names = "Anna Ben Carla David Eva Felix Greta Hugo Ida Jan".split()
    (room := Room(locale=locale)).say(f"{' '.join(names[:-1])} {last} {names[-1]}")
    assert names_in(room) == names
    slots = room.last.request["request"]["intent"]["slots"]
    assert sum(name.startswith("names") for name in slots) == 10


@pytest.mark.parametrize(
    ("locale", "seated", "line", "left"),
    [
        (GERMAN, "Maike und Stefan und Jan", "entferne Stephan", ["Maike", "Jan"]),
        (GERMAN, "Jürgen und Eva und Jan", "entferne Juergen", ["Eva", "Jan"]),
        (GERMAN, "Andrea und Andreas und Jan", "entferne Andreas", ["Andrea", "Jan"]),
        (SPANISH, "Ximena y Elena y José", "quita a Helena", ["Ximena", "José"]),
        (SPANISH, "Ximena y Elena y José", "quita a Jose", ["Ximena", "Elena"]),
    ],
)
def test_a_name_is_known_by_its_sound(locale, seated, line, left):
    (room := Room(locale=locale)).say(seated, line)
    assert names_in(room) == left


def test_a_german_possessive_finds_its_player():
    room = Room(locale=GERMAN)
    room.say("Anna und Ben", "würfeln", "schreiben", dice=SIX_HUNDRED)
    assert room.say("Annas Punkte").startswith("Anna hat 600.")
    room.say("Bens Zug überspringen")
    assert room.table.game.current.id == room.table.seated[0].id


@pytest.mark.parametrize("line", ["Andreas entfernen", "Andreas hat 700", "nenn Andreas Tom"])
def test_a_name_that_ends_in_s_is_not_somebody_elses(line):
    (room := Room(locale=GERMAN)).say("Punkte mitschreiben", "Andrea und Ben")
    before = room.table
    assert "kenne ich nicht" in room.say(line)
    assert (room.table.game, room.table.seated) == (before.game, before.seated)


@pytest.mark.parametrize(
    ("locale", "name"), [(GERMAN, "Würfeln"), (GERMAN, "ich"), (SPANISH, "Sí"), (SPANISH, "Tirar")]
)
def test_a_command_or_a_pronoun_is_no_name(locale, name):
    (room := Room(locale=locale)).say_in_english("two players")
    room.intent("AddPlayerIntent", names=name)
    assert names_in(room) == [StandIn(1), StandIn(2)]


@pytest.mark.parametrize(
    ("locale", "lines"),
    [
        (
            GERMAN,
            ["bis 2500", "bis 2.500", "bis zweitausendfünfhundert", "BIS ZWEITAUSENDFUENFHUNDERT"],
        ),
        (SPANISH, ["hasta 2500", "hasta 2.500", "hasta 2,500", "hasta dos mil quinientos"]),
    ],
)
def test_a_number_may_be_typed_in_any_of_its_forms(locale, lines):
    for line in lines:
        (room := Room(locale=locale)).say_in_english("two players")
        room.say(line)
        assert room.table.game.rules.target == 2500, line
