"""Who is being spoken to, how, and in what language."""

import re
from collections.abc import Callable, Mapping
from types import MappingProxyType
from typing import TYPE_CHECKING, Any, NamedTuple, TypeVar

from msgspec.structs import asdict

from dice_game.dialog.hosting import Taught
from dice_game.dialog.protocol import Question
from dice_game.dialog.setup import Setup
from dice_game.dialog.table import Table
from dice_game.dialog.table.players import ANYONE, Player, StandIn, Team
from dice_game.games.game import Event, Events, Game, Move, Played
from dice_game.games.values import AnyOf
from dice_game.languages import FALLBACK, Language, language_for

if TYPE_CHECKING:
    from dice_game.speech.game_speech import GameSpeech, Speeches

Renderers = Mapping[type, Callable[[Any, "Voice"], str]]  # by the class of an event or a question
E = TypeVar("E", bound=Event)
G = TypeVar("G", bound=Game)


class Voice(NamedTuple):
    """A value called `count` picks the sentence's plural form."""

    table: Table
    language: Language
    speeches: "Speeches"
    renderers: Renderers = MappingProxyType({})
    new_session: bool = False  # nobody has just heard whose turn it is
    asking: AnyOf[Question] | None = None  # how this reply will end
    by_name: bool = False  # a question must say who it is for
    recap: bool = False  # telling of a computer player's move, or of an earlier one
    plain: bool = False  # there is no room for reactions
    individually: bool = False  # an id is a person's own, and never their team's
    before: Events = ()  # what this reply has told already
    asides: Events = ()  # to what is being told
    following: Event | None = None
    remarked: bool = False  # this reply has had its one remark
    now: int = 0  # epoch seconds
    set_up: Setup | None = None  # on the screen
    hinted: Move | None = None  # for a screen to mark

    @property
    def previous(self) -> Event | None:
        return self.before[-1] if self.before else None

    @property
    def lively(self) -> bool:
        return not (self.brief or self.plain)

    @property
    def may_remark(self) -> bool:
        return self.lively and not self.remarked

    @property
    def all_dice(self) -> bool:
        return self.table.preferences.all_dice

    @property
    def brief(self) -> bool:
        return self.table.preferences.expert

    @property
    def alone(self) -> bool:
        return not self.table.contest or len(self.table.lineup) < 2

    @property
    def title(self) -> str:
        """Of the current game, as this table calls it."""
        return self.game_name(self.table.record_id)

    @property
    def speech(self) -> "GameSpeech[Any]":
        return self.speeches[self.table.game_id]

    def game_name(self, game_id: str) -> str:
        return self.say(f"game.{game_id}")

    def game(self, kind: type[G]) -> G:
        assert isinstance(self.table.game, kind)
        return self.table.game

    def aside(self, kind: type[E]) -> E | None:
        return next((aside for aside in self.asides if isinstance(aside, kind)), None)

    def teaches(self, *lessons: str) -> bool:
        """Any of them."""
        return any(isinstance(aside, Taught) and aside.lesson in lessons for aside in self.asides)

    def sums_up(self, seat: int) -> bool:
        """Whether this seat's turn is told in one sentence, when it ends."""
        return self.table.player(seat).level is not None and not self.all_dice

    def render(self, told: Event | Question) -> str:
        """Without a renderer, by the sentence that has its class's name, filled from its fields."""
        for kind in type(told).__mro__:
            if kind in self.renderers:
                return self.renderers[kind](told, self)
        key, values = type(told).__name__, asdict(told)
        if isinstance(told, Played):
            return self.about(told.seat, key, **values)
        if isinstance(told, Question) and told.for_player:
            return self.to_player(key, **values)
        return self.say(key, **values)

    def say(self, key: str, /, **values: Any) -> str:
        return self._sentence(key, "", values)

    def about(self, seat: int, key: str, /, **values: Any) -> str:
        """A sentence about `{name}`, or its form for "you"."""
        context = "you" if self.is_you(seat) else ""
        return self._sentence(key, context, {**values, "name": self.name(seat)})

    def about_next(self, key: str, /, **values: Any) -> str:
        """About whoever's go it is, who may be one of a team."""
        up = self.table.require_game().current.up
        return self._replace(individually=True).about(up, key, **values)

    def to_you(self, key: str, /, **values: Any) -> str:
        return self._sentence(key, "you", values)

    def about_thrower(self, seat: int, key: str, /, **values: Any) -> str:
        """Whoever has just asked for a throw is "you", unless others may not know who that was."""
        named = self.names_thrower(seat)
        return self.about(seat, key, **values) if named else self.to_you(key, **values)

    def to_player(self, key: str, /, **values: Any) -> str:
        """The start of a question for whoever's turn it is."""
        up = self.table.require_game().current.up
        if self.by_name and not self.is_you(up):
            return self._sentence(key, "named", {**values, "name": self.table.person(up).name})
        return joined(self.say("your_turn") if self.by_name else "", self.say(key, **values))

    def is_you(self, seat: int) -> bool:
        """The only person at the table, if nameless, is spoken to and never named."""
        player = self._player(seat)
        return player is ANYONE or (player.nameless and len(self.table.people) == 1)

    def name(self, seat: int) -> str:
        return self.say("you") if self.is_you(seat) else self.written(self._player(seat).name)

    def names_thrower(self, seat: int) -> bool:
        return (self.new_session or self.recap or self.table.keeps_score) and not self.is_you(seat)

    def label(self, seat: int) -> str:
        """What goes before a throw that is told without a subject, if the thrower needs naming."""
        if not self.names_thrower(seat):
            return ""
        return self.say("label.brief" if self.brief else "label", player=self.name(seat))

    def written(self, value: Any) -> Any:
        """A stand-in for a name, in this language. Anything else is left as it is."""
        match value:
            case StandIn(1, robot=True):
                return self.say("robot")
            case StandIn(number, robot=True):
                return self.say("robot.numbered", number=number)
            case StandIn(number):
                return self.say("player", number=number)
            case Team((StandIn(number), *_)):
                return self.say("team.numbered", number=number)
            case Team((first, *_)):
                return self.say("team", player=first)
        return value

    def _player(self, seat: int) -> Player:
        return self.table.person(seat) if self.individually else self.table.player(seat)

    def _sentence(self, key: str, context: str, values: dict[str, Any]) -> str:
        language, count = self.language, values.get("count")
        wording = language.wording(key, context, count) or language.wording(key, "", count)
        if not wording and language.code != FALLBACK:  # it has yet to be translated
            return self._replace(language=language_for(FALLBACK))._sentence(key, context, values)
        if not wording:
            raise LookupError(f"The catalogue has no sentence {key}.")
        wordings = wording.split(" | ")
        wording = wordings[(self.table.history.moves + len(self.before)) % len(wordings)]
        values = {name: self.written(value) for name, value in values.items()}
        values["skill"] = language.invocation_name
        for blank in set(re.findall(r"{(\w+)", wording)) - values.keys():
            values[blank] = self._sentence(self.speech.own_words(self.table)[blank], "", {})
        return language.grammar.fill(wording, values)


def joined(*sentences: str) -> str:
    return " ".join(filter(None, sentences))
