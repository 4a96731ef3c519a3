"""Spanish."""

from .grammar import SpanishGrammar
from .parser import SpanishParser

INVOCATION_NAME = "juego de dados"
GRAMMAR = SpanishGrammar
PARSER = SpanishParser()
