"""The ASK SDK chain."""

from dice_game.alexa.skill import create_handler

__all__ = ["create_handler"]
