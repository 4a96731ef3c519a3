"""What undo takes back."""

from dice_game.dialog.changes import spoils_bests
from dice_game.dialog.commands.switching import Switched
from dice_game.dialog.commands.undoing import ConfirmUndo
from dice_game.dialog.protocol import Standing, Undone
from dice_game.speech.scores import turn
from dice_game.speech.sheet import totals
from dice_game.speech.voice import Renderers, Voice, joined


def _what(undone: Undone, voice: Voice) -> str:
    """A phrase with `{name}` has a form for "you", and one with `{player}` has none."""
    who, people = undone.who, voice.table.people if voice.table.contest else ()
    if not people or ([person.name for person in people] == [who] and people[0].nameless):
        return voice.to_you(f"undone.{undone.what}", name=who, player=who)
    return voice.say(f"undone.{undone.what}", name=who, player=who)


def _undone(event: Undone, voice: Voice) -> str:
    told = voice.say("Undone", what=_what(event, voice))
    if voice.recap or voice.set_up or isinstance(voice.following, Switched | Standing):
        return told
    return joined(
        told,
        voice.say("Reopened") if event.reopened else "",
        totals(event.seats, voice) if event.seats else "",
        turn(voice),
    )


def _confirm(question: ConfirmUndo, voice: Voice) -> str:
    table = voice.table
    costs = question.threw and table.sets_bests and not table.keeps_score and spoils_bests(table)
    return joined(
        voice.say("ConfirmUndo.seen") if question.threw else "",
        voice.say("ConfirmUndo.no_bests") if costs else "",
        voice.say("ConfirmUndo", what=_what(question.undone, voice)),
    )


def lesson(voice: Voice) -> str:
    """With real dice, the microphone has usually closed."""
    return voice.say(
        "lesson.undo" if voice.asking and voice.asking.listens else "lesson.undo.later"
    )


RENDERERS: Renderers = {Undone: _undone, ConfirmUndo: _confirm}
