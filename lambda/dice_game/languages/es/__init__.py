"""Spanish."""

from .grammar import SpanishGrammar
from .hearing import SpanishHearing

INVOCATION_NAME = "juego de dados"
GRAMMAR = SpanishGrammar
HEARING = SpanishHearing()
