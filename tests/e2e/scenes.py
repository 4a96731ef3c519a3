"""What is worth a screenshot: the words, the dice, and then any taps."""

import pytest

from tests.room import BUST, SIX_HUNDRED, SIX_ONES, TEN_NAMES, Room

THREE = ["Sam and Jo and Priya", *["roll", "pass"] * 2]
THREE_DICE = "1 1 1 1 5 2  6 6 6 6 1 3"
TEN = f"the players are {' and '.join(TEN_NAMES)}"
CLUB = ["Pat and Lou and Marge", "play farkle", "keep score", "650", "550", "1150", "300", "farkle"]
_ENTRIES = [str(500 + 50 * (turn * turn % 37)) if turn % 7 else "bust" for turn in range(1, 81)]
LONG_GAME = [TEN, "keep score", "play to 20000", *_ENTRIES]
TEAMS = " against ".join(f"{TEN_NAMES[at]} and {TEN_NAMES[at + 1]}" for at in range(0, 10, 2))
FAMILY = ["Sam and Jo against Priya and Amy", "Priya starts on 1500", "Amy is sitting out"]
CARD = ["play scorecard with Sam and Jo", "roll", "score fives", "roll", "chance"]
CARD_DICE = "5 5 5 1 2  6 6 5 4 2"
PAD = ["keep score", "play scorecard with Sam and Jo and Priya and Amy and Lou"]
PAD += ["24 in three of a kind", "I got a large straight", "18 in sixes", "cross out ones"]
PAD += ["I got a yahtzee", "I got a small straight", "26 in four of a kind", "I got a full house"]
ALIKE = "Grandma Rose, Grandma Ruth, Christopher A, Christopher B, Christopher Robin"
SCENES = {
    "welcome": (["open the dice game"], ""),
    "saved": ([*THREE, "play five dice", "roll"], f"{THREE_DICE} 1 2 3 4 6", "Menu", "New game"),
    "set-up": (THREE[:1], "", "Menu", "New game", "Farkle", "Hard"),
    "menu": (THREE, THREE_DICE, "Menu"),
    "settings": (["Sam against the robot"], "", "Menu", "Settings"),
    "rules": (THREE, THREE_DICE, "Menu", "Rules"),
    "review": ([*THREE, "roll"], f"{THREE_DICE} {SIX_ONES}", "Review"),
    "turn": (
        [*THREE, "roll", "pass", "no", "roll"],
        f"{THREE_DICE} 1 1 1 1 1 3  1 2 3 4 6 6  4 4 4 2 6",
    ),
    "hint": ([*THREE, "roll", "roll"], f"{THREE_DICE} 1 2 3 4 6 6  5 5 5 2 3", "Hint"),
    "long-names": (
        [" and ".join(TEN_NAMES[:6]), "play zilch", "roll", "pass", "roll"],
        f"{SIX_HUNDRED} 1 5 5 2 3 6",
        "Hint",
    ),
    "odds": (["Sam and Jo", "roll", "odds"], SIX_HUNDRED),
    "offer": ([*THREE, "skip Priya", "roll", "pass"], f"{THREE_DICE} {SIX_HUNDRED}"),
    "bust": ([*THREE, "roll"], f"{THREE_DICE} {BUST}"),
    "robot": (["play the easy robot", "roll"], f"{BUST} {SIX_HUNDRED}"),
    "confirm": ([*THREE, "new game"], THREE_DICE),
    "win": ([*THREE, "roll"], f"{THREE_DICE} {SIX_ONES}"),
    "trophy": ([*THREE, "finish now", "yes"], THREE_DICE),
    "ten": ([TEN, *["roll", "pass"] * 9, "roll"], f"{THREE_DICE} 1 1 1 1 1 3 " * 3 + "1 5 5 2 3 6"),
    "ten-win": ([TEN, "roll"], SIX_ONES),
    "forget": ([*THREE, "forget us"], THREE_DICE),
    "choosing": (["use classic rules", "Sam and Jo", "roll"], "1 2 3 5 6 6"),
    "five-dice": (
        ["play five dice with Sam and Jo", "roll", "check", "roll"],
        "2 2 3 3 3  6 2 6 6 4",
    ),
    "real-dice": (
        ["keep score", "play zilch with Sam and Jo and Priya", "650", "1200"],
        "",
        "+500",
    ),
    "sheet": (CLUB, "", "Sheet"),
    "sheet-of-ten": ([*LONG_GAME, "take 50 off player ten", "yes"], "", "Sheet", "Earlier"),
    "correcting": ([*CLUB, "no, Pat scored 420"], "", "+500"),
    "race": ([*CLUB, "9000", "1500", "farkle"], ""),
    "race-of-ten": ([*LONG_GAME, "finish now", "yes"], ""),
    "family": ([*FAMILY, "five rounds each", "best of three"], "", "Menu", "Family table"),
    "family-later": ([*THREE], THREE_DICE, "Menu", "Family table"),
    "family-of-ten": ([TEAMS], "", "Menu", "Family table"),
    "family-teams": (FAMILY, "", "Menu", "Family table", "Team Priya"),
    "family-over": (
        [*THREE, "finish this round", "skip Priya", "yes"],
        THREE_DICE,
        "Menu",
        "Family table",
    ),
    "alike": ([f"the players are {ALIKE}", "keep score", "650", "700"], "", "Sheet"),
    "match": ([*FAMILY, "best of three", "roll", "yes", "no", "five rounds each"], SIX_ONES),
    "five-teams": ([TEAMS, *["roll", "pass"] * 2, "roll"], f"{THREE_DICE} 1 5 5 2 3 6"),
    "daily": (["daily challenge", "roll", "pass", "roll"], ""),
    "daily-done": (["daily challenge", *["roll", "pass"] * 8], ""),
    "daily-again": (["daily challenge", *["roll", "pass"] * 8, "play pig", "daily challenge"], ""),
    "card": ([*CARD, "roll", "reroll 2 6"], f"{CARD_DICE} 4 4 4 2 6  6 6"),
    "card-hint": ([*CARD, "roll", "hint", "why"], f"{CARD_DICE} 4 4 4 2 6"),
    "card-joker": (["play scorecard", "roll", "five of a kind", "roll", "score sixes"], "6 " * 10),
    "card-of-ten": (["play scorecard", TEN, "roll"], "5 5 5 1 2"),
    "cards": (PAD, "", "Cards"),
    "cards-at-end": ([*CARD, "finish now", "yes"], CARD_DICE),
    "cards-of-ten": (["play scorecard", TEN, *CARD[1:], "finish now", "yes"], CARD_DICE),
    "card-real-dice": (PAD, ""),
    "card-points": (PAD, "", "3 of a kind"),
    "card-correcting": (PAD[:-3], "", "3 of a kind"),
    "card-sheet": (PAD, "", "Sheet"),
    "last-game": ([*CLUB, "10000", "500", "300", "play again", "500"], "", "Sheet", "Last game"),
    "pig": (["play pig with Sam and Jo", "roll", "pass", "roll", "roll"], "6 4 5"),
    "pig-robot": (["play pig against the robot", "roll"], "1  6 6 6 5"),
    "practice": (["practice with two dice", "roll"], "3 5"),
}


def matrix(*settings):
    """Each scene with each setting. `make e2e` draws it with the first, and one other in turn."""
    for row, name in enumerate(SCENES):
        for column, setting in enumerate(settings):
            sampled = column in (0, 1 + row % max(len(settings) - 1, 1))
            marks = [pytest.mark.scene, *([] if sampled else [pytest.mark.matrix])]
            yield pytest.param(*setting, name, marks=marks)


def scene(name, locale="en-US", **echo):
    """A tap means the same in any language, so an English room finds each one by its label."""
    lines, dice, *labels = SCENES[name]
    room, english = Room(screen=True, locale=locale, **echo), Room(screen=True)
    for each in room, english:
        each.say_in_english(*lines, dice=dice)
    for control in map(english.button, labels):
        room.tap(control)
        english.tap(control)
    return room


def texts_of(view):
    """What must be drawn at first. Long reading, whole cards and the family table may scroll."""
    board = view["steps"][0] if view["steps"] else view
    menu = view["menu"] or {"tiles": [], "rows": [], "people": []}
    options = [option for row in menu["people"] + menu["rows"] for option in row["options"]]
    card = [] if view["steps"] else view["card"]
    controls = view["moves"] + view["keys"] + card + view["tools"] + menu["tiles"] + options
    texts = [board["banner"], board["headline"], board.get("detail")]
    texts += [row["label"] for row in menu["people"]]
    texts += [text for table in view["tables"] for line in table for text in line["texts"]]
    if sheet := menu.get("sheet"):
        texts += sheet["names"]
        cells = [cell for row in sheet["rows"] for cell in row["cells"]]
        texts += [cell.get(part) for cell in cells for part in ("entry", "total", "note")]
    texts += (
        [view["chart"]["top"], view["chart"]["end"]] if view["chart"] and not view["steps"] else []
    )
    texts += [name for row in view["scores"] for name in (row["name"], *row.get("mates", ()))]
    texts += [row.get("earlier", row)["total"] for row in view["scores"]]
    return set(filter(None, [*texts, *(control["label"] for control in controls)]))
