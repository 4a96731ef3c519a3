"""An in-memory store with the adapters' contract, and DynamoDB's ways of going wrong."""

from collections import Counter
from collections.abc import Callable
from random import Random
from typing import Any

from ask_sdk_core.attributes_manager import AbstractPersistenceAdapter
from ask_sdk_core.exceptions import PersistenceException
from ask_sdk_model import RequestEnvelope

from dice_game.storage.persistence import RECORD, REVISION, StaleSave, erases_account, owner

Key = tuple[str, str]
_FATES = {"fine": 88, "failed": 5, "reply lost": 4, "lands late": 3}


class Store(AbstractPersistenceAdapter):
    """`meanwhile` may run other requests around any call. `wrote` sees every write that lands."""

    def __init__(
        self,
        random: Random,
        meanwhile: Callable[[Key], None],
        wrote: Callable[[Key, str, str], None],
    ) -> None:
        self._random, self._meanwhile, self._wrote = random, meanwhile, wrote
        self.items: dict[Key, dict[str, object]] = {}
        self.in_flight: list[Callable[[], object]] = []  # writes whose caller has given up
        self.counts = Counter[str]()

    def get_attributes(self, request_envelope: RequestEnvelope) -> dict[str, object]:
        key = owner(request_envelope)
        item: dict[str, object] = self._call("read", key, lambda: dict(self.items.get(key, {})))
        return item

    def save_attributes(
        self, request_envelope: RequestEnvelope, attributes: dict[str, object]
    ) -> Any:
        key, request = owner(request_envelope), request_envelope.request

        def write() -> str | None:
            if not self.is_current(key, attributes):
                self.counts["stale write"] += 1
                return None
            revision = f"{self._random.getrandbits(64):x}"
            self.items[key] = {**attributes, REVISION: revision}
            self._wrote(key, str(request and request.request_id), str(attributes[RECORD]))
            return revision

        if revision := self._call("write", key, write):
            return revision
        raise StaleSave

    def is_current(self, key: Key, attributes: dict[str, object]) -> bool:
        return attributes.get(REVISION) == self.items.get(key, {}).get(REVISION)

    def delete_attributes(self, request_envelope: RequestEnvelope) -> None:
        account, device = owner(request_envelope)
        for key in [key for key in self.items if key[0] == account]:
            if erases_account(request_envelope) or key[1] == device:
                if self._random.random() < 0.2:
                    self.counts["delete failed"] += 1
                    raise PersistenceException
                del self.items[key]

    def _call(self, kind: str, key: Key, act: Callable[[], Any]) -> Any:
        (fate,) = self._random.choices([*_FATES], [*_FATES.values()])
        self.counts[f"{kind} {fate}"] += 1
        self._meanwhile(key)
        if fate == "lands late":
            self.in_flight.append(act)
        result = act() if fate in ("fine", "reply lost") else None
        self._meanwhile(key)
        if fate != "fine":
            raise PersistenceException
        return result
