"""For a test that says one thing in each language, and checks the reply in English."""

from unittest.mock import patch

import pytest

from dice_game.alexa import responses
from tests.room import ENGLISH, Room

LOCALES = ("en-US", "de-DE", "es-MX")


def in_each_language(names, rows):
    """A row starts with its phrase in each language, divided by " | "."""
    return pytest.mark.parametrize(
        ("locale", "phrase", *names.split()),
        [
            pytest.param(locale, phrase, *rest, id=phrase)
            for phrases, *rest in rows
            for locale, phrase in zip(LOCALES, phrases.split(" | "), strict=True)
        ],
    )


def scene(*lines, dice="", **echo):
    room = Room(seed=1, **echo).with_every_lesson()
    room.say(*lines, dice=dice)
    room.dice.script = None
    return room


def say_in(locale, phrase, room):
    """Heard in that language, and answered in English."""
    room.echo.locale = locale
    with patch.object(responses, "language_for", return_value=ENGLISH.language):
        reply = room.say(phrase)
    room.echo.locale = LOCALES[0]
    return reply


def ask_in(locale, phrase, room):
    before, reply = room.item, say_in(locale, phrase, room)
    assert room.item == before
    return reply


def agree_in(locale, room):
    return say_in(locale, dict(zip(LOCALES, ("yes", "ja", "sí"), strict=True))[locale], room)


def totals(room):
    return [seat.total for seat in room.table.game.seats]
