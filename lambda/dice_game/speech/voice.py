"""Who is being spoken to, how, and in what language."""

from typing import Any, NamedTuple

from dice_game.dialog.protocol import Question
from dice_game.dialog.table import Kind, Table
from dice_game.dialog.table.players import ANYONE, StandIn
from dice_game.games.game import Event
from dice_game.languages import Language


class Voice(NamedTuple):
    """A value called `count` picks the sentence's plural form."""

    table: Table
    language: Language
    new_session: bool = False  # nobody has just heard whose turn it is
    asking: Question | None = None  # how this reply will end
    by_name: bool = False  # a question must say who it is for
    recap: bool = False  # telling of a computer player's move, or of an earlier one
    previous: Event | None = None  # what this reply told just before

    @property
    def brief(self) -> bool:
        return self.table.expert

    @property
    def alone(self) -> bool:
        return not self.table.contest or len(self.table.lineup) < 2

    def say(self, key: str, /, **values: Any) -> str:
        return self._sentence(key, "", values)

    def about(self, seat: int, key: str, /, **values: Any) -> str:
        """A sentence about `{name}`, or its form for "you"."""
        context = "you" if self.is_you(seat) else ""
        return self._sentence(key, context, {**values, "name": self.name(seat)})

    def to_you(self, key: str, /, **values: Any) -> str:
        return self._sentence(key, "you", values)

    def about_thrower(self, seat: int, key: str, /, **values: Any) -> str:
        """Whoever has just asked for a throw is "you", unless others may not know who that was."""
        named = self.names_thrower(seat)
        return self.about(seat, key, **values) if named else self.to_you(key, **values)

    def to_player(self, key: str, /, **values: Any) -> str:
        """The start of a question for whoever's turn it is."""
        seat = self.table.require_game().current.id
        if self.by_name and not self.is_you(seat):
            return self._sentence(key, "named", {**values, "name": self.name(seat)})
        return joined(self.say("your_turn") if self.by_name else "", self.say(key, **values))

    def is_you(self, seat: int) -> bool:
        """The only person at the table, if nameless, is spoken to and never named."""
        player = self.table.player(seat)
        return player is ANYONE or (player.nameless and len(self.table.people) == 1)

    def name(self, seat: int) -> str:
        return self.say("you") if self.is_you(seat) else self.written(self.table.player(seat).name)

    def names_thrower(self, seat: int) -> bool:
        return (self.new_session or self.recap) and not self.is_you(seat)

    def label(self, seat: int) -> str:
        """What expert mode puts before a throw, when the thrower needs naming."""
        return self.say("label", player=self.name(seat)) if self.names_thrower(seat) else ""

    def vary(self, *sentences: str) -> str:
        return sentences[self.table.moves % len(sentences)]

    def written(self, value: Any) -> Any:
        """A stand-in for a name, or a game, in this language. Anything else is left as it is."""
        match value:
            case StandIn(1, robot=True):
                return self.say("robot")
            case StandIn(number, robot=True):
                return self.say("robot.numbered", number=number)
            case StandIn(number):
                return self.say("player", number=number)
            case Kind():
                return self.say(f"game.{value}")
        return value

    def _sentence(self, key: str, context: str, values: dict[str, Any]) -> str:
        language, count = self.language, values.get("count")
        wording = language.wording(key, context, count) or language.wording(key, "", count)
        if not wording:
            raise LookupError(f"The catalogue has no sentence {key}.")
        values = {name: self.written(value) for name, value in values.items()}
        return language.grammar.fill(wording, {**values, "skill": language.invocation_name})


def joined(*sentences: str) -> str:
    return " ".join(filter(None, sentences))
