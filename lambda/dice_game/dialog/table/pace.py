"""How the players like the game to go along."""

from dice_game.games.frozen import frozen

USUAL_SPEED = 100
SPEEDS = (70, 85, USUAL_SPEED, 120, 140, 160)  # percentages of the voice's own rate


@frozen
class Pace:
    speed: int = USUAL_SPEED
    all_dice: bool = False  # read out every die of every throw, a robot's too
    sounds: bool | None = None  # until players choose, expert mode decides
    auto_roll: bool = False  # throw on while there is no choice to make
