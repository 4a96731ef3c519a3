"""The part of Amazon's skill management API that ask-cli uses to hold a dialog."""

from collections import OrderedDict
from dataclasses import replace
from threading import Lock
from uuid import uuid4

from flask import Blueprint, abort, request

from simulator.dice import OutOfDice
from simulator.echo import Echo, Exchange, Json
from simulator.locales import LOCALES

_SKILL = "skills/<skill>/stages/<stage>"
_RESULTS_KEPT = 100


def routes(echo: Echo, speaking: Lock) -> Blueprint:
    api = Blueprint("simulation", __name__)
    results: OrderedDict[str, Json] = OrderedDict()

    @api.get(f"/v1/{_SKILL}/manifest")
    def manifest(skill: str, stage: str) -> Json:
        """ask-cli reads no more than this: the kind of skill, and its locales."""
        locales: Json = {locale: {} for locale in LOCALES}
        return {"manifest": {"apis": {"custom": {}}, "publishingInformation": {"locales": locales}}}

    @api.get(f"/v1/{_SKILL}/enablement")
    def enablement(skill: str, stage: str) -> tuple[str, int]:
        return "", 204

    @api.post(f"/v2/{_SKILL}/simulations")
    def simulate(skill: str, stage: str) -> Json:
        match body := request.get_json():
            case {"input": {"content": str(line)}, "device": {"locale": str(locale)}}:
                pass
            case _:
                abort(400, "A simulation needs input.content and device.locale.")
        simulation = str(uuid4())
        replace(echo, locale=locale).hear(line)  # so that a download keeps nobody else waiting
        with speaking:
            if body.get("session") == {"mode": "FORCE_NEW_SESSION"}:
                echo.session = None
            echo.locale = locale
            try:
                outcome = {"status": "SUCCESSFUL", "result": _result(echo.say(line.strip()))}
            except OutOfDice as error:
                outcome = {"status": "FAILED", "result": {"error": {"message": str(error)}}}
            results[simulation] = finished = {"id": simulation, **outcome}
            if len(results) > _RESULTS_KEPT:
                results.popitem(last=False)
        # Amazon would answer IN_PROGRESS. Finishing at once lets a single command show the reply.
        return finished

    @api.get(f"/v2/{_SKILL}/simulations/<simulation>")
    def result(skill: str, stage: str, simulation: str) -> Json:
        return results.get(simulation) or abort(404, "There is no such simulation.")

    return api


def _result(exchange: Exchange) -> Json:
    invocation = {
        "invocationRequest": {"body": exchange.request},
        "invocationResponse": {"body": exchange.response},
    }
    spoken = {"type": "Speech", "content": {"caption": exchange.speech}}
    return {
        "alexaExecutionInfo": {"alexaResponses": [spoken]},
        "skillExecutionInfo": {"invocations": [invocation]},
    }
