"""Every game keeps the contract, and the contract notices a game that does not."""

import pytest

from dice_game.dialog.commands.explaining import WhyLost
from dice_game.languages import Language
from dice_game.play import GAME_TYPES, SPEECHES
from dice_game.play.pig import PigType
from dice_game.play.pig.speech import PigSpeech
from tests.contract import Contract
from tests.room import OTHER_LOCALES


@pytest.mark.parametrize("screen", [False, True], ids=["voice", "screen"])
@pytest.mark.parametrize("locale", ["en-US", *OTHER_LOCALES])
@pytest.mark.parametrize("game", GAME_TYPES)
def test_a_game_keeps_the_contract(game, locale, screen):
    Contract(game, locale, screen).check()


class NamesNobodyAfterABust(PigSpeech):
    def ask(self, question, game, voice):
        busted = any(getattr(event, "dice", ()) == (1,) for event in voice.before)
        return super().ask(question, game, voice._replace(by_name=voice.by_name and not busted))


class ClaimsNothingIsLost(PigSpeech):
    def renderers(self):
        return {**super().renderers(), WhyLost: lambda query, voice: voice.say("nothing_is_lost")}


class TakesAnyHeadStart(PigType):
    def head_starts(self, game):
        return range(1001)


class IgnoresAdjustedTotals(PigType):
    def decided(self, game, sheet):
        return game


@pytest.mark.parametrize(
    ("parts", "faulty", "caught"),
    [
        (SPEECHES, NamesNobodyAfterABust(), "a change of player must be announced"),
        (SPEECHES, ClaimsNothingIsLost(), "must not claim that points are never lost"),
        (GAME_TYPES, TakesAnyHeadStart(), "a head start is at most half of the target"),
        (GAME_TYPES, IgnoresAdjustedTotals(), "a total at the target wins"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_the_contract_catches_a_fault(parts, faulty, caught, monkeypatch):
    monkeypatch.setitem(parts, "pig", faulty)
    with pytest.raises(AssertionError, match=caught):
        Contract("pig").check()


def test_a_game_that_is_not_translated_is_caught_and_meanwhile_opens_in_english(monkeypatch):
    def wording(language, key, *more, usual=Language.wording):
        return "" if language.code == "de" and "pig" in key.lower() else usual(language, key, *more)

    monkeypatch.setattr(Language, "wording", wording)
    contract = Contract("pig", "de-DE", screen=True)
    with pytest.raises(AssertionError, match="it must be translated"):
        contract.check()
    tiles = [tile["label"] for tile in contract.room.last.view["menu"]["tiles"]]
    assert {"Zehntausend", "Pig"} <= set(tiles)
