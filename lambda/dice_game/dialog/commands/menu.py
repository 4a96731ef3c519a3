"""The menu of a screen. Its pages are questions, and its controls stand for spoken commands."""

from enum import StrEnum, auto

from dice_game.dialog.commands.answers import No, Yes
from dice_game.dialog.commands.explaining import Explain
from dice_game.dialog.commands.queries import AllRecords, AllScores
from dice_game.dialog.commands.reading import ReadSheet
from dice_game.dialog.commands.reviewing import Review, kept_reviews
from dice_game.dialog.protocol import Command, Context, Noted, Outcome, Question, Said, Standing
from dice_game.dialog.refusals import Reason
from dice_game.dialog.routes import intent, tap
from dice_game.dialog.table import Table
from dice_game.games.game import Refusal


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

    def after_tap(self, command: Command) -> Question | None:
        has_controls = self.page in (Page.FAMILY, Page.SETTINGS)
        return self if has_controls and not isinstance(command, Back) else None


@tap
class Show(Command):
    page: Page

    def carry_out(self, table: Table, context: Context) -> Outcome:
        query = {Page.RULES: Explain(), Page.RECORDS: AllRecords()}.get(self.page)
        return _on(self.page, query.carry_out(table, context) if query else Said())


def _on(page: Page, outcome: Outcome) -> Outcome:
    if isinstance(outcome, Noted):
        return Noted(outcome.table, Said(*outcome.said.events, question=Browsing(page)))
    return Said(*outcome.events, question=Browsing(page)) if isinstance(outcome, Said) else outcome


class AtTeams(Browsing):
    """The teams that one person could join. Choosing one leads back to the family table."""

    person: int  # their own id

    def after_tap(self, command: Command) -> Question | None:
        return super().after_tap(command) and Browsing(self.page)


@tap
class ShowTeams(Command):
    person: int

    def carry_out(self, table: Table, context: Context) -> Outcome:
        return Said(question=AtTeams(Page.FAMILY, self.person))


class AtSheet(Browsing):
    """A part of the sheet, other than the one that its page opens at."""

    rows: int  # counts screenfuls back from the latest round
    columns: int  # counts screenfuls of players
    earlier: bool = False  # it is that of the game that finished last


@tap
class ScrollSheet(Command):
    rows: int
    columns: int
    earlier: bool = False

    def carry_out(self, table: Table, context: Context) -> Outcome:
        return Said(question=AtSheet(Page.SHEET, self.rows, self.columns, self.earlier))


class SheetShown(Browsing):
    by_touch = listens = False


@intent("ShowSheetIntent")
class ShowSheet(Command):
    """Asked for by voice. With no screen to show it on, it is read."""

    needs_game = only_asks = True

    def carry_out(self, table: Table, context: Context) -> Outcome:
        if not (context.has_screen and table.sheet.rows):
            return ReadSheet().carry_out(table, context)
        return Said(AllScores(), question=SheetShown(Page.SHEET))


@tap
class ShowReview(Command):
    person: int = 0  # counted among the people at the table
    of_game: str = ""  # or else one of `kept_reviews`

    def carry_out(self, table: Table, context: Context) -> Outcome:
        try:
            return _on(Page.REVIEW, self._review(table).carry_out(table, context))
        except Refusal as refusal:
            return _on(Page.REVIEW, Said(refusal.event))

    def _review(self, table: Table) -> Review:
        if self.of_game and self.of_game not in kept_reviews(table):
            raise Refusal(Reason.NOTHING_TO_REVIEW)
        if self.of_game:
            return Review(of_game=self.of_game)
        known = table.contest and 0 <= self.person < len(table.people)
        return Review(table.people[self.person].name if known else "")


@tap
class Back(Command):
    def carry_out(self, table: Table, context: Context) -> Outcome:
        return Said()
