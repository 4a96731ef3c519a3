"""Telling a throw of Ten Thousand: the dice that scored, and the stakes."""

from dice_game.games.game import Won
from dice_game.games.ten_thousand.engine import TenThousand
from dice_game.games.ten_thousand.events import (
    Busted,
    Continued,
    Declined,
    Held,
    Kept,
    Overshot,
    Rolled,
)
from dice_game.games.ten_thousand.scoring import Piece, pieces
from dice_game.play.ten_thousand.moves import Lesson
from dice_game.play.ten_thousand.speech import questions
from dice_game.speech.voice import Renderers, Voice, joined

GREAT = 1000  # points from one throw
_HUGE = 2000


def _rolled(event: Rolled, voice: Voice) -> str:
    rules = voice.game(TenThousand).rules
    rare = event.dice == rules.all_ones or rules.wins_outright(event.dice)
    all_alike = voice.say("all_alike", dice=event.dice) if rare else ""
    if voice.sums_up(event.seat):
        return _robots_win(event, voice) if isinstance(voice.following, Won) else ""
    if voice.recap:
        return _recap(event, voice)
    if not event.points:
        return joined(_without_score(event, voice), all_alike)
    if voice.brief:
        told = joined(_briefly(event, voice), all_alike)
    elif _reads_dice(voice) or voice.teaches(Lesson.SINGLES, Lesson.SETS):
        told = joined(_in_full(event, voice), _hot_dice(event, voice))
    else:
        in_passing = voice.plain and _rolled_on(voice) and isinstance(voice.following, Rolled)
        scored = "" if in_passing else _in_short(event, voice)
        told = joined(_label(event, voice), _cheer(event, voice), scored, _hot_dice(event, voice))
    return joined(told, questions.after_throw(event, voice) if _awaits_move(voice) else "")


def _in_short(event: Rolled, voice: Voice) -> str:
    scoring, count = _scoring(event, voice)
    points, left = event.turn_points, _left(event, voice)
    if isinstance(voice.following, Overshot):
        return voice.say("Rolled.on.over" if _rolled_on(voice) else "Rolled.over", scoring=scoring)
    return voice.say(
        ("Rolled.on.left" if left else "Rolled.on")
        if _rolled_on(voice)
        else ("Rolled.first.left" if left else "Rolled.first")
        if event.points == points
        else ("Rolled.more.left" if left else "Rolled.more"),
        scoring=scoring,
        count=count,
        points=points,
        left=left,
    )


def _in_full(event: Rolled, voice: Voice) -> str:
    singles, sets = voice.teaches(Lesson.SINGLES), voice.teaches(Lesson.SETS)
    scoring, count = _scoring(event, voice)
    points, left = event.turn_points, _left(event, voice)
    first = event.points == points
    return joined(
        _every_die(event, voice),
        voice.say("lesson.scoring" if sets else "lesson.singles") if singles else "",
        voice.say("lesson.sets") if sets and not singles else "",
        voice.say(
            "Rolled.adds" if not first else "Rolled.makes_with" if left else "Rolled.makes",
            scoring=scoring,
            count=count,
            points=event.points,
            left=left,
        ),
        ""
        if first or isinstance(voice.following, Overshot)
        else voice.say("stakes.with" if left else "stakes", points=points, left=left),
    )


def _briefly(event: Rolled, voice: Voice) -> str:
    game, points, left = voice.game(TenThousand), event.turn_points, _left(event, voice)
    choosing = _awaits_move(voice) and game.rules.choosing
    dice = _faces(event, voice) if _reads_dice(voice) or choosing else _label(event, voice)
    if isinstance(voice.following, Overshot | Rolled):
        return dice
    if not _awaits_move(voice):
        return joined(dice, voice.say("Rolled.brief.won", points=points))
    return joined(
        dice, voice.say("Rolled.brief" if left else "Rolled.brief.hot", points=points, left=left)
    )


def _without_score(event: Rolled, voice: Voice) -> str:
    if voice.brief:
        return _faces(event, voice) if _reads_dice(voice) else _label(event, voice)
    if _reads_dice(voice):
        return _every_die(event, voice)
    return _faces(event, voice) if isinstance(voice.following, Busted) else _label(event, voice)


def _recap(event: Rolled, voice: Voice) -> str:
    dice, points = event.dice, event.turn_points
    if isinstance(voice.previous, Rolled | Kept) and voice.previous.seat == event.seat:
        return voice.say("then.for" if event.points else "then", dice=dice, points=points)
    return voice.about(
        event.seat, "rolled.for" if event.points else "rolled", dice=dice, points=points
    )


def _robots_win(event: Rolled, voice: Voice) -> str:
    robot = voice.name(event.seat)
    if not event.points:
        return voice.say("robot.all_alike", player=robot, dice=event.dice)
    return voice.say("robot.finishes", player=robot, points=event.turn_points)


def _cheer(event: Rolled, voice: Voice) -> str:
    if not voice.may_remark or event.points < GREAT or isinstance(voice.following, Overshot):
        return ""
    return voice.say("cheer.huge" if event.points >= _HUGE else "cheer.great")


def _hot_dice(event: Rolled, voice: Voice) -> str:
    if event.dice != event.scoring or isinstance(voice.following, Overshot | Won):
        return ""
    return voice.say(
        "lesson.hot_dice" if voice.teaches(Lesson.HOT_DICE) else "hot_dice",
        dice=voice.game(TenThousand).rules.dice,
    )


def _every_die(event: Rolled, voice: Voice) -> str:
    if _rolled_on(voice):
        return voice.say("then", dice=event.dice)
    return voice.about_thrower(event.seat, "rolled", dice=event.dice)


def _faces(event: Rolled, voice: Voice) -> str:
    lone = len(event.dice) == 1  # a digit on its own is easily missed
    faces = voice.say("then" if _rolled_on(voice) else "face" if lone else "faces", dice=event.dice)
    return joined(_label(event, voice), faces)


def _label(event: Rolled, voice: Voice) -> str:
    return "" if _rolled_on(voice) else voice.label(event.seat)


def _rolled_on(voice: Voice) -> bool:
    """Whether auto roll made this throw."""
    return isinstance(voice.previous, Rolled)


def _awaits_move(voice: Voice) -> bool:
    return not isinstance(voice.following, Rolled | Overshot | Won)


def _left(event: Rolled, voice: Voice) -> int:
    """The dice left to throw, if that is worth saying."""
    return len(event.dice) - len(event.scoring) if _awaits_move(voice) else 0


def named(piece: Piece, voice: Voice) -> tuple[str, int]:
    """The words for dice that score, and the count that a verb must agree with."""
    if rule := piece.combination:
        return voice.say(f"piece.{rule}"), int(voice.say(f"piece_count.{rule}"))
    return voice.say("dice", dice=piece.dice), len(piece.dice)


def _scoring(event: Rolled, voice: Voice) -> tuple[str, int]:
    first, *others = pieces(event.scoring, voice.game(TenThousand).rules)
    if not first.combination:
        return named(Piece(event.points, event.scoring), voice)
    words, count = named(first, voice)
    return (
        (voice.say("piece_and", piece=words, dice=others[0].dice), 2) if others else (words, count)
    )


def _reads_dice(voice: Voice) -> bool:
    """Real dice are read back, so that a mishearing is noticed."""
    return voice.all_dice or voice.table.keeps_score


def _held(event: Held, voice: Voice) -> str:
    if voice.recap:
        return voice.about(event.seat, "Kept.recap", dice=event.dice)
    game = voice.game(TenThousand)
    left = game.left_after(game.best)
    return voice.say(
        "Held" if left else "Held.hot", dice=event.dice, points=event.turn_points, left=left
    )


def _kept(event: Kept, voice: Voice) -> str:
    all_that_scored = isinstance(voice.previous, Rolled) and voice.previous.scoring == event.dice
    if all_that_scored or voice.sums_up(event.seat):
        return ""
    return voice.about(event.seat, "Kept.recap" if voice.recap else "Kept", dice=event.dice)


def _continued(event: Continued, voice: Voice) -> str:
    told = voice.recap and not voice.sums_up(event.seat)
    return voice.about(event.seat, "Continued", points=event.points) if told else ""


def _declined(event: Declined, voice: Voice) -> str:
    told = voice.recap and not voice.sums_up(event.seat)
    return voice.about(event.seat, "Declined") if told else ""


RENDERERS: Renderers = {
    Rolled: _rolled,
    Held: _held,
    Kept: _kept,
    Continued: _continued,
    Declined: _declined,
}
