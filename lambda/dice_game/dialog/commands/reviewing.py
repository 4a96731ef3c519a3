"""How someone has played, and how the luck has run."""

from msgspec.structs import replace

from dice_game.dialog.commands.seating import Seating
from dice_game.dialog.protocol import Command, Context, Noted, Outcome, Said
from dice_game.dialog.refusals import Reason
from dice_game.dialog.routes import intent
from dice_game.dialog.table import Table, names
from dice_game.dialog.table.journal import MOST_PEOPLE, Journal, Verdict
from dice_game.dialog.table.players import ANYONE, Player
from dice_game.games.game import Event, Game, Played, Refusal

_NOTICEABLE = 0.5  # of the usual spread of luck


class Reviewed(Played, tag="reviewed"):
    choices: int
    matched: int
    worst: Verdict | None
    luck: int | None  # points; 0 if the dice were much as usual, and None if none was seen
    unrated: int = 0
    game: str = ""  # its id, if it is not the one on the table


class OtherSlip(Reviewed, tag="other_slip"):
    """Its `worst` is the second costliest."""


@intent("ReviewIntent")
class Review(Seating):
    only_asks = True
    needs_players = changes_game = False
    of_game: str = ""  # if none is named, the one that the player most likely means

    def carry_out(self, table: Table, context: Context) -> Outcome:
        game_id = self.of_game or self._game_meant(table)
        its_table = table.switched_to(game_id)
        if self.of_game and not its_table.story:
            raise Refusal(Reason.NOTHING_TO_REVIEW)
        its_table.require_game()
        journal = _journal(self._player(its_table, context), its_table)
        elsewhere = "" if game_id == table.game_id else game_id
        said = Said(self.told(journal, _luck(journal, its_table), elsewhere))
        if table.preferences.reviewed:
            return said
        return Noted(table.with_preferences(reviewed=True), said)

    def told(self, journal: Journal, luck: int | None, game: str) -> Reviewed:
        counts = journal.judged, journal.matched
        return Reviewed(journal.seat, *counts, journal.worst, luck, journal.unrated, game)

    def _game_meant(self, table: Table) -> str:
        """A lone player who has yet to make a choice in this game means the one before."""
        journals = table.story.journals if table.story else ()
        chosen = any(each.unjudged or each.judged or each.unrated for each in journals)
        if chosen or self.who or len(table.people) > 1:
            return table.game_id
        return next(iter(kept_reviews(table)), table.game_id)

    def _player(self, table: Table, context: Context) -> Player:
        if not table.contest:
            if self.who and not context.parser.is_speaker(str(self.who)):
                raise Refusal(Reason.NO_PLAYERS)
            return ANYONE
        if self.who:
            return names.find_owner(table, self.who, context.parser)
        return self.speaker_or_named(table, context)


@intent("OtherSlipIntent")
class ReviewOtherSlip(Review):
    """Unless it names someone, it goes on with any review that was just heard."""

    def carry_out(self, table: Table, context: Context) -> Outcome:
        heard = context.just_heard
        last = next((event for event in heard if isinstance(event, Reviewed)), None)
        if self.who or last is None:
            return super().carry_out(table, context)
        its_table = table.switched_to(last.game or table.game_id)
        player = its_table.player(last.seat) if its_table.contest else ANYONE
        return Said(self.told(_journal(player, its_table), None, last.game))

    def told(self, journal: Journal, luck: int | None, game: str) -> Reviewed:
        counts = journal.judged, journal.matched
        return OtherSlip(journal.seat, *counts, journal.next_worst, None, game=game)


def kept_reviews(table: Table) -> list[str]:
    """The ids of finished games, other than this one, that have no players and can be reviewed."""
    return [
        game_id
        for game_id, saved in table.saved.items()
        if saved.game and saved.game.winners and saved.story and game_id != table.game_id
        if not table.game_types[game_id].has_players
    ]


class HowDrawn(Event, tag="how_drawn"):
    """Where the dice come from."""


class LuckSoFar(Played, tag="luck_so_far"):
    points: int  # 0 if the dice were much as usual


@intent("FairIntent")
class Fairness(Command):
    only_asks = True

    def carry_out(self, table: Table, context: Context) -> Outcome:
        story, reviewer, game = table.story, table.game_type.reviewer, table.game
        if not (story and reviewer and game):
            return Said(HowDrawn())
        journals = {journal.seat: journal for journal in story.journals}
        if reviewer.LUCK_NEEDS_JUDGING:
            journals = {seat: reviewer.judged(journals[seat], game) for seat in journals}
        journals |= {journal.seat: journal for journal in story.robots}
        lucks = {seat: _luck(journals[seat], table) for seat in game.seat_ids if seat in journals}
        told = (LuckSoFar(seat, luck) for seat, luck in lucks.items() if luck is not None)
        return Said(HowDrawn(), *told)


def _journal(player: Player, table: Table) -> Journal:
    """With every choice judged."""
    story, reviewer = table.story, table.game_type.reviewer
    if player.level:
        raise Refusal(Reason.NO_REVIEW_OF_ROBOTS)
    if story is None or reviewer is None:
        raise Refusal(Reason.NOT_REVIEWABLE)
    if (journal := story.journal_of(player.id)) is None:
        raise Refusal(Reason.NOT_FOLLOWED, MOST_PEOPLE)
    return reviewer.judged(journal, table.require_game())


def _luck(journal: Journal, table: Table) -> int | None:
    assert table.game_type.reviewer
    luck, spread = table.game_type.reviewer.luck(journal, _as_thrown(table.require_game(), table))
    if not spread:
        return None
    return round(luck) if abs(luck) > _NOTICEABLE * spread else 0


def _as_thrown(game: Game, table: Table) -> Game:
    """Points that were given or taken away are not luck."""
    given = [line for line in table.sheet.lines if line.is_given]
    seats = tuple(
        replace(seat, total=seat.total - sum(line.gain for line in given if line.seat == seat.id))
        for seat in game.seats
    )
    return replace(game, seats=seats)
