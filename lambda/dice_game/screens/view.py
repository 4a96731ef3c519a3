"""A reply as data to draw. Its text is plain, and each face must keep it so."""

from collections.abc import Iterable
from typing import Any

from dice_game.dialog.commands.following import hinted
from dice_game.dialog.commands.setting_up import Choices
from dice_game.dialog.commands.starting import SettingUp
from dice_game.dialog.protocol import Command, Note, Question, Reply, Shown
from dice_game.dialog.routes import as_tap, as_token
from dice_game.games.game import Events, Game
from dice_game.screens import controls
from dice_game.screens.chart import chart
from dice_game.screens.controls import Control, Row
from dice_game.screens.game_screen import Board, Die, Figure, GameScreen, Screens
from dice_game.screens.menus import Menu, menu_for
from dice_game.screens.replay import steps_and_scores, subtitle
from dice_game.screens.sheet import Grid
from dice_game.speech.guidance import answers
from dice_game.speech.narration import sentences
from dice_game.speech.ssml import unmarked
from dice_game.speech.voice import Voice, joined

Json = dict[str, Any]

_LOGO = [Die(face, scoring=face in (1, 5)) for face in range(1, 7)]
_MOST_WINNERS_NAMED = 2


def view(reply: Reply, voice: Voice, screens: Screens, *, replay: bool = True) -> Json:
    """Either a board or, if `menu` is there, a page of the menu."""
    table, question = reply.table, reply.question
    assert question, "a reply that ends the session has no screen"
    token = as_token(Shown(table.history.moves, question.id, reply.set_up))
    if reply.set_up and not question.yes_or_no:
        question = Choices()  # a question that has no buttons leaves the set-up in sight
    voice = voice._replace(hinted=hinted(reply.interrupted or reply.events, table))
    screen = screens[table.game_id]
    instead = next(
        filter(None, (each.instead(reply.events, voice) for each in screens.values())), None
    )
    menu = None if instead else menu_for(question, reply.events, voice, screens)
    game = None if instead or menu else table.game
    board = instead or (
        Board("", "", []) if menu else _board(reply.events, question, voice, screen)
    )
    won = bool(game and game.winners and not question.keys(table))
    moves = controls.moves(question, screen.usual_moves(voice), voice)
    tools = controls.tools(question, voice) if reply.table_known else []
    if menu and menu.asks:
        moves, tools = [], moves
    if instead:
        moves, tools = [], [controls.back(voice)]
    drawn = _drawn(moves, token)
    return {
        "title": voice.title if game else voice.say("screen.title"),
        "subtitle": _subtitle(game, voice, screen) if game else "",
        "banner": menu.banner if menu else board.banner or _banner(game, voice),
        "won": won,
        "headline": board.headline,
        "detail": unmarked(board.detail),
        "dice": [
            {"face": die.face, "scoring": die.scoring, "tap": _arguments(die.tap, token)}
            for die in board.dice
        ],
        "gold_means": voice.say("screen.held" if board.held else "screen.scoring"),
        **({"big": True} if board.big else {}),
        "aside": list(board.aside),
        "card": _drawn(board.card, token),
        "tables": [[*map(_line, rows)] for rows in board.tables],
        "share": board.share,
        "keys": _drawn(controls.keys(question, voice) if game else (), token),
        "moves": drawn + _drawn([board.button] if board.button else [], token),
        "buttons": [move for move in drawn if move["tap"]],
        "tools": _drawn(tools, token),
        **_phrases(question, voice),
        "chart": chart(game, voice) if game and won and not board.tables else None,
        "menu": menu and _menu(menu, token),
        **(
            steps_and_scores(board, reply.events if replay else (), game, voice, screen)
            if game
            else {"steps": [], "scores": []}
        ),
    }


def _subtitle(game: Game, voice: Voice, screen: GameScreen[Any]) -> str:
    own = "" if game.winners else screen.subtitle(game, voice)
    return subtitle(own, voice)


def _board(events: Events, question: Question, voice: Voice, screen: GameScreen[Any]) -> Board:
    game = voice.table.game
    board = screen.board(game, voice) if game else Board("", "", _LOGO)
    notes = tuple(event for event in events if isinstance(event, Note))
    if question.on_screen:
        still = [die._replace(tap=None) for die in board.dice if die.face]
        asking = board._replace(headline="", detail=voice.render(question), dice=still)
        return asking._replace(card=(), tables=(), share="", button=None)
    if notes:
        board = board._replace(detail=joined(*sentences(notes, voice)))
    if game and game.winners and not (board.headline or board.tables):
        points = game.seat(game.winners[0]).total
        return board._replace(headline=voice.say("screen.points", points=points))
    return board


def _menu(menu: Menu, token: str) -> Json:
    return {
        "tiles": _drawn(menu.tiles, token),
        "people": _rows(menu.people, token),
        "rows": _rows(menu.rows, token),
        "text": [*map(unmarked, menu.text)],
        "fields": [field._asdict() for field in menu.fields],
        "sheet": menu.sheet and _sheet(menu.sheet, token),
    }


def _rows(rows: Iterable[Row], token: str) -> list[Json]:
    return [{"label": row.label, "options": _drawn(row.options, token)} for row in rows]


def _line(figures: tuple[Figure, ...]) -> Json:
    gold = [int(figure.gold) for figure in figures]
    return {"texts": [figure.text for figure in figures], **({"gold": gold} if any(gold) else {})}


def _sheet(grid: Grid, token: str) -> Json:
    rows = {
        label: [
            {"entry": entry, "total": total, "tap": _arguments(command, token)}
            | ({"note": note} if note else {})
            for entry, total, command, note in cells
        ]
        for label, cells in grid.rows.items()
    }
    drawn = [{"label": at, "cells": rows[at]} for at in rows]
    noted = any(cell.note for cells in grid.rows.values() for cell in cells)
    return {"names": grid.names, "rows": drawn, "noted": noted, "earlier": grid.is_earlier}


def _drawn(shown: Iterable[Control], token: str) -> list[Json]:
    return [
        {
            "label": label,
            "tap": _arguments(command, token),
            **({} if chosen is None else {"chosen": chosen}),
            **({"caption": caption} if caption else {}),
            **({"figure": True} if figure else {}),
        }
        for label, command, chosen, caption, figure in shown
    ]


def _arguments(command: Command | None, token: str) -> list[str]:
    """What a tap sends back."""
    if command is None:
        return []
    tag, fields = as_tap(command)
    return [tag, token, fields]


def _phrases(question: Question, voice: Voice) -> Json:
    """Some things to say now. An example has made-up names or points, so it is to be edited."""
    if isinstance(question, SettingUp) or voice.table.game is None:
        phrases = [voice.say("phrase.names"), voice.say("phrase.play_robot")]
    else:
        phrases = [*answers(voice), voice.say("phrase.score")]
    examples = {voice.say("phrase.names"), *voice.speech.examples(voice)}
    return {
        "phrases": [*phrases, voice.say("phrase.help")],
        "examples": [phrase for phrase in phrases if phrase in examples],
    }


def _banner(game: Game | None, voice: Voice) -> str:
    if game is None:
        return voice.say("screen.title")
    if len(game.winners) > _MOST_WINNERS_NAMED:
        return voice.say("screen.shared_win")
    if len(game.winners) > 1:
        return voice.say("screen.winners", players=[*map(voice.name, game.winners)])
    if game.winners:
        return voice.about(game.winners[0], "Won")
    return voice.about_next("screen.turn")
