"""Ten Thousand, on a screen."""

from msgspec.structs import replace

from dice_game.dialog.commands.reading import LinesRead
from dice_game.dialog.commands.setting_up import ChangeSetup
from dice_game.dialog.last_game import with_last_game
from dice_game.dialog.picks import picks_at, places_with
from dice_game.dialog.setup import Setup
from dice_game.games.game import Events
from dice_game.games.ten_thousand.daily import Challenge
from dice_game.games.ten_thousand.engine import TenThousand
from dice_game.games.ten_thousand.rules import Called
from dice_game.play.ten_thousand.corrections import PickLine, WhatInstead
from dice_game.play.ten_thousand.moves import Choose
from dice_game.play.ten_thousand.real_dice import AwaitReport
from dice_game.play.ten_thousand.screen.steps import lit, steps_of, winning_throw
from dice_game.play.ten_thousand.settings import HOUSE, TEN_THOUSAND, rule_choices, settings
from dice_game.screens.controls import Control
from dice_game.screens.game_screen import Board, Die, GameScreen, Step
from dice_game.screens.names import name
from dice_game.speech.voice import Voice


class TenThousandScreen(GameScreen[TenThousand]):
    def subtitle(self, game: TenThousand, voice: Voice) -> str:
        if game.last_turns:
            return voice.say("screen.last_round")
        if game.rules.exact and not game.limit:
            return voice.say("screen.to_exactly", target=game.target)
        return super().subtitle(game, voice)

    def subtitle_at(self, step: Step, game: TenThousand, voice: Voice) -> str:
        return self.subtitle(replace(game, owed=(step.seat,) if step.last_round else ()), voice)

    def usual_moves(self, voice: Voice) -> tuple[str, str]:
        return ("enter", "bust") if isinstance(voice.asking, AwaitReport) else ("roll", "pass")

    def steps(self, events: Events, game: TenThousand, voice: Voice) -> list[Step]:
        return steps_of(events, game, voice)

    def correction(self, line: int) -> PickLine:
        return PickLine(line)

    def tiles(self, tile: Control, voice: Voice) -> list[Control]:
        """Ten Thousand, and each game that is Ten Thousand under other rules."""
        sets, in_force, tiles = rule_choices(voice.table), settings(voice.table).rules, []
        likeliest_first = sorted(sets, key=lambda id: (sets[id] != in_force, id != HOUSE))
        for called in Called:
            rules = next(id for id in likeliest_first if sets[id].called is called)
            if called is not Called.BUST:
                label, caption = voice.game_name(called), voice.say(f"title_caption.{called}")
                tile = Control(label, None, caption=caption)
            tiles.append(tile._replace(command=ChangeSetup(Setup(TEN_THOUSAND, rules))))
        return tiles

    def board(self, game: TenThousand, voice: Voice) -> Board:
        if isinstance(voice.asking, WhatInstead):
            return _correcting(voice.asking, voice)
        if game.winners:
            return _won(game, voice)
        if isinstance(voice.asking, AwaitReport):
            return _keypad(game, voice)
        if game.dice:
            headline, detail, dice = _mid_turn(game, voice)
        elif game.offered:
            headline = voice.say("screen.on_offer", points=game.carried)
            detail = voice.say("screen.offer", left=game.in_hand, dice=game.rules.dice)
            dice = [Die(0)] * game.in_hand
        else:
            headline, detail, dice = _between_turns(game, voice)
        return Board(headline, detail, dice, game.aside, held=len(game.choices) > 1)


def _keypad(game: TenThousand, voice: Voice) -> Board:
    """With real dice, the keys take the place of the dice."""
    keyed = voice.table.recent.keyed
    points = keyed or (game.turn_points if game.dice else 0)
    headline = voice.say("screen.this_turn" if points else "screen.enter", points=points)
    offer = voice.say("screen.real_offer", points=game.carried, left=game.in_hand)
    detail = offer if game.offered and not keyed else _need(game, points, voice)
    return Board(headline, detail, [])


def _correcting(question: WhatInstead, voice: Voice) -> Board:
    headline = voice.say(
        "screen.points" if question.keyed else "screen.instead", points=question.keyed
    )
    if question.line is None:
        return Board(headline, voice.render(question), [])
    line = with_last_game(voice.table).sheet.lines[question.line]
    banner = voice.say("screen.correcting", player=name(line.seat, voice), round=line.round)
    return Board(headline, voice.render(LinesRead((line,))), [], banner=banner)


def _mid_turn(game: TenThousand, voice: Voice) -> tuple[str, str, list[Die]]:
    marked = voice.table.recent.marked if game.held else ()
    order = sorted(range(len(game.dice)), key=lambda at: at not in marked)
    if voice.hinted and voice.hinted.keep:
        game = replace(game, held=voice.hinted.keep)
    chosen = places_with(game.dice, game.best.dice, order)
    dice = [Die(face, at in chosen, _tap_on(game, chosen, at)) for at, face in enumerate(game.dice)]
    points, left = game.turn_points, game.left_after(game.best)
    note = _need(game, points, voice)
    detail = voice.say("screen.dice_left" if left else "screen.hot_dice", left=left, note=note)
    if len(game.choices) > 1:
        detail = voice.say("screen.choose", detail=detail)
    return voice.say("screen.this_turn", points=points), detail, dice


def _need(game: TenThousand, points: int, voice: Voice) -> str:
    if isinstance(game, Challenge):
        return voice.say("screen.daily.banked", points=game.top_total)
    if not game.is_in and points < game.rules.entry:
        return voice.say("screen.to_get_in", points=game.rules.entry)
    if 0 < points < game.least_bank:
        return voice.say("screen.to_bank", points=game.least_bank)
    if game.penalty_due:
        return voice.say("screen.penalty", points=game.penalty_due)
    if game.last_turns and game.leaders != (game.current.id,):
        return voice.say("screen.to_beat", points=game.top_total)
    short = game.needed - points
    if short < 0 and game.rules.exact:
        return voice.say("screen.too_many", points=-short)
    return voice.say("screen.to_go" if short > 0 else "screen.reached", points=short)


def _between_turns(game: TenThousand, voice: Voice) -> tuple[str, str, list[Die]]:
    """How the last turn ended stays in view until the next throw."""
    detail, blank = _need(game, 0, voice), [Die(0)] * game.rules.dice
    match steps_of(voice.table.history.last, game, voice):
        case [*_, Step(seat, headline, dice, int(gain))]:
            if seat != game.current.id:  # or it would seem to be about whoever the headline names
                detail = voice.say(
                    "screen.for_player", player=name(game.current.id, voice), note=detail
                )
            return headline, detail, dice if dice and gain <= 0 else blank
    return voice.say("screen.ready"), detail, blank


def _won(game: TenThousand, voice: Voice) -> Board:
    throw = winning_throw(voice.table.history.last, game)
    if throw is None:
        return Board("", "", [])
    headline = "" if throw.points else voice.say("all_alike", dice=throw.dice)
    return Board(headline, "", lit(throw.dice, throw.scoring))


def _tap_on(game: TenThousand, chosen: tuple[int, ...], place: int) -> Choose | None:
    """Each tap leads to a legal choice: one four of three takes the other two with it."""
    if len(game.choices) < 2:
        return None
    dropping = place in chosen
    wanted = set(chosen) ^ {place}
    order = sorted(range(len(game.dice)), key=lambda at: (at not in wanted, at == place))
    for keep in sorted(game.choices, key=lambda k: len(k.dice), reverse=dropping):
        places = places_with(game.dice, keep.dice, order)
        if wanted.issuperset(places) if dropping else wanted.issubset(places):
            return Choose(picks_at(places))
    return Choose() if dropping else None
