"""The menu of a screen. Its pages are questions, and its controls stand for spoken commands."""

from collections.abc import Mapping, Sequence
from enum import StrEnum, auto

from dice_game.dialog.commands import preferences
from dice_game.dialog.commands.explaining import Explain
from dice_game.dialog.commands.queries import HonoursBoard
from dice_game.dialog.commands.reporting import RealDice
from dice_game.dialog.commands.reviewing import Review
from dice_game.dialog.commands.robots import SetLevel
from dice_game.dialog.protocol import Command, Moment, Outcome, Question, Said, Standing
from dice_game.dialog.table import Table
from dice_game.games.frozen import frozen
from dice_game.strategy import Level

SETTINGS: Mapping[str, Command] = {
    "slower": preferences.Slower(),
    "usual_speed": preferences.UsualSpeed(),
    "faster": preferences.Faster(),
    "chatty": preferences.Expert(False),
    "expert": preferences.Expert(True),
    "scoring_dice": preferences.AllDice(False),
    "all_dice": preferences.AllDice(True),
    "no_sounds": preferences.Sounds(False),
    "sounds": preferences.Sounds(True),
    "no_auto_roll": preferences.AutoRoll(False),
    "auto_roll": preferences.AutoRoll(True),
    "skills_dice": RealDice(False),
    "real_dice": RealDice(True),
    **{level: SetLevel(level=level) for level in Level},
}


class Page(StrEnum):
    MENU = auto()
    GAMES = auto()
    RULES = auto()
    RECORDS = auto()
    REVIEW = auto()
    SETTINGS = auto()


@frozen
class Browsing(Question):
    """Nothing is asked, so a yes or a no only leads back to the game."""

    id = "menu"
    by_touch = True
    page: Page

    def yes(self) -> Command:
        return Standing()

    no = yes


@frozen
class Show(Command):
    tap = "menu"
    is_setting = True
    page: Page

    @classmethod
    def tapped(cls, detail: str, typed: Sequence[str]) -> Command:
        return cls(Page(detail))

    def detail(self) -> str:
        return self.page

    def then(self) -> Question:
        return Browsing(self.page)

    def carry_out(self, table: Table, moment: Moment) -> Outcome:
        query = {Page.RULES: Explain(), Page.RECORDS: HonoursBoard()}.get(self.page)
        return query.carry_out(table, moment) if query else Said()


@frozen
class ShowReview(Command):
    tap = "review"
    person: int = 0  # counted among the people at the table

    @classmethod
    def tapped(cls, detail: str, typed: Sequence[str]) -> Command:
        return cls(int(detail))

    def detail(self) -> str:
        return str(self.person)

    def then(self) -> Question:
        return Browsing(Page.REVIEW)

    def carry_out(self, table: Table, moment: Moment) -> Outcome:
        known = table.contest and 0 <= self.person < len(table.people)
        return Review(table.people[self.person].name if known else "").carry_out(table, moment)


@frozen
class Adjust(Command):
    tap = "setting"
    is_setting = True
    setting: str  # a key of SETTINGS

    @classmethod
    def tapped(cls, detail: str, typed: Sequence[str]) -> Command:
        if detail not in SETTINGS:
            raise ValueError
        return cls(detail)

    def detail(self) -> str:
        return self.setting

    def then(self) -> Question:
        return Browsing(Page.SETTINGS)

    def carry_out(self, table: Table, moment: Moment) -> Outcome:
        return SETTINGS[self.setting].carry_out(table, moment)


class Back(Command):
    tap = "back"

    def carry_out(self, table: Table, moment: Moment) -> Outcome:
        return Said()
