"""English. `make words` compiles messages.po; `make model` writes values.json."""

from dice_game import INVOCATION_NAME
from dice_game.languages.en.grammar import EnglishGrammar
from dice_game.languages.en.hearing import EnglishHearing

__all__ = ["GRAMMAR", "HEARING", "INVOCATION_NAME"]

GRAMMAR = EnglishGrammar
HEARING = EnglishHearing()
