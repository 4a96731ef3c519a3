"""What can be touched, besides the dice: two moves and a few tools, each always in its place."""

from typing import NamedTuple

from dice_game.dialog.commands.answers import FollowUp
from dice_game.dialog.commands.following import followers
from dice_game.dialog.commands.limits import NoLimit, ran_out
from dice_game.dialog.commands.menu import AtTeams, Back, Browsing, Page, Show, ShowReview
from dice_game.dialog.commands.queries import Hint
from dice_game.dialog.commands.setting_up import Choices
from dice_game.dialog.commands.starting import SettingUp
from dice_game.dialog.commands.switching import TakeUp
from dice_game.dialog.commands.undoing import Undo
from dice_game.dialog.last_game import has_earlier_sheet
from dice_game.dialog.protocol import Command, Question
from dice_game.dialog.questions import game_question
from dice_game.speech.guidance import chosen
from dice_game.speech.voice import Voice


class Control(NamedTuple):
    label: str
    command: Command | None  # None while it cannot be used
    chosen: bool | None = None  # for one of several options
    caption: str = ""
    figure: bool = False  # it stands between a less and a more, so it keeps one width


class Row(NamedTuple):
    label: str
    options: list[Control]


def moves(question: Question, usual: tuple[str, ...], voice: Voice) -> list[Control]:
    table = voice.table
    if isinstance(question, Browsing):
        return []
    buttons = question.buttons(table)
    if buttons is None:
        buttons = game_question(table).buttons(table)
    buttons = dict(buttons or {})
    if isinstance(question, Choices) and table.has_progress(
        game_id := chosen(voice).game_id(table)
    ):
        buttons["resume"] = TakeUp(game_id)
    is_over = table.game and table.game.winners
    if is_over and len(buttons) == 1 and not isinstance(question, Choices):
        buttons |= {"play_on": NoLimit()} if ran_out(table) else {"change": Show(Page.GAMES)}
    for label, command in followers(voice.hinted).items():
        if label in buttons or (label == "roll" and label in usual):
            buttons[label] = command
    in_place = table.game and (buttons or question.for_player) and set(buttons) <= set(usual)
    labels = usual if in_place else buttons
    return [Control(voice.say(f"button.{label}"), buttons.get(label)) for label in labels]


def back(voice: Voice, to: Page | None = None) -> Control:
    return Control(voice.say("tool.back"), Show(to) if to else Back())


def tools(question: Question, voice: Voice) -> list[Control]:
    table, game = voice.table, voice.table.game
    menu = Control(voice.say("page.menu"), Show(Page.MENU))
    undo = Control(voice.say("tool.undo"), Undo() if table.can_undo else None)
    if isinstance(question, Choices):
        return [back(voice, Page.GAMES)]
    if isinstance(question, AtTeams):
        return [back(voice, Page.FAMILY)]
    if isinstance(question, Browsing) or (game and isinstance(question, SettingUp)):
        return [back(voice)]
    if isinstance(question, FollowUp) and question.keys(table):
        return [undo, back(voice)]
    if question.yes_or_no:
        return [menu]
    if game is None:
        return [undo, menu] if table.can_undo else [menu]
    has_sheet = table.sheet.rows or has_earlier_sheet(table)
    sheet = Control(voice.say("tool.sheet"), Show(Page.SHEET) if has_sheet else None)
    if game.winners:
        return [undo, Control(voice.say("tool.review"), ShowReview()), sheet, menu]
    has_choice = len(game.legal_moves()) > 1 and table.contest
    return [undo, Control(voice.say("tool.hint"), Hint() if has_choice else None), sheet, menu]


def keys(question: Question, voice: Voice) -> list[Control]:
    return [
        Control(voice.say("key" if points else "key.clear", points=points), command)
        for points, command in question.keys(voice.table).items()
    ]
