"""The English that reaches the skill unresolved: names, and ways of naming dice."""

import re
from collections.abc import Iterable, Sequence
from pathlib import Path

from dice_game.dialog.parsing import Names, Parser, Picks, ShortAnswer
from dice_game.dialog.refusals import Reason
from dice_game.dialog.table.players import StandIn
from dice_game.languages.word_lists import words_in

from . import dice_phrases, names, numbers

_SHORT_ANSWERS = {
    "yes": ShortAnswer.YES,
    "no": ShortAnswer.NO,
    **dict.fromkeys(("stop", "cancel"), ShortAnswer.STOP),
    **dict.fromkeys(("roll", "role", "roll again", "throw"), ShortAnswer.ROLL),
    **dict.fromkeys(("pass", "past", "bank", "check"), ShortAnswer.PASS),
}
# A name slot swallows these, and none could be told from a command later.
_COMMANDS = re.compile(
    r"yes|yeah|yep|no|nope|ok|okay|stop|cancel|exit|quit|help|roll|pass|check|continue|repeat|undo"
    r"|score|(player|robot)( .*)?|robo( \d)?"  # Robo is Robot in German
)


class EnglishParser(Parser):
    conjunction = "and"

    def dice(self, phrases: Iterable[str]) -> Picks:
        return dice_phrases.picks(phrases)

    def names(self, values: Sequence[str]) -> Names:
        return names.people(values)

    def name(self, words: str) -> str:
        return names.written(words)

    def is_talk(self, word: str) -> bool:
        return word.casefold().replace("\u2019", "'") in words_in(
            Path(__file__).with_name("talk.txt")
        )

    def is_relative(self, word: str) -> bool:
        return word in names.FAMILY | names.PARENTS

    def goes_with_names(self, word: str) -> bool:
        return word in names.TITLES or word in names.surnames()

    def sound(self, name: str) -> str:
        return names.sound(name)

    def count(self, words: str) -> int | None:
        return numbers.read(words.strip().lower())

    def spelled(self, words: str) -> str:
        return numbers.spelled(words)

    def short_answer(self, words: str) -> ShortAnswer | None:
        return _SHORT_ANSWERS.get(words.lower())

    def reserved(self, name: str) -> Reason | None:
        if name.casefold() in ("me", "i", "myself"):
            return Reason.NAME_IS_PRONOUN
        return Reason.NAME_IS_COMMAND if _COMMANDS.fullmatch(name.casefold()) else None

    def is_speaker(self, words: str) -> bool:
        return words.casefold() in ("me", "i", "myself")

    def stand_in(self, words: str) -> StandIn | None:
        found = re.fullmatch(r"player (\d{1,9})|robot(?: (\d))?", words.casefold())
        return found and StandIn(int(found[1] or found[2] or 1), robot=not found[1])
