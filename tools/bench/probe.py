"""Runs in a fresh Python 3.13 inside an artifact, and makes a move for each line that it reads.

It answers on standard error, because the skill's log has standard output: with the seconds that the
import took, and then those of each move. Its arguments are the first request, and the DynamoDB call
that will hang, if any.
"""

import sys
import time

began = time.perf_counter()
sys.path[0] = "."
handler = __import__("lambda_function").lambda_handler
print(time.perf_counter() - began, file=sys.stderr)

import json

event = json.loads(sys.argv[1])
for move, _ in enumerate(sys.stdin):
    event["request"]["requestId"] = str(move)
    began = time.perf_counter()
    response = handler(event, None)
    seconds = time.perf_counter() - began
    speech = response["response"]["outputSpeech"]["ssml"]
    as_expected = ("Sorry" in speech) == bool(sys.argv[2])
    print(seconds if as_expected else speech, file=sys.stderr)
    event["session"].update(new=False, attributes=response.get("sessionAttributes"))
    event["request"]["intent"] = {"name": "PassIntent" if "pass?" in speech else "AMAZON.YesIntent"}
