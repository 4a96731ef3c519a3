"""The English that reaches the skill unresolved: names, and ways of naming dice."""

import re
from collections.abc import Iterable

from dice_game.dialog.hearing import Hearing, Picks, ShortAnswer
from dice_game.dialog.refusals import Problem
from dice_game.dialog.table.players import StandIn

from . import dice_phrases

_SHORT_ANSWERS = {
    "yes": ShortAnswer.YES,
    "no": ShortAnswer.NO,
    "stop": ShortAnswer.STOP,
    "cancel": ShortAnswer.STOP,
}
# A name slot swallows these, and none could be told from a command later.
_COMMANDS = re.compile(
    r"yes|yeah|yep|no|nope|ok|okay|stop|cancel|exit|quit|help|roll|pass|check|continue|repeat|undo"
    r"|score|(player|robot)( .*)?"
)


class EnglishHearing(Hearing):
    def dice(self, phrases: Iterable[str]) -> Picks:
        return dice_phrases.picks(phrases)

    def names(self, words: str) -> list[str]:
        return [name for name in re.split(r",|\band\b", words) if name.strip()] or [words]

    def short_answer(self, words: str) -> ShortAnswer | None:
        return _SHORT_ANSWERS.get(words.lower())

    def reserved(self, name: str) -> Problem | None:
        if name.casefold() in ("me", "i", "myself"):
            return Problem.NAME_IS_PRONOUN
        return Problem.NAME_IS_COMMAND if _COMMANDS.fullmatch(name.casefold()) else None

    def owner(self, words: str) -> str:
        return words.strip().lower().removesuffix("'s")

    def is_speaker(self, words: str) -> bool:
        return words.casefold() == "me"

    def stand_in(self, words: str) -> StandIn | None:
        found = re.fullmatch(r"player (\d{1,9})|robot(?: (\d))?", words.casefold())
        return found and StandIn(int(found[1] or found[2] or 1), robot=not found[1])
