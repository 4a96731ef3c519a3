"""German."""

from .grammar import GermanGrammar
from .hearing import GermanHearing

INVOCATION_NAME = "meister würfel"
GRAMMAR = GermanGrammar
HEARING = GermanHearing()
