"""What speech asks of each family of games. A family also registers how its events are told."""

from abc import ABC, abstractmethod
from functools import cache
from typing import Any, Generic, TypeVar

from dice_game.dialog.commands.explaining import Topic, Valued
from dice_game.dialog.protocol import Question
from dice_game.dialog.table import Kind
from dice_game.dialog.table.journal import Verdict
from dice_game.games.game import Action, Event, Events, Game, Refused
from dice_game.speech.ssml import Sound
from dice_game.speech.telling import tell
from dice_game.speech.voice import Voice

G = TypeVar("G", bound=Game)


class Family(ABC, Generic[G]):
    @abstractmethod
    def introduction(self, game: G, voice: Voice) -> str:
        """What follows the game's name when it starts."""

    @abstractmethod
    def turn(self, game: G, voice: Voice) -> str:
        """How the current turn stands."""

    @abstractmethod
    def advice(self, game: G, voice: Voice) -> str:
        """Help for this moment."""

    @abstractmethod
    def rules(self, kind: Kind, voice: Voice) -> dict[Topic, str]: ...

    @abstractmethod
    def sound(self, event: Event, game: G) -> Sound | None: ...

    @abstractmethod
    def slip(self, seat: int, verdict: Verdict, voice: Voice) -> str:
        """A choice as it happened, and what was better."""

    def in_brief(self, kind: Kind, voice: Voice) -> str:
        """The game in a few sentences."""
        return self.rules(kind, voice)[Topic.TURNS]

    def why(self, last_move: Events, game: G, voice: Voice) -> str:
        """How the last move came to what it did."""
        return self.advice(game, voice)

    def why_lost(self, last_move: Events, kind: Kind, voice: Voice) -> str:
        topics = self.rules(kind, voice)
        return topics.get(Topic.BUSTING) or voice.say("nothing_is_lost")

    def topic_of(self, refused: Refused) -> Topic | None:
        """The rule behind a refusal."""
        return None

    def worth(self, asked: Valued, kind: Kind, voice: Voice) -> str:
        topics = self.rules(kind, voice)
        return topics.get(Topic.SCORING, topics[Topic.TURNS])

    def got_in(self, seat: int, game: G, voice: Voice) -> str:
        return voice.say("no_getting_in")

    def ask(self, question: Question, game: G, voice: Voice) -> str:
        """A question for the current player."""
        return tell(question, voice)

    def options(self, game: G, voice: Voice) -> list[str]:
        """Phrases for the legal moves."""
        return [voice.say(f"move.{action}") for action in Action if game.allows(action)]

    def needed(self, game: G, voice: Voice) -> str:
        """If nothing is said here, the scores are the answer."""
        return ""

    def won(self, game: G, voice: Voice) -> str:
        """For a game with one winner."""
        return voice.about(game.winners[0], "Won.with", total=game.top_total)

    def refusal(self, refused: Refused, voice: Voice) -> str:
        """A name that was refused is never said back, unless taken: it could be a wake word."""
        dice = voice.table.game.dice if voice.table.game else ()
        numbers, player = refused.numbers, refused.name
        return voice.say(f"refused.{refused.reason}", numbers=numbers, player=player, dice=dice)


@cache
def family_of(kind: Kind) -> Family[Any]:
    family: Family[Any] = kind.part(__name__)
    return family
