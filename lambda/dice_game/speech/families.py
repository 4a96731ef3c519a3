"""The one place where speech tells the game families apart."""

from typing import Any, Protocol, TypeVar

from dice_game.dialog.replies import Question
from dice_game.dialog.reroll import VARIANTS
from dice_game.dialog.table import Kind, Table
from dice_game.games.game import Event, Game, Refused
from dice_game.speech import reroll, ten_thousand
from dice_game.speech.ssml import Sound
from dice_game.speech.voice import Voice
from dice_game.speech.words import capital

G = TypeVar("G", bound=Game, contravariant=True)


class Family(Protocol[G]):
    RECORD: str

    def tell(self, event: Event, game: G, voice: Voice) -> str: ...
    def sound(self, event: Event, game: G) -> Sound | None: ...
    def introduction(self, game: G, voice: Voice) -> str: ...
    def question(self, asked: Question, game: G, voice: Voice) -> str: ...
    def turn(self, game: G, voice: Voice) -> str: ...
    def needed(self, game: G) -> str: ...
    def options(self, game: G) -> list[str]: ...
    def advice(self, game: G, voice: Voice) -> str: ...
    def rules(self, kind: Kind, table: Table) -> dict[str, str]: ...
    def refusal(self, refused: Refused, table: Table) -> str: ...


FAMILIES: dict[Kind, Family[Any]] = {
    Kind.TEN_THOUSAND: ten_thousand,
    **dict.fromkeys(VARIANTS, reroll),
}


def title(kind: Kind) -> str:
    return kind.title() if kind.has_players else capital(kind)
