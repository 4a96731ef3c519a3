"""The local Echo's dice: fair, seeded or scripted, and always noted."""

import re
from collections import deque
from collections.abc import Iterable
from random import Random, SystemRandom

from dice_game.games.game import FACES


class OutOfDice(Exception):
    pass


def parse_faces(text: str) -> list[int]:
    faces = re.findall(r"[^\s,\ufeff]+", text)
    for position, face in enumerate(faces, start=1):
        if face not in map(str, FACES):
            raise ValueError(f"item {position} is {face[:20]!r}, but a face is a digit from 1 to 6")
    return [int(face) for face in faces]


class Dice:
    def __init__(self, script: Iterable[int] | None = None, seed: int | None = None) -> None:
        self.script = None if script is None else deque(script)
        self._random = SystemRandom() if seed is None else Random(seed)
        self._thrown: list[list[int]] = []
        self._shortage: OutOfDice | None = None

    def throw(self, count: int) -> list[int]:
        if self.script is None:
            faces = [self._random.choice(FACES) for _ in range(count)]
        elif count <= len(self.script):
            faces = [self.script.popleft() for _ in range(count)]
        else:
            left = len(self.script)
            self._shortage = OutOfDice(f"the scripted dice ran out: {count} needed, {left} left")
            raise self._shortage
        self._thrown.append(faces)
        return faces

    def collect(self) -> list[list[int]]:
        """The throws since the last call; or the shortage that the skill hid with an apology."""
        thrown, shortage = self._thrown, self._shortage
        self._thrown, self._shortage = [], None
        if shortage:
            raise shortage
        return thrown
