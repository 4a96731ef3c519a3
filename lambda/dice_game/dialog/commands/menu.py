"""The menu of a screen. Its pages are questions, and its controls stand for spoken commands."""

from collections.abc import Mapping, Sequence
from enum import StrEnum, auto

from dice_game.dialog.commands import preferences
from dice_game.dialog.commands.answers import No, Yes
from dice_game.dialog.commands.explaining import Explain
from dice_game.dialog.commands.queries import AllRecords, AllScores
from dice_game.dialog.commands.reading import ReadSheet
from dice_game.dialog.commands.reviewing import Review, kept_reviews
from dice_game.dialog.commands.robots import SetLevel
from dice_game.dialog.protocol import Command, Context, Outcome, Question, Said, Standing
from dice_game.dialog.refusals import Reason
from dice_game.dialog.table import Table
from dice_game.games.game import Refusal
from dice_game.strategy import Level

SETTINGS: Mapping[str, Command] = {
    "slower": preferences.ChangeSpeed(-1),
    "usual_speed": preferences.ChangeSpeed(0),
    "faster": preferences.ChangeSpeed(1),
    "chatty": preferences.Toggle("expert", False),
    "expert": preferences.Toggle("expert", True),
    "scoring_dice": preferences.Toggle("all_dice", False),
    "all_dice": preferences.Toggle("all_dice", True),
    "no_sounds": preferences.Toggle("sounds", False),
    "sounds": preferences.Toggle("sounds", True),
    "no_auto_roll": preferences.Toggle("auto_roll", False),
    "auto_roll": preferences.Toggle("auto_roll", True),
    "skills_dice": preferences.RealDice(False),
    "real_dice": preferences.RealDice(True),
    **{level: SetLevel(level=level) for level in Level},
}


class Page(StrEnum):
    MENU = auto()
    GAMES = auto()
    FAMILY = auto()
    SHEET = auto()
    RULES = auto()
    RECORDS = auto()
    REVIEW = auto()
    SETTINGS = auto()


class Browsing(Question):
    """Nothing is asked, so a yes or a no only leads back to the game."""

    id = "menu"
    by_touch = True
    page: Page

    def interpret(self, command: Command, table: Table) -> Command:
        return Standing() if isinstance(command, Yes | No) else command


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

    def carry_out(self, table: Table, context: Context) -> Outcome:
        query = {Page.RULES: Explain(), Page.RECORDS: AllRecords()}.get(self.page)
        return query.carry_out(table, context) if query else Said()


class AtSheet(Browsing):
    """A part of the sheet, other than the one that its page opens at."""

    rows: int  # counts screenfuls back from the latest round
    columns: int  # counts screenfuls of players


class ScrollSheet(Command):
    tap = "sheet"
    is_setting = True
    rows: int
    columns: int

    @classmethod
    def tapped(cls, detail: str, typed: Sequence[str]) -> Command:
        rows, columns = map(int, detail.split())
        return cls(rows, columns)

    def detail(self) -> str:
        return f"{self.rows} {self.columns}"

    def carry_out(self, table: Table, context: Context) -> Outcome:
        return Said(question=AtSheet(Page.SHEET, self.rows, self.columns))


class SheetShown(Browsing):
    by_touch = listens = False


class ShowSheet(Command):
    """Asked for by voice. With no screen to show it on, it is read."""

    needs_game = True

    def carry_out(self, table: Table, context: Context) -> Outcome:
        if not (context.has_screen and table.sheet.rows):
            return ReadSheet().carry_out(table, context)
        return Said(AllScores(), question=SheetShown(Page.SHEET))


class ShowReview(Command):
    tap = "review"
    person: int = 0  # counted among the people at the table
    of_game: str = ""  # or else one of `kept_reviews`

    @classmethod
    def tapped(cls, detail: str, typed: Sequence[str]) -> Command:
        return cls(of_game=detail) if detail.isalpha() else cls(int(detail))

    def detail(self) -> str:
        return self.of_game or str(self.person)

    def then(self) -> Question:
        return Browsing(Page.REVIEW)

    def carry_out(self, table: Table, context: Context) -> Outcome:
        if self.of_game and self.of_game not in kept_reviews(table):
            raise Refusal(Reason.NOTHING_TO_REVIEW)
        if self.of_game:
            return Review(of_game=self.of_game).carry_out(table, context)
        known = table.contest and 0 <= self.person < len(table.people)
        return Review(table.people[self.person].name if known else "").carry_out(table, context)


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

    def carry_out(self, table: Table, context: Context) -> Outcome:
        return SETTINGS[self.setting].carry_out(table, context)


class Back(Command):
    tap = "back"

    def carry_out(self, table: Table, context: Context) -> Outcome:
        return Said()
