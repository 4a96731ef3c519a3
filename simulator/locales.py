"""The locales that have a model, and so can be played locally."""

from pathlib import Path

from dice_game.languages import language_for

_HERE = Path(__file__).parent
# A wheel carries the models beside this file; a checkout has them in the skill package.
_MODELS = next(
    folder
    for folder in (_HERE / "models", _HERE.parent / "skill-package/interactionModels/custom")
    if folder.exists()
)
DEFAULT = "en-US"
LOCALES = sorted(path.stem for path in _MODELS.glob("*.json"))


def nearest(locale: str) -> str:
    """One of its language, if it has no model itself; or else the default."""
    wanted, code = locale.replace("_", "-").lower(), language_for(locale).code
    choices = [known for known in (DEFAULT, *LOCALES) if known.startswith(f"{code}-")]
    return next((known for known in choices if known.lower() == wanted), [*choices, DEFAULT][0])


def model_file(locale: str) -> Path:
    return _MODELS / f"{nearest(locale)}.json"
