"""Whether a deployed skill answers: to its name in Amazon's simulator, or else to a direct call."""

import re
import subprocess
import sys
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from dice_game.dialog.errors import Failed
from dice_game.languages import language_for
from simulator.echo import Echo
from simulator.recognition.model import Json
from tools import package
from tools.deployed_skill import DeployedSkill

TRIES = 3  # the same words may go to another skill one minute, and not the next
_ADVICE = 'See "If an Echo does not open it" in docs/deploying.md.'
_TAUGHT = ("Goodbye.saved", "come_back")  # the sentences that quote a way of coming back
_ANOTHER_SKILL = "<IntentForDifferentSkill>"


class Answer(NamedTuple):
    speech: str = ""  # the function's own
    problem: str = ""


def check(skill: DeployedSkill, locale: str) -> None:
    name, language = package.invocation_name(skill.folder, locale), language_for(locale)
    taught = (language.grammar.fill(language.wording(key), {"skill": name}) for key in _TAUGHT)
    listed = package.opening_phrase(skill.folder, locale).partition(", ")[2]
    ways = {
        words: _reported(f'"{words}"', partial(skill.simulate, words, locale), locale, TRIES)
        for words in dict.fromkeys([listed, *(sentence.split('"')[1] for sentence in taught)])
    }
    if working := [words for words, worked in ways.items() if worked]:
        print(f'Now say "Alexa, {working[0]}" to your Echo.')
        if len(working) < len(ways):
            print(f"Players are taught the other words too, so try those as well. {_ADVICE}")
        return
    launch = Echo(lambda *_: {}, skill_id=skill.id, locale=locale).envelope("LaunchRequest")
    if not _reported("A direct call", partial(skill.invoke, launch), locale, 1):
        sys.exit(f"It is deployed, but did NOT answer. {_ADVICE}")
    print(f"The function works, but the simulator did not reach it by name. {_ADVICE}")


def _reported(way: str, call: Callable[[], Json], locale: str, tries: int) -> bool:
    """Tells the owner whether that way worked."""
    for _ in range(tries):
        try:
            answer = _answer(call().get("result", {}))
        except subprocess.CalledProcessError:
            answer = Answer(problem="Amazon refused, as above.")
        if answer.speech:
            break
    if language_for(locale).wording(Failed.__name__) in answer.speech:
        sys.exit(f"It is deployed, but only apologised: {answer.speech}\nIts log has the cause.")
    print(f"{way} worked: {answer.speech}" if answer.speech else f"{way} FAILED: {answer.problem}")
    return bool(answer.speech)


def _answer(result: Json) -> Answer:
    """Alexa may answer in the skill's place, so only the function's own response counts."""
    ran, heard = result.get("skillExecutionInfo", {}), result.get("alexaExecutionInfo", {})
    if "error" in result:
        return Answer(problem=result["error"].get("message", "Amazon gave no cause."))
    match ran.get("invocations") or [ran]:
        case [{"invocationResponse": {"body": {"response": {"outputSpeech": speech}}}}, *_]:
            return Answer(re.sub("<[^>]*>", "", speech["ssml"]))
    if any(each.get("name") == _ANOTHER_SKILL for each in heard.get("consideredIntents", ())):
        return Answer(problem="Alexa chose another skill.")
    match heard:
        case {"alexaResponses": [{"content": {"caption": words}}, *_]}:
            return Answer(problem=f'Alexa itself said "{words}"')
    return Answer(problem="Amazon gave no result.")
