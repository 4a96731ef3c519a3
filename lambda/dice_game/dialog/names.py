"""Which names are allowed, and who is meant by one."""

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import replace
from itertools import count

from dice_game.dialog.events import Problem
from dice_game.dialog.table import Player, Table
from dice_game.games.game import Refusal
from dice_game.strategy import Level

MAX_BYTES = 24  # of UTF-8: the saved record's size depends on it
WAKE_WORDS = frozenset({"alexa", "amazon", "echo", "computer", "ziggy"})
ROBOT = "Robot"

# A name slot swallows these, and none could be told from a command later.
_COMMANDS = re.compile(
    r"yes|yeah|yep|no|nope|ok|okay|stop|cancel|exit|quit|help|roll|pass|check|continue|repeat|undo"
    r"|score|(player|robot)( .*)?"
)
_NUMBERED = re.compile(r"player (\d{1,9})")


def checked(heard: str, taken: Iterable[str]) -> str:
    """The name as it will be stored and spoken, or a refusal."""
    name = " ".join(unicodedata.normalize("NFC", heard).replace("\u2019", "'").split())
    folded = name.casefold()
    if not name or name == "?":
        raise Refusal(Problem.NAME_UNHEARD)
    if WAKE_WORDS.intersection(re.findall(r"[a-z]+", folded)):
        raise Refusal(Problem.NAME_IS_WAKE_WORD)
    if not name[0].isalpha() or any(
        unicodedata.category(letter)[0] not in "LMN" and letter not in " '-." for letter in name
    ):
        raise Refusal(Problem.NAME_UNSPEAKABLE)
    name = name.title() if name.islower() else name
    if len(name.encode()) > MAX_BYTES:
        raise Refusal(Problem.NAME_TOO_LONG)
    if folded in ("me", "i", "myself"):
        raise Refusal(Problem.NAME_IS_PRONOUN)
    if _COMMANDS.fullmatch(folded):
        raise Refusal(Problem.NAME_IS_COMMAND)
    if folded in map(str.casefold, taken):
        raise Refusal(Problem.NAME_TAKEN, name=name)
    return name


def numbered(number: int) -> str:
    return f"Player {number}"


def is_numbered(player: Player) -> bool:
    return bool(_NUMBERED.fullmatch(player.name.casefold()))


def find(table: Table, who: str) -> Player:
    """By name; or "player 2" by seat, once that player has a name."""
    folded, seated = who.casefold(), table.seated
    if folded == "me" and (game := table.game):
        return table.player(game.current.id)
    matches = [player for player in seated if player.name.casefold() == folded]
    if folded == ROBOT.casefold():
        matches += [player for player in seated if player.level]
    if (seat := _NUMBERED.fullmatch(folded)) and 1 <= int(seat[1]) <= len(seated):
        matches += [p for p in [seated[int(seat[1]) - 1]] if not is_numbered(p)]
    if not matches:
        raise Refusal(Problem.NO_SUCH_PLAYER)
    return matches[0]


def enrolled(table: Table, name: str, level: Level | None = None) -> tuple[Table, int]:
    """The table with this player known to it, and their id. A name is the same person again."""
    for player in table.players:
        same = (player.name.casefold(), player.level) == (name.casefold(), level)
        if same and not is_numbered(player):
            return table, player.id
    used = {p.id for p in table.players} | {best.seat for best in table.records.bests.values()}
    free = next(number for number in count(1) if number not in used)
    return replace(table, players=(*table.players, Player(free, name, level))), free
