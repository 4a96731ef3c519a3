"""The family table's page: four rows for one person at a time, and three for the game."""

from dice_game.dialog.commands.family_menu import Arrange, AtPerson, Wish, shown
from dice_game.dialog.commands.head_starts import head_start_of
from dice_game.dialog.commands.menu import Browsing
from dice_game.dialog.table.match import MATCH_LENGTHS
from dice_game.games.game import Game
from dice_game.screens.controls import Control, Row
from dice_game.screens.sheet import name, shortened
from dice_game.speech.voice import Voice

_LIMITS, _TEAMS = (3, 5, 8), (2, 3, 4, 5)
_STEPS = 10  # from no head start to the largest
_LESS, _MORE = "\N{MINUS SIGN}", "+"


class FamilyPage:
    def __init__(self, question: Browsing, game: Game, voice: Voice) -> None:
        self._game, self._table, self._voice = game, voice.table, voice
        self._person = shown(question.person if isinstance(question, AtPerson) else 0, voice.table)
        self._own_id = voice.table.own_id(self._person)

    def rows(self) -> tuple[Row, ...]:
        voice = self._voice
        return (
            Row(voice.say("row.person"), self._people()),
            Row(voice.say("row.playing"), self._playing()),
            Row(voice.say("row.head_start"), self._head_start()),
            Row(voice.say("row.team"), self._team()),
            Row(voice.say("row.rounds"), self._rounds()),
            Row(voice.say("row.match"), self._match()),
            Row(voice.say("row.teams"), self._teams()),
        )

    def _option(
        self,
        label: object,
        wish: Wish,
        number: int = 0,
        chosen: bool | None = None,
        *,
        on: object = True,
    ) -> Control:
        """`on` is whether it can be used. One that is already chosen only stays chosen."""
        tap = Arrange(Wish.SHOW if chosen else wish, number, self._own_id)
        return Control(str(label), tap if on or chosen else None, chosen)

    def _rounds(self) -> list[Control]:
        game, voice = self._game, self._voice
        limit = 0 if game.winners else game.limit
        whole = self._option(voice.say("option.all_rounds"), Wish.ROUNDS, 0, not limit)
        if limit:
            return [
                whole,
                self._option(_LESS, Wish.ROUNDS, limit - 1, on=limit > game.round),
                self._option(limit, Wish.ROUNDS, limit, True),
                self._option(_MORE, Wish.ROUNDS, limit + 1),
            ]
        if not self._table.has_progress(self._table.game_id):
            return [
                whole,
                *(self._option(rounds, Wish.ROUNDS, rounds, False) for rounds in _LIMITS),
            ]
        return [
            whole,
            self._option(voice.say("option.this_round"), Wish.MORE_ROUNDS, 0, False),
            self._option(voice.say("option.one_more"), Wish.MORE_ROUNDS, 1, False),
        ]

    def _match(self) -> list[Control]:
        match, rivals = self._table.records.live_match, len(self._table.lineup) > 1
        return self._counts(
            Wish.MATCH, dict.fromkeys(MATCH_LENGTHS, rivals), match.best_of if match else 0
        )

    def _teams(self) -> list[Control]:
        people = self._table.people
        now = len({person.id for person in people}) if self._table.has_teams else 0
        return self._counts(Wish.TEAMS, {count: count < len(people) for count in _TEAMS}, now)

    def _counts(self, wish: Wish, allowed: dict[int, bool], now: int) -> list[Control]:
        off = self._option(self._voice.say("option.off"), wish, 0, not now)
        return [off, *(self._option(n, wish, n, n == now, on=allowed[n]) for n in allowed)]

    def _people(self) -> list[Control]:
        ids, voice = [*map(self._table.own_id, self._table.people)], self._voice
        own = voice.say("screen.you") if voice.is_you(self._person.id) else self._person.name
        following = (
            Arrange(Wish.SHOW, 0, ids[(ids.index(self._own_id) + 1) % len(ids)])
            if ids[1:]
            else None
        )
        return [
            self._option(shortened(voice.written(own)), Wish.SHOW, chosen=True),
            Control(voice.say("option.next_person"), following),
        ]

    def _head_start(self) -> list[Control]:
        game, digits = self._game, self._voice.language.grammar.digits
        allowed = self._table.game_type.head_starts(game)
        steps, now = allowed[:: len(allowed) // _STEPS], head_start_of(self._person.id, self._table)
        less = max((step for step in steps if step < (now or 0)), default=None)
        more = min((step for step in steps if step > (now or 0)), default=None)
        in_time = game.winners or not game.started
        return [
            self._option(
                self._voice.say("option.no_head_start"), Wish.NO_HEAD_START, 0, now is None
            ),
            self._option(_LESS, Wish.HEAD_START, less or 0, on=in_time and less is not None),
            *([] if now is None else [self._option(digits(now), Wish.SHOW, chosen=True)]),
            self._option(_MORE, Wish.HEAD_START, more or 0, on=in_time and more),
        ]

    def _playing(self) -> list[Control]:
        away, voice = self._person.name in self._table.away, self._voice
        return [
            self._option(voice.say("option.playing"), Wish.PLAYING, 1, not away),
            self._option(voice.say("option.sitting_out"), Wish.PLAYING, 0, away),
        ]

    def _team(self) -> list[Control]:
        table, seat = self._table, self._person.id
        places = [at for at, player in enumerate(table.seated) if not player.level]
        following = places[(places.index(table.lineup.index(seat)) + 1) % len(places)]
        return [
            self._option(shortened(name(seat, self._voice)), Wish.SHOW, chosen=True),
            self._option(self._voice.say("option.next_team"), Wish.JOIN, following, on=places[1:]),
        ]
