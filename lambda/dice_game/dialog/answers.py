"""What yes, no, "continue" and a bare number or name mean, given the question just asked."""

from dataclasses import replace

from dice_game.dialog import names
from dice_game.dialog.commands import Command, Pick, Verb
from dice_game.dialog.events import Problem
from dice_game.dialog.replies import SETTING_UP, Ask, Clarify, Question
from dice_game.games.game import Refused

_YES = {
    Ask.SAME_PLAYERS: Verb.START,
    Ask.REMATCH: Verb.START,
    Ask.CARRY_ON: Verb.RESUME,
    Ask.ROLL: Verb.ROLL,
    Ask.ROLL_AGAIN: Verb.ROLL,
    Ask.OFFER: Verb.CONTINUE,
    Ask.RECOVER: Verb.OPEN,
    Ask.FRESH_START: Verb.OPEN,  # the record has become readable since the offer
}
_NO = {
    Ask.REMATCH: Verb.STOP,
    Ask.ROLL: Verb.PAUSE,
    Ask.ROLL_AGAIN: Verb.PASS,  # which is refused, with the reason
    Ask.OFFER: Verb.FRESH,
    Ask.RECOVER: Verb.STOP,
    Ask.FRESH_START: Verb.OPEN,
    **dict.fromkeys((Ask.CONFIRM, Ask.WHO, Ask.NAME, Ask.VALUE, Ask.WHICH_DIE), Verb.RESUME),
}
_CONTINUE = {
    **_YES,
    Ask.ROLL_OR_PASS: Verb.ROLL,
    Ask.REROLL_OR_CHECK: Verb.REROLL,
    Ask.WHICH_DICE_TO_THROW: Verb.CONTINUE,
}


def meaning(command: Command, asked: Question | None) -> Command:
    """The command to carry out. What is left as RESUME just says where things stand."""
    verb = command.verb
    if verb in (Verb.YES, Verb.NO, Verb.RESUME):
        command = _short_answer(verb, asked) if asked else Command(Verb.OPEN)
    elif verb is Verb.ANSWER or (verb is Verb.START and asked and asked.ask in SETTING_UP):
        command = _filled_in(command, asked)
    return _with_chosen_dice(command, asked)


def _with_chosen_dice(command: Command, asked: Question | None) -> Command:
    """A move that names no dice keeps those that were tapped."""
    chosen = asked and asked.command
    if not chosen or chosen.verb is not Verb.CHOOSE or command.names_dice:
        return command
    verbs = {Verb.PASS: Verb.PASS, **dict.fromkeys((Verb.ROLL, Verb.REROLL, Verb.KEEP), Verb.ROLL)}
    return Command(verbs[command.verb], picks=chosen.picks) if command.verb in verbs else command


def _short_answer(verb: Verb, asked: Question) -> Command:
    ask, pending = asked
    if verb is Verb.YES and ask in (Ask.CONFIRM, Ask.SAME_PLAYERS) and pending:
        return pending
    if verb is Verb.RESUME and pending and pending.verb is Verb.START and ask is not Ask.CONFIRM:
        return Command(Verb.RESUME, confirmed=pending.confirmed)  # back to the old game after all
    if verb is Verb.NO and ask is Ask.CARRY_ON:
        # The old game stays saved until a new one replaces it.
        raise Clarify(Ask.SAME_PLAYERS, Command(Verb.START, confirmed=True))
    if verb is Verb.NO and ask is Ask.SAME_PLAYERS:
        raise Clarify(Ask.WHO_PLAYS, pending)
    meanings = {Verb.YES: _YES, Verb.NO: _NO, Verb.RESUME: _CONTINUE}[verb]
    if ask in meanings or verb is Verb.RESUME:
        return Command(meanings.get(ask, Verb.RESUME))
    raise Clarify(ask, pending, Refused(Problem.NOT_YES_OR_NO))


def _filled_in(answer: Command, asked: Question | None) -> Command:
    if asked is None:
        return answer
    ask, pending = asked
    number, heard, unheard = answer.number, answer.names, answer.unheard
    if answer.who:
        return replace(pending, who=answer.who) if pending and ask is Ask.WHO else answer
    if ask in SETTING_UP and (number is not None or not answer.picks):
        return replace(pending or Command(Verb.START), number=number, names=heard, unheard=unheard)
    match ask, pending:
        case Ask.WHICH_DIE, Command() if not heard:
            picks = answer.picks or (() if number is None else tuple(map(Pick, _digits(number))))
            return replace(pending, picks=picks, unheard=unheard)
        case Ask.WHO, Command() if heard or number is not None:
            return replace(pending, who=" ".join(heard) or names.numbered(number or 0))
        case Ask.NAME, Command() if heard:
            return replace(pending, names=heard)
        case Ask.VALUE, Command() if not heard:
            return replace(pending, number=number)
    return answer


def _digits(number: int) -> list[int]:
    """A spoken "two six" may arrive as 26."""
    return [int(digit) for digit in str(number)] if number > 10 else [number]
