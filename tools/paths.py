"""Where things are in the checkout."""

from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
PACKAGE = ROOT / "skill-package"
MANIFEST = PACKAGE / "skill.json"
MODELS = PACKAGE / "interactionModels" / "custom"
MODEL_SOURCES = ROOT / "tools" / "models"
LANGUAGES = ROOT / "lambda" / "dice_game" / "languages"
TEMPLATE = ROOT / "template.yaml"
REPLAYS = ROOT / "replays"
ARTIFACT = ROOT / ".aws-sam" / "build" / "SkillFunction"
HOST_ARTIFACT = ROOT / "build" / "host" / ARTIFACT.name  # the same, for this machine's processor
TOOLS = ROOT / ".tools"  # what make installs
NODE_MODULES = ROOT / "tools" / "node" / "node_modules"
