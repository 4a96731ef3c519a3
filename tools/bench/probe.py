"""Runs in a fresh Python 3.13 inside an artifact, and times it. Its last line is the result."""

import sys
import time

began = time.perf_counter()
sys.path[0] = "."
handler = __import__("lambda_function").lambda_handler
imported = time.perf_counter()

import json

event, moves = json.loads(sys.argv[1]), int(sys.argv[2])
seconds = []
for move in range(moves):
    event["request"]["requestId"] = f"{began}-{move}"
    start = time.perf_counter()
    response = handler(event, None)
    seconds.append(time.perf_counter() - start)
    speech = response["response"]["outputSpeech"]["ssml"]
    if "Sorry" in speech:
        sys.exit(f"The skill failed: {speech}")
    event["session"].update(new=False, attributes=response.get("sessionAttributes"))
    event["request"]["intent"] = {"name": "PassIntent" if "pass?" in speech else "AMAZON.YesIntent"}

with open("/proc/self/status") as status:
    peak = next(int(line.split()[1]) for line in status if line.startswith("VmHWM"))
print(json.dumps({"importing": imported - began, "requests": seconds, "peak_kb": peak}))
