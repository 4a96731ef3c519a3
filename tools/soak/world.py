"""A few devices and Lambda containers, and everything that can come between them."""

from collections import Counter
from dataclasses import dataclass, field
from datetime import UTC, datetime
from functools import cache
from random import Random

from dice_game.alexa import create_handler
from dice_game.alexa.envelope import DISABLED, INTENT, LAUNCH, SESSION_ENDED
from dice_game.storage.persistence import NotErased, digest
from simulator.dice import Dice
from simulator.echo import Echo, Json
from simulator.recognition.recognizer import recognizer
from tools.soak.ledger import Ledger, Sent, memory_in, require
from tools.soak.store import Key, Store

_WORDS = {
    "roll": 30,
    "pass": 18,
    "yes": 16,
    "no": 3,
    "undo": 6,
    "score": 6,
    "repeat": 1,
    "stop": 1,
    "open the dice game": 3,
    "Sam and Jo are playing": 2,
    "forget us": 1,
}
_DEVICES, _CONTAINERS, _MOST_AT_ONCE = 4, 3, 3
_PROMISED = 16  # a repeat is recognised until this many later changes have been saved


@cache
def _intent(words: str) -> Json | None:
    return recognizer().hear(words).intent


@dataclass
class Device:
    echo: Echo
    ledger: Ledger = field(default_factory=Ledger)
    sent: list[Sent] = field(default_factory=list)
    asked: str = ""  # the name of the question that was heard last
    seen: range = range(0)

    @property
    def key(self) -> Key:
        account, device = self.echo.account, self.echo.device
        return digest(f"amzn1.ask.account.{account}"), digest(f"amzn1.ask.device.{device}")


class World:
    """Races are requests that run inside another's call to the store, so a seed repeats them."""

    def __init__(self, seed: int) -> None:
        self.random, self.counts = Random(seed), Counter[str]()
        self.store = Store(self.random, self._meanwhile, self._wrote)
        throw = Dice(seed=seed).throw
        self._handlers = [create_handler(self.store, throw=throw) for _ in range(_CONTAINERS)]
        self._second, self._under_way = 1_800_000_000, list[Sent]()
        self._sent: dict[str, Sent] = {}
        self._devices: dict[Key, Device] = {}
        for _ in range(2):
            self._enable()

    def run(self, requests: int) -> Counter[str]:
        while self.counts["requests"] < requests:
            self._second += self.random.choice((0, 1, 1, 2))
            device, chance = self.random.choice([*self._devices.values()]), self.random.random()
            if chance < 0.001:
                self._disable(device)
            elif chance < 0.04:
                self._invoke(device.echo.envelope(SESSION_ENDED), "session ends")
                device.echo.session, device.asked = None, ""
            elif chance < 0.1 and self.store.in_flight:
                self.store.in_flight.pop(self.random.randrange(len(self.store.in_flight)))()
            elif chance < 0.13:
                self._speak(device)  # and it is held up on its way
            elif chance < 0.25:
                self._deliver_old(device)
            else:
                self._deliver(device, self._speak(device), "on time")
        return self.counts + self.store.counts

    def _speak(self, device: Device) -> Sent:
        (words,) = self.random.choices([*_WORDS], [*_WORDS.values()])
        if self.random.random() < 0.7:
            answers = {
                "ConfirmForget": "yes",
                "ConfirmUndo": "yes",
                "WhoPlays": "Sam and Jo are playing",
            }
            words = answers.get(device.asked, words)
        intent = _intent(words)
        event = (
            device.echo.envelope(INTENT, intent=intent) if intent else device.echo.envelope(LAUNCH)
        )
        event["request"]["requestId"] = name = str(len(self._sent))
        self._sent[name] = sent = Sent(event, words, self._second, device.seen)
        device.sent.append(sent)
        return sent

    def _deliver_old(self, device: Device) -> None:
        """A recent request, or now and then any from before the latest erasure."""
        ledger, long_ago = device.ledger, self.random.random() < 0.3
        erased = ledger.writes[ledger.erased].second
        old = [
            sent
            for sent in device.sent[-200 if long_ago else -8 :]
            if sent.second < erased or sent.write == ledger.erased or not long_ago
        ]
        if old and (sent := self.random.choice(old)):
            promised = sent.write is None or ledger.latest - sent.write < _PROMISED // 2
            if promised or long_ago:
                self._deliver(device, sent, "late or repeated")

    def _deliver(self, device: Device, sent: Sent, how: str) -> None:
        first = device.ledger.latest
        self._under_way.append(sent)
        response = self._invoke(sent.event, how)
        self._under_way.pop()
        during = range(first, device.ledger.latest + 1)
        self.counts["moves announced"] += device.ledger.told(sent, response, during)
        if sent is device.sent[-1] and self.random.random() < 0.97:  # or the answer is lost
            attributes = response["sessionAttributes"]
            session = {**sent.event["session"], "new": False, "attributes": attributes}
            device.echo.session = session if attributes.get("memory") else None
            device.asked = memory_in(attributes)["question"]["type"] if device.echo.session else ""
            device.seen = during

    def _invoke(self, event: Json, how: str) -> Json:
        self.counts.update(("requests", how))
        return self.random.choice(self._handlers)(event, None)

    def _meanwhile(self, key: Key) -> None:
        if len(self._under_way) < _MOST_AT_ONCE and self.random.random() < 0.06:
            device, twin = self._devices[key], self.random.random() < 0.4
            self._deliver(device, self._under_way[-1] if twin else self._speak(device), "racing")

    def _wrote(self, key: Key, request: str, text: str) -> None:
        ledger = self._devices[key].ledger
        ledger.wrote(self._sent[request], text)
        self.counts["erasures"] += ledger.erased == ledger.latest

    def _enable(self) -> None:
        """Amazon gives a new user id each time that the skill is enabled."""
        account = str(self.random.getrandbits(64))
        for number in range(_DEVICES // 2):
            echo = Echo(self._handlers[0], device=str(number), account=account, clock=self._clock)
            device = Device(echo)
            self._devices[device.key] = device

    def _disable(self, device: Device) -> None:
        while self.store.in_flight:
            self.store.in_flight.pop()()
        while True:
            try:
                self._invoke(device.echo.envelope(DISABLED), "disablings")
                break
            except NotErased:
                continue
        account = device.key[0]
        require(all(key[0] != account for key in self.store.items), "a disabled account remains")
        self._devices = {key: kept for key, kept in self._devices.items() if key[0] != account}
        self._enable()

    def _clock(self) -> datetime:
        return datetime.fromtimestamp(self._second, UTC)
