"""Scorecard, on a screen."""

from collections.abc import Iterator

from msgspec.structs import replace

from dice_game.dialog.last_game import with_last_game
from dice_game.dialog.picks import picks_at, places_with
from dice_game.dialog.protocol import Command, Question
from dice_game.dialog.table.sheet import Line
from dice_game.games.game import FACES, Events
from dice_game.games.scorecard.engine import EVERY_PLACE, Scorecard
from dice_game.games.scorecard.events import Filled, Tossed
from dice_game.games.scorecard.rules import BONUS_AT, DICE, LOWER, UPPER, Box, can_hold
from dice_game.play.scorecard.card_tables import card_tables
from dice_game.play.scorecard.corrections import Amend, WhatInBox
from dice_game.play.scorecard.given import BoxEntry, HowManyInBox
from dice_game.play.scorecard.lines import marks_by_line
from dice_game.play.scorecard.moves import Fill, Hold, scorecard
from dice_game.play.scorecard.queries import CardQuery, ShowCards
from dice_game.play.scorecard.real_dice import KeyDie, PickBox
from dice_game.screens.chart import standings
from dice_game.screens.controls import Control, Row
from dice_game.screens.game_screen import Board, Die, GameScreen, Step
from dice_game.speech.voice import Voice


class ScorecardScreen(GameScreen[Scorecard]):
    def usual_moves(self, voice: Voice) -> tuple[str, ...]:
        return ("clear",) if voice.table.keeps_score else ("roll",)

    def board(self, game: Scorecard, voice: Voice) -> Board:
        if game.winners:
            return Board("", "", [], tables=card_tables(game, standings(game), voice))
        detail, dice = _dice(game, voice)
        cards = Control(voice.say("button.cards"), ShowCards())
        return Board("", detail, dice, card=_card(game, voice), held=True, button=cards)

    def instead(self, events: Events, voice: Voice) -> Board | None:
        """Everyone's card, or that of whoever was asked about, unless it is in sight already."""
        if not isinstance(game := voice.table.live_game, Scorecard):
            return None
        asked = {event.seat for event in events if isinstance(event, CardQuery)} - {game.current.id}
        seats = [seat for seat in game.seat_ids if seat in asked or ShowCards() in events]
        if not seats:
            return None
        banner = voice.say("screen.cards", count=len(seats))
        return Board("", "", [], banner=banner, tables=card_tables(game, seats, voice))

    def steps(self, events: Events, game: Scorecard, voice: Voice) -> Iterator[Step]:
        """Only a robot's turn needs showing again."""
        for event in events:
            if isinstance(event, Tossed | Filled) and voice.table.player(event.seat).level:
                if isinstance(event, Filled):
                    yield Step(
                        event.seat, _filled(event, voice), [*map(Die, event.mark.dice)], event.gain
                    )
                else:
                    kept = places_with(event.dice, event.kept)
                    yield Step(
                        event.seat, "", [Die(f, at in kept) for at, f in enumerate(event.dice)]
                    )

    def scored(self, line: Line, voice: Voice) -> str:
        mark = marks_by_line(voice.table)[line]
        box = voice.say(f"short_box.{mark.box}")
        return box if mark.points == line.points else voice.say("screen.with_bonus", box=box)

    def correction(self, line: int) -> Command:
        return Amend(line=line)

    def answers(self, question: Question, voice: Voice) -> tuple[Row, ...]:
        if isinstance(question, HowManyInBox):
            return (Row("", _values(question.box, question.pending)),)
        if not isinstance(question, WhatInBox) or not isinstance(question.pending, Amend):
            return ()
        line, box = question.pending.line, question.pending.box or question.old.box
        card = scorecard(with_last_game(voice.table)).card_of(question.seat)
        others = [
            Control(voice.say(f"short_box.{to}"), Amend(box=to, line=line)) for to in card.open
        ]
        points = Row(voice.say("row.points"), _values(box, Amend(box=box, line=line)))
        return (points, Row(voice.say("row.move_to"), others)) if others else (points,)


def _values(box: Box, entry: BoxEntry) -> list[Control]:
    return [Control(str(each), replace(entry, number=each, dice=())) for each in can_hold(box)]


def _dice(game: Scorecard, voice: Voice) -> tuple[str, list[Die]]:
    if game.dice and game.throws_left:
        again = voice.hinted.places if voice.hinted else ()
        held = set(EVERY_PLACE) - set(again) if again else set(game.held)
        dice = [
            Die(face, at in held, Hold(picks_at(sorted(held ^ {at}))))
            for at, face in enumerate(game.dice)
        ]
        return voice.say("screen.hold", count=game.throws_left), dice
    if game.dice:
        return voice.say("screen.pick_a_box"), [*map(Die, game.dice)]
    if voice.table.keeps_score:
        keyed = voice.table.recent.keyed
        so_far = tuple(map(int, str(keyed)))
        detail = (
            voice.say("screen.keyed_dice", dice=so_far) if keyed else voice.say("screen.key_dice")
        )
        return detail, [Die(face, tap=KeyDie(10 * keyed + face)) for face in FACES]
    latest = [event for event in voice.table.history.last if isinstance(event, Filled)]
    return _filled(latest[-1], voice) if latest else voice.say("screen.ready"), [Die(0)] * DICE


def _filled(event: Filled, voice: Voice) -> str:
    box = voice.say(f"box.{event.mark.box}")
    return voice.about(event.seat, "screen.filled", box=box, points=event.mark.points)


def _card(game: Scorecard, voice: Voice) -> tuple[Control, ...]:
    """An open box shows what the dice would add, and a filled one what it holds."""
    card, choices, table = game.card, game.choices, voice.table
    reported = {
        mark.box: Amend(line=table.sheet.lines.index(line))
        for line, mark in (marks_by_line(table) if table.keeps_score else {}).items()
        if line.seat == card.seat and line.reported
    }

    def cell(box: Box) -> Control:
        label = voice.say(f"short_box.{box}")
        if box in choices:
            advised = True if voice.hinted and voice.hinted.box == box else None
            return Control(label, Fill(box=box), advised, voice.say("key", points=choices[box]))
        if box in card.filled:
            jokers = f" +{card.extra}" if card.extra and box is Box.FIVE_OF_A_KIND else ""
            return Control(label, reported.get(box), caption=f"{card.filled[box]}{jokers}")
        return Control(label, PickBox(box) if table.keeps_score and not game.dice else None)

    bonus = str(card.bonus) if card.bonus else f"{card.upper}/{BONUS_AT}"
    return (
        *map(cell, UPPER),
        Control(voice.say("short_box.bonus"), None, caption=bonus),
        *map(cell, LOWER),
    )
