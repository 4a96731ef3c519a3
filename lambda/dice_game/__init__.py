"""The Dice Game, an Alexa skill."""

__version__ = "1.3.0"
