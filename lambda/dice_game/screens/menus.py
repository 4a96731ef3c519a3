"""The pages of the menu, and the opening screen: rows of options, and words to read."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from dice_game.dialog.commands.explaining import Explain
from dice_game.dialog.commands.leaving import Forget
from dice_game.dialog.commands.menu import AtTeams, Browsing, Page, Show, ShowReview
from dice_game.dialog.commands.preferences import ChangeSpeed, RealDice, Toggle
from dice_game.dialog.commands.reading import SheetEmpty
from dice_game.dialog.commands.reviewing import Reviewed, kept_reviews
from dice_game.dialog.commands.robots import SetLevel
from dice_game.dialog.commands.setting_up import ChangeSetup, Choices
from dice_game.dialog.commands.starting import SettingUp
from dice_game.dialog.commands.switching import TakeUp
from dice_game.dialog.last_game import has_earlier_sheet
from dice_game.dialog.protocol import Command, Question
from dice_game.dialog.setup import Setup
from dice_game.dialog.table.journal import MOST_PEOPLE
from dice_game.dialog.table.parts import SPEEDS
from dice_game.games.game import Events, Game, Refused
from dice_game.screens import family, set_up
from dice_game.screens.controls import Control, Row
from dice_game.screens.game_screen import Screens
from dice_game.screens.set_up import Field
from dice_game.screens.sheet import Grid, grid
from dice_game.speech import explaining
from dice_game.speech.guidance import chosen_title
from dice_game.speech.narration import sentences
from dice_game.speech.voice import Voice
from dice_game.strategy import Level


class Menu(NamedTuple):
    banner: str
    tiles: tuple[Control, ...] = ()
    rows: tuple[Row, ...] = ()
    text: tuple[str, ...] = ()  # paragraphs
    fields: tuple[Field, ...] = ()
    sheet: Grid | None = None
    asks: bool = False  # its rows answer the question, and need all the room
    people: tuple[Row, ...] = ()  # of the family table


def menu_for(question: Question, events: Events, voice: Voice, screens: Screens) -> Menu | None:
    """None if the board is to be shown."""
    if isinstance(question, Choices):
        return _set_up(_refusals(events, voice), voice)
    if isinstance(question, SettingUp):
        return _games(voice.say("screen.welcome"), voice, screens)
    if not isinstance(question, Browsing):
        rows = tuple(row for screen in screens.values() for row in screen.answers(question, voice))
        return Menu(voice.render(question), rows=rows, asks=True) if rows else None
    banner = voice.say(f"page.{question.page}")
    match question.page:
        case Page.GAMES:
            return _games(banner, voice, screens)
        case Page.MENU:
            return Menu(banner, _main(voice))
        case Page.SHEET if voice.table.sheet.rows or has_earlier_sheet(voice.table):
            shown = grid(question, voice, screens)
            banner = voice.say("sheet.last_game") if shown.is_earlier else banner
            return Menu(banner, rows=(Row("", shown.paging),) if shown.paging else (), sheet=shown)
        case Page.SHEET:
            return Menu(banner, text=(voice.render(SheetEmpty()),))
        case Page.FAMILY if game := voice.table.contest:
            return _family(banner, question, game, voice)
        case Page.SETTINGS:
            return Menu(banner, rows=_settings(voice))
        case Page.RULES:
            return Menu(banner, text=tuple(explaining.rules(Explain(), voice)))
    rows = _reviewed(events, voice) if question.page is Page.REVIEW else ()
    return Menu(banner, rows=rows, text=tuple(filter(None, sentences(events, voice))))


def _family(banner: str, question: Browsing, game: Game, voice: Voice) -> Menu:
    table, wanted = voice.table, question.person if isinstance(question, AtTeams) else None
    if person := next((each for each in table.people if table.own_id(each) == wanted), None):
        banner = voice.say("page.teams", player=person.name)
        return Menu(banner, rows=(family.teams_for(person, voice),))
    over = (voice.say("page.family.over"),) if game.winners else ()
    return Menu(banner, rows=family.rows(game, voice), text=over, people=family.people(game, voice))


def _refusals(events: Events, voice: Voice) -> tuple[str, ...]:
    return tuple(sentences(tuple(e for e in events if isinstance(e, Refused)), voice))


def _main(voice: Voice) -> tuple[Control, ...]:
    unusual = {
        Page.REVIEW: ShowReview() if voice.table.story or kept_reviews(voice.table) else None,
        Page.FAMILY: Show(Page.FAMILY) if voice.table.contest else None,
    }
    return tuple(
        Control(
            voice.say(f"tile.{page}"),
            unusual.get(page, Show(page)),
            caption=voice.say(f"tile_caption.{page}"),
        )
        for page in Page
        if page is not Page.MENU
    )


def _games(banner: str, voice: Voice, screens: Screens) -> Menu:
    table, tiles = voice.table, []
    for id, game_type in table.game_types.items():
        usual = ChangeSetup(Setup(id)) if game_type.has_players else TakeUp(id)
        kind = "practice" if game_type.practises else id
        label, caption = voice.say(f"short_game.{kind}"), voice.say(f"game_caption.{kind}")
        tile = Control(label, game_type.starter or usual, caption=caption)
        tiles += screens[id].tiles(tile, voice)
    saved = [
        Control(voice._replace(table=table.switched_to(id)).title, TakeUp(id))
        for id in filter(table.has_progress, table.game_types)
    ]
    return Menu(banner, tuple(tiles), (Row(voice.say("row.resume"), saved),) if saved else ())


def _set_up(refusals: tuple[str, ...], voice: Voice) -> Menu:
    return Menu(
        chosen_title(voice), rows=set_up.rows(voice), text=refusals, fields=set_up.fields(voice)
    )


def _settings(voice: Voice) -> tuple[Row, ...]:
    table, now = voice.table, voice.table.preferences

    def switch(label: str, off: str, on: str, is_on: bool, to: Callable[[bool], Command]) -> Row:
        ways = {False: off, True: on}
        return Row(
            label, [Control(voice.say(f"setting.{ways[w]}"), to(w), w is is_on) for w in ways]
        )

    speed = [
        Control(voice.say("setting.slower"), ChangeSpeed(-1) if now.speed > SPEEDS[0] else None),
        Control(voice.say("percent", number=now.speed), ChangeSpeed(0), True, figure=True),
        Control(voice.say("setting.faster"), ChangeSpeed(1) if now.speed < SPEEDS[-1] else None),
    ]
    levels = {player.level for player in table.seated if player.level}
    robot = [
        Control(voice.say(f"level_option.{v}"), SetLevel(level=v), levels == {v}) for v in Level
    ]
    return (
        *([Row(voice.say("robot"), robot)] if levels else []),
        Row(voice.say("row.speed"), speed),
        switch(voice.say("row.replies"), "chatty", "expert", now.expert, partial(Toggle, "expert")),
        switch(
            voice.say("row.read_out"),
            "scoring_dice",
            "all_dice",
            now.all_dice,
            partial(Toggle, "all_dice"),
        ),
        switch(
            voice.say("row.sounds"),
            "no_sounds",
            "sounds",
            now.has_sounds,
            partial(Toggle, "sounds"),
        ),
        switch(
            voice.say("row.auto_roll"),
            "no_auto_roll",
            "auto_roll",
            now.auto_roll,
            partial(Toggle, "auto_roll"),
        ),
        switch(voice.say("row.dice"), "skills_dice", "real_dice", table.real_dice, RealDice),
        Row(voice.say("row.data"), [Control(voice.say("option.forget"), Forget())]),
    )


def _reviewed(events: Events, voice: Voice) -> tuple[Row, ...]:
    """Whose review it is, where there is a choice."""
    table = voice.table
    shown = next((e.game or e.seat for e in events if isinstance(e, Reviewed)), None)
    followed = [
        Control(voice.name(person.id), ShowReview(at), person.id == shown)
        for at, person in enumerate(table.people if table.contest else ())
        if table.story and table.story.journal_of(person.id)
        if table.own_id(person) == table.seat(person.id).members[0]
    ]
    kept = [
        Control(voice.say(f"short_game.{id}"), ShowReview(of_game=id), id == shown)
        for id in kept_reviews(table)
    ]
    options = followed[:MOST_PEOPLE] + kept
    return (Row("", options),) if len(options) > 1 else ()
