"""Ten Thousand, on a screen."""

from dice_game.dialog.commands.moves import Holding
from dice_game.dialog.commands.reporting import AwaitReport, UpNext
from dice_game.dialog.families.picks import picks_at, places_of
from dice_game.dialog.families.ten_thousand import Choose
from dice_game.games.game import Dice
from dice_game.games.ten_thousand.daily import Challenge
from dice_game.games.ten_thousand.engine import TenThousand
from dice_game.games.ten_thousand.events import Busted, Overshot, Rolled
from dice_game.screens.families import Board, Die, Family
from dice_game.speech.voice import Voice


class TenThousandScreen(Family[TenThousand]):
    def subtitle(self, game: TenThousand, voice: Voice) -> str:
        if game.owed:
            return voice.say("screen.last_round")
        return voice.say(
            "screen.to_exactly" if game.rules.exact else "screen.to", target=game.rules.target
        )

    def board(self, game: TenThousand, voice: Voice) -> Board:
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
        return Board(headline, detail, dice, game.rules.target, game.aside)


def _keypad(game: TenThousand, voice: Voice) -> Board:
    """With real dice, the keys take the place of the dice."""
    keyed = voice.asking.keyed if isinstance(voice.asking, UpNext) else 0
    points = keyed or (game.turn_points if game.dice else 0)
    headline = voice.say("screen.this_turn" if points else "screen.enter", points=points)
    offer = voice.say("screen.real_offer", points=game.carried, left=game.in_hand)
    detail = offer if game.offered and not keyed else _need(game, points, voice)
    return Board(headline, detail, [], game.rules.target)


def _mid_turn(game: TenThousand, voice: Voice) -> tuple[str, str, list[Die]]:
    held = voice.asking.held if isinstance(voice.asking, Holding) else ()
    chosen = places_of(held, game.dice)
    keep = game.choose(tuple(game.dice[place] for place in chosen))
    points, left = game.carried + keep.points, game.left_after(keep)
    scoring = chosen or _places(game.dice, keep.dice)
    dice = [Die(face, at in scoring, _tap(game, chosen, at)) for at, face in enumerate(game.dice)]
    choosable = len(game.choices) > 1 and not chosen
    note = voice.say("screen.choose") if choosable else _need(game, points, voice)
    detail = voice.say("screen.dice_left" if left else "screen.hot_dice", left=left, note=note)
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
    if game.owed:
        return voice.say("screen.to_beat", points=game.top_total)
    short = game.needed - points
    return voice.say("screen.to_go" if short > 0 else "screen.reached", points=short)


def _between_turns(game: TenThousand, voice: Voice) -> tuple[str, str, list[Die]]:
    """The throw that lost a turn, or won the game, stays in view until the next."""
    detail = _need(game, 0, voice)
    events = [e for e in voice.table.last if isinstance(e, Rolled | Busted | Overshot)]
    match events[-2:]:
        case [Rolled(seat, dice), Busted() | Overshot() as ending]:
            lost = voice.about(seat, "screen.bust" if isinstance(ending, Busted) else "screen.over")
            return lost, detail, [Die(face) for face in dice]
        case [*_, Rolled(seat, dice, scoring)] if seat in game.winners:
            scored = _places(dice, scoring)
            headline = voice.say("six_ones", dice=len(dice)) if dice == game.rules.all_ones else ""
            return headline, "", [Die(face, at in scored) for at, face in enumerate(dice)]
    return "" if game.winners else voice.say("screen.ready"), detail, [Die(0)] * game.rules.dice


def _tap(game: TenThousand, chosen: tuple[int, ...], place: int) -> Choose | None:
    """Each tap leads to a legal choice: one four of three takes the other two with it."""
    if len(game.choices) < 2:
        return None
    dropping = place in chosen
    wanted = set(chosen) ^ {place}
    order = sorted(range(len(game.dice)), key=lambda at: (at not in wanted, at == place))
    for keep in sorted(game.choices, key=lambda k: len(k.dice), reverse=dropping):
        places = _places(game.dice, keep.dice, order)
        if wanted.issuperset(places) if dropping else wanted.issubset(places):
            return Choose(picks_at(places))
    return Choose() if dropping else None


def _places(dice: Dice, faces: Dice, order: list[int] | None = None) -> tuple[int, ...]:
    """Where these faces lie, taking equal dice in the given order."""
    free = order or range(len(dice))
    return tuple(
        sorted(
            place
            for face in set(faces)
            for place in [at for at in free if dice[at] == face][: faces.count(face)]
        )
    )


FAMILY = TenThousandScreen()
