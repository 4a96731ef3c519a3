"""How a game sounds. It need give only its rules: the rest has a plain default."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import Any, Generic, TypeVar

from dice_game.dialog.commands.explaining import Topic
from dice_game.dialog.protocol import Question
from dice_game.dialog.table import Table
from dice_game.dialog.table.journal import Verdict
from dice_game.dialog.table.sheet import Line
from dice_game.games.game import Action, Event, Game
from dice_game.speech.ssml import Sound
from dice_game.speech.voice import Renderers, Voice

G = TypeVar("G", bound=Game)


class GameSpeech(ABC, Generic[G]):
    some_points = 10  # for an example, as in "add 10 to Sam"

    @abstractmethod
    def rules(self, voice: Voice) -> dict[Topic, str]:
        """With at least `Topic.TURNS`."""

    def renderers(self) -> Renderers:
        """For its own events and questions, and for shared ones that it words in its own way."""
        return {}

    def in_brief(self, voice: Voice) -> str:
        """The game in a few sentences."""
        return self.rules(voice)[Topic.TURNS]

    def own_words(self, table: Table) -> Mapping[str, str]:
        """Blanks that any sentence may have, each with the key of the words that fill it."""
        return {word: f"word.{word}.bust" for word in ("bust", "busts", "busted")}

    def introduction(self, game: G, voice: Voice) -> str:
        """What follows the game's name when it starts."""
        return ""

    def how_to_report(self, voice: Voice) -> str:
        """In a game that takes real dice."""
        raise NotImplementedError

    def turn(self, game: G, voice: Voice) -> str:
        """How the current turn stands."""
        points = game.turn_points
        return voice.about(game.current.id, "turn_points", points=points) if points else ""

    def ask(self, question: Question, game: G, voice: Voice) -> str:
        """A question for the current player."""
        return voice.render(question)

    def examples(self, voice: Voice) -> list[str]:
        """Phrases that show how to report a turn with real dice."""
        return []

    def options(self, game: G, voice: Voice) -> list[str]:
        """Phrases for the legal moves."""
        return [voice.say(f"move.{action}") for action in Action if game.allows(action)]

    def help(self, game: G, voice: Voice) -> str:
        """For how things stand."""
        return self.in_brief(voice)

    def scored(self, line: Line, voice: Voice) -> str:
        """A turn on the sheet, if there is more to it than its points."""
        return ""

    def won(self, game: G, voice: Voice) -> str:
        """For a game with one winner."""
        return voice.about(game.winners[0], "Won.with", total=game.top_total)

    def sound(self, event: Event, game: G) -> Sound | None:
        return None

    def unrated(self, count: int, voice: Voice) -> str:
        """Why a review leaves out so many choices."""
        return voice.say("review.unrated", count=count)

    def slip(self, seat: int, verdict: Verdict, voice: Voice) -> str:
        """In a game that has a reviewer: a choice as it happened, and what was better."""
        raise NotImplementedError


Speeches = Mapping[str, GameSpeech[Any]]  # by game id
