"""Cuts a request down to the fields in use, before the SDK parses it.

The SDK raises on any request type or enum value newer than its models, even where this skill never
looks. Whatever comes in, what goes out of here will parse.
"""

import json
import re
from datetime import UTC, datetime
from typing import Any

from ask_sdk_core.serialize import DefaultSerializer
from ask_sdk_model import (
    Application,
    Context,
    Device,
    Request,
    RequestEnvelope,
    Session,
    SupportedInterfaces,
    User,
)
from ask_sdk_model.interfaces.system import SystemState

Json = dict[str, Any]

APL = "Alexa.Presentation.APL"
APL_VERSION = (1, 4)  # of the documents in screens/apl
LAUNCH, INTENT, TOUCH = "LaunchRequest", "IntentRequest", f"{APL}.UserEvent"
DISABLED, SESSION_ENDED = "AlexaSkillEvent.SkillDisabled", "SessionEndedRequest"
_SERIALIZER: Any = DefaultSerializer()
_SCREEN = json.dumps({APL: {}})


def parsed(event: object) -> RequestEnvelope:
    def either(*path: str) -> str | None:
        return text(event, "context", "System", *path) or text(event, "session", *path)

    has_screen = _can_draw(_part(dict, event, "context", "System", "device", "supportedInterfaces"))
    interfaces = _SERIALIZER.deserialize(_SCREEN, SupportedInterfaces) if has_screen else None
    system = SystemState(
        application=Application(either("application", "applicationId")),
        user=User(either("user", "userId")),
        device=Device(either("device", "deviceId"), supported_interfaces=interfaces),
    )
    session = Session(
        new=_at(event, "session", "new") is not False,
        attributes=_part(dict, event, "session", "attributes"),
    )
    request = _SERIALIZER.deserialize(json.dumps(_request(_at(event, "request"))), Request)
    request.timestamp = _sent_at(event)
    # These may be newer than the SDK's enums, so they go in as text once it has parsed the rest.
    request.object_type = text(event, "request", "type")
    request.reason = text(event, "request", "reason")
    request.error = text(event, "request", "error", "type")
    return RequestEnvelope("1.0", session, Context(system=system), request)


def _can_draw(interfaces: Json) -> bool:
    """A device that gives no version is taken to be new enough."""
    declared = re.match(
        r"(\d{1,9})\.(\d{1,9})", text(interfaces, APL, "runtime", "maxVersion") or ""
    )
    return APL in interfaces and not (declared and tuple(map(int, declared.groups())) < APL_VERSION)


def _sent_at(event: object) -> datetime:
    """Read here, because the SDK's date parser takes no epoch times."""
    stamp = _at(event, "request", "timestamp")
    try:
        if isinstance(stamp, str):
            when = datetime.fromisoformat(stamp)
            return when if when.tzinfo else when.replace(tzinfo=UTC)
        return datetime.fromtimestamp(stamp / 1000, UTC)
    except (TypeError, ValueError, OverflowError, OSError):
        return datetime.now(UTC)


def text(data: object, *path: str) -> str | None:
    value = _at(data, *path)
    return str(value).encode(errors="replace").decode() if isinstance(value, str | int) else None


def _at(data: Any, *path: str) -> Any:
    for key in path:
        data = data.get(key) if isinstance(data, dict) else None
    return data


def _part(kind: type, data: object, *path: str) -> Any:
    value = _at(data, *path)
    return value if isinstance(value, kind) else kind()


def _request(request: object) -> Json:
    kind = text(request, "type")
    kept: Json = {
        # A request that needs no answer is treated like the end of a session.
        "type": kind if kind in (LAUNCH, INTENT, TOUCH, DISABLED) else SESSION_ENDED,
        "requestId": text(request, "requestId"),
        "locale": text(request, "locale"),
    }
    if kind == INTENT:
        slots = _part(dict, request, "intent", "slots")
        kept["intent"] = {
            "name": text(request, "intent", "name"),
            "slots": {name: slot for name in slots if (slot := _slot(slots[name]))},
        }
    elif kind == TOUCH:
        kept["arguments"] = [text(argument) or "" for argument in _part(list, request, "arguments")]
    return kept


def _slot(slot: object) -> Json | None:
    """One shape for every slot: `slotValue` lists the words heard, and the rest is one meaning."""
    forms = _part(list, slot, "slotValue", "values") or [slot, _at(slot, "slotValue")]
    heard = [words for form in forms if (words := text(form, "value"))]
    if not _at(slot, "slotValue", "values"):
        heard = heard[:1]
    if not heard:
        return None
    values = [{"type": "Simple", "value": words} for words in heard]
    kept: Json = {"slotValue": {"type": "List", "values": values}}
    ids = [
        text(match, "value", "id")
        for form in forms
        for authority in _part(list, form, "resolutions", "resolutionsPerAuthority")
        for match in _part(list, authority, "values")
    ]
    if ids:
        kept["resolutions"] = {"resolutionsPerAuthority": [{"values": [{"value": {"id": ids[0]}}]}]}
    return kept


def has_screen(envelope: Any) -> bool:
    return envelope.context.system.device.supported_interfaces is not None
