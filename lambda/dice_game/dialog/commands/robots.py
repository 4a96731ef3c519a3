"""How well the computer players play."""

from msgspec.structs import replace

from dice_game.dialog.commands.switching import EasierGame
from dice_game.dialog.protocol import Changed, Command, Context, Outcome, Query, Said
from dice_game.dialog.refusals import Reason
from dice_game.dialog.routes import intent, tap
from dice_game.dialog.setup import levels_at
from dice_game.dialog.table import Table, names
from dice_game.dialog.table.players import Name, Player
from dice_game.games.game import Event, Refusal
from dice_game.strategy import Level


@intent("RobotLevelIntent")
class Levels(Query, tag="levels"):
    def carry_out(self, table: Table, context: Context) -> Outcome:
        _robots(table, "", context)
        return Said(self)


class LevelSet(Event, tag="level_set"):
    undone_as = "level"


@intent("SetLevelIntent")
@intent("EasierIntent", step=-1)
@intent("HarderIntent", step=1)
@tap
class SetLevel(Command):
    """With no robot named, it is for all of them."""

    is_setting = True
    who: Name = ""
    level: Level | None = None
    step: int = 0  # up or down from there, or from its own level

    def carry_out(self, table: Table, context: Context) -> Outcome:
        if self.step < 0 and not (self.who or levels_at(table)):
            return EasierGame()
        levels, robots = list(Level), _robots(table, self.who, context)
        changed = {}
        for robot in robots:
            at = levels.index(self.level or robot.level or Level.HARD) + self.step
            if 0 <= at < len(levels) and levels[at] is not robot.level:
                changed[robot.id] = replace(robot, level=levels[at])
        if not changed:
            return Said(LevelKept(), Levels())
        players = (changed.get(player.id, player) for player in table.players)
        return Changed(table.with_players(*players), LevelSet(), Levels())


class LevelKept(Event, tag="level_kept"):
    pass


def _robots(table: Table, who: Name, context: Context) -> list[Player]:
    robots = [player for player in table.seated if player.level]
    if not robots:
        raise Refusal(Reason.NO_ROBOT)
    named = names.find(table, who, context.parser) if who else None
    if named and not named.level:
        raise Refusal(Reason.ONLY_ROBOTS_HAVE_LEVELS)
    return [named] if named else robots
