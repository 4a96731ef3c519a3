"""Who is being spoken to, how, and in what language."""

from typing import Any, NamedTuple, TypeVar

from dice_game.dialog.host.teaching import Taught
from dice_game.dialog.protocol import Question
from dice_game.dialog.table import Kind, Table
from dice_game.dialog.table.lessons import Lesson
from dice_game.dialog.table.players import ANYONE, StandIn
from dice_game.games.game import Event, Events, Game
from dice_game.games.ten_thousand.engine import TenThousand
from dice_game.games.ten_thousand.rules import Called
from dice_game.languages import Language

E = TypeVar("E", bound=Event)
G = TypeVar("G", bound=Game)


class Voice(NamedTuple):
    """A value called `count` picks the sentence's plural form."""

    table: Table
    language: Language
    new_session: bool = False  # nobody has just heard whose turn it is
    asking: Question | None = None  # how this reply will end
    by_name: bool = False  # a question must say who it is for
    recap: bool = False  # telling of a computer player's move, or of an earlier one
    plain: bool = False  # there is no room for reactions
    before: Events = ()  # what this reply has told already
    asides: Events = ()  # to what is being told
    following: Event | None = None

    @property
    def previous(self) -> Event | None:
        return self.before[-1] if self.before else None

    @property
    def lively(self) -> bool:
        return not (self.brief or self.plain)

    @property
    def all_dice(self) -> bool:
        return self.table.pace.all_dice

    @property
    def brief(self) -> bool:
        return self.table.expert

    @property
    def alone(self) -> bool:
        return not self.table.contest or len(self.table.lineup) < 2

    @property
    def title(self) -> str:
        """Of the current game, as this table calls it."""
        named = self.table.kind is Kind.TEN_THOUSAND and self._called is not Called.BUST
        return self.say(f"title.{self._called}") if named else self.say(f"game.{self.table.kind}")

    @property
    def _called(self) -> Called:
        game = self.table.games.get(Kind.TEN_THOUSAND)
        return (game.rules if isinstance(game, TenThousand) else self.table.house_rules).called

    def game(self, kind: type[G]) -> G:
        assert isinstance(self.table.game, kind)
        return self.table.game

    def aside(self, kind: type[E]) -> E | None:
        return next((aside for aside in self.asides if isinstance(aside, kind)), None)

    def teaches(self, lessons: Lesson) -> bool:
        """Any of them."""
        return any(isinstance(aside, Taught) and aside.lessons & lessons for aside in self.asides)

    def sums_up(self, seat: int) -> bool:
        """Whether this seat's turn is told in one sentence, when it ends."""
        return self.table.player(seat).level is not None and not self.all_dice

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
        return (self.new_session or self.recap or self.table.keeps_score) and not self.is_you(seat)

    def label(self, seat: int) -> str:
        """What goes before a throw that is told without a subject, if the thrower needs naming."""
        if not self.names_thrower(seat):
            return ""
        return self.say("label.brief" if self.brief else "label", player=self.name(seat))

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
        wordings = wording.split(" | ")
        wording = wordings[(self.table.moves + len(self.before)) % len(wordings)]
        values = {name: self.written(value) for name, value in values.items()}
        if "{bust" in wording:
            values["bust"] = self.say(f"word.bust.{self._called}")
            values["busts"] = self.say(f"word.busts.{self._called}")
            values["busted"] = self.say(f"word.busted.{self._called}")
        return language.grammar.fill(wording, {**values, "skill": language.invocation_name})


def joined(*sentences: str) -> str:
    return " ".join(filter(None, sentences))
