"""ask-cli, Amazon's schemas and an SSML checker."""

import json
import subprocess
import sys
from pathlib import Path

import jsonschema
import pytest

from dice_game.speech.ssml import Sound
from tests import scripts
from tests.chatter import OPENINGS, chatter
from tests.e2e.processes import node
from tests.room import OTHER_LOCALES
from tools import package
from tools.paths import MANIFEST, MODELS, NODE_MODULES, REPLAYS


def ask(*arguments):
    command = [Path(sys.executable).with_name("dice-game"), "ask", "--db", ":memory:"]
    command += ["--dice", "1 2 3 4 6 6  5 2 3 4 6  5 5 5 2", *arguments]
    return subprocess.run(
        command, input="", capture_output=True, text=True, timeout=240, check=True
    ).stdout


@pytest.mark.parametrize(
    ("replay", "phrases"),
    [
        (
            "game.json",
            [
                "for two players",
                "A one makes 100",
                "That's 650",
                "Player 1 is in with 650",
                "is saved",
            ],
        ),
        (
            "tour.json",
            ["Welcome to the Dice Game", "exactly 10,000 wins", "standard rules", "Goodbye"],
        ),
    ],
)
def test_ask_dialog_replays(replay, phrases):
    output = ask("dialog", "--replay", REPLAYS / replay)
    assert (
        output.count("Alexa > ")
        == len(json.loads((REPLAYS / replay).read_bytes())["userInput"]) - 1
    )
    assert [phrase for phrase in phrases if phrase not in output] == []
    assert "error" not in output.lower()


def test_ask_smapi_simulates():
    output = ask("smapi", "simulate-skill", "--input-content", "open dice game")
    (spoken,) = json.loads(output)["result"]["alexaExecutionInfo"]["alexaResponses"]
    assert spoken["content"]["caption"].startswith("Welcome to the Dice Game")


def amazons_schema(name):
    """Tightened, so that a misspelt key fails, and so that an interface is checked as its type."""
    definitions = json.loads((NODE_MODULES / "ask-smapi-model" / "spec.json").read_bytes())[
        "definitions"
    ]
    prefix = "v1.skill.Manifest."
    apl = definitions[f"{prefix}AlexaPresentationAplInterface"]
    definitions[f"{prefix}Interface"]["properties"] |= apl["allOf"][1]["properties"]
    definitions[f"{prefix}Interface"]["properties"]["type"] = {
        "enum": [apl["x-discriminator-value"]]
    }
    for definition in definitions.values():
        if "properties" in definition:
            definition["additionalProperties"] = False
    return jsonschema.Draft4Validator({"$ref": f"#/definitions/{name}", "definitions": definitions})


def test_the_manifest_meets_amazons_schema():
    schema = amazons_schema("v1.skill.Manifest.SkillManifestEnvelope")
    arn = "arn:aws:lambda:us-east-1:123456789012:function:dice-game:live"
    schema.validate(json.loads(MANIFEST.read_bytes()))
    schema.validate(package.manifest("https://example.com/privacy", arn, package.LOCALES))
    assert not schema.is_valid({"manifest": {"publishingInfo": {}}})


@pytest.mark.parametrize("model", sorted(MODELS.iterdir()), ids=lambda path: path.stem)
def test_each_model_meets_amazons_schema(model):
    amazons_schema("v1.skill.interactionModel.InteractionModelData").validate(
        json.loads(model.read_bytes())
    )


def test_every_kind_of_reply_is_valid_ssml(room):
    exchanges = [
        exchange
        for path in scripts.SCRIPTS
        for exchange, _ in scripts.play(path.read_text("utf-8"))
    ]
    exchanges += [room.last for seed in range(len(OPENINGS)) for room in chatter(seed, 100)]
    for locale in OTHER_LOCALES:
        talks = (chatter(seed, 100, locale=locale) for seed in range(len(OPENINGS)))
        exchanges += [room.last for talk in talks for room in talk]
    for text in "{", '{"version":99}':
        room.store(text)
        exchanges.append(room.echo.say("roll"))
    room.tables.get_attributes = None
    exchanges.append(room.echo.say("roll"))
    bodies = [exchange.response["response"] for exchange in exchanges]
    spoken = {
        part["outputSpeech"]["ssml"] for b in bodies for part in (b, b.get("reprompt")) if part
    }
    assert all(any(sound.value in ssml for ssml in spoken) for sound in Sound)
    checker = node(
        """const {check} = require("ssml-check-core");
        const all = JSON.parse(require("fs").readFileSync(0));
        Promise.all(all.map((ssml) => check(ssml, {platform: "amazon"})))
          .then((faults) => console.log(JSON.stringify(all.filter((_, at) => faults[at]))));"""
    )
    broken = "<speak><shout>roll</shout></speak>"
    faulty = subprocess.check_output(**checker, input=json.dumps([*spoken, broken]))
    assert json.loads(faulty) == [broken]
