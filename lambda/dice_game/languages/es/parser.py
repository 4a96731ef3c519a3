"""The Spanish that reaches the skill unresolved: names, and ways of naming dice."""

from pathlib import Path

from dice_game.dialog.parsing import ShortAnswer
from dice_game.languages.dice_words import DiceWords
from dice_game.languages.listed_parser import ListedParser

from .grammar import SMALL

_PLURALS = "unos doses treses cuatros cincos seises sietes".split()
_ORDINALS = "primer segund tercer cuart quint sext septim".split()

_DICE = DiceWords(
    numbers={word: number for number, word in enumerate(SMALL)} | {"as": 1},
    plurals={word: face for face, word in enumerate(_PLURALS, start=1)}
    | {f"{face}s": face for face in range(1, 10)}
    | {"ases": 1},
    counts={"ambos": 2, "par": 2, "pareja": 2, "trio": 3, "tercia": 3, "poker": 4},
    times="veces|iguales",
    places={stem: at for at, stem in enumerate(_ORDINALS, start=1)}
    | {"ultim": -1}
    | {str(at): at for at in range(1, 8)},
    ranks={"baj": -1, "menor": -1, "pequen": -1, "alt": 1, "mayor": 1, "grande": 1},
    die="dados?",
    one_article="un|el|ese|mi|del",
    many_article="los|mis|esos",
    other_article="la|una|las",
    joining="y|e|con",
    fillers="solo|numero|mas|de|todos",
    every_die="todo|todos( los dados)?",
    whole_hand="(la |una |el |un |las )?"
    "(escalera( pequena| chica| grande)?|(tres|3) (parejas|pares)|full)",
)


class SpanishParser(ListedParser):
    dice_words = _DICE
    in_words = dict(enumerate(SMALL)) | {1000: "mil", 5000: "cinco mil", 10000: "diez mil"}
    short_answers = {
        "si": ShortAnswer.YES,
        "no": ShortAnswer.NO,
        **dict.fromkeys(("para", "cancela", "cancelar"), ShortAnswer.STOP),
        **dict.fromkeys(("tirar", "tira", "tiro"), ShortAnswer.ROLL),
        **dict.fromkeys(("me planto", "paso", "anotar"), ShortAnswer.PASS),
    }
    spellings = (
        (r"ph", "f"),
        (r"^chr", "kr"),
        (r"(?<!c)h", ""),
        (r"g(?=[ei])|^x", "j"),
        (r"c(?=[ei])|z", "s"),
        (r"qu|c(?!h)", "k"),
        (r"ll|y", "i"),
        (r"v", "b"),
    )
    talk = Path(__file__).with_name("talk.txt")
    conjunction = "y|e"
    titles = "tio|tia|don|dona|senor|senora|sr|sra|primo|prima|doctor|doctora"
    relatives = "abuelo|abuela|abuelito|abuelita|abu|yayo|yaya"
    parents = "mama|papa|mami|papi"
    double_names = (
        "jose (luis|maria|manuel|antonio|miguel)|juan (carlos|pablo|jose|manuel|antonio)"
        "|maria (jose|jesus|luisa|elena|fernanda|teresa)|(ana|rosa|luz) maria|ana (sofia|paula)"
        "|miguel angel|luis miguel|mari carmen"
    )
    possessives = "mi|nuestr[oa]"
    articles = "el|la"
    speaker = "yo|mi|me"
    commands = (
        "si|no|vale|ok|para|cancela|cancelar|salir|ayuda|tira|tirar|tiro|paso|anotar|continuar"
        "|repite|deshacer|marcador|robo( [0-9])?"  # Robo is Robot in German
    )
    player = "jugador|jugadora"
    robot = "robot"
