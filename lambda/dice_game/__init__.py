"""The Dice Game, an Alexa skill."""

__version__ = "1.4.0"
