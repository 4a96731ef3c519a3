"""How someone has played this game."""

from dataclasses import replace

from dice_game.dialog.commands.seating import Seating
from dice_game.dialog.protocol import Context, Noted, Outcome, Said
from dice_game.dialog.refusals import Reason
from dice_game.dialog.table import Table, names
from dice_game.dialog.table.journal import MOST_PEOPLE, Verdict
from dice_game.dialog.table.players import ANYONE
from dice_game.games.frozen import frozen
from dice_game.games.game import Game, Played, Refusal

_NOTICEABLE = 0.5  # of the usual spread of luck


@frozen
class Reviewed(Played):
    choices: int
    matched: int
    worst: Verdict | None
    luck: int | None  # points; 0 if the dice were much as usual, and None if none was seen
    unrated: int = 0


class Review(Seating):
    needs_players = changes_game = False

    def carry_out(self, table: Table, context: Context) -> Outcome:
        game, reviewer, story = table.require_game(), table.game_type.reviewer, table.story
        if not table.contest and self.who and not context.parser.is_speaker(str(self.who)):
            raise Refusal(Reason.NO_PLAYERS)
        if table.contest and self.who:
            player = names.find_owner(table, self.who, context.parser)
        else:
            player = self.speaker_or_named(table, context) if table.contest else ANYONE
        if player.level:
            raise Refusal(Reason.NO_REVIEW_OF_ROBOTS)
        if story is None or reviewer is None:
            raise Refusal(Reason.NOT_REVIEWABLE)
        journal = story.journal_of(player.id)
        if journal is None:
            raise Refusal(Reason.NOT_FOLLOWED, MOST_PEOPLE)
        journal = reviewer.judged(journal, game)
        luck, spread = reviewer.luck(journal, _as_thrown(game, table))
        told = round(luck) if abs(luck) > _NOTICEABLE * spread else 0
        counts = journal.judged, journal.matched
        said = Said(
            Reviewed(player.id, *counts, journal.worst, told if spread else None, journal.unrated)
        )
        return (
            said
            if table.preferences.reviewed
            else Noted(table.with_preferences(reviewed=True), said)
        )


def _as_thrown(game: Game, table: Table) -> Game:
    """Points that were given or taken away are not luck."""
    given = [line for line in table.sheet.lines if line.is_given]
    seats = tuple(
        replace(seat, total=seat.total - sum(line.gain for line in given if line.seat == seat.id))
        for seat in game.seats
    )
    return replace(game, seats=seats)
