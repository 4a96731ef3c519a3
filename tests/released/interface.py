"""Describes what programs may rely on. Run as a program, it prints the description to freeze."""

import ast
import inspect
import json
import re
from enum import Enum
from importlib import import_module
from pkgutil import walk_packages

import tests.conftest  # noqa: F401  (dummy AWS settings, before boto3 is imported)
from dice_game.alexa.routes import TAPS
from simulator import cli
from simulator.echo import Echo
from simulator.web import server
from tools.paths import MODELS, ROOT, TEMPLATE

PACKAGES = ["dice_game.games", "dice_game.strategy", "dice_game.storage"]
MODULES = ["simulator.echo", "simulator.dice", "simulator.sqlite"]
# How a request uses storage is the skill's own business.
INSIDE = {"dice_game.storage.saved"}


def _parameters(thing):
    """Such as "dice, *rules=": a star is keyword-only, and an equals sign has a default."""
    try:
        parameters = inspect.signature(thing).parameters.values()
    except (TypeError, ValueError):
        return ""
    return ", ".join(
        "*" * (p.kind is p.KEYWORD_ONLY) + p.name + "=" * (p.default is not p.empty)
        for p in parameters
    )


def _public(module):
    """What a module lists in `__all__`; or else what it defines, rather than imports."""
    if hasattr(module, "__all__"):
        yield from ((name, getattr(module, name)) for name in module.__all__)
        return
    for node in ast.parse(inspect.getsource(module)).body:
        if isinstance(node, ast.FunctionDef | ast.ClassDef):
            names = [node.name]
        else:
            parts = (part for part in ast.walk(node) if isinstance(part, ast.Name))
            names = [part.id for part in parts if isinstance(part.ctx, ast.Store)]
        yield from ((n, getattr(module, n)) for n in names if n[0] != "_" and hasattr(module, n))


def _python():
    inner = [m.name for p in PACKAGES for m in walk_packages(import_module(p).__path__, f"{p}.")]
    found = {"dice_game.alexa.create_handler": import_module("dice_game.alexa").create_handler}
    for module in map(import_module, sorted({*PACKAGES, *inner, *MODULES} - INSIDE)):
        found |= {f"{module.__name__}.{name}": thing for name, thing in _public(module)}
    described = {}
    for name, thing in found.items():
        ours = getattr(thing, "__module__", "").startswith(("dice_game", "simulator"))
        if isinstance(thing, type) and issubclass(thing, Enum):
            described |= {f"{name}.{member.name} = {member.value}": "" for member in thing}
            continue
        described[name] = _parameters(thing) if ours and callable(thing) else ""
        if ours and isinstance(thing, type):
            own = [c for c in thing.__mro__ if c.__module__.startswith(("dice_game", "simulator"))]
            for member in sorted({m for c in own for m in vars(c) if not m.startswith("_")}):
                part = getattr(thing, member)
                described[f"{name}.{member}"] = (
                    _parameters(part) if inspect.isfunction(part) else ""
                )
    return described


def _in_model(path):
    model = json.loads(path.read_bytes())["interactionModel"]["languageModel"]
    yield f"invocation {model['invocationName']}"
    for intent in model["intents"]:
        yield f"intent {intent['name']}"
        yield from (f"slot {intent['name']} {slot['name']}" for slot in intent.get("slots", ()))
    for kind in model["types"]:
        for value in kind["values"]:
            yield f"value {kind['name']} {value['name']['value']}"
            yield from [f"id {kind['name']} {value['id']}"] if "id" in value else ()


def _outside_python():
    for path in sorted(MODELS.iterdir()):
        yield f"locale {path.stem}"
        locale = "" if path.stem == "en-US" else f"{path.stem} "
        yield from (locale + part for part in _in_model(path))
    yield from (f"tap {name}" for name in TAPS)
    for name, parser in cli._parser()._subparsers._group_actions[0].choices.items():
        yield from (f"dice-game {name} {flag}" for flag in parser._option_string_actions)
    for rule in server.create_app(Echo(None)).url_map.iter_rules():
        yield from (f"{method} {rule}" for method in sorted(rule.methods & {"GET", "POST"}))
    for target in re.findall(r"(?m)^([a-z0-9-]+):.*## ", (ROOT / "Makefile").read_text()):
        yield f"make {target}"
    parameters = TEMPLATE.read_text().partition("\nParameters:")[2].partition("\n\n")[0]
    yield from (f"parameter {name}" for name in re.findall(r"(?m)^  (\w+):", parameters))


def describe():
    return _python() | dict.fromkeys(_outside_python(), "")


if __name__ == "__main__":
    print(json.dumps(describe(), indent=0))
