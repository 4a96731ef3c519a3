"""The browser page's own words. The page fills in each %blank."""

from dice_game.languages import Language
from dice_game.play import BLANK_TABLE, SPEECHES
from dice_game.speech.voice import Voice

WORDS = """
language mute say speak listening box placeholder you game dice moves tools keys scores talk
transcript phrases names die blank Roll Reroll Choose tapped skip closed closed_detail open
round save card Hold KeyDie busy down unanswered refused mic_refused mic_missing mic_quiet
mic_broken share shared not_shared too_late preparing more
""".split()


def page_words(language: Language) -> dict[str, str]:
    voice = Voice(BLANK_TABLE, language, SPEECHES)
    shared = {"title": voice.say("screen.title"), "aside": voice.say("screen.aside")}
    shared |= {"back": voice.say("tool.back"), "scoring": voice.say("screen.scoring")}
    return shared | {word: voice.say(f"web.{word}") for word in WORDS}
