"""How well the computer players play."""

from dataclasses import replace

from dice_game.dialog.protocol import Changed, Command, Moment, Outcome, Query, Said
from dice_game.dialog.refusals import Problem
from dice_game.dialog.table import Table, names
from dice_game.dialog.table.players import Name, Player
from dice_game.games.frozen import frozen
from dice_game.games.game import Event, Refusal
from dice_game.strategy import Level


class Levels(Query):
    intents = ("RobotLevelIntent",)

    def carry_out(self, table: Table, moment: Moment) -> Outcome:
        _robots(table, "", moment)
        return Said(self)


class LevelSet(Event):
    pass


@frozen
class SetLevel(Command):
    """With no robot named, it is for all of them."""

    intents = ("SetLevelIntent",)
    is_setting = True
    step = 0
    who: Name = ""
    level: Level | None = None

    def carry_out(self, table: Table, moment: Moment) -> Outcome:
        levels, robots = list(Level), _robots(table, self.who, moment)
        changed = {}
        for robot in robots:
            at = levels.index(self.level or robot.level or Level.HARD) + self.step
            if 0 <= at < len(levels) and levels[at] is not robot.level:
                changed[robot.id] = robot._replace(level=levels[at])
        if not changed:
            return Said(LevelKept(), Levels())
        players = tuple(changed.get(player.id, player) for player in table.players)
        return Changed(replace(table, players=players), LevelSet(), Levels())


class LevelKept(Event):
    pass


class Easier(SetLevel):
    intents = ("EasierIntent",)
    step = -1


class Harder(SetLevel):
    intents = ("HarderIntent",)
    step = 1


def _robots(table: Table, who: Name, moment: Moment) -> list[Player]:
    robots = [player for player in table.seated if player.level]
    if not robots:
        raise Refusal(Problem.NO_ROBOT)
    named = names.find(table, who, moment.hearing) if who else None
    if named and not named.level:
        raise Refusal(Problem.ONLY_ROBOTS_HAVE_LEVELS)
    return [named] if named else robots
