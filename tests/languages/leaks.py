"""Finds English where another language should be."""

import re
from functools import cache

import polib

from dice_game.languages import language_for
from tests.room import controls
from tools.paths import LANGUAGES

# These are English wherever they stand, even in a catalogue.
PLAINLY_ENGLISH = set(
    """the you your and or with is are to of for it that this points roll player players turn game
    one two three four five six ones twos threes fours fives sixes""".split()
)


def words_of(text):
    return set(re.findall(r"[^\W\d]+", re.sub(r"{.*?}|%\w+|dice-game", " ", text).lower()))


@cache
def vocabulary(code):
    entries = polib.pofile(LANGUAGES / code / "messages.po")
    return words_of(" ".join(" ".join([e.msgstr, *e.msgstr_plural.values()]) for e in entries))


def english_in(exchange, locale):
    """In the speech, the card and the screen. The names are those that tests play under."""
    body, view = exchange.response["response"], exchange.view
    texts = [exchange.speech, exchange.reprompt]
    texts += [text for part, text in body.get("card", {}).items() if part != "type"]
    if view:
        texts += [view[part] for part in ("title", "banner", "headline", "detail")]
        texts += [*view["phrases"], *(row["name"] for row in view["scores"])]
        texts += [step[part] for step in view["steps"] for part in ("banner", "headline")]
        texts += [c.get(part) or "" for c in controls(view) for part in ("label", "caption")]
        if menu := view["menu"]:
            texts += [*menu["text"], *(row["label"] for row in menu["rows"])]
    foreign = (
        vocabulary("en") - vocabulary(language_for(locale).code) - {"sam", "jo", "priya", "no"}
    )
    said_back = words_of(exchange.said) if exchange.intent == "LackedGameIntent" else set()
    return (words_of(" ".join(texts)) - said_back) & (foreign | PLAINLY_ENGLISH)
