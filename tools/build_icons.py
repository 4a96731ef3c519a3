"""Draw the store icons: a one and a five, on felt."""

from PIL import Image, ImageDraw, ImageFilter, ImageOps

from dice_game.screens.apl.artwork import DEEP, FELT, GOLD, INK, IVORY
from tools.paths import PACKAGE

SIZE, DIE = 2048, 800  # drawn large and scaled down, for smooth edges
ONE = [(50, 50)]
FIVE = [*ONE, (27, 27), (73, 27), (27, 73), (73, 73)]


def _die(pips: list[tuple[int, int]], colour: str, angle: int) -> Image.Image:
    die = Image.new("RGBA", (DIE, DIE))
    pen = ImageDraw.Draw(die)
    pen.rounded_rectangle((0, 0, DIE - 1, DIE - 1), DIE * 0.19, colour)
    for x, y in pips:
        pen.circle((x * DIE / 100, y * DIE / 100), DIE * 0.095, INK)
    return die.rotate(angle, Image.Resampling.BICUBIC, expand=True)


def main() -> None:
    felt = Image.radial_gradient("L").resize((SIZE, SIZE), Image.Resampling.BICUBIC)
    icon = ImageOps.colorize(felt, FELT, DEEP)
    for die, (x, y) in ((_die(ONE, IVORY, 16), (250, 300)), (_die(FIVE, GOLD, -13), (850, 800))):
        shadow = Image.new("L", icon.size)
        shadow.paste(130, (x, y + 40), die)
        icon.paste("black", (0, 0), shadow.filter(ImageFilter.GaussianBlur(35)))
        icon.paste(die, (x, y), die)
    for size in (108, 512):
        icon.resize((size, size), Image.Resampling.LANCZOS).save(
            PACKAGE / "assets" / f"icon-{size}.png"
        )


if __name__ == "__main__":
    main()
