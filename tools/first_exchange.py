"""Whether a deployed skill answers: it is opened in Amazon's simulator, which makes no move."""

import re
import subprocess
import sys
from typing import Any

from dice_game.dialog.errors import Failed
from dice_game.languages import language_for
from tools import package
from tools.developer_account import Project

_ADVICE = 'See "If an Echo does not open it" in docs/deploying.md.'


def check(project: Project, locale: str) -> None:
    phrase = package.opening_phrase(project.folder, locale)
    try:
        result = project.simulate(phrase.partition(", ")[2], locale).get("result", {})
    except subprocess.CalledProcessError:
        sys.exit(f"It is deployed, but untried: Amazon's simulator refused, as above. {_ADVICE}")
    if "error" in result or not (speech := _skills_speech(result)):
        sys.exit(f'It is deployed, but did NOT answer "{phrase}": {_cause(result)}\n{_ADVICE}')
    if language_for(locale).wording(Failed.__name__) in speech:
        sys.exit(f"It is deployed, but only apologised: {speech}\nIts log has the cause. {_ADVICE}")
    print(f'The skill answered: {speech}\nNow say "{phrase}" to your Echo.')


def _skills_speech(result: dict[str, Any]) -> str:
    """Alexa may answer in the skill's place, so only the function's own response counts."""
    match result.get("skillExecutionInfo", {}).get("invocations"):
        case [{"invocationResponse": {"body": {"response": {"outputSpeech": speech}}}}, *_]:
            return re.sub("<[^>]*>", "", speech["ssml"])
    return ""


def _cause(result: dict[str, Any]) -> str:
    match result:
        case {"error": {"message": str(message)}}:
            return message
        case {"alexaExecutionInfo": {"alexaResponses": [{"content": {"caption": words}}, *_]}}:
            return f'Alexa itself said "{words}"'
    return "the simulator gave no result."
