"""What a changed score sheet means for a game of Ten Thousand."""

from msgspec.structs import replace

from dice_game.dialog.table.sheet import Kind, Line, Sheet
from dice_game.games.game import Refusal
from dice_game.games.ten_thousand.engine import TenThousand
from dice_game.games.ten_thousand.events import Illegal
from dice_game.games.ten_thousand.rules import BUSTS_RUNNING, STEP


def rescored(game: TenThousand, sheet: Sheet, seat: int) -> TenThousand:
    rules, own, totals = game.rules, sheet.of(seat), sheet.running_totals(seat)
    if totals[-1] % STEP:
        raise Refusal(Illegal.NOT_A_SCORE, totals[-1])
    if rules.exact and max(totals) > rules.target:
        raise Refusal(Illegal.PAST_TARGET, rules.target)
    got_in = [other for other in game.got_in if other != seat] + [seat] * is_in(own)
    busts = [other for other in game.busts if other != seat]
    busts += [seat] * (busts_running(own, sheet) if rules.penalty else 0)
    return replace(game, got_in=tuple(got_in), busts=tuple(busts)).fitted()


def decided(game: TenThousand, sheet: Sheet) -> TenThousand:
    winners, owed = _finish(game, sheet)
    game = replace(game, winners=winners, owed=owed)
    return game.at_start_of_turn(game.current.id) if winners else game


def is_in(own: list[Line]) -> bool:
    """After these lines of a player's. A penalty leaves them in, but a total set to 0 does not."""
    total, got_in = 0, False
    for line in own:
        total += line.gain
        got_in = got_in or line.kind is Kind.HEAD_START
        got_in = total > 0 or (got_in and line.kind is not Kind.ADJUSTMENT)
    return got_in


def busts_running(own: list[Line], sheet: Sheet) -> int:
    """After these lines of a player's, towards a penalty."""
    count = 0
    for line in own:
        if line.kind is Kind.BROUGHT_FORWARD:
            count = sheet.earlier.count(Line(0, line.seat, Kind.BUST))
        count = 0 if line.kind in (Kind.BANK, Kind.PENALTY) else count + (line.kind is Kind.BUST)
    return count % BUSTS_RUNNING


def _finish(game: TenThousand, sheet: Sheet) -> tuple[tuple[int, ...], tuple[int, ...]]:
    """The winners, and who is owed a turn. It all follows from the first line at the target."""
    target, totals = game.rules.target, dict.fromkeys(game.seat_ids, 0)
    outright = tuple(line.seat for line in sheet.lines if line.kind is Kind.OUTRIGHT_WIN)
    for at, line in enumerate(sheet.lines):
        totals[line.seat] += line.gain
        if min(totals[line.seat], game.seat(line.seat).total) < target:
            continue
        if not game.rules.last_round:
            return (line.seat,), ()
        done = {line.seat, *(later.seat for later in sheet.lines[at:] if later.ends_turn)}
        owed = () if outright else tuple(seat for seat in game.seat_ids if seat not in done)
        return (() if owed else outright or game.leaders), owed
    return outright, ()
