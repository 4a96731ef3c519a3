"""One Echo: it keeps a session, and exchanges nothing but Alexa JSON with the handler."""

import json
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime
from typing import Any, NamedTuple
from uuid import uuid4
from xml.etree import ElementTree

from ask_sdk_core.attributes_manager import AbstractPersistenceAdapter

from dice_game.alexa.envelope import parsed
from dice_game.alexa.responses import ASKED, BLANK, ERASED, ON_PAGE, SEATED, WANTS_NAMES
from dice_game.dialog.table import Table
from dice_game.languages import language_for
from dice_game.speech.ssml import Sound
from dice_game.storage.saved import SavedTable
from simulator.dice import Dice
from simulator.recognition.intents import Cost
from simulator.recognition.model import FALLBACK, NO, REPEAT, YESES
from simulator.recognition.recognizer import Heard, recognizer
from simulator.sqlite import SqliteTables
from simulator.trial import cost_of

Json = dict[str, Any]

SKILL_ID = "amzn1.ask.skill.00000000-0000-0000-0000-000000000000"
SILENCE = ".silence"
LONGEST_LINE = 1000  # characters
_APL = "Alexa.Presentation.APL"


def plain(spoken: Json | None) -> str:
    """The words of a response, or of a reprompt."""
    return "".join(_parsed(spoken).itertext())


def _parsed(spoken: Json | None) -> ElementTree.Element:
    return ElementTree.fromstring((spoken or {}).get("outputSpeech", {}).get("ssml", "<speak/>"))


class Exchange(NamedTuple):
    said: str
    intent: str
    speech: str
    thrown: list[list[int]]
    request: Json
    response: Json

    @property
    def reprompt(self) -> str:
        return plain(self.response["response"].get("reprompt"))

    @property
    def rate(self) -> float:
        """How fast it is spoken, where 1 is the voice's own speed."""
        prosody = _parsed(self.response["response"]).find("prosody")
        return 1 if prosody is None else int(prosody.attrib["rate"].removesuffix("%")) / 100

    @property
    def listening(self) -> bool:
        return self.response["response"].get("shouldEndSession") is False

    @property
    def blank(self) -> bool:
        """Whether the device is known to remember nothing."""
        return BLANK in self.response.get("sessionAttributes", {})

    @property
    def erased(self) -> int:
        """Grows each time that the device is told to forget."""
        return int(self.response.get("sessionAttributes", {}).get(ERASED, 0))

    @property
    def sound(self) -> str:
        """The name of the one that it opens with, if any."""
        audio = _parsed(self.response["response"]).find("audio")
        source = "" if audio is None else audio.attrib["src"]
        return next((sound.name.lower() for sound in Sound if source.endswith(sound.value)), "")

    @property
    def view(self) -> Json | None:
        directives = self.response["response"].get("directives")
        return directives[0]["datasources"]["table"] if directives else None


@dataclass
class Echo:
    handler: Callable[[Json, Any], Json]
    dice: Dice = field(default_factory=Dice)  # the dice that the handler was given
    device: str = "echo"
    account: str = "local"
    skill_id: str = SKILL_ID
    screen: bool = False
    locale: str = "en-US"
    clock: Callable[[], datetime] = lambda: datetime.now(UTC)
    session: Json | None = None
    exact: bool = False  # hear only the model's own phrases
    asked: str = ""  # the id of the skill's last question, which outlasts the session
    seated: Sequence[str] = ()  # likewise, the names at its table
    suggested: Json | None = None  # the intent that the Echo itself has just asked about
    storage: AbstractPersistenceAdapter = field(default_factory=SqliteTables)  # the handler's
    on_page: bool = False

    def table(self) -> Table:
        """As it is saved, for what is too long for a response."""
        return SavedTable(self.storage, parsed(replace(self).envelope("LaunchRequest"))).load()

    def say(self, line: str, alternatives: Sequence[str] = ()) -> Exchange:
        """`alternatives` are a microphone's other guesses at the same words."""
        request, heard = self._request(line, alternatives)
        too_risky = heard.worth < Cost.FOR_GOOD and cost_of(request, self.storage) > heard.worth
        miss = self.envelope("IntentRequest", intent={"name": FALLBACK})
        exchange = self.send(miss if too_risky else request, line[:LONGEST_LINE])
        if len(line) > LONGEST_LINE:
            limit = language_for(self.locale).grammar.digits(LONGEST_LINE)
            return exchange._replace(speech=self.says("too_long", limit=limit))
        if too_risky and heard.suggestion and exchange.listening:
            self.suggested = heard.intent
            return exchange._replace(speech=self.says("suggestion", phrase=heard.suggestion))
        return exchange

    def says(self, notice: str, **values: object) -> str:
        """The Echo's own words, as against the skill's."""
        return recognizer(self.locale).says(notice, **values)

    def tap(self, arguments: list[Any]) -> Exchange:
        return self.send(self.envelope(f"{_APL}.UserEvent", token="table", arguments=arguments))

    def envelope_for(self, line: str) -> Json:
        return self._request(line)[0]

    def hear(self, line: str, alternatives: Sequence[str] = ()) -> Heard:
        """This changes nothing, but may wait for a download the first time."""
        if len(line) > LONGEST_LINE or line.lower() == SILENCE:
            return Heard({"name": FALLBACK})
        return recognizer(self.locale).hear(
            line,
            exact=self.exact,
            wants_names=WANTS_NAMES in (self.session or {}).get("attributes", {}),
            opening=not self.session,
            asked="confirm" if self.suggested else self.asked,
            seated=self.seated,
            alternatives=alternatives,
        )

    def _request(self, line: str, alternatives: Sequence[str] = ()) -> tuple[Json, Heard]:
        heard = self.hear(line, alternatives)
        if line.lower() == SILENCE:
            return self.envelope("SessionEndedRequest", reason="EXCEEDED_MAX_REPROMPTS"), heard
        if heard.exits and self.session:
            return self.envelope("SessionEndedRequest", reason="USER_INITIATED"), heard
        if (intent := heard.intent) is None:
            self.session = None
            return self.envelope("LaunchRequest"), heard
        if self.suggested and self.session:
            answers = {**dict.fromkeys(YESES, self.suggested), NO: {"name": REPEAT}}
            intent = answers.get(intent["name"], intent)
        return self.envelope("IntentRequest", intent=intent), heard

    def envelope(self, kind: str, **details: Any) -> Json:
        owner = {
            "application": {"applicationId": self.skill_id},
            "user": {"userId": f"amzn1.ask.account.{self.account}"},
        }
        interfaces = {_APL: {"runtime": {"maxVersion": "1.4"}}} if self.screen else {}
        device = {"deviceId": f"amzn1.ask.device.{self.device}", "supportedInterfaces": interfaces}
        session = self.session or {"new": True, "sessionId": f"amzn1.echo-api.session.{uuid4()}"}
        if self.on_page:
            session = {**session, "attributes": {**session.get("attributes", {}), ON_PAGE: True}}
        return {
            "version": "1.0",
            "session": {**session, **owner},
            "context": {"System": {**owner, "device": device}},
            "request": {
                "type": kind,
                "requestId": f"amzn1.echo-api.request.{uuid4()}",
                "timestamp": self.clock().strftime("%Y-%m-%dT%H:%M:%SZ"),
                "locale": self.locale,
                **details,
            },
        }

    def send(self, request: Json, said: str = "") -> Exchange:
        response = json.loads(json.dumps(self.handler(request, None)))
        intent = request["request"].get("intent", {}).get("name", request["request"]["type"])
        speech = plain(response["response"])
        exchange = Exchange(said, intent, speech, self.dice.collect(), request, response)
        self.session = self.suggested = None
        if attributes := response.get("sessionAttributes"):
            self.asked, self.seated = attributes.get(ASKED, self.asked), attributes.get(SEATED, ())
        if exchange.listening or exchange.view:  # a screen can keep a session without listening
            identity = {"new": False, "sessionId": request["session"]["sessionId"]}
            self.session = {**identity, "attributes": response["sessionAttributes"]}
        return exchange
